"""Every way in, in one dialog."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from reticent_app.widgets.controls import Segments, button, text_field
from reticent_app.widgets.layout import STRETCH, card, column, row
from reticent_app.widgets.sheet import Sheet, choose_paths
from reticent_app.widgets.text import Glyph, centred, label
from reticent_app.words.language import phrase, tr

_WHERE_TO_GET_IT = {
    "ChatGPT": phrase(
        "In its settings, open Data controls and export your data. A zip comes by email."
    ),
    "Claude": phrase("In its settings, open Privacy and export your data. A zip comes by email."),
    "Gemini": phrase("In Google Takeout, choose My Activity, and in that only Gemini Apps."),
    "Claude Code": phrase("Choose the folder .claude/projects in your home folder."),
    "Codex": phrase("Choose the folder .codex/sessions in your home folder."),
}


class ImportSheet(Sheet):
    def __init__(
        self, parent: QWidget, use_paths: Callable[..., object], use_text: Callable[[str], object]
    ) -> None:
        super().__init__(parent, tr("Import chats"), 600)
        self._use_paths = use_paths
        self.setAcceptDrops(True)
        pasted = text_field(tr("Pasted text"), tr("Or paste a chat or a list of memories"), 84)
        pasted.setAcceptDrops(False)  # A file dropped on it is meant for the dialog.
        title = self.windowTitle()
        ways = (
            button(
                tr("Choose files…"),
                lambda: choose_paths(self, title, "files", self._use),
                "primary",
            ),
            button(tr("Choose a folder…"), lambda: choose_paths(self, title, "folder", self._use)),
        )

        def use_pasted() -> None:
            use_text(pasted.toPlainText())
            self.accept()

        use = self.offer(tr("Import the pasted text"), use_pasted)
        use.setEnabled(False)
        pasted.textChanged.connect(lambda: use.setEnabled(not pasted.document().isEmpty()))
        sources, advice = Segments(list(_WHERE_TO_GET_IT)), list(map(tr, _WHERE_TO_GET_IT.values()))
        where = label(advice[0], "muted")
        sources.chosen.connect(lambda number: where.setText(advice[number]))
        self.present(
            card(
                row(STRETCH, Glyph("file-arrow-down", 32, "accent"), STRETCH),
                centred(
                    tr("Drop a zip, files or a folder. They are read on this computer."), "muted"
                ),
                row(STRETCH, *ways, STRETCH),
                role="target",
            ),
            column(label(tr("Where to get an export"), "caption"), sources, where, gap=6),
            pasted,
        )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        self._use(*dropped_paths(event))

    def _use(self, *paths: Path) -> None:
        self._use_paths(*paths)
        self.accept()


def dropped_paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
