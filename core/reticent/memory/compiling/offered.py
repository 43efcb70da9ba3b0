"""What the other facts already offer, as far as it bears on the ones being compiled."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, String, select, type_coerce
from sqlalchemy.orm import Session

from reticent.memory.compiling.aliasing import aliases_named
from reticent.memory.compiling.drafting import ScoredFact
from reticent.memory.lookup import PRESENT, chunks
from reticent.pipeline.proposing import Offered
from reticent.store.tables.aliases import Alias
from reticent.store.tables.facts import Fact
from reticent.store.tables.values import Mention, Spelling
from reticent.values.policy import Policy
from reticent.values.taxonomy import OFFERED, PUBLISHED


def offered_beside(session: Session, drafts: Sequence[ScoredFact], policy: Policy) -> Offered:
    entities = _entities(session, drafts)
    mentioning = select(Mention.fact_number).join(Spelling)
    # The states are tested here, or SQLite would walk their index instead of a sharper one.
    others = select(Fact.number, Fact.message_id, Fact.public_text, Fact.traits, Fact.state)
    others = others.add_columns(Fact.stale, PRESENT.label("present"))
    texts = {candidate.rung.text for each in drafts for candidate, *_ in each.scored}
    related = [
        Fact.message_id.in_({each.fact.message_id for each in drafts}),
        *(Fact.public_text.in_(chunk) for chunk in chunks(texts)),
        *(
            Fact.number.in_(mentioning.where(Spelling.entity_id.in_(chunk)))
            for chunk in chunks(set(entities.values()))
        ),
        # For IS NOT NULL, SQLite reads every fact. For a range, it uses the index.
        type_coerce(Fact.traits, String) > "",
    ]
    rows = {row.number: row for test in related for row in session.execute(others.where(test))}
    offered, drafted = Offered(policy, entities), {each.fact.number for each in drafts}
    for row in rows.values():
        waiting = row.stale and row.state not in PUBLISHED
        if row.number not in drafted and row.present and not waiting:
            add_if_offered(offered, row)
    return offered


def add_if_offered(offered: Offered, fact: Fact | Row[*tuple[Any, ...]]) -> None:
    if fact.state in OFFERED and fact.public_text:
        offered.add(fact.message_id, fact.public_text, fact.traits or {})


def _entities(session: Session, drafts: Sequence[ScoredFact]) -> dict[str, int]:
    """Every alias of the entities that the drafts have aliases for."""
    names = {
        name for d in drafts for each in d.scored for name in each.candidate.exemptions.aliases
    }
    ours = {alias.entity_id for alias in aliases_named(session, names)}
    issued = select(Alias.name, Alias.entity_id)
    return {
        name: entity
        for chunk in chunks(ours)
        for name, entity in session.execute(issued.where(Alias.entity_id.in_(chunk)))
        if entity
    }
