"""Starting imports from files, folders and pasted text."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from reticent.items import ImportSummary
from reticent_app.importing.summary import show_summary
from reticent_app.items.decisions import Decisions
from reticent_app.widgets.controls import button, text_field
from reticent_app.widgets.layout import STRETCH, card, row
from reticent_app.widgets.sheet import Sheet, choose_paths
from reticent_app.widgets.text import Glyph, centred, label
from reticent_app.words.language import tr
from reticent_app.words.quantities import memories
from reticent_app.words.sentences import explain_error
from reticent_app.work.session import Session


class Importer(QObject):
    def __init__(self, session: Session, decisions: Decisions, host: QWidget) -> None:
        super().__init__(host)
        self._session, self._decisions, self._host = session, decisions, host

    def start(self) -> None:
        """Offer every way in."""
        sheet = Sheet(self._host, tr("Import chats"), 560)
        pasted = text_field(tr("Pasted text"), tr("Or paste a chat or a list of memories"), 110)
        ways = (
            button(tr("Choose files…"), self.choose_files, "primary"),
            button(tr("Choose a folder…"), self.choose_folder),
        )
        for way in ways:
            way.clicked.connect(sheet.accept)

        def use_pasted() -> None:
            text = pasted.toPlainText()
            self._session.run_task(
                tr("Importing"),
                lambda vault, _: vault.import_text(text),
                self._finished,
                self._failed,
                owner=self,
                cancellable=False,
            )
            sheet.accept()

        use = sheet.offer(tr("Import the pasted text"), use_pasted)
        use.setEnabled(False)
        pasted.textChanged.connect(lambda: use.setEnabled(not pasted.document().isEmpty()))
        formats = tr(
            "Exports from ChatGPT, Claude, Gemini or Mem0, logs of Claude Code or Codex, and plain "
            "text. Zips are fine. They are read on this computer."
        )
        sheet.present(
            card(
                row(STRETCH, Glyph("file-arrow-down", 32, "accent"), STRETCH),
                centred(formats, "muted"),
                row(STRETCH, *ways, STRETCH),
            ),
            pasted,
        )

    def choose_files(self) -> None:
        choose_paths(self._host, tr("Import chats"), "files", self.import_paths)

    def choose_folder(self) -> None:
        choose_paths(self._host, tr("Import chats"), "folder", self.import_paths)

    def import_paths(self, *paths: Path) -> None:
        self._session.run_task(
            tr("Importing"),
            lambda vault, progress: vault.import_files(*paths, progress=progress),
            self._finished,
            self._failed,
            owner=self,
        )

    def add_note(self) -> None:
        sheet = Sheet(self._host, tr("Add a note"), 520)
        note = text_field(tr("Note"), tr("I like window seats, and answers in metric units."), 130)

        def save() -> None:
            text = note.toPlainText()
            sheet.wait(tr("Reading it…"))
            self._session.change(sheet, lambda vault: vault.add(text), added, sheet.fail)

        def added(summary: ImportSummary) -> None:
            self._decisions.withdrew.emit()
            if not summary.new_facts and not summary.repeated_facts and not summary.dropped:
                sheet.fail(tr("Nothing in it can be kept as a memory. Try a lasting fact."))
                return
            sheet.accept()
            said = tr(
                "Added {memories}; {n} waiting in Review.",
                memories=memories(summary.new_facts),
                n=summary.proposed,
            )
            self._session.tell(
                tr("Something secret in it was not kept.") if summary.dropped else said
            )

        sheet.offer(tr("Add"), save, "primary")
        advice = tr("It is checked like any chat, and nothing of it leaves without your approval.")
        sheet.present(label(advice, "muted"), note)
        note.setFocus()

    def _finished(self, summary: ImportSummary) -> None:
        self._decisions.withdrew.emit()  # A newer fact may have replaced a synced one.
        show_summary(self._host, summary)

    def _failed(self, error: Exception) -> None:
        advice = tr("What was read before this is kept. Importing again adds only what is new.")
        Sheet(self._host, tr("The import stopped")).present(
            label(explain_error(error)), label(advice, "muted"), dismiss=tr("Close")
        )
