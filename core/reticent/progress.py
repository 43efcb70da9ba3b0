"""Watching and stopping long work from another thread."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event


def _ignore(done: int, total: int) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Progress:
    """`report(done, total)` is called on the working thread. Work stops soon after `cancel` is
    set, and what was finished by then is kept."""

    report: Callable[[int, int], None] = _ignore
    cancel: Event = field(default_factory=Event)
