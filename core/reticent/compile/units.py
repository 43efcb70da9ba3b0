"""Runs of clauses, with all that detection found in them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

import regex

from reticent.findings import Analysis, Clause, Pick, Span
from reticent.taxonomy import Kind, Level, Topic
from reticent.text import terms

_LAST_PAUSE = regex.compile(r"(?r), | ?[—–(（] ?")
_SPARED_TERMS = 4
LIKELY = 0.5
MEMORABLE = (Kind.LASTING, Kind.EVENT)


@dataclass(frozen=True, slots=True)
class Unit:
    """Neighbouring clauses with all that was found in them."""

    text: str = field(repr=False)
    clauses: tuple[Clause, ...]
    spans: tuple[Span, ...]
    doubt: float
    withheld: bool
    picks: tuple[Pick, ...] = ()

    def __add__(self, other: "Unit") -> "Unit":
        spans = tuple(dict.fromkeys(self.spans + other.spans))
        doubt, withheld = max(self.doubt, other.doubt), self.withheld or other.withheld
        picks = tuple(dict.fromkeys(self.picks + other.picks))
        return Unit(self.text, self.clauses + other.clauses, spans, doubt, withheld, picks)

    @property
    def memory(self) -> Pick | None:
        """The picked memory that it is, or is a part of."""
        return next((pick for pick in self.picks if pick.kind is not Kind.INTEREST), None)

    @property
    def start(self) -> int:
        return min([self.clauses[0].start, *(span.start for span in self.spans)])

    @property
    def end(self) -> int:
        return max([self.clauses[-1].end, *(span.end for span in self.spans)])

    @property
    def said(self) -> str:
        return self.text[self.start : self.end]

    @property
    def level(self) -> Level:
        topics = [topic.level for topic in Topic if self.topic_score(topic) >= LIKELY]
        return max([Level.PL1, *topics, *(span.level for span in self.spans)])

    @property
    def worth(self) -> float:
        """The probability that it tells something lasting, or an event, of the person's life."""
        return self.kind_score(*MEMORABLE)

    def kind_score(self, *kinds: Kind) -> float:
        weighted = [
            (sum(clause.kinds.get(kind, 0) for kind in kinds), clause.end - clause.start)
            for clause in self.clauses
        ]
        return sum(score * size for score, size in weighted) / sum(size for _, size in weighted)

    def topic_score(self, topic: Topic) -> float:
        return max(clause.topics.get(topic, 0) for clause in self.clauses)


def sentences(
    text: str, analysis: Analysis, withheld: Sequence[tuple[int, int]]
) -> Iterator[list[Unit]]:
    spans = _Sweep([(span.start, span.end) for span in analysis.spans])
    doubts = _Sweep([(doubt.start, doubt.end) for doubt in analysis.doubts])
    picks = _Sweep([(pick.start, pick.end) for pick in analysis.picks])
    ranges = sorted(withheld)
    gaps = _Sweep(ranges)
    units: list[Unit] = []
    for whole in analysis.clauses:
        gap = min((ranges[i][0] for i in gaps.touching(whole)), default=None)
        for clause, is_withheld in _spared(text, whole, gap):
            inside = tuple(analysis.spans[i] for i in spans.touching(clause))
            doubted = (analysis.doubts[i].confidence for i in doubts.touching(clause))
            picked = tuple(analysis.picks[i] for i in picks.touching(clause))
            unit = Unit(text, (clause,), inside, max(doubted, default=0), is_withheld, picked)
            if units and inside and inside[0] in units[-1].spans:
                units[-1] += unit
            else:
                units.append(unit)
    for _, sentence in groupby(units, lambda unit: unit.clauses[0].sentence):
        yield list(sentence)


def _spared(text: str, clause: Clause, gap: int | None) -> list[tuple[Clause, bool]]:
    """In "I booked the inn, using code X", only the part after the comma has to go."""
    if gap is None:
        return [(clause, False)]
    pause = _LAST_PAUSE.search(text, clause.start, max(gap, clause.start))
    if pause is None or len(terms(text[clause.start : pause.start()])) < _SPARED_TERMS:
        return [(clause, True)]
    return [(replace(clause, end=pause.start()), False), (replace(clause, start=pause.end()), True)]


class _Sweep:
    """Matches sorted ranges to clauses in order, in time linear in both."""

    def __init__(self, ranges: Sequence[tuple[int, int]]) -> None:
        self._ranges, self._next = ranges, 0
        self._open: list[int] = []

    def touching(self, clause: Clause) -> list[int]:
        while self._next < len(self._ranges) and self._ranges[self._next][0] < clause.end:
            self._open.append(self._next)
            self._next += 1
        self._open = [i for i in self._open if self._ranges[i][1] > clause.start]
        return self._open
