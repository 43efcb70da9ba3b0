"""Deciding what may be stored of each message, before anything of it is written."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import regex
from sqlalchemy.orm import Session

from reticent.compile.facts import Passage, extract
from reticent.compile.repeats import gist
from reticent.compile.router import route, route_of_type
from reticent.detect.clauses import split_sentences
from reticent.detect.known import KnownValues, is_distinct
from reticent.findings import Analysis, Span
from reticent.ingest.marks import HOLE
from reticent.items import ImportSummary
from reticent.statements import Statement, Value
from reticent.store.tables.sources import StoredMessage
from reticent.store.tables.values import Barred
from reticent.taxonomy import NAME_TYPES, PRIVATE_TERM, Level, Route
from reticent.text import Folded, fold, splice, terms
from reticent.vault.steps.barring import bar_findings
from reticent.vault.steps.erasing import (
    add_tombstones,
    excerpt_mark,
    said_digest,
    tombstones_among,
)
from reticent.vault.steps.requests import note_requests
from reticent.vault.steps.workspace import Workspace

LEFT_OUT = "[left out]"
Range = tuple[int, int]
_SHORTEST_MARKED_PHRASE = 6


@dataclass(slots=True)
class Arrival:
    """One message on its way in. Text that a local model `suggested` has no transcript."""

    row: StoredMessage
    text: str = field(repr=False)
    analysis: Analysis
    is_memory: bool
    suggested: bool = False


@dataclass(slots=True)
class Admitted:
    """`dropped` names the type and level of each thing that was not kept."""

    message: StoredMessage
    statements: list[Statement] = field(default_factory=list)
    dropped: set[tuple[str, Level]] = field(default_factory=set)
    was_forgotten: bool = False


def fact_key(workspace: Workspace, text: str) -> bytes:
    return workspace.hasher.digest("fact", gist(text))


def keep_out(workspace: Workspace, session: Session, marked: str, *, tagged: bool) -> None:
    """See that text which was marked private does not come in by another import."""
    sentences = [marked[start:end] for start, end in split_sentences(marked)]
    telling = [sentence for sentence in sentences if len(terms(sentence)) >= 2]
    add_tombstones(session, (said_digest(workspace.hasher, s) for s in telling), settled=False)
    for sentence in sentences if tagged else ():
        long_enough = len(fold(sentence).encode()) >= _SHORTEST_MARKED_PHRASE
        if is_distinct(sentence) and (long_enough or not sentence.islower()):
            workspace.knowledge(session).bar(session, sentence, Barred.MARKED, PRIVATE_TERM)


def clauses_touching(clauses: Sequence[Range], ranges: Sequence[Range]) -> list[Range]:
    covered = {position for start, end in ranges for position in range(start, end)}
    return [clause for clause in clauses if not covered.isdisjoint(range(*clause))]


def _repeats(text: str, dropped: Sequence[Span]) -> list[Range]:
    """Within its own message, even an ordinary word is still the secret that it was called."""
    values = KnownValues()
    for span in dropped:
        if is_distinct(value := text[span.start : span.end]):
            values.add_whole(value, PRIVATE_TERM, span.level, span.rule)
    return [(span.start, span.end) for span in values.find(text, Folded(text))] if dropped else []


class Intake:
    def __init__(self, workspace: Workspace, session: Session, summary: ImportSummary) -> None:
        self._workspace, self._session, self._summary = workspace, session, summary
        self._policy = workspace.policy(session)
        self._knowledge = workspace.knowledge(session)

    def admit(self, arrivals: Sequence[Arrival]) -> list[Admitted]:
        """Secrets are learned from all of them first, since one may recur where it was missed."""
        for arrival in arrivals:
            arrival.analysis = self._knowledge.corrected(arrival.text, arrival.analysis)
            bar_findings(
                self._workspace,
                self._session,
                arrival.text,
                filter(self._is_dropped, arrival.analysis.spans),
                from_the_person=not arrival.row.source.inferred,
            )
        return [self._admit(arrival) for arrival in arrivals]

    def _is_dropped(self, span: Span) -> bool:
        return route_of_type(span.privacy_type, span.level, self._policy)[0] is Route.DROP

    def _admit(self, arrival: Arrival) -> Admitted:
        text, analysis, admitted = arrival.text, arrival.analysis, Admitted(arrival.row)
        withheld = self._withheld(arrival, admitted)
        unsaid = list(withheld)
        found = extract(text, analysis, withheld, is_memory=arrival.is_memory)
        keys = [
            {said_digest(self._workspace.hasher, s.said), fact_key(self._workspace, s.text)}
            for s in (passage.statement for passage in found.passages)
        ]
        buried = tombstones_among(self._session, set().union(*keys))
        for passage, its_keys in zip(found.passages, keys, strict=True):
            decision = route(self._knowledge.applied_to(passage.statement), self._policy)
            if its_keys & buried:
                admitted.was_forgotten = True
            elif decision.route is Route.DROP:
                admitted.dropped.add((f"{decision.level} fact", decision.level))
            else:
                admitted.statements.append(passage.statement)
                continue
            withheld.append((passage.start, passage.end))
        cut = withheld + clauses_touching([(c.start, c.end) for c in analysis.clauses], withheld)
        self._learn_values(arrival, cut)
        arrival.row.has_drops |= bool(withheld)
        self._summary.forgotten_before += admitted.was_forgotten
        self._summary.dropped += len(admitted.dropped)
        starts = [passage.start for passage in found.passages]
        asks = not arrival.suggested and note_requests(
            self._workspace, self._session, arrival.row, text, unsaid, min(starts, default=None)
        )
        if not arrival.suggested:
            arrival.row.shared_sentences = self._shared_sentences(text, found.passages) or None
        if self._policy.retention.transcript_days and not (arrival.suggested or asks):
            arrival.row.transcript = splice(text, [(*place, LEFT_OUT) for place in cut])
            arrival.row.transcript_since = arrival.row.imported_at
        return admitted

    def _shared_sentences(self, text: str, passages: Sequence[Passage]) -> list[list[str]]:
        """Lets a forget take the rest of a sentence after the transcript has gone."""
        starts = [start for start, _ in split_sentences(text)] if passages[1:] else []
        marks = defaultdict(list)
        for passage in passages if starts else ():
            mark = excerpt_mark(self._workspace.hasher, passage.statement.said)
            marks[bisect_right(starts, passage.start)].append(mark)
        return [together for together in marks.values() if together[1:]]

    def _withheld(self, arrival: Arrival, admitted: Admitted) -> list[Range]:
        text, analysis = arrival.text, arrival.analysis
        dropped = [*filter(self._is_dropped, analysis.spans), *analysis.suspected_secrets]
        admitted.dropped = {(span.privacy_type, span.level) for span in dropped}
        ranges = [(span.start, span.end) for span in dropped]
        ranges += [hole.span() for hole in regex.finditer(HOLE, text)]
        ranges += _repeats(text, list(filter(self._is_dropped, analysis.spans)))
        forgotten = []
        for start, end, why, privacy_type in self._knowledge.barred(text):
            if why is Barred.SECRET:
                admitted.dropped.add((privacy_type, Level.PL4))
            admitted.was_forgotten |= why is Barred.FORGOTTEN
            ranges.append((start, end))
            if why is Barred.FORGOTTEN and privacy_type in (PRIVATE_TERM, *NAME_TYPES):
                forgotten.append((start, end))
        # What else a sentence says is about the forgotten person or term too.
        ranges += clauses_touching(split_sentences(text), forgotten) if forgotten else []
        hasher = self._workspace.hasher
        sentences = [(said_digest(hasher, text[a:b]), (a, b)) for a, b in split_sentences(text)]
        buried = tombstones_among(self._session, {digest for digest, _ in sentences})
        admitted.was_forgotten |= bool(buried)
        return ranges + [place for digest, place in sentences if digest in buried]

    def _learn_values(self, arrival: Arrival, cut: Sequence[Range]) -> None:
        spans = {(span.start, span.end): span for span in arrival.analysis.spans}
        unkept = set(clauses_touching(list(spans), cut))
        for (start, end), span in spans.items():
            text = arrival.text[start:end]
            if (start, end) not in unkept and fold(text):
                value = Value(text, span.privacy_type, span.level, span.confidence, span.rule)
                self._knowledge.learn(self._session, value)
