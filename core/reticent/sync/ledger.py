"""Recording what one endpoint was sent and what it holds. Each call is one short transaction."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, bindparam, delete, literal, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.orm import Session

from reticent.cloud_items import Action
from reticent.memory.lookup import chunks
from reticent.memory.sharing.outbox import align_states
from reticent.memory.workspace import Workspace
from reticent.store.tables.cloud import Copy, Delivery, Endpoint, SentRequest
from reticent.store.tables.facts import Event, Fact
from reticent.store.tables.publications import Publication
from reticent.sync.adapters.base import Listing
from reticent.sync.timing import LANDS_WITHIN, RESEND_AFTER

_REMOTE_ID: ColumnElement[str] = bindparam("remote")


class RemoteCopy(NamedTuple):
    """One copy of a publication at the endpoint."""

    id: str
    remote_id: str


@dataclass(slots=True)
class Batch:
    """Writes that were announced, and what became of each. `log` has their rows in the log.

    The server may still be working on the `slow` ones, and may have given a ticket for each.
    """

    log: Mapping[str, int]
    tried: set[str] = field(default_factory=set)
    stored: dict[str, str] = field(default_factory=dict)
    unanswered: set[str] = field(default_factory=set)
    slow: dict[str, str | None] = field(default_factory=dict)


class Ledger:
    def __init__(self, workspace: Workspace, endpoint: Endpoint) -> None:
        self._workspace, self._endpoint = workspace, endpoint
        self.sent = self.deleted = 0

    def announce(self, ids: Sequence[str]) -> Batch:
        """Before sending, so that whatever a crash leaves behind is known to need a look."""
        unsure = {"copy": Copy.UNSURE, "sent_at": self._workspace.now(), "gone_at": None}
        first = insert(Delivery).values(endpoint_id=self._endpoint.id, unanswered=1, **unsure)
        again = unsure | {"unanswered": Delivery.unanswered + 1}
        with self._workspace.writing(visible=False) as session:
            announced = first.on_conflict_do_update(set_=again)
            session.connection().execute(announced, [{"publication_id": id_} for id_ in ids])
            rows = [self._request(Action.ADD, id_, confirmed=False) for id_ in ids]
            logged = insert(SentRequest).returning(SentRequest.publication_id, SentRequest.id)
            return Batch({row[0] or "": row[1] for row in session.execute(logged, rows)})

    def conclude(self, batch: Batch) -> None:
        with self._workspace.writing() as session:
            held = {"copy": Copy.HELD, "unanswered": Delivery.unanswered - 1, "wait_until": None}
            self._update(session, batch.stored.items(), remote_id=_REMOTE_ID, ticket=None, **held)
            for delivery in self._deliveries(session, batch.log.keys() - batch.stored.keys()):
                id_ = delivery.publication_id
                delivery.unanswered -= id_ not in batch.unanswered
                delivery.wait_until = None
                if id_ in batch.slow:
                    delivery.wait_until = self._workspace.now() + RESEND_AFTER
                    delivery.ticket = batch.slow[id_]
                elif not delivery.unanswered and delivery.remote_id is None:
                    session.delete(delivery)
            confirmed = SentRequest.id.in_([batch.log[id_] for id_ in batch.stored])
            session.execute(update(SentRequest).where(confirmed).values(confirmed=True))
            unsent = [row for id_, row in batch.log.items() if id_ not in batch.tried]
            session.execute(delete(SentRequest).where(SentRequest.id.in_(unsent)))
            self._record(session, batch.stored, "synced", "to")
            align_states(session, batch.log)
        self.sent += len(batch.stored)

    def adopt(self, listing: Listing) -> list[RemoteCopy]:
        """Take note of our items among what the endpoint lists. Returns the copies to delete."""
        copies = listing.by_tag()
        its = and_(
            Delivery.publication_id == Publication.id, Delivery.endpoint_id == self._endpoint.id
        )
        known = select(Publication.id, Publication.withdrawn_at, Delivery.copy, Delivery.remote_id)
        with self._workspace.reading() as session:
            rows = [r for r in session.execute(known.outerjoin(Delivery, its)) if r.id in copies]
        strays, news = [], {}
        for row in rows:
            there = [memory.remote_id for memory in copies[row.id]]
            first = row.remote_id if row.remote_id in there else there[0]
            wanted = row.withdrawn_at is None and not self._endpoint.leaving
            strays += [RemoteCopy(row.id, each) for each in there if not wanted or each != first]
            if (row.copy, row.remote_id) != (Copy.HELD, first):
                news[row.id] = first
        self.mark_held(news)
        if listing.unaccounted:
            self._reopen_receipts()
        return strays

    def mark_held(self, remote_ids: Mapping[str, str]) -> None:
        if not remote_ids:
            return
        with self._workspace.writing() as session:
            landed, returned = [], []
            for delivery in self._deliveries(session, remote_ids):
                if delivery.copy is Copy.UNSURE:
                    delivery.unanswered = max(delivery.unanswered - 1, 0)
                    landed.append(delivery.publication_id)
                elif delivery.copy is Copy.GONE:
                    returned.append(delivery.publication_id)
                delivery.copy, delivery.remote_id = Copy.HELD, remote_ids[delivery.publication_id]
                delivery.wait_until = delivery.ticket = None
            self._record(session, landed, "synced", "to")
            self._record(session, returned, "came back", "at")
            align_states(session, remote_ids)
        self.sent += len(landed)

    def mark_queued(self, is_queued: Mapping[str, bool]) -> None:
        """A write that is still queued is as good as just sent: not repeated, and not given up."""
        if not is_queued:
            return
        now = self._workspace.now()
        with self._workspace.writing(visible=False) as session:
            for delivery in self._deliveries(session, is_queued):
                if is_queued[delivery.publication_id]:
                    delivery.sent_at, delivery.wait_until = now, now + RESEND_AFTER
                else:
                    delivery.ticket = None

    def mark_deleted(self, answers: Mapping[RemoteCopy, bool]) -> None:
        """`answers` says for each deletion that was asked for whether the endpoint agreed."""
        if not answers:
            return
        with self._workspace.writing(visible=False) as session:
            agreed = [copy for copy, has_agreed in answers.items() if has_agreed]
            self._update(session, agreed, Delivery.remote_id == _REMOTE_ID, copy=Copy.DELETED)
            rows = [self._request(Action.DELETE, p.id, confirmed=ok) for p, ok in answers.items()]
            session.execute(insert(SentRequest), rows)

    def mark_absent(self, ids: Collection[str]) -> None:
        """They were read back and not found, so they are gone unless a write may yet land."""
        if not ids:
            return
        now, gone = self._workspace.now(), []
        with self._workspace.writing() as session:
            for delivery in self._deliveries(session, ids):
                last_chance = (delivery.sent_at or now) + LANDS_WITHIN
                if delivery.unanswered and last_chance > now:
                    delivery.copy, delivery.wait_until = Copy.UNSURE, last_chance
                else:
                    delivery.copy, delivery.wait_until, delivery.gone_at = Copy.GONE, None, now
                    delivery.ticket = None
                    gone.append(delivery.publication_id)
            self._record(session, gone, "deleted", "and verified at")
            align_states(session, gone)
        self.deleted += len(gone)

    def mark_lost(self, ids: Collection[str]) -> None:
        """The endpoint lacks them or must lose its version, so the next sync sends them again."""
        with self._workspace.writing() as session:
            for delivery in self._deliveries(session, ids):
                delivery.copy = Copy.UNSURE
            align_states(session, ids)

    def log(self, action: Action, *, confirmed: bool) -> None:
        """A request that is about none of our items."""
        with self._workspace.writing() as session:
            session.execute(insert(SentRequest), [self._request(action, None, confirmed=confirmed)])

    def _reopen_receipts(self) -> None:
        """What was forgotten and found gone may live on in an entry that the server wrote."""
        forgotten = select(Publication.id).where(Publication.receipt_id.is_not(None))
        its = Delivery.endpoint_id == self._endpoint.id, Delivery.publication_id.in_(forgotten)
        with self._workspace.writing() as session:
            reopened = update(Delivery).where(*its, Delivery.copy == Copy.GONE)
            session.connection().execute(reopened.values(copy=Copy.DELETED))

    def _request(self, action: Action, id_: str | None, *, confirmed: bool) -> dict[str, object]:
        where = {"at": self._workspace.now(), "endpoint_id": self._endpoint.id}
        return {**where, "action": action, "publication_id": id_, "confirmed": confirmed}

    def _update(
        self,
        session: Session,
        copies: Iterable[tuple[str, str]],
        *conditions: ColumnElement[bool],
        **values: object,
    ) -> None:
        """Without loading them, which would take longer than a request on loopback."""
        its = Delivery.endpoint_id == self._endpoint.id, Delivery.publication_id == bindparam("id")
        if rows := [{"id": id_, "remote": remote_id} for id_, remote_id in copies]:
            change = update(Delivery).where(*its, *conditions).values(**values)
            session.connection().execute(change, rows)

    def _deliveries(self, session: Session, ids: Collection[str]) -> list[Delivery]:
        """Those that do not exist yet are made."""
        its = select(Delivery).where(Delivery.endpoint_id == self._endpoint.id)
        found = [
            delivery
            for chunk in chunks(ids)
            for delivery in session.scalars(its.where(Delivery.publication_id.in_(chunk)))
        ]
        made = [
            Delivery(
                endpoint_id=self._endpoint.id, publication_id=id_, copy=Copy.UNSURE, unanswered=0
            )
            for id_ in set(ids) - {delivery.publication_id for delivery in found}
        ]
        session.add_all(made)
        return found + made

    def _record(self, session: Session, ids: Iterable[str], action: str, link: str) -> None:
        """On the timelines of the facts that still exist."""
        event = {
            "fact_number": Fact.number,
            "policy_version": Fact.policy_version,
            "at": literal(self._workspace.now(), Event.at.type),
            "action": literal(action),
            "detail": literal(f"{link} {self._endpoint.name}"),
        }
        for chunk in chunks(ids):
            events = select(*event.values()).join(Publication).where(Publication.id.in_(chunk))
            session.execute(insert(Event).from_select(list(event), events))
