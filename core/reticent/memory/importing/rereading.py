"""Fitting what a newer writer finds in a message to the facts that an older one made of it."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.compile.repeats import core_terms
from reticent.memory.lookup import facts_numbered
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.sources import StoredMessage
from reticent.values.statements import WORTH_PROPOSING, Statement, stretch_of
from reticent.values.taxonomy import Level, Route
from reticent.values.text import terms

_MOSTLY = 0.5


def sort_out(
    session: Session, message: StoredMessage, statements: Sequence[Statement]
) -> tuple[list[Statement], dict[Fact, Statement]]:
    """The statements that are new, and those that word an undecided fact better.

    The rest are doubles. What the person has seen or decided on stays as it is.
    """
    theirs = select(Excerpt.fact_number, Excerpt.said).where(Excerpt.message_id == message.id)
    excerpts = {row.fact_number: row.said for row in session.execute(theirs)}
    facts = [fact for fact in facts_numbered(session, excerpts) if fact.route is not Route.DROP]
    told = {fact: set(terms(f"{fact.text} {excerpts[fact.number]}")) for fact in facts}
    new, better = [], {}
    for statement in statements:
        same = [fact for fact in facts if _holds(told[fact], statement)]
        is_proposal = statement.worth >= WORTH_PROPOSING and statement.level < Level.PL3
        if same and not (is_proposal and all(map(_is_open, same))):
            continue
        said = set(terms(f"{statement.text} {statement.said}"))
        whole = (f for f in same if f not in better and said >= set(core_terms(excerpts[f.number])))
        if fact := next(whole, None):
            better[fact] = replace(statement, said=excerpts[fact.number])
        else:
            new.append(statement)
    return new, better


def _holds(told: set[str], statement: Statement) -> bool:
    words = [set(core_terms(text)) for text in (statement.text, stretch_of(statement.said))]
    return any(len(each & told) >= _MOSTLY * len(each) > 0 for each in words)


def _is_open(fact: Fact) -> bool:
    return fact.is_undecided and fact.statement.worth < 1
