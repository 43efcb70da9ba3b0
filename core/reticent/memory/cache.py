"""What is derived from a vault and kept in memory, for as long as what it came from is the same."""

from collections.abc import Callable
from threading import RLock
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Cache(Generic[_T]):
    """Holds one value. Its `stamp` says what it was made from, mostly by the store's counters."""

    def __init__(self) -> None:
        self.lock = RLock()
        self._held: tuple[object, _T] | None = None

    def get(self, stamp: object, make: Callable[[], _T]) -> _T:
        with self.lock:
            if self._held is None or self._held[0] != stamp:
                self._held = stamp, make()
            return self._held[1]

    def drop_unless(self, stamp: object) -> None:
        with self.lock:
            if self._held and self._held[0] != stamp:
                self._held = None

    def drop(self) -> None:
        with self.lock:
            self._held = None
