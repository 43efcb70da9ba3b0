"""Starting imports from files, folders and pasted text."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.items import ImportSummary
from reticent.progress import Progress
from reticent_app.importing.sheet import ImportSheet
from reticent_app.importing.summary import show_summary
from reticent_app.items.decisions import Decisions
from reticent_app.widgets.controls import Action, text_field
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.quantities import memories
from reticent_app.words.sentences import explain_error
from reticent_app.work.session import Session


class Importer(QObject):
    def __init__(
        self, session: Session, decisions: Decisions, host: QWidget, go_to_review: Action
    ) -> None:
        super().__init__(host)
        self._session, self._decisions, self._host = session, decisions, host
        self._go_to_review = go_to_review

    def start(self) -> None:
        ImportSheet(self._host, self.import_paths, self._import_text)

    def import_paths(self, *paths: Path) -> None:
        self._run(lambda vault, progress: vault.import_files(*paths, progress=progress))

    def look_again(self) -> None:
        self._run(lambda vault, progress: vault.look_again(progress=progress))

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
            if summary.dropped:
                said = tr("Something secret in it was not kept.")
            elif summary.asked_to_forget:
                withheld = memories(summary.asked_to_forget)
                said = tr("{memories} withheld, as it asks. See Review.", memories=withheld)
            elif summary.replaced:
                said = tr("It replaces {memories}.", memories=memories(summary.replaced))
            self._session.tell(said)

        sheet.offer(tr("Add"), save, "primary")
        advice = tr("It is checked like any chat, and nothing of it leaves without your approval.")
        sheet.present(label(advice, "muted"), note)
        note.setFocus()

    def _import_text(self, text: str) -> None:
        self._run(lambda vault, progress: vault.import_text(text, progress=progress))

    def _run(self, work: Callable[[Vault, Progress], ImportSummary]) -> None:
        self._session.run_task(tr("Importing"), work, self._finished, self._failed, owner=self)

    def _finished(self, summary: ImportSummary) -> None:
        self._decisions.withdrew.emit()  # A newer fact may have replaced a synced one.
        show_summary(self._host, summary, self._go_to_review)

    def _failed(self, error: Exception) -> None:
        advice = tr("What was read before this is kept. Importing again adds only what is new.")
        sheet = Sheet(self._host, tr("The import stopped"))
        sheet.accepted.connect(self.start)
        sheet.offer(tr("Try other files…"), sheet.accept, "primary")
        sheet.present(label(explain_error(error)), label(advice, "muted"), dismiss=tr("Close"))
