"""Finding the questions that are about one interest, so that they count together."""

from collections.abc import Iterable, Iterator

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from reticent.compile.interests import topic_of
from reticent.compile.repeats import CLOSE_IN_MEANING
from reticent.memory.lookup import facts_numbered
from reticent.memory.workspace import Workspace
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.values.text import terms

_NEIGHBOURS = 16


def narrower_interests(
    workspace: Workspace, session: Session, facts: Iterable[Fact]
) -> Iterator[tuple[Fact, Fact]]:
    """Pairs such as "sourdough starter" and "sourdough", where the first may join the second."""
    if not (asked := [fact for fact in facts if _words(fact)]):
        return
    vectors = workspace.models.embed([fact.text for fact in asked])
    close = workspace.index(session).nearest(vectors, _NEIGHBOURS, CLOSE_IN_MEANING)
    near = facts_numbered(session, sorted(set().union(*close)))
    words = {fact: found for fact in near if (found := _words(fact))}
    for fact, its in words.items():
        broader = [other for other in words if words[other] < its]
        shared = exists().where(Publication.fact_number == fact.number)
        if broader and fact.is_undecided and not session.scalar(select(shared)):
            yield fact, min(broader, key=lambda other: len(words[other]))


def _words(fact: Fact) -> set[str]:
    is_set_aside = fact.archived or fact.redacted or fact.asked_to_forget or fact.forget_at
    return set() if is_set_aside else set(terms(topic_of(fact.statement) or ""))
