"""Showing a new recovery key, this once."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from reticent_app.widgets.controls import button, copy_button
from reticent_app.widgets.layout import STRETCH, card, row
from reticent_app.widgets.sheet import Sheet, choose_paths
from reticent_app.widgets.text import label, selectable
from reticent_app.words.language import tr


def show_recovery_key(parent: QWidget, key: str) -> None:
    shown = selectable(key, "key")
    shown.setAlignment(Qt.AlignmentFlag.AlignCenter)
    advice = tr(
        "It opens your vault if the keychain or the passphrase is lost. Write it down or put it in "
        "a password manager. It is not shown again, but Settings can make a new one."
    )
    sheet = Sheet(parent, tr("Save your recovery key"), 560)

    def write(path: Path) -> None:
        try:
            path.touch(0o600)
            path.write_text(f"{key}\n", encoding="utf-8")
        except OSError as error:
            sheet.fail(error)
        else:
            sheet.succeed(tr("Saved. Move the file off this computer."))

    def ask() -> None:
        choose_paths(sheet, sheet.windowTitle(), "new file", write, "reticent-recovery-key.txt")

    ways = copy_button(lambda: key), button(tr("Save as a file…"), ask, icon="download-simple")
    sheet.present(
        label(advice, "muted"),
        card(shown, row(STRETCH, *ways, STRETCH)),
        dismiss=tr("I have saved it"),
        kind="primary",
    )
