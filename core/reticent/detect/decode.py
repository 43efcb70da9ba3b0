"""From the tagger's probabilities for pieces to spans, doubts and judged clauses."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import regex
from numpy.typing import NDArray

from reticent.detect.clauses import split_clauses
from reticent.detect.language import is_supported
from reticent.detect.rules import finding
from reticent.detect.tagger import KINDS, TOPICS, TYPE_NAMES, Reading
from reticent.findings import TAGGER, Clause, Span
from reticent.taxonomy import TYPES, Topic

DOUBT = 0.01
_INSIDE = 0.3
_PEAK = 0.5
_APART = 0.5

_WORD_CHARACTERS = regex.compile(r"[[\p{L}\p{N}\p{M}]--\p{Han}]{2}", regex.V1)
_CONTENT = regex.compile(r"[\p{L}\p{N}]")
_CODE_BEFORE = regex.compile(r"(?r)(?:[A-Za-z0-9]{1,64}[-_./@]?){1,8}", regex.A)
_CODE_AFTER = regex.compile(r"(?:[-_./@]?[A-Za-z0-9]{1,64}+){1,8}", regex.A)
_NOT_FIRST = " \n,.;:?)]}-—–*`'\"“”‘’，。；：、！？）」】》(（「"
_NOT_LAST = " \n,.;:?([{-—–*`'\"“”‘’，。；：、！？（「【《"
_PAIRS = {")": "(", "）": "（", "]": "[", "」": "「", "》": "《"}


class Words:
    """A reading regrouped into whole words. In Chinese, each piece stands as a word."""

    def __init__(self, text: str, reading: Reading) -> None:
        _, starts, ends = reading.pieces
        opens = [
            place == 0 or not _WORD_CHARACTERS.match(text, start - 1, start + 1)
            for place, start in enumerate(starts.tolist())
        ]
        first = np.flatnonzero(opens)
        last = np.append(first[1:], len(starts))[: len(first)] - 1
        self._text = text
        self._starts, self._ends = starts[first], ends[last]
        self._types = np.add.reduceat(reading.types, first) / (last - first + 1)[:, None]
        self._private = 1 - self._types[:, 0]
        self._highest = 1 - np.minimum.reduceat(reading.types[:, 0], first)
        self._opening = reading.edges[first][:, [1, 3]].sum(1)
        self._closing = reading.edges[last][:, [2, 3]].sum(1)

    def spans(self) -> Iterator[Span]:
        for first, last in _runs(self._private >= _INSIDE):
            apart = self._closing[first : last - 1] + self._opening[first + 1 : last] >= 2 * _APART
            for low, high in pairwise([first, *(first + 1 + np.flatnonzero(apart)), last]):
                if self._private[low:high].max() >= _PEAK:
                    yield from self._span(low, high)

    def doubts(self, spans: Sequence[Span]) -> Iterator[Span]:
        doubtful = self._highest >= DOUBT
        for span in spans:
            first = np.searchsorted(self._ends, span.start, side="right")
            doubtful[first : np.searchsorted(self._starts, span.end)] = False
        for first, last in _runs(doubtful):
            start, end = int(self._starts[first]), int(self._ends[last - 1])
            if _CONTENT.search(self._text, start, end):
                confidence = float(self._highest[first:last].max())
                yield finding(start, end, self._likeliest_type(first, last), confidence, TAGGER)

    def _likeliest_type(self, first: int, last: int) -> str:
        return TYPE_NAMES[1 + int(self._types[first:last, 1:].sum(0).argmax())]

    def _span(self, first: int, last: int) -> Iterator[Span]:
        name = self._likeliest_type(first, last)
        start, end = _trim(self._text, int(self._starts[first]), int(self._ends[last - 1]))
        if _CONTENT.search(self._text, start, end):
            if not TYPES[name].descriptive:
                start, end = _whole_code(self._text, start, end)
            yield finding(start, end, name, float(self._private[first:last].mean()), TAGGER)


def _runs(chosen: NDArray[np.bool_]) -> list[list[int]]:
    changes = np.flatnonzero(np.diff(chosen, prepend=False, append=False))
    return list(changes.reshape(-1, 2).tolist())


def _trim(text: str, start: int, end: int) -> tuple[int, int]:
    value = text[start:end].lstrip(_NOT_FIRST)
    start, value = end - len(value), value.rstrip(_NOT_LAST)
    if value[-1:] in _PAIRS and _PAIRS[value[-1]] not in value:
        value = value[:-1].rstrip(_NOT_LAST)
    return start, start + len(value)


def _whole_code(text: str, start: int, end: int) -> tuple[int, int]:
    """Half of `AB-1234-X` is never the value."""
    before = _CODE_BEFORE.match(text, max(start - 100, 0), start) if text[start].isascii() else None
    after = _CODE_AFTER.match(text, end) if text[end - 1].isascii() else None
    return before.start() if before else start, after.end() if after else end


def judge_clauses(text: str, reading: Reading) -> tuple[Clause, ...]:
    ranges = split_clauses(text)
    sentences: dict[int, slice] = {}
    for start, end, sentence in ranges:
        sentences[sentence] = slice(sentences.get(sentence, slice(start, end)).start, end)
    supported = {number: is_supported(text[whole]) for number, whole in sentences.items()}
    clauses = []
    for start, end, sentence in ranges:
        first = np.searchsorted(reading.pieces.ends, start, side="right")
        pieces = slice(first, np.searchsorted(reading.pieces.starts, end))
        kinds = dict(zip(KINDS, reading.kinds[pieces].mean(0).tolist(), strict=True))
        scores = zip(TOPICS, reading.topics[pieces].mean(0).tolist(), strict=True)
        topics: dict[Topic, float] = {topic: score for topic, score in scores if topic}
        is_whole = sentences[sentence] == slice(start, end)
        checked = supported[sentence] and (is_whole or is_supported(text[start:end]))
        clauses.append(Clause(start, end, sentence, kinds, topics, checked))
    return tuple(clauses)
