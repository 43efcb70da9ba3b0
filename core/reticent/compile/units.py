"""Runs of clauses, with all that detection found in them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from reticent.findings import Analysis, Clause, Span
from reticent.taxonomy import Kind, Level, Topic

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

    def __add__(self, other: "Unit") -> "Unit":
        spans = tuple(dict.fromkeys(self.spans + other.spans))
        doubt, withheld = max(self.doubt, other.doubt), self.withheld or other.withheld
        return Unit(self.text, self.clauses + other.clauses, spans, doubt, withheld)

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
    gaps = _Sweep(sorted(withheld))
    units: list[Unit] = []
    for clause in analysis.clauses:
        inside = tuple(analysis.spans[i] for i in spans.touching(clause))
        doubt = max((analysis.doubts[i].confidence for i in doubts.touching(clause)), default=0)
        unit = Unit(text, (clause,), inside, doubt, bool(gaps.touching(clause)))
        if units and inside and inside[0] in units[-1].spans:
            units[-1] += unit
        else:
            units.append(unit)
    for _, sentence in groupby(units, lambda unit: unit.clauses[0].sentence):
        yield list(sentence)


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
