"""Carrying out what the person decides about items, and undoing it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from reticent import Vault
from reticent.errors import NotFoundError, StateError
from reticent.items import Changes, Item
from reticent.progress import Progress
from reticent.statements import GENERAL, NOTHING
from reticent.taxonomy import OFFERED, PUBLISHED, State
from reticent_app.items.batches import BATCH, Outcome, in_batches
from reticent_app.widgets import toast
from reticent_app.words.language import phrase, tr
from reticent_app.words.quantities import memories
from reticent_app.words.sentences import explain_error
from reticent_app.work.jobs import Lane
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
        said = phrase("Approved {memories}.")
        self._decide(items, lambda vault, batch: vault.approve({i.id: i.text for i in batch}), said)

    def keep_local(self, items: Sequence[Item]) -> None:
        said = phrase("Keeping {memories} on this computer.")
        self._decide(items, lambda vault, batch: vault.reject(_ids(batch)), said)

    def revoke(self, items: Sequence[Item]) -> None:
        said = phrase("Revoked {memories}.")
        self._decide(items, lambda vault, batch: vault.revoke(_ids(batch)), said)

    def downgrade(self, items: Sequence[Item]) -> None:
        said = phrase("Made {memories} vaguer.")
        if all(item.abstraction_level >= GENERAL for item in items):
            said = phrase("There is no vaguer wording, so nothing of it is shared.")
        self._decide(items, lambda vault, batch: vault.downgrade(batch[0].id), said, size=1)

    def choose_rung(self, item: Item, level: int) -> None:
        nothing = phrase("Nothing of it is shared.")
        said = nothing if level == NOTHING else phrase("Changed the wording.")
        self._decide([item], lambda vault, _: vault.choose_rung(item.id, level), said)

    def edit(self, item: Item, text: str) -> None:
        said = phrase("Your wording is waiting for approval.")
        self._decide([item], lambda vault, _: vault.edit(item.id, text), said)

    def archive(self, items: Sequence[Item]) -> None:
        said = phrase("Archived {memories}.")
        self._decide(items, lambda vault, batch: vault.archive(_ids(batch)), said)

    def review_again(self, items: Sequence[Item]) -> None:
        said = phrase("Judged {memories} afresh.")
        self._decide(items, lambda v, batch: v.review_again(_ids(batch)), said, undoable=False)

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
            self._forget_now(timer, closing=True)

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

    def _forget_now(self, timer: QTimer, *, closing: bool = False) -> None:
        def forget(vault: Vault) -> str | None:
            with suppress(NotFoundError):
                receipt = vault.forget(ids)
                # No sync follows a closing window, so the clouds are told now.
                return vault.cloud.after_forget(receipt).id if closing else receipt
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
        act: Callable[[Vault, Sequence[Item]], object],
        said: str,
        *,
        size: int = BATCH,
        undoable: bool = True,
    ) -> None:
        """`said` is a phrase, in which `{memories}` counts those that were changed."""

        def work(vault: Vault, progress: Progress) -> Outcome:
            return in_batches(items, partial(act, vault), progress, size)

        def done(outcome: Outcome) -> None:
            changed, refusals = outcome.done, outcome.refusals
            if len(changed) < len(items):
                self.failed.emit()
            if act is _restore or any(item.state in PUBLISHED for item in changed):
                self.withdrew.emit()
            lines = [tr(said, memories=memories(len(changed)))] if changed else []
            if changed and refusals:
                lines.append(tr("Left as they were: {n}.", n=len(refusals)))
            lines += map(explain_error, refusals[:1])
            undo = partial(self._decide, changed, _restore, phrase("Undone."), undoable=False)
            if lines:
                offered = undo if changed and undoable else None
                self._session.noticed.emit(Notice(" ".join(lines), bool(refusals), undo=offered))

        if len(items) > BATCH:
            self._session.run_task(tr("Working…"), work, done, self._fail, lane=Lane.DECIDING)
        else:
            self._session.change(self, lambda vault: work(vault, Progress()), done, self._fail)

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
