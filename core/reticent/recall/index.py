"""An in-memory index of facts by words (BM25) and by meaning."""

import zlib
from collections.abc import Sequence
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from reticent.statements import Vectors
from reticent.text import terms

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.5
_MEANING_WEIGHT = 0.5
_RELATED = 0.2


def pack_words(text: str) -> bytes:
    return np.array([zlib.crc32(term.encode()) for term in terms(text)], "<u4").tobytes()


def pack_vector(vector: Vectors) -> bytes:
    return np.round(vector / max(np.abs(vector).max(), 1e-9) * 127).astype(np.int8).tobytes()


def unpack_vectors(packed: Sequence[bytes]) -> Vectors:
    rows = np.frombuffer(b"".join(packed), np.int8).reshape(len(packed), -1).astype(np.float32)
    rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return rows


class FactIndex:
    """Facts are added in rising order of their numbers. Results may name facts deleted since."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._numbers: list[int] = []
        self._words: list[bytes] = []
        self._vectors: Vectors = np.zeros((0, 0), np.float32)
        self._postings: tuple[NDArray[np.uint32], NDArray[np.intp], NDArray[np.intp]] | None = None

    @property
    def last_number(self) -> int:
        return self._numbers[-1] if self._numbers else 0

    def extend(self, rows: Sequence[tuple[int, bytes, bytes]]) -> None:
        """Add (number, packed words, packed vector) rows, skipping those it has."""
        with self._lock:
            if not (rows := [row for row in rows if row[0] > self.last_number]):
                return
            numbers, words, packed = zip(*rows, strict=True)
            vectors, held = unpack_vectors(packed), len(self._numbers)
            if held + len(rows) > len(self._vectors):
                grown = np.zeros((2 * (held + len(rows)), vectors.shape[1]), np.float32)
                grown[:held] = self._vectors[:held] if held else 0
                self._vectors = grown
            self._vectors[held : held + len(rows)] = vectors
            self._numbers += numbers
            self._words += words
            self._postings = None

    def nearest(self, vectors: Vectors, limit: int, least: float) -> list[dict[int, float]]:
        """For each vector, the facts closest in meaning, with their similarity."""
        with self._lock:
            if not self._numbers or not len(vectors):
                return [{} for _ in vectors]
            similarity = vectors @ self._vectors[: len(self._numbers)].T
            return [self._best(row, row >= least, limit) for row in similarity]

    def search(self, query: str, vector: Vectors, limit: int) -> dict[int, float]:
        with self._lock:
            if not self._numbers:
                return {}
            by_words = self._bm25(query)
            by_meaning = self._vectors[: len(self._numbers)] @ vector
            scores = by_words / max(by_words.max(), 1e-9) + _MEANING_WEIGHT * by_meaning
            return self._best(scores, (by_words > 0) | (by_meaning >= _RELATED), limit)

    def _best(self, scores: Vectors, eligible: NDArray[np.bool_], limit: int) -> dict[int, float]:
        rows = np.flatnonzero(eligible)
        best = rows[np.argsort(-scores[rows], stable=True)[:limit]]
        return {self._numbers[row]: float(scores[row]) for row in best}

    def _bm25(self, query: str) -> Vectors:
        if self._postings is None:
            words = np.frombuffer(b"".join(self._words), "<u4")
            lengths = np.array([len(packed) // 4 for packed in self._words], np.intp)
            order = np.argsort(words)
            self._postings = (
                words[order],
                np.repeat(np.arange(len(lengths)), lengths)[order],
                lengths,
            )
        words, owners, lengths = self._postings
        relative_length = lengths / max(lengths.mean(), 1e-9)
        damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * relative_length)
        scores = np.zeros(len(lengths), np.float32)
        for word in np.unique(np.frombuffer(pack_words(query), "<u4")):
            found = owners[words.searchsorted(word) : words.searchsorted(word, "right")]
            rows, counts = np.unique(found, return_counts=True)
            rarity = np.log1p((len(lengths) - len(rows) + 0.5) / (len(rows) + 0.5))
            scores[rows] += rarity * counts / (counts + damping[rows])
        return scores
