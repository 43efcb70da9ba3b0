"""Checking what was stored earlier against what the vault has learned since."""

from collections.abc import Callable
from dataclasses import replace

from ahocorasick_rs import AhoCorasick, Implementation
from sqlalchemy import select, update
from sqlalchemy.orm import Session

from reticent.detect.clauses import split_clauses, split_sentences
from reticent.detect.known import KnownValues
from reticent.items import Changes
from reticent.memory.compiling.storing import take_back
from reticent.memory.forgetting.erasing import (
    clear_publications,
    erase_facts,
    erase_side_copies,
    erase_spellings,
    said_digest,
)
from reticent.memory.importing.intake import fact_key
from reticent.memory.lookup import chunks, facts_numbered
from reticent.memory.workspace import Workspace
from reticent.pipeline.blocked import BlockedValues
from reticent.pipeline.screening import LEFT_OUT, Range, clauses_touching
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.sources import StoredMessage
from reticent.store.tables.values import Fingerprint, Mention, Spelling, Tombstone
from reticent.values.statements import stretch_of
from reticent.values.taxonomy import BlockReason, Route
from reticent.values.text import Folded, fold, splice, terms

Finder = Callable[[str], list[Range]]


def mark_facts_with_new_values(workspace: Workspace, session: Session) -> None:
    """A value learned later makes every fact that holds a trace of it stale."""
    knowledge, values = workspace.knowledge(session), KnownValues()
    fresh = session.scalars(select(Spelling).where(~Spelling.settled)).all()
    for spelling in fresh:
        spelling.settled = True
        if knowledge.looks_for(spelling.text, spelling.privacy_type):
            values.add(spelling.text, spelling.privacy_type, spelling.level)
    if not (phrases := values.phrases()):
        return
    search = AhoCorasick(phrases, implementation=Implementation.ContiguousNFA)

    # The fact that first told of a value was compiled with it, and need not be again.
    told = select(Mention.fact_number, Spelling.folded).join(Spelling)
    marked = {
        tuple(row)
        for chunk in chunks(spelling.id for spelling in fresh)
        for row in session.execute(told.where(Spelling.id.in_(chunk)))
    }

    def holds_one(number: int, fact: str, public: str | None) -> bool:
        if not search.find_matches_as_indexes(fold(fact) + fold(public or "")):
            return False
        found = (fold(fact[span.start : span.end]) for span in values.find(fact, Folded(fact)))
        if any((number, value) not in marked for value in found):
            return True
        if not public:
            return False
        folded = Folded(public)
        return bool(values.find(public, folded) or values.find_parts(public, folded))

    facts = select(Fact.number, Fact.text, Fact.public_text).where(Fact.route != Route.DROP)
    rows = session.execute(facts).all()
    for chunk in chunks(row.number for row in rows if holds_one(*row)):
        session.execute(update(Fact).where(Fact.number.in_(chunk)).values(stale=True))


def redact_newly_blocked(workspace: Workspace, session: Session, changes: Changes) -> None:
    """Cut secrets and marked text out of what was stored before they were known as such."""
    find = _newly_blocked(workspace, session)
    if find is None:
        return
    cut_from: dict[str, tuple[str, str]] = {}
    kept = select(StoredMessage.id, StoredMessage.transcript)
    for id_, text in session.execute(kept.where(StoredMessage.transcript_since.is_not(None))).all():
        if text and (clauses := _clauses_with(text, find)):
            message = session.get_one(StoredMessage, id_)
            message.transcript = splice(text, [(*clause, LEFT_OUT) for clause in clauses])
            message.has_drops, cut_from[id_] = True, (text, message.transcript)

    def was_cut(message_id: str, said: str) -> bool:
        """An excerpt may be only a few words of what was found, and then shows no sign of it."""
        before, after = cut_from.get(message_id, ("", ""))
        return stretch_of(said) in before and stretch_of(said) not in after

    excerpts = session.execute(select(Excerpt.fact_number, Excerpt.message_id, Excerpt.said))
    hit = {n for n, id_, said in excerpts if find(said) or was_cut(id_, said)}
    public = select(Fact.number, Fact.public_text).where(Fact.chosen, Fact.public_text.is_not(None))
    hit |= {number for number, text in session.execute(public) if text and find(text)}
    beyond_repair = [
        f for f in facts_numbered(session, hit) if not _redact(workspace, session, f, find)
    ]
    changes.deleted += len(beyond_repair)
    changes.redacted += len(hit) - len(beyond_repair)
    unused = erase_facts(workspace, session, beyond_repair)
    if beyond_repair:
        detail = f"{len(beyond_repair)} facts turned out to hold something that may not be kept"
        workspace.record(session, None, "removed", detail)
    erase_spellings(
        session, [*unused, *(s for s in session.scalars(select(Spelling)) if find(s.text))]
    )
    erase_side_copies(session, lambda text: bool(find(text)))


def _newly_blocked(workspace: Workspace, session: Session) -> Finder | None:
    """Finds what is to be cut out. A value that is only likely a secret is not among that."""
    certain, likely = BlockedValues(workspace.hasher), BlockedValues(workspace.hasher)
    for row in session.scalars(select(Fingerprint).where(~Fingerprint.settled)):
        (certain if row.looked_back or row.why is BlockReason.FORGOTTEN else likely).add(row)
        row.settled = True
    if likely:
        _mark_facts_holding(session, likely)
    sentences = set(session.scalars(select(Tombstone.digest).where(~Tombstone.settled)))
    session.execute(update(Tombstone).where(~Tombstone.settled).values(settled=True))

    def find(text: str) -> list[Range]:
        found = [(value.start, value.end) for value in certain.find(text)]
        for start, end in split_sentences(text) if sentences else ():
            if said_digest(workspace.hasher, text[start:end]) in sentences:
                found.append((start, end))
        return found

    return find if certain or sentences else None


def _mark_facts_holding(session: Session, values: BlockedValues) -> None:
    """Once they are compiled again, the gate holds them back."""
    facts = select(Fact.number, Fact.text, Fact.public_text).where(Fact.route != Route.DROP)
    rows = session.execute(facts).all()
    holding = (n for n, *texts in rows if any(values.find("\n".join(filter(None, texts)))))
    for chunk in chunks(holding):
        session.execute(update(Fact).where(Fact.number.in_(chunk)).values(stale=True))


def _clauses_with(text: str, find: Finder) -> list[Range]:
    found = find(text)
    if not found:
        return []
    return found + clauses_touching([(c.start, c.end) for c in split_clauses(text)], found)


def _redact(workspace: Workspace, session: Session, fact: Fact, find: Finder) -> bool:
    """Keep the clauses that are still useful. False when there are none."""
    statement = fact.statement
    cut = _clauses_with(statement.said, find)
    said = splice(statement.said, [(*clause, "") for clause in cut]).strip()
    if not cut or len(terms(said)) < 2 or find(said):
        return False
    values = tuple(value for value in statement.values if value.text in said)
    text = statement.text if set(terms(statement.text)) <= set(terms(said)) else said
    take_back(workspace, session, fact)
    clear_publications(session, [fact.number], None)
    fact.statement = replace(
        statement, said=said, text=text, values=values, standalone=text != said
    )
    fact.key, fact.entry, fact.ladder = fact_key(workspace, text), None, []
    fact.redacted = fact.stale = True
    fact.reason = "Part of it turned out to be something that may not be kept, and was cut out."
    for excerpt in fact.excerpts:
        excerpt.said = said
    workspace.record(session, fact, "redacted", "a clause that may not be kept was cut out")
    return True
