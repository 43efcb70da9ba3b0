"""One visit to one endpoint: delete, read back, and only then send."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import bindparam, select, update

from reticent.errors import EndpointError
from reticent.store.tables.cloud import Copy, Delivery, Endpoint
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.sync.adapter import Adapter
from reticent.sync.failures import RefusedError, SlowError, UnansweredError, UnreachableError
from reticent.vault.cloud import backlog
from reticent.vault.cloud.access import Stop
from reticent.vault.cloud.ledger import Batch, Ledger, Placed
from reticent.vault.steps.lookup import PRESENT, chunks
from reticent.vault.steps.release import Released, release
from reticent.vault.steps.workspace import Workspace

STILL_THERE = "The server still returns a memory that it was told to delete."
_BATCH = 100
_FAILURES_IN_A_ROW = 5
_APPROVED = (
    select(Publication.fact_number).join(Fact).where(Publication.withdrawn_at.is_(None), PRESENT)
)
_STILL_APPROVED = _APPROVED.where(Publication.id == bindparam("id"))


class Visit:
    """A failure that concerns one item is noted in `problem`; any other is its `failure`.

    Items go in a random order, so that some which always fail cannot keep the rest waiting.
    """

    def __init__(
        self,
        workspace: Workspace,
        endpoint: Endpoint,
        adapter: Adapter,
        stop: Stop,
        step: Callable[[], None],
    ) -> None:
        self.endpoint, self.ledger = endpoint, Ledger(workspace, endpoint)
        self.problem: str | None = None
        self.failure: EndpointError | None = None
        self.has_read_back = self.has_strays = False
        self._workspace, self._adapter, self._stop, self._step = workspace, adapter, stop, step
        self._failures_in_a_row = 0
        self._doomed: set[str] = set()
        self._unlisted: set[str] = set()

    def attempt(self, part: Callable[[], None]) -> None:
        """Do one part of the visit, unless an earlier one failed."""
        try:
            if self.failure is None:
                part()
        except EndpointError as error:
            self.failure = error

    def reconcile(self) -> None:
        """Delete what was withdrawn, came back or is there twice, and verify that it is gone."""
        doomed = self._held_in_vain()
        self._doomed |= {placed.id for placed in doomed}
        self._delete(doomed)
        if self._stop():
            return
        strays = self._survey()
        if strays:
            self._doomed |= {placed.id for placed in strays}
            self._delete(strays)
            strays = self._survey()
        self.has_strays = bool(strays)
        if strays and not self._stop():
            self.problem = self.problem or STILL_THERE
        self._verify()
        self.has_read_back = True

    def send(self) -> None:
        """Call `reconcile` first: it finds the items that arrived without a reply."""
        due = backlog.to_send(self.endpoint).where(backlog.is_due(self._workspace.now()))
        # What was approved since then waits for the next visit, which will look for it first.
        owed = [id_ for id_ in self._rows(due) if id_ in self._unlisted]
        random.shuffle(owed)
        for ids in chunks(owed, _BATCH):
            if self._stop():
                return
            unanswered = self._send(self._released(ids))
            if unanswered or any(placed.id not in self._doomed for placed in self._held_in_vain()):
                self.reconcile()

    def _held_in_vain(self) -> list[Placed]:
        rows = self._rows(backlog.to_delete(self.endpoint).where(Delivery.copy == Copy.HELD))
        return [Placed(id_, remote_id) for id_, remote_id in rows.items() if remote_id]

    def _survey(self) -> list[Placed]:
        """Look for every item that is in question. Returns the copies that should not be there."""
        endpoint, now = self.endpoint, self._workspace.now()
        open_questions = backlog.to_delete(endpoint), backlog.to_send(endpoint)
        asked = {
            id_
            for rows in (*open_questions, backlog.watched(endpoint, now))
            for id_ in self._rows(rows)
        }
        memories = self._adapter.listing(asked).memories
        self._unlisted = asked - {memory.tag for memory in memories}
        return self.ledger.adopt(memories)

    def _delete(self, copies: Sequence[Placed]) -> None:
        for batch in chunks(random.sample(copies, len(copies)), _BATCH):
            answers: dict[Placed, bool] = {}
            try:
                for placed in batch:
                    if self._stop():
                        return
                    with self._one_item():
                        answers[placed] = False
                        try:
                            self._adapter.delete(placed.remote_id)
                        except UnreachableError:
                            del answers[placed]
                            raise
                        answers[placed] = True
            finally:
                self.ledger.mark_deleted(answers)

    def _verify(self) -> None:
        """What the listing no longer shows must be missing by its id as well."""
        rows = self._rows(backlog.to_delete(self.endpoint))
        unlisted = {id_: at for id_, at in rows.items() if id_ in self._unlisted}
        absent = [id_ for id_, remote_id in unlisted.items() if not remote_id]
        known = [Placed(id_, remote_id) for id_, remote_id in unlisted.items() if remote_id]
        hidden = {}
        try:
            answers = self._adapter.holds([placed.remote_id for placed in known])
            for placed, is_there in zip(known, answers, strict=True):
                if is_there:
                    hidden[placed.id], self.problem = placed.remote_id, STILL_THERE
                else:
                    absent.append(placed.id)
                if self._stop():
                    return
        finally:
            self.ledger.mark_held(hidden)
            self.ledger.mark_absent(absent)

    def _released(self, ids: Sequence[str]) -> list[Released]:
        with self._workspace.reading() as session:
            items = release(self._workspace, session, ids)
            rest = set(ids) - {item.id for item in items}
            held_back = session.scalars(_APPROVED.where(Publication.id.in_(rest))).all()
        if held_back:
            self.problem = "The gate held back an approved item, so it was not sent."
            # Compiling them again revokes them, and tells the person why.
            with self._workspace.writing() as session:
                session.execute(update(Fact).where(Fact.number.in_(held_back)).values(stale=True))
        return items

    def _send(self, items: Sequence[Released]) -> bool:
        """True if a write got no answer."""
        if not items:
            return False
        batch = self.ledger.announce([item.id for item in items])
        try:
            for item in items:
                if self._stop():
                    break
                # The person may have taken it back while the items before it were sent.
                with self._workspace.reading() as session:
                    approved = session.scalar(_STILL_APPROVED, {"id": item.id})
                if approved:
                    with self._one_item():
                        self._add(item, batch)
        finally:
            self.ledger.conclude(batch)
        return bool(batch.unanswered)

    def _add(self, item: Released, batch: Batch) -> None:
        batch.tried.add(item.id)
        # Unanswered until shown otherwise, since an interrupt can come at any moment.
        batch.unanswered.add(item.id)
        try:
            remote_id = self._adapter.add(item.id, item.text)
        except UnansweredError as error:
            if isinstance(error, SlowError) and not self._adapter.idempotent:
                batch.slow.add(item.id)
            raise
        except EndpointError as error:
            batch.unanswered.remove(item.id)
            if isinstance(error, UnreachableError):
                batch.tried.remove(item.id)
            raise
        if remote_id is None:
            batch.slow.add(item.id)
        else:
            batch.stored[item.id] = remote_id
            batch.unanswered.remove(item.id)

    @contextmanager
    def _one_item(self) -> Iterator[None]:
        try:
            yield
            self._failures_in_a_row = 0
        except (RefusedError, UnansweredError) as error:
            self._failures_in_a_row += 1
            if isinstance(error, SlowError) or self._failures_in_a_row >= _FAILURES_IN_A_ROW:
                raise
            self.problem = str(error)
        self._step()

    def _rows(self, rows: backlog.Rows) -> dict[str, str | None]:
        with self._workspace.reading() as session:
            return {row.id: row.remote_id for row in session.execute(rows)}
