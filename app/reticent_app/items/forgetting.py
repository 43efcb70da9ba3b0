"""Forgetting, at once or after a few seconds in which it can be undone."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from reticent import Vault
from reticent.errors import NotFoundError, StateError
from reticent_app.items.undoing import UndoStack
from reticent_app.widgets import toast
from reticent_app.words.language import tr
from reticent_app.words.quantities import memories
from reticent_app.work.session import Notice, Session

# The vault's own deadline only matters if the window is killed before its timer fires.
_MARGIN_SECONDS = 10


class Forgetting(QObject):
    """`forgot` carries the id of a receipt, or is empty where none was made."""

    forgot = Signal(str)

    def __init__(self, session: Session, undoable: UndoStack) -> None:
        super().__init__(session)
        self._session, self._undoable = session, undoable
        self._waiting: dict[QTimer, list[str]] = {}
        self.undo_seconds: float = toast.SECONDS

    @property
    def is_waiting(self) -> bool:
        """Whether a forget can still be undone."""
        return bool(self._waiting)

    def soon(self, ids: list[str]) -> None:
        session, timer = self._session, QTimer(self, singleShot=True)
        timer.timeout.connect(lambda: self._end_wait(timer))

        def undo() -> None:
            if self._waiting.pop(timer, None) is None:
                session.report(StateError(tr("It is too late: that is forgotten for good.")))
                return
            timer.deleteLater()
            session.change(self, lambda vault: vault.undo_forget(ids), undone)

        def undone(_: None) -> None:
            self._undoable.brought_back.emit(ids[0])
            session.tell(tr("Undone."))

        def hidden(_: None) -> None:
            if timer in self._waiting:
                timer.start(round(self.undo_seconds * 1000))
                said = tr("Forgetting {memories}…", memories=memories(len(ids)))
                session.noticed.emit(Notice(said, undo=partial(self._undoable.take, undo)))

        def refused(error: Exception) -> None:
            self._waiting.pop(timer, None)
            self._undoable.discard(undo)
            session.report(error)

        self._waiting[timer] = ids
        self._undoable.add(undo)
        delay = self.undo_seconds + _MARGIN_SECONDS
        session.change(self, lambda vault: vault.forget_soon(ids, delay), hidden, refused)

    def for_good(self, forget: Callable[[Vault], str]) -> None:
        """`forget` gives the id of its receipt."""
        self._session.change(self, forget, self.forgot.emit)

    def finish(self) -> None:
        """End every wait for an undo, since the vault is about to close."""
        for timer in list(self._waiting):
            self._end_wait(timer, closing=True)

    def _end_wait(self, timer: QTimer, *, closing: bool = False) -> None:
        def forget(vault: Vault) -> str:
            with suppress(NotFoundError):
                receipt = vault.forget(ids)
                # No sync follows a closing window, so the clouds are told now.
                return vault.cloud.after_forget(receipt).id if closing else receipt
            # Some went by another way meanwhile, which must not save the rest.
            for item_id in ids:
                with suppress(NotFoundError):
                    vault.forget_soon(item_id, 0)
            vault.tidy()
            return ""

        if ids := self._waiting.pop(timer, []):
            timer.deleteLater()
            self.for_good(forget)
