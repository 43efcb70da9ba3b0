"""Taking approved memory out by hand."""

import json
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from reticent import Vault
from reticent_app.widgets.sheet import choose_paths
from reticent_app.words.language import tr
from reticent_app.words.quantities import memories
from reticent_app.work.jobs import Lane
from reticent_app.work.session import Session


def offer_exports(menu: QMenu, parent: QWidget, session: Session) -> None:
    def copied(text: str) -> None:
        if text:
            QGuiApplication.clipboard().setText(text)
            session.tell(tr("Copied. Paste it into your assistant's custom instructions."))
        else:
            session.tell(tr("Nothing is approved yet, so there is nothing to copy."))

    def written(count: int) -> None:
        session.tell(tr("Exported {memories}.", memories=memories(count)))

    def to_file(path: Path) -> None:
        session.change(parent, lambda vault: _write_lines(vault, path), written, lane=Lane.TASK)

    def to_folder(path: Path) -> None:
        session.change(parent, lambda v: v.export_memory_files(path), written, lane=Lane.TASK)

    menu.addAction(
        tr("Copy as custom instructions"),
        lambda: session.change(
            parent, lambda vault: vault.export_instructions(), copied, lane=Lane.TASK
        ),
    )
    menu.addAction(
        tr("Export approved memory to a file…"),
        lambda: choose_paths(parent, tr("Export"), "new file", to_file, "memory.jsonl"),
    )
    menu.addAction(
        tr("Export as memory files for agents…"),
        lambda: choose_paths(parent, tr("Export"), "folder", to_folder),
    )


def _write_lines(vault: Vault, path: Path) -> int:
    lines = [json.dumps({"id": i.id, "text": i.text}, ensure_ascii=False) for i in vault.export()]
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
    return len(lines)
