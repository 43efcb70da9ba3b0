"""Asking about many ranges of a text without going through them all each time."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate


class Ranges:
    def __init__(self, ranges: Iterable[tuple[int, int]]) -> None:
        ordered = sorted(ranges)
        self._starts = [start for start, _ in ordered]
        self._reaches = list(accumulate((end for _, end in ordered), max))

    def overlap(self, start: int, end: int) -> bool:
        count = bisect_left(self._starts, end)
        return count > 0 and self._reaches[count - 1] > start

    def contain(self, start: int, end: int) -> bool:
        """Whether one of them has all of the range."""
        count = bisect_right(self._starts, start)
        return count > 0 and self._reaches[count - 1] >= end
