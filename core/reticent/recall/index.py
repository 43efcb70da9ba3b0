"""An in-memory index of facts by words and by meaning."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from threading import Lock
from typing import Self

import numpy as np
from numpy.typing import NDArray

from reticent.recall.periods import Days
from reticent.recall.vectors import VectorTable, pack_vector
from reticent.recall.words import WordTable, pack_words
from reticent.values.statements import Vectors

_WORDS_WEIGHT = 0.6
# Beside the encoder's 1. The embedder is better at a word that stands in both texts in two forms.
_EMBEDDER_WEIGHT = 0.3
_PERIOD_WEIGHT = 0.4
# What was said in the same breath as a match often holds the answer, in other words.
_MESSAGE_WEIGHT = 0.25
_SORTED_FIRST = 1000
_DAY_SECONDS = 86_400
_FIRST_DAY = date(1970, 1, 1)

# A fact's number, packed words, packed vector, message, and when it was said in seconds since 1970.
Entry = tuple[int, bytes, bytes, str, float | None]


@dataclass(frozen=True, slots=True, repr=False)
class Query:
    """`vector` is the embedder's and `meaning` the encoder's.

    Facts that were said in one of the `periods` rank higher, and `lifts` add to facts' scores.
    Any other fact needs one of the `words`, or the `least` cosine.
    """

    words: str
    vector: Vectors
    meaning: Vectors | None = None
    periods: Sequence[Days] = ()
    lifts: Mapping[int, float] = field(default_factory=dict)
    least: float = 0.2


class FactIndex:
    """Facts are added in rising order of their numbers. Results may name facts deleted since.

    Until a fact is given its meaning, its vector from the embedder stands in for that.
    """

    def __init__(self) -> None:
        self.last_meaning = 0
        self._lock = Lock()
        self._numbers, self._messages, self._times = array("q"), array("q"), array("d")
        self._message_numbers: dict[str, int] = {}
        self._words, self._vectors, self._meanings = WordTable(), VectorTable(), VectorTable()
        self._passed_over: set[int] = set()

    @classmethod
    def of_texts(cls, texts: Sequence[str], vectors: Vectors) -> Self:
        """Numbered from 1."""
        index, packed = cls(), zip(map(pack_words, texts), map(pack_vector, vectors), strict=True)
        index.extend([(number, *each, "", None) for number, each in enumerate(packed, 1)])
        return index

    @property
    def last_number(self) -> int:
        return self._numbers[-1] if self._numbers else 0

    def extend(self, entries: Sequence[Entry]) -> None:
        """Add the entries that it does not have yet."""
        with self._lock:
            last = self.last_number
            if not (entries := [entry for entry in entries if entry[0] > last]):
                return
            numbers, words, vectors, messages, times = zip(*entries, strict=True)
            self._vectors.set(len(self._numbers) + np.arange(len(entries)), vectors)
            self._numbers.extend(numbers)
            self._words.extend(words)
            known = self._message_numbers
            self._messages.extend([known.setdefault(id_, len(known)) for id_ in messages])
            self._times.extend([np.nan if time is None else time for time in times])

    def set_meanings(self, packed: Mapping[int, bytes]) -> None:
        with self._lock:
            rows, held = self._rows_of(list(packed))
            if held.any():
                kept = [vector for vector, has in zip(packed.values(), held, strict=True) if has]
                self._meanings.set(rows[held], kept)

    def pass_over(self, numbers: set[int]) -> None:
        """These no longer wait for a meaning, since their facts are gone."""
        with self._lock:
            self._passed_over |= numbers

    def count_waiting(self) -> int:
        """How many facts have no meaning yet."""
        with self._lock:
            return int(self._waiting().sum())

    def waiting(self, query: Query, limit: int) -> list[int]:
        """The facts without a meaning that fit the query best."""
        with self._lock:
            if not (waiting := self._waiting()).any():
                return []
            return list(self._best(self._scores(query)[0], waiting, limit))

    def nearest(self, vectors: Vectors, limit: int, least: float) -> list[dict[int, float]]:
        """For each of the embedder's vectors, the closest facts, with their similarity."""
        with self._lock:
            similarity = self._vectors.cosines(vectors, len(self._numbers))
            return [self._best(row, row >= least, limit) for row in similarity]

    def search(self, query: Query, limit: int) -> dict[int, float]:
        return dict(islice(self.ranked(query), limit))

    def ranked(self, query: Query) -> Iterator[tuple[int, float]]:
        """Every fact that fits, with its score, best first."""
        with self._lock:
            if not self._numbers:
                return iter(())
            scores, fits = self._scores(query)
        rows = np.flatnonzero(fits)
        return ((self._numbers[row], float(scores[row])) for row in _best_first(rows, scores))

    def _scores(self, query: Query) -> tuple[Vectors, NDArray[np.bool_]]:
        by_words, (rough, fine) = self._words.matches(query.words), self._cosines(query)
        scores = _WORDS_WEIGHT * by_words + fine + _EMBEDDER_WEIGHT * rough
        fits = (by_words > 0) | (np.maximum(rough, fine) >= query.least)
        rows, held = self._rows_of(list(query.lifts))
        scores[rows[held]] += np.fromiter(query.lifts.values(), np.float32)[held]
        fits[rows[held]] = True
        messages, times = np.array(self._messages), np.array(self._times)
        best_of_message = np.zeros(len(self._message_numbers), np.float32)
        np.maximum.at(best_of_message, messages, scores)
        scores += _MESSAGE_WEIGHT * best_of_message[messages]
        in_time = np.zeros(len(times), np.bool_)
        for period in query.periods:
            first, last = ((day - _FIRST_DAY).total_seconds() for day in period)
            in_time |= (first <= times) & (times < last + _DAY_SECONDS)
        scores[in_time] += _PERIOD_WEIGHT
        return scores, fits | in_time

    def _cosines(self, query: Query) -> tuple[Vectors, Vectors]:
        """By the embedder, and by the encoder."""
        count = len(self._numbers)
        rough = fine = self._vectors.cosines(query.vector[None], count)[0]
        if query.meaning is not None:
            encoded = self._meanings.cosines(query.meaning[None], count)[0]
            fine = np.where(self._meanings.are_set(count), encoded, rough)
        return rough, fine

    def _waiting(self) -> NDArray[np.bool_]:
        waiting = ~self._meanings.are_set(len(self._numbers))
        rows, held = self._rows_of(list(self._passed_over))
        waiting[rows[held]] = False
        return waiting

    def _rows_of(self, numbers: list[int]) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """Also which of the numbers it holds, since the others' rows mean nothing."""
        own, wanted = np.append(self._numbers, -1), np.array(numbers, np.int64)
        rows = own[:-1].searchsorted(wanted)
        return rows, own[rows] == wanted

    def _best(self, scores: Vectors, eligible: NDArray[np.bool_], limit: int) -> dict[int, float]:
        rows = np.flatnonzero(eligible)
        if len(rows) > limit:
            rows = rows[scores[rows] >= np.partition(scores[rows], -limit)[-limit]]
        best = rows[np.argsort(-scores[rows], stable=True)[:limit]]
        return {self._numbers[row]: float(scores[row]) for row in best}


def _best_first(rows: NDArray[np.intp], scores: Vectors) -> Iterator[int]:
    """Few callers read far, so the rest is sorted only for one that does."""
    theirs = scores[rows]
    bar = np.partition(theirs, -_SORTED_FIRST)[-_SORTED_FIRST] if len(rows) > _SORTED_FIRST else 0
    for part in (rows[theirs >= bar], rows[theirs < bar]):
        yield from part[np.argsort(-scores[part], stable=True)]
