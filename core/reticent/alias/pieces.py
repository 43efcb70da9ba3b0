"""The stretches of a text that masking hides, and the text without them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import regex

from reticent.values.taxonomy import Level

WITHHELD = "Withheld"
UNCHECKED = "Unchecked"
LITERAL = "Literal"

_WORDS = regex.compile(r"(?s)[^\s,.;:!?，。；：！？、].*(?<![\s,.;:!?，。；：！？、])")


@dataclass(frozen=True, slots=True)
class Piece:
    """`privacy_type` may also be `WITHHELD` or `UNCHECKED` for a clause, or `LITERAL` for text
    that looks like an alias. What is not `kept` may be held in memory only."""

    start: int
    end: int
    privacy_type: str
    level: Level
    kept: bool = True

    @property
    def is_clause(self) -> bool:
        return self.privacy_type in (WITHHELD, UNCHECKED)

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


def joined(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    """Cover each group of overlapping pieces once, as strictly as any of them."""
    groups: list[list[Piece]] = []
    reach = 0
    for piece in sorted(pieces, key=lambda p: p.start):
        if not groups or piece.start >= reach:
            groups.append([])
        groups[-1].append(piece)
        reach = max(reach, piece.end)
    return tuple(
        replace(
            max(group, key=lambda p: (p.is_clause, p.level, p.end - p.start)),
            start=group[0].start,
            end=max(p.end for p in group),
            level=max(p.level for p in group),
            kept=all(p.kept for p in group),
        )
        for group in groups
    )


def trimmed(text: str, start: int, end: int) -> tuple[int, int] | None:
    """The range without the space and punctuation around it, if that leaves anything."""
    words = _WORDS.search(text, start, end)
    return words.span() if words else None


def stands_alone(text: str, start: int, end: int) -> bool:
    """False inside a longer word or number."""
    borders = (text[at - 1 : at + 1] for at in (start, end) if 0 < at < len(text))
    return not any(pair.isascii() and pair.isalnum() for pair in borders)


class MaskedDraft:
    """A text with an alias in place of each piece, and the way back to the original's offsets."""

    def __init__(self, original: str, pieces: Sequence[Piece], aliases: Sequence[str]) -> None:
        self.original, self.pieces = original, pieces
        self.starts: list[int] = []
        self.ends: list[int] = []
        parts, position, length = [], 0, 0
        for piece, alias in zip(pieces, aliases, strict=True):
            parts += [original[position : piece.start], alias]
            self.starts.append(length + piece.start - position)
            position, length = piece.end, self.starts[-1] + len(alias)
            self.ends.append(length)
        self.text = "".join([*parts, original[position:]])

    def covering(self, start: int, end: int) -> tuple[int, int]:
        """The original range, widened to the whole of any piece that it touches."""
        first, last = self._touched(start, end)
        if first < last and self.starts[first] <= start:
            start = self.pieces[first].start
        else:
            start = self._after(first, start)
        if first < last and self.ends[last - 1] >= end:
            return start, self.pieces[last - 1].end
        return start, self._after(last, end)

    def showing(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The original ranges of what still shows between the aliases."""
        first, last = self._touched(start, end)
        start, end = self.covering(start, end)
        for piece in self.pieces[first:last]:
            if start < piece.start:
                yield start, piece.start
            start = piece.end
        if start < end:
            yield start, end

    def hides(self, start: int, end: int) -> bool:
        return next(self.showing(start, end), None) is None

    def _touched(self, start: int, end: int) -> tuple[int, int]:
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def _after(self, count: int, offset: int) -> int:
        return offset + (self.pieces[count - 1].end - self.ends[count - 1] if count else 0)
