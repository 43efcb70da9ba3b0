"""Ranking the vault's facts for a question."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from ahocorasick_rs import AhoCorasick, MatchKind
from sqlalchemy import Select, select
from sqlalchemy.orm import Mapped, Session

from reticent.detect.lexicon import read_lexicon
from reticent.memory.searching.encoding import allowance, encode_facts
from reticent.memory.workspace import Workspace, header
from reticent.recall.index import FactIndex, Query
from reticent.recall.periods import split_periods
from reticent.recall.questions import Asked, in_first_person, questions_for, telling_words
from reticent.store.tables.facts import Fact, Meaning
from reticent.store.tables.values import Mention, Spelling
from reticent.values.taxonomy import State
from reticent.values.text import fold

_TYPE_WEIGHT, _SUBJECT_WEIGHT = 0.25, 0.08
# The newest of a type or a subject, which bounds the cost in a large vault.
_MOST_LIFTED = 2000

# The values that each fact names: entities by their ids, and the entries of a lexicon.
Answers = dict[int, set[int | str]]


@dataclass(frozen=True, slots=True, repr=False)
class Ranking:
    """It has `answers` only where the values themselves are what is asked for."""

    facts: Iterator[tuple[int, float]]
    words: str
    is_past: bool
    answers: Answers


def rank_facts(workspace: Workspace, question: str) -> Ranking:
    with workspace.reading() as session:
        question = in_first_person(question, header(session).owner_name)
    undated, periods = split_periods(question, workspace.now().date())
    models, words = workspace.models, telling_words(question)
    (vector,), (meaning,) = models.embed([telling_words(undated)]), models.encode([undated])
    asked = questions_for(models.encode).asked_by(meaning)
    with workspace.reading() as session:
        index = _with_meanings(workspace, session)
        lifts, answers = _of_kind(session, asked, fold(question))
    query = Query(words, vector, meaning, periods, lifts)
    if waiting := index.waiting(query, allowance(index.count_waiting())):
        index.set_meanings(encoded := encode_facts(workspace, waiting))
        index.pass_over(set(waiting).difference(encoded))
    return Ranking(index.ranked(query), words, asked.is_past or bool(periods), answers)


def _with_meanings(workspace: Workspace, session: Session) -> FactIndex:
    index = workspace.index(session)
    newer = select(Meaning.id, Meaning.fact_number, Meaning.vector).order_by(Meaning.id)
    rows = session.connection().execute(newer.where(Meaning.id > index.last_meaning))
    for part in rows.partitions(10_000):
        index.set_meanings({number: vector for _, number, vector in part})
        index.last_meaning = part[-1].id
    return index


def _of_kind(
    session: Session, asked: Asked, folded_question: str
) -> tuple[dict[int, float], Answers]:
    """What each fact gains by its types and its subject, and the `answers` of a `Ranking`."""
    read = session.connection().execute
    lifts: dict[int, float] = {}
    answers: Answers = {}
    if asked.types:
        columns = Mention.fact_number, Spelling.entity_id, Spelling.privacy_type, Spelling.folded
        theirs = select(*columns).join(Spelling).where(Spelling.privacy_type.in_(asked.types))
        rows = read(_newest(theirs, Mention.fact_number)).all()
        # A question that names a value asks about it, not for it.
        named = {entity for _, entity, _, folded in rows if folded in folded_question}
        for number, entity, privacy_type, folded in rows:
            entries = _entries(asked.lexicon).find_matches_as_strings(folded)
            lift = _TYPE_WEIGHT * asked.types[privacy_type] * (2 if entries else 1)
            lifts[number] = max(lifts.get(number, 0), lift)
            if privacy_type in asked.listed and not named:
                answers.setdefault(number, set()).update(entries or [entity])
    if asked.subjects:
        # Naming every state lets SQLite answer from the index of the review queue.
        tests = Fact.state.in_(list(State)), Fact.subject.in_(asked.subjects)
        on_subject = select(Fact.number, Fact.subject).where(*tests)
        for number, subject in read(_newest(on_subject, Fact.number)):
            lifts[number] = lifts.get(number, 0) + _SUBJECT_WEIGHT * asked.subjects[subject]
    return lifts, answers


@cache
def _entries(lexicon: str | None) -> AhoCorasick:
    entries = sorted(map(fold, read_lexicon(lexicon))) if lexicon else []
    return AhoCorasick(entries, matchkind=MatchKind.LeftmostLongest)


def _newest(rows: Select[*tuple[Any, ...]], number: Mapped[int]) -> Select[*tuple[Any, ...]]:
    # Ordered by the bare column, SQLite would walk the whole table.
    return rows.order_by(-number).limit(_MOST_LIFTED)
