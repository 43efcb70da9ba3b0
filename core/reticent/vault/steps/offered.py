"""What the other facts already offer, as far as it bears on the ones being compiled."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sqlalchemy import String, select, type_coerce
from sqlalchemy.orm import Session

from reticent.compile.linking import AliasedTexts
from reticent.compile.selector import Room
from reticent.policy import Policy
from reticent.store.tables.aliases import Alias
from reticent.store.tables.facts import Fact
from reticent.store.tables.values import Mention, Spelling
from reticent.taxonomy import OFFERED, PUBLISHED
from reticent.text import count_tokens
from reticent.vault.steps.aliasing import aliases_named
from reticent.vault.steps.drafting import Draft
from reticent.vault.steps.lookup import PRESENT, chunks


class OfferedMemory:
    def __init__(self, session: Session, drafts: Sequence[Draft], policy: Policy) -> None:
        self._budget = policy.selector.max_public_tokens
        self._tokens: Counter[str] = Counter()
        self._traits: dict[str, float] = {}
        self._texts: set[str] = set()
        self._ladders = {d.fact.number: [c.rung.text for c, *_ in d.scored] for d in drafts}
        entities = _entities(session, drafts)
        self._aliased = AliasedTexts(entities)
        mentioning = select(Mention.fact_number).join(Spelling)
        # The states are tested here, or SQLite would walk their index instead of a sharper one.
        others = select(Fact.number, Fact.message_id, Fact.public_text, Fact.traits, Fact.state)
        others = others.add_columns(Fact.stale, PRESENT.label("present"))
        texts = {text for ladder in self._ladders.values() for text in ladder}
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
        for row in rows.values():
            waiting = row.stale and row.state not in PUBLISHED
            if row.number not in self._ladders and row.present and not waiting:
                self.add(row)

    def add(self, fact: Any) -> None:
        if fact.state in OFFERED and fact.public_text:
            self._tokens[fact.message_id] += count_tokens(fact.public_text)
            self._traits |= fact.traits or {}
            self._texts.add(fact.public_text)
            self._aliased.add(fact.public_text)

    def room_for(self, fact: Fact) -> Room:
        taken = frozenset(text for text in self._ladders[fact.number] if text in self._texts)
        tokens = self._budget - self._tokens[fact.message_id]
        return Room(tokens, self._traits, taken, self._aliased)


def _entities(session: Session, drafts: Sequence[Draft]) -> dict[str, int]:
    """Every alias of the entities that the drafts have aliases for."""
    names = {name for d in drafts for each in d.scored for name in each.candidate.leave.aliases}
    ours = {alias.entity_id for alias in aliases_named(session, names)}
    issued = select(Alias.name, Alias.entity_id)
    return {
        name: entity
        for chunk in chunks(ours)
        for name, entity in session.execute(issued.where(Alias.entity_id.in_(chunk)))
        if entity
    }
