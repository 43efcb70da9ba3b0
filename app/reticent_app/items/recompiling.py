"""Applying a new policy, or a correction, to the whole vault."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from reticent import Policy, Vault
from reticent.errors import StateError
from reticent.items import Changes
from reticent.progress import Progress
from reticent_app.items.undoing import Undo, UndoStack
from reticent_app.words.language import tr
from reticent_app.work.session import Notice, Session

_Change = Callable[[Vault, Progress], Changes]


class Recompiling(QObject):
    ended = Signal()

    def __init__(self, session: Session, undoable: UndoStack) -> None:
        super().__init__(session)
        self._session, self._undoable = session, undoable

    def apply(self, work: _Change, then: Callable[[], object] | None = None) -> None:
        def done(changes: Changes) -> None:
            self._recompiled(changes)
            if then:
                then()

        self._session.run_task(tr("Checking your memories"), work, done)

    def correct(self, mark: _Change) -> None:
        """Like `apply`, for a change to the person's own words, and it can be undone."""
        policies: list[Policy] = []

        def work(vault: Vault, progress: Progress) -> Changes:
            before, changes = vault.policy(), mark(vault, progress)
            policies.extend((before, vault.policy()))
            return changes

        def take_back(vault: Vault, progress: Progress) -> Changes:
            if policies[1:] != [vault.policy()]:
                raise StateError(
                    tr("The policy has changed since. Edit your own words in Settings.")
                )
            return vault.set_policy(policies[0], progress)

        def failed(error: Exception) -> None:
            self._undoable.discard(undo)
            self._session.report(error)

        undo = partial(self.apply, take_back)
        self._undoable.add(undo)
        done = partial(self._recompiled, undo=partial(self._undoable.take, undo))
        self._session.run_task(tr("Checking your memories"), work, done, failed)

    def _recompiled(self, changes: Changes, undo: Undo | None = None) -> None:
        self.ended.emit()
        said = tr(
            "Applied to the whole vault: {revoked} revoked, {proposed} newly proposed.",
            revoked=len(changes.revoked),
            proposed=len(changes.proposed),
        )
        if changes.deleted or changes.redacted:
            counts = {"erased": changes.deleted, "redacted": changes.redacted}
            said += " " + tr("Erased: {erased}. Redacted: {redacted}.", **counts)
        self._session.noticed.emit(Notice(said, undo=undo))
