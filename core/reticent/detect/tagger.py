"""Running the shipped tagger over a text of any length."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from reticent.inference import (
    CLOSE,
    MODELS,
    OPEN,
    Floats,
    Indices,
    Pieces,
    open_session,
    read_model_file,
    read_vocabulary,
    shared,
    shipped_vocabulary,
)
from reticent.taxonomy import PRIVATE_TERM, TYPES, Kind, Topic

TAGGER_MODEL = "tagger.onnx"

# The classes of each head, in the model's order. Changing one means training again.
TYPE_NAMES = ("", *sorted(set(TYPES) - {PRIVATE_TERM}))
EDGES = ("neither", "first", "last", "both")
KINDS = tuple(Kind)
TOPICS = (None, *Topic)
HEADS = {"types": len(TYPE_NAMES), "edges": len(EDGES), "kinds": len(KINDS), "topics": len(TOPICS)}

WINDOW = 254
_MARGIN = 20


class Reading(NamedTuple):
    """For each piece of a text, the probability of each class of each head."""

    pieces: Pieces
    types: Floats
    edges: Floats
    kinds: Floats
    topics: Floats


def windows(length: int, size: int = WINDOW) -> Iterator[tuple[slice, slice]]:
    """Even, overlapping windows, each with the part of it whose answers are to be kept."""
    count = 1 if length <= size else -(-length // (size - 2 * _MARGIN))
    for number in range(count if length else 0):
        first, last = length * number // count, length * (number + 1) // count
        start = max(first - _MARGIN, 0)
        yield slice(start, min(last + _MARGIN, length)), slice(first - start, last - start)


class Tagger:
    def __init__(self, folder: Path = MODELS) -> None:
        self._vocabulary = shipped_vocabulary() if folder == MODELS else read_vocabulary(folder)
        self._session = open_session(read_model_file(TAGGER_MODEL, folder))

    def read(self, text: str) -> Reading:
        pieces = self._vocabulary.cut(text)
        heads = [np.empty((len(pieces.ids), size), dtype=np.float32) for size in HEADS.values()]
        for window, kept in windows(len(pieces.ids)):
            for head, answer in zip(heads, self._run(pieces.ids[window]), strict=True):
                head[window][kept] = answer[kept]
        return Reading(pieces, *heads)

    def _run(self, ids: Indices) -> list[Floats]:
        # One window a run: int8 scales are set by the whole input, so in a batch the answer for
        # one text would depend on its neighbours.
        framed = np.concatenate(([OPEN], ids, [CLOSE]), dtype=np.int64)
        return list(self._session.run(list(HEADS), {"ids": framed}))


shipped_tagger = shared(Tagger)
