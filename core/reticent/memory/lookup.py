"""Finding facts, and showing them as items."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

import regex
from sqlalchemy import ColumnElement, Select, func, select
from sqlalchemy.orm import Session, selectinload

from reticent.errors import NotFoundError
from reticent.items import Item
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.store.tables.sources import Source, StoredMessage
from reticent.values.chats import Sharing

_T = TypeVar("_T")
_ID = regex.compile(r"[0-9a-f-]{6,36}")

# An item that is about to be forgotten is gone for every purpose but undoing that.
# `likely` keeps SQLite off the index of that column, which would lead it through every fact.
PRESENT = func.likely(Fact.forget_at.is_(None))


def chunks(values: Iterable[_T], size: int = 500) -> Iterator[list[_T]]:
    remaining = iter(values)
    while chunk := list(islice(remaining, size)):
        yield chunk


def facts_numbered(session: Session, numbers: Iterable[int]) -> list[Fact]:
    with_sources = select(Fact).options(selectinload(Fact.excerpts))
    return [
        fact
        for chunk in chunks(numbers)
        for fact in session.scalars(with_sources.where(Fact.number.in_(chunk)))
    ]


def find_facts(session: Session, ids: str | Iterable[str]) -> list[Fact]:
    """The facts with these item ids or exported ids. Fails unless every one is found."""
    wanted = [given.strip().lower() for given in ([ids] if isinstance(ids, str) else ids)]
    numbers: dict[str, int | None] = {}
    for chunk in chunks(filter(_ID.fullmatch, wanted)):
        exported = select(Publication.id, Publication.fact_number).where(Publication.id.in_(chunk))
        for query in (exported, select(Fact.id, Fact.number).where(Fact.id.in_(chunk))):
            numbers |= {row[0]: row[1] for row in session.execute(query)}
    for given in wanted:
        if numbers.get(given) is None:
            # Anything else may be private text that was typed in the wrong place.
            shown = f"the id {given}" if _ID.fullmatch(given) else "such an id"
            raise NotFoundError(f"No item has {shown}; take one from reticent list.")
    order = list(dict.fromkeys(numbers[given] or 0 for given in wanted))
    found = {fact.number: fact for fact in facts_numbered(session, order)}
    return [found[number] for number in order]


def sharing_of(fact: Fact) -> Sharing:
    """The strictest that any of its sources asks for."""
    asked = (excerpt.message.source.sharing for excerpt in fact.excerpts)
    return max(asked, key=list(Sharing).index, default=Sharing.ALLOWED)


def item_rows() -> Select[*tuple[Any, ...]]:
    """The plain columns of facts, which load far faster than whole facts."""
    skipped = ("detection", "ladder", "exemptions", "traits", "key")
    columns = [column for column in Fact.__table__.c if column.name not in skipped]
    joined = select(*columns, Source.inferred).select_from(Fact)
    return joined.join(StoredMessage, Fact.message_id == StoredMessage.id).join(Source)


def read_items(session: Session, *conditions: ColumnElement[bool]) -> Iterator[tuple[int, Item]]:
    """Present items with their facts' numbers, in no particular order."""
    inferred = select(StoredMessage.id).join(Source).where(Source.inferred)
    # In the order of an item's fields, since getting a row's columns by name takes twice as long.
    rows: Select[*tuple[Any, ...]] = select(
        Fact.number,
        *(Fact.id, Fact.state, func.coalesce(Fact.public_text, Fact.text), Fact.text),
        *(Fact.route, Fact.level, Fact.rung, Fact.scope, Fact.reason, Fact.rule, Fact.confidence),
        *(Fact.subject, Fact.said_at, Fact.expires_at, Fact.message_id.in_(inferred)),
        *(Fact.archived, Fact.redacted, Fact.asked_to_forget),
    ).where(PRESENT, *conditions)
    for batch in session.connection().execute(rows).partitions(500):
        for number, *fields in batch:
            yield number, Item(*fields)


def items_of(facts: Sequence[Fact]) -> list[Item]:
    return list(map(_item_of, facts))


def _item_of(fact: Fact) -> Item:
    return Item(
        id=fact.id,
        state=fact.state,
        text=fact.public_text or fact.text,
        fact=fact.text,
        route=fact.route,
        privacy_level=fact.level,
        abstraction_level=fact.rung,
        scope=fact.scope,
        reason=fact.reason,
        rule=fact.rule,
        confidence=fact.confidence,
        subject=fact.subject,
        said_at=fact.said_at,
        expires_at=fact.expires_at,
        inferred=any(excerpt.message.source.inferred for excerpt in fact.excerpts[:1]),
        archived=fact.archived,
        redacted=fact.redacted,
        asked_to_forget=fact.asked_to_forget,
    )
