"""Carrying out what the person decides about items."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from reticent import Vault
from reticent.items import Item
from reticent.progress import Progress
from reticent.values.statements import GENERAL, NOTHING
from reticent.values.taxonomy import PUBLISHED
from reticent_app.items.batches import BATCH, Outcome, in_batches
from reticent_app.items.forgetting import Forgetting
from reticent_app.items.recompiling import Recompiling
from reticent_app.items.undoing import Undo, UndoStack, restore
from reticent_app.words.language import phrase, tr
from reticent_app.words.quantities import memories
from reticent_app.words.sentences import explain_error
from reticent_app.work.jobs import Lane
from reticent_app.work.session import Notice, Session

_Act = Callable[[Vault, Sequence[Item]], object]


class Decisions(QObject):
    """`withdrew` follows whatever may have taken a text back, which the cloud must hear of."""

    withdrew = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.undoable = UndoStack(self)
        self.forgetting = Forgetting(session, self.undoable)
        self.forgetting.forgot.connect(self.withdrew)
        self.recompiling = Recompiling(session, self.undoable)
        self.recompiling.ended.connect(self.withdrew)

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
        self._decide(items, lambda vault, batch: vault.downgrade(batch[0].id), said, 1)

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
        self._carry_out(
            items, lambda vault, batch: vault.review_again(_ids(batch)), said, Outcome()
        )

    def forget(self, items: Sequence[Item]) -> None:
        self.forgetting.soon(_ids(items))

    def _decide(self, items: Sequence[Item], act: _Act, said: str, size: int = BATCH) -> None:
        outcome = Outcome()

        def undo() -> None:
            # It queues behind the decision, and so finds in the outcome all that was changed.
            outcome.stop.set()
            self.undoable.brought_back.emit(items[0].id)
            self._carry_out(outcome.done, restore, phrase("Undone."), Outcome())

        self.undoable.add(undo)
        self._carry_out(items, act, said, outcome, size, undo)

    def _carry_out(
        self,
        items: Sequence[Item],
        act: _Act,
        said: str,
        outcome: Outcome,
        size: int = BATCH,
        undo: Undo | None = None,
    ) -> None:
        """`said` is a phrase, in which `{memories}` counts those that were changed."""

        def work(vault: Vault, progress: Progress) -> None:
            in_batches(items, partial(act, vault), size, outcome, progress)

        def done(_: None) -> None:
            changed = outcome.done
            if act is restore and changed:
                self.undoable.brought_back.emit(changed[0].id)
            if act is restore or any(item.state in PUBLISHED for item in changed):
                self.withdrew.emit()
            if undo and not changed:
                self.undoable.discard(undo)
            if not outcome.stop.is_set() and (words := _in_words(outcome, said)):
                offered = partial(self.undoable.take, undo) if undo and changed else None
                self._session.noticed.emit(Notice(words, bool(outcome.refusals), undo=offered))

        if len(items) > BATCH:
            self._session.run_task(tr("Working…"), work, done, lane=Lane.DECIDING)
        else:
            self._session.change(self, lambda vault: work(vault, Progress()), done)


def _in_words(outcome: Outcome, said: str) -> str:
    changed, refusals = outcome.done, outcome.refusals
    lines = [tr(said, memories=memories(len(changed)))] if changed else []
    if changed and refusals:
        lines.append(tr("Left as they were: {n}.", n=len(refusals)))
    return " ".join([*lines, *map(explain_error, refusals[:1])])


def _ids(items: Sequence[Item]) -> list[str]:
    return [item.id for item in items]
