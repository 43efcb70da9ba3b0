"""The second half of a visit: sending what was approved, and recording that first."""

import random
from collections.abc import Collection, Sequence

from sqlalchemy import select, update

from reticent.errors import EndpointError
from reticent.memory.lookup import chunks
from reticent.memory.sharing.outbox import SHARED
from reticent.memory.sharing.release import Released, release
from reticent.store.tables.cloud import Endpoint
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.sync import backlog
from reticent.sync.adapters.base import Queued
from reticent.sync.adapters.failures import SlowError, UnansweredError, UnreachableError
from reticent.sync.ledger import Batch, RemoteCopy
from reticent.sync.reconciling import reconcile, stale_remote_copies, take_down
from reticent.sync.visit import BATCH, Visit


def send(visit: Visit, allowed: Collection[str]) -> None:
    """Call `reconcile` first: it finds the items that arrived without a reply."""
    _move_misplaced(visit, allowed)
    due = backlog.to_send(visit.endpoint).where(backlog.is_due(visit.workspace.now()))
    owed = [id_ for id_ in visit.remote_ids(due) if id_ in allowed and id_ in visit.unlisted]
    random.shuffle(owed)
    for ids in chunks(owed, BATCH):
        if visit.stop() or _is_paused(visit):
            return
        unanswered = _send_batch(visit, _released(visit, ids))
        if unanswered or any(
            copy.id not in visit.asked_to_delete for copy in stale_remote_copies(visit)
        ):
            reconcile(visit)


def _move_misplaced(visit: Visit, allowed: Collection[str]) -> None:
    """Only what can be sent again at once. One that was changed there stays as it is."""
    copies = {memory.tag: memory for memory in visit.misplaced if memory.tag in allowed}
    if not copies or visit.stop() or _is_paused(visit):
        return
    items = _released(visit, [id_ for id_ in copies if id_])
    unchanged = (item.id for item in items if item.text.text == copies[item.id].text)
    if moving := [RemoteCopy(id_, copies[id_].remote_id) for id_ in unchanged]:
        take_down(visit, moving)


def _released(visit: Visit, ids: Sequence[str]) -> list[Released]:
    with visit.workspace.reading() as session:
        items = release(visit.workspace, session, ids)
    rest = set(ids) - {item.id for item in items}
    if held_back := rest and list(_approved_among(visit, rest).values()):
        visit.problem = "The gate held back an approved item, so it was not sent."
        # Compiling them again revokes them, and tells the person why.
        with visit.workspace.writing() as session:
            session.execute(update(Fact).where(Fact.number.in_(held_back)).values(stale=True))
    return items


def _send_batch(visit: Visit, items: Sequence[Released]) -> bool:
    """True if a write got no answer."""
    if not items:
        return False
    batch = visit.ledger.announce([item.id for item in items])
    approved: Collection[str] = ()
    try:
        with visit.workspace.database.watching() as has_changed:
            for item in items:
                if visit.stop():
                    break
                # The person may have paused, or taken it back, while those before it were sent.
                if has_changed():
                    approved = () if _is_paused(visit) else _approved_among(visit, batch.log)
                if item.id in approved:
                    with visit.one_item():
                        _add(visit, item, batch)
    finally:
        visit.ledger.conclude(batch)
    return bool(batch.unanswered)


def _is_paused(visit: Visit) -> bool:
    with visit.workspace.reading() as session:
        return session.get_one(Endpoint, visit.endpoint.id).paused is not None


def _approved_among(visit: Visit, ids: Collection[str]) -> dict[str, int]:
    """The number of each one's fact."""
    approved = select(Publication.id, Fact.number).join(Fact).where(SHARED, Publication.id.in_(ids))
    with visit.workspace.reading() as session:
        return {row.id: row.number for row in session.execute(approved)}


def _add(visit: Visit, item: Released, batch: Batch) -> None:
    batch.tried.add(item.id)
    # Unanswered until shown otherwise, since an interrupt can come at any moment.
    batch.unanswered.add(item.id)
    try:
        answer = visit.adapter.add(item.id, item.text)
    except UnansweredError as error:
        if isinstance(error, SlowError) and not visit.adapter.idempotent:
            batch.slow[item.id] = None
        raise
    except EndpointError as error:
        batch.unanswered.remove(item.id)
        if isinstance(error, UnreachableError):
            batch.tried.remove(item.id)
        raise
    if isinstance(answer, Queued):
        batch.slow[item.id] = answer.ticket
    else:
        batch.stored[item.id] = answer
        batch.unanswered.remove(item.id)
