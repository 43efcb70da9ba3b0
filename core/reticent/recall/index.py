"""An in-memory index of facts by words (BM25) and by meaning."""

import zlib
from array import array
from collections.abc import Sequence
from datetime import datetime
from threading import Lock
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from reticent.recall.periods import Days
from reticent.values.statements import Vectors
from reticent.values.text import terms

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.5
_MEANING_WEIGHT = 0.5
_RELATED = 0.2
_PERIOD_WEIGHT = 0.4
# What was said in the same breath as a match often holds the answer, in other words.
_MESSAGE_WEIGHT = 0.5


class Entry(NamedTuple):
    """A fact, with its words and vector packed."""

    number: int
    words: bytes
    vector: bytes
    message_id: str = ""
    said_at: datetime | None = None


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
        self._message_numbers: dict[str, int] = {}
        self._messages, self._days = array("q"), array("q")
        self._vectors: Vectors = np.zeros((0, 0), np.float32)
        self._postings: tuple[NDArray[np.uint32], NDArray[np.intp], NDArray[np.intp]] | None = None

    @classmethod
    def of_texts(cls, texts: Sequence[str], vectors: Vectors) -> Self:
        """Numbered from 1."""
        index, packed = cls(), zip(map(pack_words, texts), map(pack_vector, vectors), strict=True)
        index.extend([Entry(number, *each) for number, each in enumerate(packed, 1)])
        return index

    @property
    def last_number(self) -> int:
        return self._numbers[-1] if self._numbers else 0

    def extend(self, rows: Sequence[Entry]) -> None:
        """Add the rows that it does not have yet."""
        with self._lock:
            if not (rows := [row for row in rows if row.number > self.last_number]):
                return
            numbers, words, packed, messages, times = zip(*rows, strict=True)
            vectors, held = unpack_vectors(packed), len(self._numbers)
            if held + len(rows) > len(self._vectors):
                grown = np.zeros((2 * (held + len(rows)), vectors.shape[1]), np.float32)
                grown[:held] = self._vectors[:held] if held else 0
                self._vectors = grown
            self._vectors[held : held + len(rows)] = vectors
            self._numbers += numbers
            self._words += words
            known = self._message_numbers
            self._messages.extend(known.setdefault(id_, len(known)) for id_ in messages)
            self._days.extend(time.toordinal() if time else 0 for time in times)
            self._postings = None

    def nearest(self, vectors: Vectors, limit: int, least: float) -> list[dict[int, float]]:
        """For each vector, the facts closest in meaning, with their similarity."""
        with self._lock:
            if not self._numbers or not len(vectors):
                return [{} for _ in vectors]
            similarity = vectors @ self._vectors[: len(self._numbers)].T
            return [self._best(row, row >= least, limit) for row in similarity]

    def search(
        self, query: str, vector: Vectors, limit: int, periods: Sequence[Days] = ()
    ) -> dict[int, float]:
        """Facts that were said in one of the `periods` rank higher."""
        with self._lock:
            if not self._numbers:
                return {}
            by_words = self._bm25(query)
            by_meaning = self._vectors[: len(self._numbers)] @ vector
            scores = by_words / max(by_words.max(), 1e-9) + _MEANING_WEIGHT * by_meaning
            found = (by_words > 0) | (by_meaning >= _RELATED)
            messages, days = np.array(self._messages), np.array(self._days)
            best_of_message = np.zeros(len(self._message_numbers), np.float32)
            np.maximum.at(best_of_message, messages, scores)
            scores += _MESSAGE_WEIGHT * best_of_message[messages]
            in_time = np.zeros(len(days), np.bool_)
            for first, last in periods:
                in_time |= (first.toordinal() <= days) & (days <= last.toordinal())
            return self._best(scores + _PERIOD_WEIGHT * in_time, found | in_time, limit)

    def _best(self, scores: Vectors, eligible: NDArray[np.bool_], limit: int) -> dict[int, float]:
        rows = np.flatnonzero(eligible)
        if len(rows) > limit:
            rows = rows[scores[rows] >= np.partition(scores[rows], -limit)[-limit]]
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
