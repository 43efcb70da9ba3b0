"""Applying one decision to any number of items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import Event

from reticent.errors import GateError, NotFoundError, ReticentError, StateError
from reticent.items import Item
from reticent.progress import Progress

BATCH = 200


@dataclass(slots=True)
class Outcome:
    """Once `stop` is set, no further batch is begun."""

    done: list[Item] = field(default_factory=list)
    refusals: list[ReticentError] = field(default_factory=list)
    stop: Event = field(default_factory=Event)


def in_batches(
    items: Sequence[Item],
    act: Callable[[Sequence[Item]], object],
    size: int,
    outcome: Outcome,
    progress: Progress,
) -> None:
    """`act` changes all of a batch or none of it.

    A refused batch is halved, so that one item cannot hold back the others.
    """
    waiting = [items[start : start + size] for start in reversed(range(0, len(items), size))]
    while waiting and not (progress.cancel.is_set() or outcome.stop.is_set()):
        batch = waiting.pop()
        try:
            act(batch)
            outcome.done += batch
        except (GateError, NotFoundError, StateError) as refusal:
            if half := len(batch) // 2:
                waiting += batch[half:], batch[:half]
            else:
                outcome.refusals.append(refusal)
        progress.report(len(outcome.done) + len(outcome.refusals), len(items))
