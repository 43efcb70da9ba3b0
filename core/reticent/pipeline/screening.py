"""Finding what of a text may be neither stored nor shown to a writer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

import regex

from reticent.compile.router import route, route_of_type
from reticent.detect.clauses import split_sentences
from reticent.detect.known import KnownValues, is_distinct
from reticent.ingest.marks import HOLE
from reticent.pipeline.knowledge import Knowledge
from reticent.values.findings import Analysis, Span
from reticent.values.policy import Policy
from reticent.values.statements import Statement
from reticent.values.taxonomy import NAME_TYPES, PRIVATE_TERM, BlockReason, Level, Route
from reticent.values.text import Folded

LEFT_OUT = "[left out]"
Range = tuple[int, int]
# Says of each of some wordings whether it was forgotten or marked private.
HaveTombstones = Callable[[Sequence[str]], Sequence[bool]]
_LONGEST_EXCERPT = 80


@dataclass(slots=True)
class Withheld:
    """`dropped` names the type and level of each thing that may not be kept."""

    ranges: list[Range] = field(default_factory=list)
    dropped: set[tuple[str, Level]] = field(default_factory=set)
    was_forgotten: bool = False


def clauses_touching(clauses: Sequence[Range], ranges: Sequence[Range]) -> list[Range]:
    covered = {position for start, end in ranges for position in range(start, end)}
    return [clause for clause in clauses if not covered.isdisjoint(range(*clause))]


def as_known_values(values: Iterable[str]) -> KnownValues:
    known = KnownValues()
    for value in filter(is_distinct, values):
        known.add_whole(value, PRIVATE_TERM, Level.PL4, "a dropped value")
    return known


class Screen:
    def __init__(
        self, policy: Policy, knowledge: Knowledge, have_tombstones: HaveTombstones | None = None
    ) -> None:
        self._policy, self._knowledge, self._have_tombstones = policy, knowledge, have_tombstones

    def corrected(self, text: str, analysis: Analysis) -> Analysis:
        return self._knowledge.corrected(text, analysis)

    def dropped_level(self, statement: Statement) -> Level | None:
        """The level of a fact that may not be kept as a whole, or None if it may."""
        decision = route(self._knowledge.applied_to(statement), self._policy)
        return decision.level if decision.route is Route.DROP else None

    def dropped(self, analysis: Analysis) -> list[Span]:
        return [
            s
            for s in analysis.spans
            if route_of_type(s.privacy_type, s.level, self._policy)[0] is Route.DROP
        ]

    def withheld(self, text: str, analysis: Analysis, *, again: bool = False) -> Withheld:
        dropped = self.dropped(analysis)
        spans = [*dropped, *analysis.suspected_secrets]
        found = Withheld(dropped={(span.privacy_type, span.level) for span in spans})
        if dropped:  # In its own message, even an ordinary word is the secret that it was called.
            spans += as_known_values(text[s.start : s.end] for s in dropped).find(
                text, Folded(text)
            )
        found.ranges += [(span.start, span.end) for span in spans]
        found.ranges += [hole.span() for hole in regex.finditer(HOLE, text)]
        forgotten = []
        for start, end, why, privacy_type in self._knowledge.blocked(text):
            if why is BlockReason.SECRET:
                found.dropped.add((privacy_type, Level.PL4))
            found.was_forgotten |= why is BlockReason.FORGOTTEN
            found.ranges.append((start, end))
            if why is BlockReason.FORGOTTEN and privacy_type in (PRIVATE_TERM, *NAME_TYPES):
                forgotten.append((start, end))
        # What else a sentence says is about the forgotten person or term too.
        found.ranges += clauses_touching(split_sentences(text), forgotten) if forgotten else []
        tombstoned = self._tombstoned(text, analysis, again)
        found.was_forgotten |= bool(tombstoned)
        found.ranges += tombstoned
        return found

    def _tombstoned(self, text: str, analysis: Analysis, again: bool) -> list[Range]:
        """An older writer may have cut a forgotten fact out at any two words."""
        if self._have_tombstones is None:
            return []
        places = [*split_sentences(text), *((c.start, c.end) for c in analysis.clauses)]
        for start, end in split_sentences(text) if again else ():
            words = Folded(text[start:end])
            starts, ends = list(words.starts.values()), list(words.ends.values())
            places += [
                (start + first, start + last)
                for number, first in enumerate(starts)
                for last in ends[number : number + _LONGEST_EXCERPT]
            ]
        tombstoned = self._have_tombstones([text[start:end] for start, end in places])
        return [
            place for place, has_tombstone in zip(places, tombstoned, strict=True) if has_tombstone
        ]
