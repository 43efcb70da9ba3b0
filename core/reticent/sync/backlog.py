"""What an endpoint is owed: the difference between the publications and its deliveries."""

from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, false, func, or_, select
from sqlalchemy.orm import Session

from reticent.memory.sharing.outbox import SHARED
from reticent.store.tables.cloud import Copy, Delivery, Endpoint
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.sync.timing import WATCH_FOR, next_look

Rows = Select[*tuple[Any, ...]]


def deliveries(endpoint: Endpoint) -> Rows:
    columns = Publication.id, Delivery.remote_id
    return select(*columns).join(Delivery).where(Delivery.endpoint_id == endpoint.id)


def to_delete(endpoint: Endpoint) -> Rows:
    copies = deliveries(endpoint).where(Delivery.copy != Copy.GONE)
    return copies if endpoint.leaving else copies.where(Publication.withdrawn_at.is_not(None))


def to_send(endpoint: Endpoint) -> Rows:
    its = and_(Delivery.publication_id == Publication.id, Delivery.endpoint_id == endpoint.id)
    joined = select(Publication.id, Delivery.remote_id).select_from(Publication).join(Fact)
    live = joined.outerjoin(Delivery, its).where(SHARED)
    return live.where(false() if endpoint.leaving else Delivery.copy.is_distinct_from(Copy.HELD))


def queued(endpoint: Endpoint) -> Rows:
    return deliveries(endpoint).add_columns(Delivery.ticket).where(Delivery.ticket.is_not(None))


def watched(endpoint: Endpoint, now: datetime) -> Rows:
    """Those that could yet come back, or turn up a second time."""
    since = now - WATCH_FOR
    lost_reply = and_(Delivery.unanswered > 0, Delivery.sent_at > since)
    return deliveries(endpoint).where(or_(Delivery.gone_at > since, lost_reply))


def is_due(now: datetime) -> ColumnElement[bool]:
    return or_(Delivery.wait_until.is_(None), Delivery.wait_until <= now)


def count(session: Session, rows: Rows) -> int:
    return session.scalar(select(func.count()).select_from(rows.subquery())) or 0


def any_of(session: Session, rows: Rows) -> bool:
    return session.scalar(rows.limit(1)) is not None


def obstacle(endpoint: Endpoint, *, in_doubt: bool = False) -> str | None:
    """Why the endpoint does not hold what it should."""
    if endpoint.paused:
        return f"It is paused. {endpoint.paused}"
    if in_doubt and not endpoint.problem:
        return "A write got no answer and may still arrive, so a later sync will look again."
    return endpoint.problem


def has_work(session: Session, endpoint: Endpoint, now: datetime) -> bool:
    if endpoint.paused or (endpoint.retry_at and endpoint.retry_at > now):
        return False
    owed = (rows.where(is_due(now)) for rows in (to_delete(endpoint), to_send(endpoint)))
    if endpoint.failures or any(any_of(session, rows) for rows in owed):
        return True
    its = Delivery.endpoint_id == endpoint.id
    deleted = session.scalar(select(func.max(Delivery.gone_at)).where(its))
    lost = session.scalar(select(func.max(Delivery.sent_at)).where(its, Delivery.unanswered > 0))
    since = max(filter(None, (deleted, lost)), default=None)
    look_at = since and next_look(since, endpoint.read_back_at or since)
    return look_at is not None and look_at <= now
