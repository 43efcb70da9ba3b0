"""Taking conversations through the pipeline and into the vault, a batch at a time."""

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.items import Changes, ImportSummary
from reticent.memory.compiling.drafting import Drafting
from reticent.memory.compiling.storing import finish_compiling
from reticent.memory.forgetting.erasing import erase_facts, erase_spellings
from reticent.memory.forgetting.withholding import stop_withholding_restated
from reticent.memory.importing.incoming import NEVER_AGAIN, Incoming, incoming, unread
from reticent.memory.importing.intake import Intake, keep_out
from reticent.memory.importing.merging import Merger
from reticent.memory.importing.reading import BatchReader
from reticent.memory.lookup import chunks, facts_numbered
from reticent.memory.settling import announce, recheck, settle
from reticent.memory.workspace import Workspace
from reticent.progress import Progress
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.sources import Source, StoredMessage
from reticent.values.chats import Conversation, Sharing
from reticent.values.taxonomy import OFFERED

_BATCH = 64
_Item = TypeVar("_Item")


def import_conversations(
    workspace: Workspace,
    conversations: Iterable[Conversation],
    summary: ImportSummary | None = None,
    progress: Progress | None = None,
) -> ImportSummary:
    messages = incoming(workspace, conversations)
    return import_messages(workspace, messages, summary or ImportSummary(), progress or Progress())


def import_messages(
    workspace: Workspace, messages: Iterable[Incoming], summary: ImportSummary, progress: Progress
) -> ImportSummary:
    """Each batch commits on its own, so review can begin and an interrupted import resumes."""
    started, changes, reader = workspace.now(), Changes(), BatchReader(workspace)
    try:
        read = ((b, reader.read(b), summary.read.done_bytes) for b in chunks(messages, _BATCH))
        with closing(_one_ahead(read)) as analysed:
            for batch, fresh, done_bytes in analysed:
                _store_batch(workspace, batch, fresh, summary, started, changes)
                progress.report(done_bytes, summary.read.total_bytes)
                if progress.cancel.is_set():
                    break
    finally:
        # Even a failed import may have learned a secret that an earlier batch stored.
        recheck(workspace, changes)
    if summary.reread_messages:
        workspace.drop_caches()  # The index takes in new facts, and would miss the reworded ones.
    summary.cancelled = progress.cancel.is_set()
    summary.taken_back = announce(workspace, settle(workspace, changes=changes))
    summary.asked_to_forget = changes.withheld
    with workspace.reading() as session:
        offered = select(Fact.id).where(Fact.imported_at == started, Fact.state.in_(OFFERED))
        summary.proposed = (
            len(session.scalars(offered).all())
            if summary.new_messages or summary.reread_messages
            else 0
        )
    return summary


def _one_ahead(items: Iterator[_Item]) -> Generator[_Item, None, None]:
    """Makes each item while the one before is in use, so the models run while rows are stored."""
    with ThreadPoolExecutor(1, thread_name_prefix="import") as pool:
        coming = pool.submit(lambda: next(items, None))
        while (item := coming.result()) is not None:
            coming = pool.submit(lambda: next(items, None))
            yield item


def _store_batch(
    workspace: Workspace,
    batch: list[Incoming],
    fresh: list[Incoming],
    summary: ImportSummary,
    started: datetime,
    changes: Changes,
) -> None:
    with workspace.reading() as session:
        stricter = _stricter_sources(session, batch)
    private = [each for each in batch if each.message.private]
    summary.private_messages += len(private)
    if fresh or private or stricter:
        with workspace.writing() as session:
            fresh = unread(workspace, session, fresh)
            _restrict(session, stricter)
            changes.deleted += _keep_out_private(workspace, session, private, fresh)
            admitted = Intake(workspace, session, summary).admit([*_rows(session, fresh, started)])
            facts = Merger(workspace, session, summary, started).store(admitted)
            stop_withholding_restated(
                workspace, session, [each.id for each in fresh if not each.again]
            )
            drafting = Drafting(workspace, session, facts) if facts else None
        if drafting:
            finish_compiling(workspace, drafting, compiled := Changes())
            changes.revoked += compiled.revoked
    new = sum(not each.again for each in fresh)
    summary.new_messages += new
    summary.reread_messages += len(fresh) - new
    summary.known_messages += len(batch) - len(private) - new


def _stricter_sources(session: Session, batch: list[Incoming]) -> dict[str, Sharing]:
    """Sources that were imported before and now allow less."""
    asked, order = {each.source_id: each.conversation.sharing for each in batch}, list(Sharing)
    return {
        source.id: asked[source.id]
        for source in session.scalars(select(Source).where(Source.id.in_(asked)))
        if order.index(asked[source.id]) > order.index(source.sharing)
    }


def _restrict(session: Session, stricter: dict[str, Sharing]) -> None:
    for source_id, sharing in stricter.items():
        session.get_one(Source, source_id).sharing = sharing
        theirs = select(Excerpt.fact_number).join(StoredMessage).filter_by(source_id=source_id)
        for fact in facts_numbered(session, session.scalars(theirs).all()):
            fact.stale = fact.entry is not None


def _keep_out_private(
    workspace: Workspace, session: Session, private: list[Incoming], fresh: list[Incoming]
) -> int:
    """Returns how many facts were erased."""
    erased = 0
    for each in (*private, *fresh):
        for marked in each.content.marked:
            keep_out(workspace, session, marked, tagged=True)
    for each in private:
        keep_out(workspace, session, each.content.text, tagged=False)
        if stored := session.get(StoredMessage, each.id):  # It came in before it had its mark.
            stored.drop_transcript()
            stored.reread, stored.read_by = False, NEVER_AGAIN
            its_facts = select(Excerpt.fact_number).where(Excerpt.message_id == each.id)
            facts = facts_numbered(session, session.scalars(its_facts).all())
            erase_spellings(session, erase_facts(workspace, session, facts))
            erased += len(facts)
    return erased


def _rows(
    session: Session, fresh: list[Incoming], now: datetime
) -> Iterator[tuple[StoredMessage, Incoming]]:
    known = select(Source).where(Source.id.in_({each.source_id for each in fresh}))
    sources = {source.id: source for source in session.scalars(known)}
    stored = select(StoredMessage).where(StoredMessage.id.in_([each.id for each in fresh]))
    rows = {row.id: row for row in session.scalars(stored)}
    for each in fresh:
        chat = each.conversation
        if each.source_id not in sources:
            sources[each.source_id] = Source(
                id=each.source_id, origin=chat.origin, sharing=chat.sharing, inferred=chat.inferred
            )
        row = rows.get(each.id) or StoredMessage(
            id=each.id,
            source=sources[each.source_id],
            said_at=each.message.said_at,
            position=each.position,
        )
        if not each.again:
            row.imported_at, row.reread, row.has_drops = now, False, False
        session.add(row)
        yield row, each
