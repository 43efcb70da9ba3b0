"""Cutting a long message into parts that the writer's network can read at once."""

from dataclasses import dataclass, field

import numpy as np

from reticent.detect.clauses import split_clauses
from reticent.models.inference import Vocabulary

_MOST_PIECES = 130
_OPENING_PIECES = 24


@dataclass(frozen=True, slots=True)
class Part:
    """`text` is the message from `start` to `end`, behind `lead` characters of its opening."""

    start: int
    end: int
    text: str = field(repr=False)
    lead: int = 0

    @property
    def shift(self) -> int:
        """What to add to an offset in `text` to get one in the message."""
        return self.start - self.lead


def parts_of(message: str, vocabulary: Vocabulary) -> list[Part]:
    """Each part repeats the opening, which may say whose text follows."""
    pieces = vocabulary.cut(message)
    if len(pieces.ids) <= _MOST_PIECES:
        return [Part(0, len(message), message)]
    clauses = split_clauses(message)
    sentence_starts = {clause.sentence: clause.start for clause in reversed(clauses)}.values()
    spaced = pieces.starts[1:][pieces.starts[1:] > pieces.ends[:-1]]
    breaks = [
        np.searchsorted(pieces.starts, sorted(starts))
        for starts in (sentence_starts, [clause.start for clause in clauses], spaced)
    ]
    first_pause = clauses[0].end if clauses else len(message)
    opening = message[: min(first_pause, pieces.ends[_OPENING_PIECES])].strip() + "\n"
    parts, first = [], 0
    while first < len(pieces.ids):
        stop = _stop(first, len(pieces.ids), breaks)
        start, end = int(pieces.starts[first]), int(pieces.ends[stop - 1])
        lead = opening if first else ""
        parts.append(Part(start, end, lead + message[start:end], len(lead)))
        first = stop
    return parts


def _stop(first: int, count: int, breaks: list[np.ndarray]) -> int:
    """The last break in reach: between sentences if there is one, or clauses, or words."""
    furthest = first + _MOST_PIECES - (_OPENING_PIECES if first else 0)
    if furthest >= count:
        return count
    for places in breaks:
        reached = np.searchsorted(places, furthest, "right")
        if reached and places[reached - 1] > first + _OPENING_PIECES:
            return int(places[reached - 1])
    return furthest
