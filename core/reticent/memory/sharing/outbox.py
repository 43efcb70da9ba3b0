"""Saying what the endpoints should hold, in the transaction that decides it."""

import uuid
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, func, select, update
from sqlalchemy.orm import Session

from reticent.memory.lookup import PRESENT, chunks
from reticent.store.tables.cloud import Copy, Delivery, Endpoint
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.values.taxonomy import State

# SQLite takes `IS NULL` for a narrow search, and would prefer its index to that of the ids.
LIVE = func.likely(Publication.withdrawn_at.is_(None))
# What the endpoints should hold, in a query that joins the facts.
SHARED = and_(LIVE, func.likely(PRESENT))


def publish(session: Session, fact: Fact, now: datetime, analysis: bytes | None = None) -> None:
    """Approve the fact's public text under a new random id, in place of any earlier text.

    `analysis` is the text's record from `KeptAnalyses`.
    """
    withdraw_publications(session, [fact.number], now)
    session.add(
        Publication(
            id=str(uuid.uuid4()),
            fact_number=fact.number,
            text=fact.public_text,
            approved_at=now,
            analysis=analysis,
        )
    )
    fact.state = State.APPROVED


def withdraw(session: Session, fact: Fact, now: datetime) -> State:
    """Have the fact's texts deleted everywhere. Returns `revoking` while a copy may remain."""
    withdraw_publications(session, [fact.number], now)
    copies = possible_copies(Delivery.copy).where(Publication.fact_number == fact.number)
    return State.REVOKING if session.scalar(copies.limit(1)) else State.REVOKED


def align_states(session: Session, ids: Iterable[str]) -> None:
    """Make the facts of these publications `synced` or `revoked`, or no longer so."""
    session.flush()
    copies = possible_copies(Publication.id).where(Publication.fact_number == Fact.number)
    remains = copies.exists()
    held = copies.where(Delivery.copy == Copy.HELD, LIVE).exists()
    moves: list[tuple[State, ColumnElement[bool], State]] = [
        (State.APPROVED, held, State.SYNCED),
        (State.SYNCED, ~held, State.APPROVED),
        (State.REVOKING, ~remains, State.REVOKED),
        (State.REVOKED, remains, State.REVOKING),
    ]
    for chunk in chunks(ids):
        theirs = select(Fact.number, Fact.state).join(Publication).where(Publication.id.in_(chunk))
        facts = session.execute(theirs).all()
        for before, condition, state in moves:
            if numbers := [fact.number for fact in facts if fact.state is before]:
                moved = update(Fact).where(Fact.number.in_(numbers), condition).values(state=state)
                session.execute(moved, execution_options={"synchronize_session": False})


def public_id(session: Session, fact: Fact) -> str | None:
    its = Publication.fact_number == fact.number
    return session.scalar(select(Publication.id).where(its, LIVE))


def cloud_ids(session: Session, fact: Fact) -> dict[str, str]:
    """The fact's id at each endpoint that holds it, by the endpoint's name."""
    copies = possible_copies(Endpoint.name, Delivery.remote_id)
    copies = copies.where(Publication.fact_number == fact.number, Delivery.remote_id.is_not(None))
    # An old wording that waits for its deletion gives way to the current one.
    rows = session.execute(copies.order_by(LIVE))
    return {row.name: row.remote_id for row in rows}


def possible_copies(*columns: Any) -> Select[*tuple[Any, ...]]:
    """Deliveries to present endpoints that were not verified to be gone."""
    joined = select(*columns).select_from(Publication).join(Delivery).join(Endpoint)
    return joined.where(Delivery.copy != Copy.GONE, ~Endpoint.removed)


def withdraw_publications(session: Session, fact_numbers: list[int], now: datetime) -> None:
    live = Publication.fact_number.in_(fact_numbers), LIVE
    withdrawn = update(Publication).where(*live)
    session.execute(withdrawn.values(withdrawn_at=now, analysis=None, meaning=None))
