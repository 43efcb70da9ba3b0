"""The first half of a visit: deleting what should not be there, and reading back."""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress

from reticent.memory.lookup import chunks
from reticent.store.tables.cloud import Copy, Delivery
from reticent.sync import backlog
from reticent.sync.adapters.base import Listing
from reticent.sync.adapters.failures import RefusedError, UnreachableError
from reticent.sync.comparison import compare
from reticent.sync.ledger import RemoteCopy
from reticent.sync.visit import BATCH, Visit

STILL_THERE = "The server still returns a memory that it was told to delete."
UNACCOUNTED = (
    "The server has rewritten some of Reticent's entries, so a deleted text may live on in them. "
    "Check the endpoint, and delete the entries that are not Reticent's."
)


def reconcile(visit: Visit) -> None:
    """Delete what was withdrawn, came back or is there twice, and verify that it is gone."""
    failed = _delete(visit, stale_remote_copies(visit))
    _follow_queue(visit)
    if visit.stop():
        return
    listing = _survey(visit)
    strays = visit.ledger.adopt(listing)
    if untried := [copy for copy in strays if copy not in failed]:
        _delete(visit, untried)
        listing = _survey(visit)
        strays = visit.ledger.adopt(listing)
    visit.has_strays = bool(strays)
    visit.misplaced = [memory for memory in listing.memories if memory.misplaced]
    if strays and not visit.stop():
        visit.problem = visit.problem or STILL_THERE
    with visit.one_pass():
        _verify(visit, listing)
    # Later listings follow this visit's own writes, which a server may be slow to show.
    if not visit.has_read_back:
        with visit.workspace.reading() as session:
            visit.changed_there = compare(session, visit.endpoint, listing).changed
    visit.has_read_back = True


def take_down(visit: Visit, copies: Sequence[RemoteCopy]) -> None:
    """Delete copies that are still wanted, so that they are sent again."""
    visit.ledger.mark_lost([copy.id for copy in copies])
    _delete(visit, copies)
    visit.asked_to_delete -= {copy.id for copy in copies}
    reconcile(visit)


def stale_remote_copies(visit: Visit) -> list[RemoteCopy]:
    held = visit.remote_ids(backlog.to_delete(visit.endpoint).where(Delivery.copy == Copy.HELD))
    return [RemoteCopy(id_, remote_id) for id_, remote_id in held.items() if remote_id]


def _delete(visit: Visit, copies: Sequence[RemoteCopy]) -> set[RemoteCopy]:
    """Returns those whose deletion was asked for and failed."""
    visit.asked_to_delete |= {copy.id for copy in copies}
    failed: set[RemoteCopy] = set()
    with visit.one_pass():
        for batch in chunks(random.sample(copies, len(copies)), BATCH):
            answers: dict[RemoteCopy, bool] = {}
            try:
                for copy in batch:
                    if not visit.stop():
                        with visit.one_item():
                            _delete_one(visit, copy, answers)
            finally:
                visit.ledger.mark_deleted(answers)
                failed |= {copy for copy, agreed in answers.items() if not agreed}
    return failed


def _delete_one(visit: Visit, copy: RemoteCopy, answers: dict[RemoteCopy, bool]) -> None:
    answers[copy] = False
    try:
        visit.adapter.delete(copy.remote_id)
    except UnreachableError:
        del answers[copy]
        raise
    answers[copy] = True


def _follow_queue(visit: Visit) -> None:
    """Before the listing, so that it shows every write that has left the queue."""
    with visit.workspace.reading() as session:
        tickets = session.execute(backlog.queued(visit.endpoint)).all()
    is_queued = {}
    with visit.one_pass():
        for row in random.sample(tickets, len(tickets)):
            if not visit.stop():
                with visit.one_item():
                    is_queued[row.id] = visit.adapter.is_queued(row.ticket)
    visit.ledger.mark_queued(is_queued)


def _survey(visit: Visit) -> Listing:
    """Look for every item that is in question."""
    endpoint, now = visit.endpoint, visit.workspace.now()
    questions = (
        backlog.to_delete(endpoint),
        backlog.to_send(endpoint),
        backlog.watched(endpoint, now),
    )
    asked = {id_ for rows in questions for id_ in visit.remote_ids(rows)}
    listing = visit.adapter.listing(asked)
    visit.unlisted = asked - {memory.tag for memory in listing.memories}
    return listing


def _verify(visit: Visit, listing: Listing) -> None:
    """What the listing no longer shows must be missing from search and by its id as well."""
    owed = visit.remote_ids(backlog.to_delete(visit.endpoint))
    if owed and listing.unaccounted:
        visit.problem = UNACCOUNTED
        return
    unlisted = {id_: remote_id for id_, remote_id in owed.items() if id_ in visit.unlisted}
    hidden: dict[str, str] = {}
    # A server that refuses to search leaves the listing to speak for it.
    with suppress(RefusedError):
        found = visit.adapter.searchable(unlisted) if unlisted else ()
        hidden = {m.tag: m.remote_id for m in found if m.tag and m.tag in unlisted}
    absent = [id_ for id_, at in unlisted.items() if not at and id_ not in hidden]
    known = [RemoteCopy(id_, at) for id_, at in unlisted.items() if at and id_ not in hidden]
    try:
        for copy, is_there in _asked_by_id(visit, known):
            if is_there:
                hidden[copy.id] = copy.remote_id
            else:
                absent.append(copy.id)
    finally:
        if hidden:
            visit.problem = STILL_THERE
        visit.ledger.mark_held(hidden)
        visit.ledger.mark_absent(absent)


def _asked_by_id(visit: Visit, copies: Sequence[RemoteCopy]) -> Iterator[tuple[RemoteCopy, bool]]:
    """Without those about which the server fails to answer."""
    waiting = deque(random.sample(copies, len(copies)))
    answers: Iterator[bool] | None = None
    while waiting and not visit.stop():
        copy, is_there = waiting.popleft(), None
        with visit.one_item():
            answers = answers or visit.adapter.holds([p.remote_id for p in (copy, *waiting)])
            is_there = next(answers)
        if is_there is None:
            answers = None
        else:
            yield copy, is_there
