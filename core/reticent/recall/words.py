"""Finding texts by their words, with BM25."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from reticent.values.statements import Vectors
from reticent.values.text import terms

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.5
_TELLING_WORDS = 3


def pack_words(text: str) -> bytes:
    return np.array([zlib.crc32(term.encode()) for term in terms(text)], "<u4").tobytes()


class WordTable:
    def __init__(self) -> None:
        self._packed: list[bytes] = []
        self._postings: tuple[NDArray[np.uint32], NDArray[np.intp], Vectors] | None = None

    def extend(self, packed: Iterable[bytes]) -> None:
        self._packed += packed
        self._postings = None

    def matches(self, query: str) -> Vectors:
        """From 0 to 1, which takes the query's rarest words, so one common word is no match."""
        words, owners, damping = self._postings = self._postings or self._sorted()
        scores, rarities = np.zeros(len(damping), np.float32), []
        for word in np.unique(np.frombuffer(pack_words(query), "<u4")):
            found = owners[words.searchsorted(word) : words.searchsorted(word, "right")]
            rows, counts = np.unique(found, return_counts=True)
            rarities.append(np.log1p((len(damping) - len(rows) + 0.5) / (len(rows) + 0.5)))
            scores[rows] += rarities[-1] * counts / (counts + damping[rows])
        whole = sum(sorted(rarities)[-_TELLING_WORDS:]) / (1 + _SATURATION)
        scores /= max(whole, scores.max(), 1e-9)
        return scores

    def _sorted(self) -> tuple[NDArray[np.uint32], NDArray[np.intp], Vectors]:
        words = np.frombuffer(b"".join(self._packed), "<u4")
        lengths = np.fromiter(map(len, self._packed), np.intp) // 4
        order, relative = np.argsort(words), lengths / max(lengths.mean(), 1e-9)
        damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * relative)
        owners = np.repeat(np.arange(len(lengths)), lengths)
        return words[order], owners[order], damping.astype(np.float32)
