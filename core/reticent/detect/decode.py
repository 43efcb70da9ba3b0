"""From the tagger's probabilities for pieces to spans, doubts and judged clauses."""

from collections.abc import Iterator, Sequence

import numpy as np
import regex
from numpy.typing import NDArray

from reticent.detect.clauses import split_clauses
from reticent.detect.dictionary import is_security_product
from reticent.detect.language import is_supported
from reticent.detect.ranges import likeliest_ranges
from reticent.detect.rules import finding
from reticent.models.tagger import KINDS, TOPICS, TYPE_NAMES, Tagging
from reticent.values.findings import TAGGER, Clause, Span
from reticent.values.taxonomy import TYPES, Level, Topic

_DOUBT_BANDS = (0.01, 0.1, 0.3)
_WORTH_DECODING = 0.03
_EAGERNESS = 0.6
_LEAST_CONFIDENCE = 0.35
_SECRET_CODE = 0.4
_SECRET_WORDS = 0.5
_SECRET_PROSE = 0.8
_PROSE_TYPES = ("Business Secret", "Project Code")

_SECRET = np.array([bool(name) and TYPES[name].level is Level.PL4 for name in TYPE_NAMES])
_CODE = regex.compile(r"[0-9]{3}|[0-9][A-Za-z]|[A-Za-z][-_]?[0-9]|[A-Za-z][!@#$%^&][A-Za-z0-9]")
_WORD_CHARACTERS = regex.compile(r"[[\p{L}\p{N}\p{M}]--\p{Han}]{2}", regex.V1)
_CONTENT = regex.compile(r"[\p{L}\p{N}]")
_CODE_BEFORE = regex.compile(r"(?r)(?:[A-Za-z0-9]{1,64}[-_./@]?){1,8}", regex.A)
_CODE_AFTER = regex.compile(r"(?:[-_./@]?[A-Za-z0-9]{1,64}+){1,8}", regex.A)
_WEB_HOST = regex.compile(r"https?://(?:[A-Za-z-]{1,20}+\.){1,5}[a-z]{2,10}+(?![\w.:-]*@)")
_LONGEST_HOST = 130
_NOT_FIRST = " \n,.;:?)]}-—–*`'\"“”‘’，。；：、！？）」】》(（「"
_NOT_LAST = " \n,.;:?([{-—–*`'\"“”‘’，。；：、！？（「【《"
_PAIRS = {")": "(", "）": "（", "]": "[", "」": "「", "》": "《"}


class Words:
    """A reading regrouped into whole words. In Chinese, each piece stands as a word."""

    def __init__(self, text: str, reading: Tagging) -> None:
        _, starts, ends = reading.pieces
        opens = [
            place == 0 or not _WORD_CHARACTERS.match(text, start - 1, start + 1)
            for place, start in enumerate(starts.tolist())
        ]
        first = np.flatnonzero(opens)
        last = np.append(first[1:], len(starts))[: len(first)] - 1
        self._text = text
        self._secret_topic = reading.topics[first, TOPICS.index(Topic.SECRET)]
        self._starts, self._ends = starts[first], ends[last]
        self._types = np.add.reduceat(reading.types, first) / (last - first + 1)[:, None]
        self._private = 1 - self._types[:, 0]
        self._highest = 1 - np.minimum.reduceat(reading.types[:, 0], first)
        _, opens_only, closes_only, both = reading.edges.T
        self._edges = np.stack([(opens_only + both)[first], (closes_only + both)[last]], axis=1)

    def spans(self) -> Iterator[Span]:
        for first, last in _runs(self._private >= _WORTH_DECODING):
            run = slice(first, last)
            for low, high in likeliest_ranges(self._private[run], self._edges[run], _EAGERNESS):
                yield from self._span(first + low, first + high)

    def doubts(self, spans: Sequence[Span]) -> Iterator[Span]:
        """Runs of words in one band of probability, so a peak does not colour what is around it."""
        bands = np.digitize(self._highest, _DOUBT_BANDS)
        for span in spans:
            after = np.searchsorted(self._ends, span.start, side="right")
            bands[after : np.searchsorted(self._starts, span.end)] = 0
        runs = (run for band in range(len(_DOUBT_BANDS)) for run in _runs(bands == band + 1))
        for first, last in sorted(runs):
            start, end = int(self._starts[first]), int(self._ends[last - 1])
            name, _ = self._judge(first, last)
            if self._may_be_private(start, end, name):
                yield finding(start, end, name, float(self._highest[first:last].max()), TAGGER)

    def _may_be_private(self, start: int, end: int, privacy_type: str) -> bool:
        """A password manager's name is no value, unless the person works for its maker."""
        if not _CONTENT.search(self._text, start, end):
            return False
        if TYPES[privacy_type].level is Level.PL4 and _is_in_a_web_host(self._text, start, end):
            return False
        whole = self._text[slice(*_whole_code(self._text, start, end))].strip(_NOT_FIRST)
        return TYPES[privacy_type].topic is Topic.WORK or not is_security_product(whole)

    def _judge(self, first: int, last: int) -> tuple[str, float]:
        """The likeliest type, and the confidence that the words are private.

        A secret is erased for good. So a code is one if that is at all likely, and plain words are
        one only if both the words and their clause say so.
        """
        scores = self._types[first:last].mean(0)
        private, secret = 1 - scores[0], scores[_SECRET].sum()
        likeliest = TYPE_NAMES[(scores * _SECRET).argmax()]
        is_code = _CODE.search(self._text, self._starts[first], self._ends[last - 1])
        if is_code and likeliest != "Business Secret":
            is_secret = secret >= _SECRET_CODE * private
        else:
            needed = _SECRET_PROSE if likeliest in _PROSE_TYPES else _SECRET_WORDS
            is_secret = min(secret, self._secret_topic[first:last].mean()) >= needed
            private -= 0 if is_secret else secret / 2
        allowed = _SECRET if is_secret else ~_SECRET
        return TYPE_NAMES[1 + int((scores * allowed)[1:].argmax())], float(private)

    def _span(self, first: int, last: int) -> Iterator[Span]:
        name, confidence = self._judge(first, last)
        start, end = _trim(self._text, int(self._starts[first]), int(self._ends[last - 1]))
        if confidence >= _LEAST_CONFIDENCE and self._may_be_private(start, end, name):
            if not TYPES[name].descriptive:
                start, end = _whole_code(self._text, start, end)
            yield finding(start, end, name, confidence, TAGGER)


