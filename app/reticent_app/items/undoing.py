"""Going back on decisions."""

from collections import deque
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from reticent import Vault
from reticent.items import Item
from reticent.values.taxonomy import OFFERED, PUBLISHED, State

_DEPTH = 50
_TURNED_DOWN = (State.REJECTED, State.REVOKING, State.REVOKED)
Undo = Callable[[], object]


class UndoStack(QObject):
    """A step is added when it is asked for, so that a quick undo never takes the one before."""

    brought_back = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: deque[Undo] = deque(maxlen=_DEPTH)

    def __contains__(self, step: Undo) -> bool:
        return step in self._steps

    def add(self, step: Undo) -> None:
        self._steps.append(step)

    def discard(self, step: Undo) -> None:
        if step in self._steps:
            self._steps.remove(step)

    def take(self, step: Undo) -> None:
        if step in self._steps:
            self._steps.remove(step)
            step()

    def take_last(self) -> None:
        if self._steps:
            self.take(self._steps[-1])


def restore(vault: Vault, before: Sequence[Item]) -> None:
    """Put items back as they were, with the wording that each had."""
    fresh = {item.id: item for item in vault.review_again([item.id for item in before])}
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
