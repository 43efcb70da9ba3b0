"""Finding what of a text may be neither stored nor shown to a writer. It only reads the vault."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import regex
from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.compile.router import route_of_type
from reticent.detect.clauses import split_sentences
from reticent.detect.known import KnownValues, is_distinct
from reticent.findings import Analysis, Span
from reticent.ingest.marks import HOLE
from reticent.store.tables.values import Barred, Tombstone
from reticent.taxonomy import NAME_TYPES, PRIVATE_TERM, Level, Route
from reticent.text import Folded
from reticent.vault.steps.erasing import said_digest, tombstones_among
from reticent.vault.steps.workspace import Workspace

LEFT_OUT = "[left out]"
Range = tuple[int, int]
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
    def __init__(self, workspace: Workspace, session: Session) -> None:
        self._hasher, self._session = workspace.hasher, session
        self._policy, self._knowledge = workspace.policy(session), workspace.knowledge(session)
        self._has_tombstones = session.scalar(select(Tombstone.digest).limit(1)) is not None

    def dropped(self, analysis: Analysis) -> list[Span]:
        routes = ((s, route_of_type(s.privacy_type, s.level, self._policy)) for s in analysis.spans)
        return [span for span, (route, _) in routes if route is Route.DROP]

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
        for start, end, why, privacy_type in self._knowledge.barred(text):
            if why is Barred.SECRET:
                found.dropped.add((privacy_type, Level.PL4))
            found.was_forgotten |= why is Barred.FORGOTTEN
            found.ranges.append((start, end))
            if why is Barred.FORGOTTEN and privacy_type in (PRIVATE_TERM, *NAME_TYPES):
                forgotten.append((start, end))
        # What else a sentence says is about the forgotten person or term too.
        found.ranges += clauses_touching(split_sentences(text), forgotten) if forgotten else []
        buried = self._buried(text, analysis, again) if self._has_tombstones else []
        found.was_forgotten |= bool(buried)
        found.ranges += buried
        return found

    def _buried(self, text: str, analysis: Analysis, again: bool) -> list[Range]:
        """An older writer may have cut a forgotten fact out at any two words."""
        places = [*split_sentences(text), *((c.start, c.end) for c in analysis.clauses)]
        for start, end in split_sentences(text) if again else ():
            words = Folded(text[start:end])
            starts, ends = list(words.starts.values()), list(words.ends.values())
            places += [
                (start + first, start + last)
                for number, first in enumerate(starts)
                for last in ends[number : number + _LONGEST_EXCERPT]
            ]
        digests = [said_digest(self._hasher, text[start:end]) for start, end in places]
        buried = tombstones_among(self._session, set(digests))
        return [place for place, digest in zip(places, digests, strict=True) if digest in buried]
