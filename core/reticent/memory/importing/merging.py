"""Storing statements as facts: repeats merge, and a newer fact supersedes an older one."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from reticent.compile.repeats import CLOSE_IN_MEANING, Relation, relate, slot_of
from reticent.items import ImportSummary
from reticent.memory.importing.intake import Admitted, fact_key
from reticent.memory.importing.interests import narrower_interests
from reticent.memory.importing.rereading import sort_out
from reticent.memory.lookup import chunks, facts_numbered
from reticent.memory.sharing import outbox
from reticent.memory.workspace import Workspace
from reticent.pipeline.screening import LEFT_OUT
from reticent.recall.vectors import pack_vector
from reticent.recall.words import pack_words
from reticent.store.counters import no_erasure
from reticent.store.tables.facts import Excerpt, Fact, Meaning, SearchEntry
from reticent.store.tables.sources import StoredMessage
from reticent.values.chats import Sharing
from reticent.values.statements import WORTH_PROPOSING, Statement
from reticent.values.taxonomy import PUBLISHED, Kind, Level, Route, Scope, State

_NEIGHBOURS = 4


class Merger:
    def __init__(
        self, workspace: Workspace, session: Session, summary: ImportSummary, now: datetime
    ) -> None:
        self._workspace, self._session, self._summary = workspace, session, summary
        self._now = now
        self._models_version = (
            f"{workspace.detector(session).version}, {workspace.models.writer.version}"
        )

    def store(self, admitted: Sequence[Admitted]) -> list[Fact]:
        """Returns the facts that need compiling."""
        said, reworded = [], []
        for each in admitted:
            statements = each.statements
            if each.again:
                statements, better = sort_out(self._session, each.message, statements)
                for fact, statement in better.items():
                    self._take_in(fact, statement)
                    reworded.append(fact)
            said += [(each.message, statement) for statement in statements]
        dropped: dict[tuple[str, Level], set[StoredMessage]] = {}
        for each in admitted:
            for sort in sorted(each.dropped):
                dropped.setdefault(sort, set()).add(each.message)
        for (what, level), messages in dropped.items():
            self._note_drops(sorted(messages, key=lambda message: message.position), what, level)
        stored = [fact for chunk in chunks(said) for fact in self._store(chunk)]
        return list(dict.fromkeys([*reworded, *stored]))

    def _store(self, said: list[tuple[StoredMessage, Statement]]) -> list[Fact]:
        keys = [fact_key(self._workspace, statement.text) for _, statement in said]
        by_key = {f.key: f for f in self._session.scalars(select(Fact).where(Fact.key.in_(keys)))}
        touched: dict[Fact, bool] = {}
        for key, (message, statement) in zip(keys, said, strict=True):
            if key in by_key:
                self._repeat(by_key[key], message, statement)
                touched.setdefault(by_key[key], False)
            else:
                by_key[key] = self._new_fact(key, message, statement)
                touched[by_key[key]] = True
        vectors = self._workspace.models.embed([fact.text for fact in touched])
        for (fact, is_new), vector in zip(touched.items(), vectors, strict=True):
            if is_new:
                fact.entry = SearchEntry(words=pack_words(fact.text), vector=pack_vector(vector))
        self._session.flush()
        close = self._workspace.index(self._session).nearest(vectors, _NEIGHBOURS, CLOSE_IN_MEANING)
        alive = {f.number: f for f in facts_numbered(self._session, set().union(*close))}
        for (fact, is_new), neighbours in zip(list(touched.items()), close, strict=True):
            others = {alive[n]: similarity for n, similarity in neighbours.items() if n in alive}
            if original := self._compare(fact, is_new, others):
                alive.pop(fact.number, None)
                del touched[fact]
                touched.setdefault(original, False)
            else:
                self._summary.new_facts += is_new
        self._session.flush()
        for narrow, broad in list(narrower_interests(self._workspace, self._session, touched)):
            self._merge(narrow, broad)
            self._summary.new_facts -= touched.pop(narrow, False)
            touched.setdefault(broad, False)
        return [fact for fact in touched if fact.stale]

    def _compare(self, fact: Fact, is_new: bool, others: dict[Fact, float]) -> Fact | None:
        """Supersede what conflicts. Returns the earlier fact that this one merged into, if any."""
        if fact.slot:
            rivals = select(Fact).where(Fact.slot == fact.slot, Fact.superseded_by.is_(None))
            others = dict.fromkeys(self._session.scalars(rivals), 0.0) | others
        statement = fact.statement
        relations = {
            other: relate(statement, other.statement, similarity)
            for other, similarity in others.items()
            if other is not fact
        }
        for other, relation in relations.items() if is_new else ():
            if relation is Relation.SAME and other.number < fact.number:
                self._merge(fact, other)
                return other
        for other, relation in relations.items():
            if relation is Relation.CONFLICTING and _last_said(other) != _last_said(fact):
                self._supersede(*sorted((fact, other), key=_last_said))
        return None

    def _merge(self, fact: Fact, into: Fact) -> None:
        statement = fact.statement
        for excerpt in fact.excerpts:
            self._repeat(into, excerpt.message, replace(statement, said=excerpt.said))
        with no_erasure(self._session):
            self._session.delete(fact)

    def _new_fact(self, key: bytes, message: StoredMessage, statement: Statement) -> Fact:
        fact = Fact(
            id=secrets.token_hex(6),
            key=key,
            message_id=message.id,
            said_at=message.said_at,
            imported_at=self._now,
            kept_since=self._now,
            detector_version=self._models_version,
            slot=slot_of(statement),
            stale=True,
            excerpts=[Excerpt(message=message, said=statement.said)],
        )
        fact.statement = statement
        self._session.add(fact)
        return fact

    def _repeat(self, fact: Fact, message: StoredMessage, statement: Statement) -> None:
        self._take_in(fact, statement)
        if any(excerpt.message is message for excerpt in fact.excerpts):
            return
        self._summary.repeated_facts += 1
        fact.excerpts.append(Excerpt(message=message, said=statement.said))
        fact.said_at = max(filter(None, (fact.said_at, message.said_at)), default=None)
        is_interest = fact.statement.kind is Kind.INTEREST
        if is_interest or message.source.sharing is not Sharing.ALLOWED:
            fact.stale = True
        if is_interest and fact.is_undecided:  # It may be this import that has it proposed.
            fact.imported_at = fact.kept_since = self._now

    def _take_in(self, fact: Fact, statement: Statement) -> None:
        """A surer wording replaces one that nobody has decided on."""
        known = fact.statement
        # What the person says outright replaces an interest that their questions showed.
        is_guess = known.kind is Kind.INTEREST and fact.state is State.PENDING and not fact.chosen
        is_sure = statement.kind is not Kind.INTEREST and statement.worth >= WORTH_PROPOSING
        is_better = (fact.is_undecided or (is_guess and is_sure)) and statement.worth > known.worth
        if statement.text != known.text and not is_better:
            return
        if (joined := known.said_again(statement)) != known:
            fact.statement, fact.stale = joined, True
        if joined.text != known.text:
            fact.key, fact.imported_at = fact_key(self._workspace, joined.text), self._now
            if fact.entry:
                (vector,) = self._workspace.models.embed([joined.text])
                fact.entry.words, fact.entry.vector = pack_words(joined.text), pack_vector(vector)
                self._session.execute(delete(Meaning).where(Meaning.fact_number == fact.number))

    def _supersede(self, older: Fact, newer: Fact) -> None:
        if newer.superseded_by == older.id:  # The person went back to what they first said.
            newer.state, newer.superseded_by, newer.stale = State.LOCAL, None, True
        if older.state is State.SUPERSEDED:
            return
        if older.state in PUBLISHED:
            outbox.withdraw(self._session, older, self._workspace.now())
        self._summary.replaced += 1
        older.state, older.superseded_by = State.SUPERSEDED, newer.id
        older.reason = "You said something newer that replaces it."
        self._workspace.record(self._session, older, "superseded", f"by item {newer.id}")

    def _note_drops(self, messages: list[StoredMessage], what: str, level: Level) -> None:
        """One item for each sort of thing that was dropped, so that the person sees it."""
        text = f"Not kept: {what}."
        key = self._workspace.hasher.digest("notice", text)
        fact = self._session.scalar(select(Fact).where(Fact.key == key))
        fact = fact or self._new_notice(key, text, messages[0], level)
        # Not through `fact.excerpts`, which would load every earlier drop.
        ids = [message.id for message in messages]
        theirs = select(Excerpt.message_id, Excerpt.fact_number).where(Excerpt.message_id.in_(ids))
        noted = {id_ for id_, number in self._session.execute(theirs) if number == fact.number}
        self._session.add_all(
            Excerpt(fact_number=fact.number, message_id=id_, said=LEFT_OUT)
            for id_ in ids
            if id_ not in noted
        )

    def _new_notice(self, key: bytes, text: str, message: StoredMessage, level: Level) -> Fact:
        fact = self._new_fact(key, message, Statement(LEFT_OUT, text, "en", Kind.EVENT, worth=0.0))
        fact.stale, fact.level, fact.route, fact.subject = False, level, Route.DROP, "secret"
        fact.rule, fact.confidence = f"policy.{level.lower()}", 1.0
        fact.scope = Scope.TURN if level is Level.PL4 else None
        fact.policy_version = self._workspace.policy_version(self._session)
        cause = "It could be used at once" if level is Level.PL4 else "Your policy drops it"
        fact.reason = (
            f"{cause}, so it was cut out before anything was stored. If that was a false alarm, "
            "mark the words as not private and import the chat again."
        )
        return fact


def _last_said(fact: Fact) -> tuple[datetime, int]:
    messages = (excerpt.message for excerpt in fact.excerpts)
    return max((message.said_at or message.imported_at, message.position) for message in messages)
