"""What the person can read about the cloud without a connection."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, case, func, select
from sqlalchemy.orm import Session

from reticent.cloud_items import Action, Receipt, ReceiptLine, SentEntry
from reticent.errors import NotFoundError
from reticent.memory.sharing.outbox import possible_copies
from reticent.memory.use_case import UseCase
from reticent.store.tables.cloud import Copy, Delivery, Endpoint, SentRequest
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import ForgetReceipt, Publication
from reticent.sync.adapters.kinds import adapter_for
from reticent.sync.backlog import obstacle


class Records(UseCase):
    def receipt(self, receipt_id: str) -> Receipt:
        with self._workspace.reading() as session:
            return receipt_of(session, receipt_id)

    def receipts(self) -> list[Receipt]:
        """Newest first."""
        with self._workspace.reading() as session:
            stored = session.scalars(select(ForgetReceipt).order_by(ForgetReceipt.at.desc())).all()
            return _receipts(session, stored)

    def sent_log(self, limit: int | None = None) -> list[SentEntry]:
        """Every request that carried text or changed an endpoint, newest first."""
        text = case((SentRequest.action == Action.ADD, Publication.text))
        columns = SentRequest.at, Endpoint.name, SentRequest.action, SentRequest.publication_id
        log = select(*columns, text, SentRequest.confirmed).select_from(SentRequest).join(Endpoint)
        log = log.outerjoin(Publication, Publication.id == SentRequest.publication_id)
        with self._workspace.reading() as session:
            rows = session.execute(log.order_by(SentRequest.id.desc()).limit(limit))
            return [SentEntry(*row) for row in rows]

    def holders(self) -> dict[str, tuple[str, ...]]:
        """For each item id, the endpoints that hold a text of it or may do so."""
        copies = possible_copies(Fact.id, Endpoint.name)
        copies = copies.join(Fact, Fact.number == Publication.fact_number)
        names = defaultdict(list)
        with self._workspace.reading() as session:
            for item_id, name in session.execute(copies.distinct().order_by(Endpoint.name)):
                names[item_id].append(name)
        return {item_id: tuple(found) for item_id, found in names.items()}


def receipt_of(session: Session, receipt_id: str) -> Receipt:
    stored = session.get(ForgetReceipt, receipt_id.strip()) if receipt_id.isascii() else None
    if stored is None:
        raise NotFoundError("No receipt has that id; take one from reticent receipts.")
    return _receipts(session, [stored])[0]


def _receipts(session: Session, stored: Sequence[ForgetReceipt]) -> list[Receipt]:
    tallies = (
        select(
            Publication.receipt_id,
            Endpoint,
            func.count().label("copies"),
            func.count().filter(Delivery.copy != Copy.GONE).label("remaining"),
            func.count(Delivery.wait_until).label("in_doubt"),
            func.max(Delivery.gone_at).label("gone_at"),
        )
        .select_from(Publication)
        .join(Delivery)
        .join(Endpoint)
        .group_by(Publication.receipt_id, Endpoint.id)
        .order_by(Endpoint.name)
    )
    if len(stored) == 1:
        tallies = tallies.where(Publication.receipt_id == stored[0].id)
    lines = defaultdict(list)
    for row in session.execute(tallies):
        lines[row.receipt_id].append(_line(row))
    return [Receipt(r.id, r.at, r.facts, tuple(lines[r.id]), r.wiped) for r in stored]


def _line(row: Row[*tuple[Any, ...]]) -> ReceiptLine:
    endpoint: Endpoint = row.Endpoint
    return ReceiptLine(
        endpoint=endpoint.name,
        copies=row.copies,
        remaining=row.remaining,
        verified_at=None if row.remaining else row.gone_at,
        checked_at=None
        if row.remaining
        else max(row.gone_at, endpoint.read_back_at or row.gone_at),
        waiting=_why_waiting(endpoint, row.in_doubt) if row.remaining else None,
        may_keep=adapter_for(endpoint.kind).provider.may_keep,
    )


def _why_waiting(endpoint: Endpoint, in_doubt: int) -> str:
    if endpoint.removed:
        return "The endpoint was removed with its items left there; add it again to delete them."
    return obstacle(endpoint, in_doubt=in_doubt > 0) or "It will be deleted at the next sync."