def _is_in_a_web_host(text: str, start: int, end: int) -> bool:
    """A link's host may be private, but it is no secret, which could never be restored."""
    hosts = _WEB_HOST.finditer(text, max(start - _LONGEST_HOST, 0), end + _LONGEST_HOST)
    return any(host.start() <= start and end <= host.end() for host in hosts)


def _runs(chosen: NDArray[np.bool_]) -> list[list[int]]:
    changes = np.flatnonzero(np.diff(chosen, prepend=False, append=False))
    return list(changes.reshape(-1, 2).tolist())


def _trim(text: str, start: int, end: int) -> tuple[int, int]:
    value = text[start:end].lstrip(_NOT_FIRST)
    start, value = end - len(value), value.rstrip(_NOT_LAST)
    if value[-1:] in _PAIRS and _PAIRS[value[-1]] not in value:
        value = value[:-1].rstrip(_NOT_LAST)
    end = start + len(value)
    closer = text[end : end + 1]
    return start, end + (closer in _PAIRS and value.count(_PAIRS[closer]) > value.count(closer))


def _whole_code(text: str, start: int, end: int) -> tuple[int, int]:
    """Half of `AB-1234-X` is never the value."""
    before = _CODE_BEFORE.match(text, max(start - 100, 0), start) if text[start].isascii() else None
    after = _CODE_AFTER.match(text, end) if text[end - 1].isascii() else None
    return before.start() if before else start, after.end() if after else end


def judge_clauses(text: str, reading: Tagging) -> tuple[Clause, ...]:
    ranges = split_clauses(text)
    sentences: dict[int, slice] = {}
    for start, end, sentence in ranges:
        sentences[sentence] = slice(sentences.get(sentence, slice(start, end)).start, end)
    supported = {number: is_supported(text[whole]) for number, whole in sentences.items()}
    clauses = []
    for start, end, sentence in ranges:
        is_whole = sentences[sentence] == slice(start, end)
        checked = supported[sentence] and (is_whole or is_supported(text[start:end]))
        clauses.append(judge_clause(reading, start, end, sentence, checked))
    return tuple(clauses)


def judge_clause(reading: Tagging, start: int, end: int, sentence: int, checked: bool) -> Clause:
    first = np.searchsorted(reading.pieces.ends, start, side="right")
    pieces = slice(first, np.searchsorted(reading.pieces.starts, end))
    kinds = dict(zip(KINDS, reading.kinds[pieces].mean(0).tolist(), strict=True))
    scores = zip(TOPICS, reading.topics[pieces].mean(0).tolist(), strict=True)
    topics: dict[Topic, float] = {topic: score for topic, score in scores if topic}
    return Clause(start, end, sentence, kinds, topics, checked)
