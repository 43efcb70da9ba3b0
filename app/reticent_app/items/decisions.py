"""Carrying out what the person decides about items, and undoing it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from reticent import Vault
from reticent.errors import NotFoundError, StateError
from reticent.items import Changes, Item
from reticent.progress import Progress
from reticent.statements import NOTHING
from reticent.taxonomy import OFFERED, PUBLISHED, State
from reticent_app.widgets import toast
from reticent_app.words.language import tr
from reticent_app.words.quantities import memories
from reticent_app.work.session import Notice, Session

# The vault's own deadline only matters if the window is killed before its timer fires.
_MARGIN_SECONDS = 10
_TURNED_DOWN = (State.REJECTED, State.REVOKING, State.REVOKED)


class Decisions(QObject):
    """`withdrew` follows whatever may have taken a text back, which the cloud must hear of."""

    withdrew = Signal()
    forgot = Signal(str)
    failed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._forgetting: dict[QTimer, list[str]] = {}
        self.undo_seconds: float = toast.SECONDS

    @property
    def is_waiting(self) -> bool:
        """Whether a forget can still be undone."""
        return bool(self._forgetting)

    def approve(self, items: Sequence[Item]) -> None:
        said = tr("Approved {memories}.", memories=memories(len(items)))
        self._decide(items, lambda vault: vault.approve({i.id: i.text for i in items}), said)

    def keep_local(self, items: Sequence[Item]) -> None:
        said = tr("Keeping {memories} on this computer.", memories=memories(len(items)))
        self._decide(items, lambda vault: vault.reject(_ids(items)), said)

    def revoke(self, items: Sequence[Item]) -> None:
        said = tr("Revoked {memories}.", memories=memories(len(items)))
        self._decide(items, lambda vault: vault.revoke(_ids(items)), said)

    def downgrade(self, items: Sequence[Item]) -> None:
        def lower(vault: Vault) -> str | None:
            lowered = [vault.downgrade(item.id) for item in items]
            if all(item.abstraction_level == NOTHING for item in lowered):
                return tr("There is no vaguer wording, so nothing of it is shared.")
            return None

        said = tr("Made {memories} vaguer.", memories=memories(len(items)))
        self._decide(items, lower, said)

    def choose_rung(self, item: Item, level: int) -> None:
        said = tr("Nothing of it is shared.") if level == NOTHING else tr("Changed the wording.")
        self._decide([item], lambda vault: vault.choose_rung(item.id, level), said)

    def edit(self, item: Item, text: str) -> None:
        said = tr("Your wording is waiting for approval.")
        self._decide([item], lambda vault: vault.edit(item.id, text), said)

    def archive(self, items: Sequence[Item]) -> None:
        said = tr("Archived {memories}.", memories=memories(len(items)))
        self._decide(items, lambda vault: vault.archive(_ids(items)), said)

    def review_again(self, items: Sequence[Item]) -> None:
        said = tr("Judged {memories} afresh.", memories=memories(len(items)))
        self._decide(items, lambda vault: vault.review_again(_ids(items)), said, undoable=False)

    def forget(self, ids: list[str]) -> None:
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(lambda: self._forget_now(timer))

        def undo() -> None:
            if self._forgetting.pop(timer, None) is None:
                self._session.report(StateError(tr("It is too late: that is forgotten for good.")))
                return
            timer.deleteLater()
            self._session.change(self, lambda vault: vault.undo_forget(ids), failed=self._fail)

        def hidden(_: None) -> None:
            timer.start(round(self.undo_seconds * 1000))
            said = tr("Forgetting {memories}…", memories=memories(len(ids)))
            self._session.noticed.emit(Notice(said, undo=undo))

        def refused(error: Exception) -> None:
            del self._forgetting[timer]
            self._fail(error)

        self._forgetting[timer] = ids
        delay = self.undo_seconds + _MARGIN_SECONDS
        self._session.change(self, lambda vault: vault.forget_soon(ids, delay), hidden, refused)

    def forget_for_good(self, forget: Callable[[Vault], str | None]) -> None:
        """`forget` gives the id of its receipt."""

        def done(receipt: str | None) -> None:
            self.withdrew.emit()
            if receipt:
                self.forgot.emit(receipt)

        self._session.change(self, forget, done, self._fail)

    def finish_forgetting(self) -> None:
        """End every wait for an undo, since the vault is about to close."""
        for timer in list(self._forgetting):
            self._forget_now(timer)

    def recompile(self, work: Callable[[Vault, Progress], Changes]) -> None:
        """Apply a change of policy or a correction to the whole vault."""

        def done(changes: Changes) -> None:
            self.withdrew.emit()
            said = tr(
                "Applied to the whole vault: {revoked} revoked, {proposed} newly proposed.",
                revoked=len(changes.revoked),
                proposed=len(changes.proposed),
            )
            self._session.tell(said)

        self._session.run_task(tr("Checking your memories"), work, done)

    def _forget_now(self, timer: QTimer) -> None:
        def forget(vault: Vault) -> str | None:
            with suppress(NotFoundError):
                return vault.forget(ids)
            # Some went by another way meanwhile, which must not save the rest.
            for item_id in ids:
                with suppress(NotFoundError):
                    vault.forget_soon(item_id, 0)
            vault.tidy()
            return None

        if ids := self._forgetting.pop(timer, []):
            timer.deleteLater()
            self.forget_for_good(forget)

    def _decide(
        self,
        items: Sequence[Item],
        work: Callable[[Vault], object],
        said: str,
        *,
        undoable: bool = True,
    ) -> None:
        def undo() -> None:
            self._session.change(self, lambda vault: _restore(vault, items), undone, self._fail)

        def undone(_: None) -> None:
            self.withdrew.emit()
            self._session.tell(tr("Undone."))

        def done(outcome: object) -> None:
            if any(item.state in PUBLISHED for item in items):
                self.withdrew.emit()
            text = outcome if isinstance(outcome, str) else said
            self._session.noticed.emit(Notice(text, undo=undo if undoable else None))

        self._session.change(self, work, done, self._fail)

    def _fail(self, error: Exception) -> None:
        self.failed.emit()
        self._session.report(error)


def _ids(items: Sequence[Item]) -> list[str]:
    return [item.id for item in items]


def _restore(vault: Vault, before: Sequence[Item]) -> None:
    """Put items back as they were, with the wording that each had."""
    fresh = {item.id: item for item in vault.review_again(_ids(before))}
    turned_down = []
    for item in before:
        now = fresh.get(item.id, item)
        if item.state not in OFFERED:
            turned_down += [item.id] if item.state in _TURNED_DOWN and now.state in OFFERED else []
        elif now.text != item.text or now.state not in OFFERED:
            if any(rung.text == item.text for rung in vault.history(item.id).ladder):
                vault.choose_rung(item.id, item.abstraction_level)
            else:
                vault.edit(item.id, item.text)
    if turned_down:
        vault.reject(turned_down)
    if approved := {item.id: item.text for item in before if item.state in PUBLISHED}:
        vault.approve(approved)
