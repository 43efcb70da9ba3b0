"""Running a model that labels each piece, over a text of any length."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from reticent.models.inference import (
    CLOSE,
    MODELS,
    OPEN,
    Floats,
    Indices,
    Pieces,
    embeddings_session,
    open_session,
    read_model_file,
    read_vocabulary,
    shipped_vocabulary,
)

EDGES = ("neither", "first", "last", "both")

WINDOW = 254
_MARGIN = 20


def windows(length: int, size: int = WINDOW) -> Iterator[tuple[slice, slice]]:
    """Even, overlapping windows, each with the part of it whose answers are to be kept."""
    count = 1 if length <= size else -(-length // (size - 2 * _MARGIN))
    for number in range(count if length else 0):
        first, last = length * number // count, length * (number + 1) // count
        start = max(first - _MARGIN, 0)
        yield slice(start, min(last + _MARGIN, length)), slice(first - start, last - start)


class Network:
    """`heads` has the number of classes of each of the model's outputs."""

    def __init__(self, name: str, heads: Mapping[str, int], folder: Path = MODELS) -> None:
        self._heads = heads
        self._session = open_session(read_model_file(name, folder))
        self._embeddings = embeddings_session(folder)
        self._vocabulary = shipped_vocabulary() if folder == MODELS else read_vocabulary(folder)

    def label(self, text: str) -> tuple[Pieces, list[Floats]]:
        """The text's pieces, and for each head the probabilities of its classes on each."""
        pieces = self._vocabulary.cut(text)
        return pieces, self.label_pieces(pieces.ids)

    def label_pieces(self, ids: Indices) -> list[Floats]:
        heads = [np.empty((len(ids), size), np.float32) for size in self._heads.values()]
        for window, kept in windows(len(ids)):
            for head, answer in zip(heads, self._run(ids[window]), strict=True):
                head[window][kept] = answer[kept]
        return heads

    def _run(self, ids: Indices) -> list[Floats]:
        # One window a run: int8 scales are set by the whole input, so in a batch the answer for
        # one text would depend on its neighbours.
        framed = np.concatenate(([OPEN], ids, [CLOSE]), dtype=np.int64)
        (embedded,) = self._embeddings.run(None, {"ids": framed})
        return list(self._session.run(list(self._heads), {"embedded": embedded}))
