"""Deciding what may be stored of each message, before anything of it is written."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.compile.repeats import gist
from reticent.detect.clauses import split_sentences
from reticent.detect.known import is_distinct
from reticent.extract.message import Passage
from reticent.items import ImportSummary
from reticent.memory.forgetting.erasing import (
    add_tombstones,
    excerpt_mark,
    said_digest,
    tombstones_among,
)
from reticent.memory.importing.incoming import Incoming
from reticent.memory.importing.requests import note_requests
from reticent.memory.known.blocking import block_findings
from reticent.memory.workspace import Workspace
from reticent.pipeline.screening import LEFT_OUT, Range, Screen, Withheld, clauses_touching
from reticent.store.tables.sources import StoredMessage
from reticent.store.tables.values import Tombstone
from reticent.values.findings import Analysis
from reticent.values.statements import Statement, Value
from reticent.values.taxonomy import PRIVATE_TERM, BlockReason, Level
from reticent.values.text import fold, splice, terms

_SHORTEST_MARKED_PHRASE = 6


@dataclass(slots=True)
class Admitted:
    """`dropped` names the type and level of each thing that was not kept."""

    message: StoredMessage
    again: bool
    statements: list[Statement] = field(default_factory=list)
    dropped: set[tuple[str, Level]] = field(default_factory=set)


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
            workspace.knowledge(session).block(session, sentence, BlockReason.MARKED, PRIVATE_TERM)


def screen_of(
    workspace: Workspace, session: Session, later: Callable[[], AbstractContextManager[Session]]
) -> Screen:
    """`later` gives a session whenever the screen has tombstones to look up."""

    def have_tombstones(wordings: Sequence[str]) -> list[bool]:
        digests = [said_digest(workspace.hasher, said) for said in wordings]
        with later() as then:
            tombstoned = tombstones_among(then, set(digests))
        return [digest in tombstoned for digest in digests]

    policy, knowledge = workspace.policy(session), workspace.knowledge(session)
    has_tombstones = session.scalar(select(Tombstone.digest).limit(1)) is not None
    return Screen(policy, knowledge, have_tombstones if has_tombstones else None)


class Intake:
    def __init__(self, workspace: Workspace, session: Session, summary: ImportSummary) -> None:
        self._workspace, self._session, self._summary = workspace, session, summary
        self._policy = workspace.policy(session)
        self._knowledge = workspace.knowledge(session)
        self._screen = screen_of(workspace, session, lambda: nullcontext(session))

    def admit(self, arrivals: Sequence[tuple[StoredMessage, Incoming]]) -> list[Admitted]:
        """Secrets are learned from all of them first, since one may recur where it was missed."""
        for row, each in arrivals:
            text, is_own = each.content.text, not row.source.inferred
            each.analysis = self._knowledge.corrected(text, each.analysis)
            dropped = self._screen.dropped(each.analysis)
            block_findings(self._workspace, self._session, text, dropped, from_the_person=is_own)
        return [self._admit(*arrival) for arrival in arrivals]

    def _admit(self, row: StoredMessage, each: Incoming) -> Admitted:
        text, analysis = each.content.text, each.analysis
        # Screened again, since the vault may have learned more while the models ran.
        withheld = self._screen.withheld(text, analysis, again=each.again)
        unsaid = list(withheld.ranges)
        passages = self._kept(each.extraction.passages, withheld)
        clauses = [(clause.start, clause.end) for clause in analysis.clauses]
        cut = withheld.ranges + clauses_touching(clauses, withheld.ranges)
        self._learn_values(text, analysis, cut)
        row.read_by, row.pretends_on = each.read_by, each.extraction.pretends_on
        shared = [*(row.shared_sentences or ()), *self._shared_sentences(text, passages)]
        row.shared_sentences = shared or None
        statements = [passage.statement for passage in passages]
        if each.again:  # Its transcript, its requests and its drops were seen to the first time.
            return Admitted(row, True, statements)
        row.has_drops |= bool(withheld.ranges)
        self._summary.forgotten_before += withheld.was_forgotten
        self._summary.dropped += len(withheld.dropped)
        first = min((passage.start for passage in passages), default=None)
        asks = note_requests(self._workspace, self._session, row, text, unsaid, first)
        if self._policy.retention.transcript_days and not asks:
            row.transcript = splice(text, [(*place, LEFT_OUT) for place in cut])
            row.transcript_since = row.imported_at
        return Admitted(row, False, statements, withheld.dropped)

    def _kept(self, passages: Sequence[Passage], withheld: Withheld) -> list[Passage]:
        """The others are added to what is withheld."""
        keys = [
            {said_digest(self._workspace.hasher, s.said), fact_key(self._workspace, s.text)}
            for s in (passage.statement for passage in passages)
        ]
        tombstoned, kept = tombstones_among(self._session, set().union(*keys)), []
        for passage, its_keys in zip(passages, keys, strict=True):
            if its_keys & tombstoned:
                withheld.was_forgotten = True
            elif level := self._screen.dropped_level(passage.statement):
                withheld.dropped.add((f"{level} fact", level))
            else:
                kept.append(passage)
                continue
            withheld.ranges.append((passage.start, passage.end))
        cut = set(clauses_touching([(p.start, p.end) for p in kept], withheld.ranges))
        return [
            passage
            for passage in kept
            if (passage.start, passage.end) not in cut
            and not self._knowledge.blocked(passage.statement.said)
        ]

    def _shared_sentences(self, text: str, passages: Sequence[Passage]) -> list[list[str]]:
        """Lets a forget take the rest of a sentence after the transcript has gone."""
        starts = [start for start, _ in split_sentences(text)] if passages[1:] else []
        marks = defaultdict(list)
        for passage in passages if starts else ():
            mark = excerpt_mark(self._workspace.hasher, passage.statement.said)
            marks[bisect_right(starts, passage.start)].append(mark)
        return [together for together in marks.values() if together[1:]]

    def _learn_values(self, message: str, analysis: Analysis, cut: Sequence[Range]) -> None:
        spans = {(span.start, span.end): span for span in analysis.spans}
        unkept = set(clauses_touching(list(spans), cut))
        for (start, end), span in spans.items():
            text = message[start:end]
            if (start, end) not in unkept and fold(text):
                value = Value(text, span.privacy_type, span.level, span.confidence, span.rule)
                self._knowledge.learn(self._session, value)
