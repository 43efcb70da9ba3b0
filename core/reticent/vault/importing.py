"""Bringing chats and notes into the vault."""

import os
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.chats import Conversation, Message, Sharing
from reticent.compile.suggestions import suggest_facts
from reticent.detect.labelled.answers import secrets_in_answer
from reticent.detect.merge import with_spans
from reticent.errors import InputError
from reticent.escapes import without_invisibles
from reticent.findings import Analysis
from reticent.ingest.marks import Unmarked, remove_marked
from reticent.ingest.sources import read_conversations, read_note, read_text
from reticent.items import Changes, ImportSummary
from reticent.limits import TEXT_CHARACTERS, require_within
from reticent.loopback import LoopbackChat
from reticent.progress import Progress
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.sources import Source, StoredMessage
from reticent.taxonomy import OFFERED, Level
from reticent.text import fold
from reticent.vault.steps.compiling import compile_facts
from reticent.vault.steps.erasing import erase_facts, erase_spellings
from reticent.vault.steps.intake import Arrival, Intake, keep_out
from reticent.vault.steps.lookup import chunks, facts_numbered
from reticent.vault.steps.merging import Merger
from reticent.vault.steps.parts import mended_parts
from reticent.vault.steps.settling import announce, recheck, settle
from reticent.vault.steps.withholding import release_restated
from reticent.vault.steps.workspace import UseCase, Workspace

_BATCH = 64
_OPENING_LENGTH = 80
_Item = TypeVar("_Item")


class Importing(UseCase):
    def import_files(
        self, *paths: str | os.PathLike[str], progress: Progress | None = None
    ) -> ImportSummary:
        """Import files, folders and zips. Running it again adds only what is new."""
        summary, progress = ImportSummary(), progress or Progress()
        chats = read_conversations([Path(p) for p in paths], summary.read, progress.cancel.is_set)
        return import_conversations(self._workspace, chats, summary, progress)

    def import_text(self, text: str, *, progress: Progress | None = None) -> ImportSummary:
        """Import what was pasted: a chat export, a list of memories or plain text."""
        summary = ImportSummary()
        chats = read_text(text, summary.read)
        return import_conversations(self._workspace, chats, summary, progress)

    def add(self, text: str, *, origin: str = "Note", inferred: bool = False) -> ImportSummary:
        """Remember a note, which is `inferred` if an assistant wrote it. It waits for review."""
        require_within(len(text), TEXT_CHARACTERS, "A note")
        if not fold(text):
            raise InputError("The note is empty.")
        text = text.encode(errors="replace").decode()
        notes = read_note(text, self._workspace.now(), inferred=inferred)
        return import_conversations(
            self._workspace, [Conversation(origin, notes, inferred=inferred)]
        )


def import_conversations(
    workspace: Workspace,
    conversations: Iterable[Conversation],
    summary: ImportSummary | None = None,
    progress: Progress | None = None,
) -> ImportSummary:
    """Each batch commits on its own, so review can begin and an interrupted import resumes."""
    summary, progress = summary or ImportSummary(), progress or Progress()
    started, changes = workspace.now(), Changes()
    try:
        batches = chunks(_incoming(workspace, conversations), _BATCH)
        read = ((b, _analysed(workspace, b), summary.read.done_bytes) for b in batches)
        with closing(_one_ahead(read)) as analysed:
            for batch, unread, done_bytes in analysed:
                _store_batch(workspace, batch, unread, summary, started, changes)
                progress.report(done_bytes, summary.read.total_bytes)
                if progress.cancel.is_set():
                    break
    finally:
        # Even a failed import may have learned a secret that an earlier batch stored.
        recheck(workspace, changes)
    summary.cancelled = progress.cancel.is_set()
    summary.taken_back = announce(workspace, settle(workspace, changes=changes))
    summary.asked_to_forget = changes.withheld
    with workspace.reading() as session:
        offered = select(Fact.id).where(Fact.imported_at == started, Fact.state.in_(OFFERED))
        summary.proposed = len(session.scalars(offered).all()) if summary.new_messages else 0
    return summary


def _one_ahead(items: Iterator[_Item]) -> Generator[_Item, None, None]:
    """Makes each item while the one before is in use, so the models run while rows are stored."""
    with ThreadPoolExecutor(1, thread_name_prefix="import") as pool:
        coming = pool.submit(lambda: next(items, None))
        while (item := coming.result()) is not None:
            coming = pool.submit(lambda: next(items, None))
            yield item


@dataclass(slots=True)
class _Incoming:
    id: str
    source_id: str
    position: int
    conversation: Conversation
    message: Message
    content: Unmarked
    readings: list[tuple[str, Analysis]] = field(default_factory=list, repr=False)


def _incoming(workspace: Workspace, conversations: Iterable[Conversation]) -> Iterator[_Incoming]:
    digest, position = workspace.hasher.digest, 0
    for conversation in conversations:
        name = conversation.outside_id or _opening(conversation)
        source_id = digest("source", f"{conversation.origin}\0{name}").hex()[:16]
        for message in conversation.messages:
            said_at = message.said_at.timestamp() if message.said_at else ""
            id_ = digest("message", f"{source_id}\0{said_at}\0{message.text}").hex()
            position += 1
            content = remove_marked(without_invisibles(message.text))
            yield _Incoming(id_, source_id, position, conversation, message, content)


def _opening(conversation: Conversation) -> str:
    """Names a conversation that has no id, in a way that holds as it grows."""
    opening = ""
    for message in conversation.messages:
        opening += f"{message.said_at or ''}{message.text}"
        if len(opening) >= _OPENING_LENGTH:
            break
    return opening


def _analysed(workspace: Workspace, batch: list[_Incoming]) -> list[_Incoming]:
    """The unread messages. Detection is slow, so it runs while others are free to write."""
    with workspace.reading() as session:
        unread, analyse = _unread(session, batch), workspace.analyser(session, picking=True)
        model = workspace.preferences(session).proposing_model
    for each in (each for each in unread if each.message.parts):
        each.content = remove_marked("\n".join(mended_parts(each.message.parts, analyse)).strip())
    for each, found in zip(unread, analyse([e.content.text for e in unread]), strict=True):
        analysis = with_spans(found, secrets_in_answer(each.message.replying_to, each.content.text))
        each.readings = [(each.content.text, analysis)]
        if model and analysis.checked and all(span.level < Level.PL4 for span in analysis.spans):
            facts = suggest_facts(LoopbackChat(model.url, model.model).ask_json, each.content.text)
            each.readings += zip(facts, analyse(facts), strict=True)
    return unread


def _store_batch(
    workspace: Workspace,
    batch: list[_Incoming],
    unread: list[_Incoming],
    summary: ImportSummary,
    started: datetime,
    changes: Changes,
) -> None:
    with workspace.reading() as session:
        stricter = _stricter_sources(session, batch)
    private = [each for each in batch if each.message.private]
    summary.private_messages += len(private)
    if unread or private or stricter:
        with workspace.writing() as session:
            unread = _unread(session, unread)
            _restrict(session, stricter)
            changes.deleted += _keep_out_private(workspace, session, private, unread)
            arrivals = list(_arrivals(session, unread, started))
            admitted = Intake(workspace, session, summary).admit(arrivals)
            facts_to_compile = Merger(workspace, session, summary).store(admitted)
            release_restated(workspace, session, [each.id for each in unread])
            compiled = Changes()
            compile_facts(workspace, session, facts_to_compile, compiled)
            changes.revoked += compiled.revoked
    summary.new_messages += len(unread)
    summary.known_messages += len(batch) - len(private) - len(unread)


def _unread(session: Session, batch: list[_Incoming]) -> list[_Incoming]:
    wanted = {each.id: each for each in batch if not each.message.private}
    read = select(StoredMessage.id).where(StoredMessage.id.in_(wanted), ~StoredMessage.reread)
    sources = select(Source.id).where(Source.id.in_({each.source_id for each in batch}))
    done = {*session.scalars(read), *session.scalars(sources.where(Source.forgotten))}
    return [each for each in wanted.values() if done.isdisjoint((each.id, each.source_id))]


def _stricter_sources(session: Session, batch: list[_Incoming]) -> dict[str, Sharing]:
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
    workspace: Workspace, session: Session, private: list[_Incoming], unread: list[_Incoming]
) -> int:
    """Returns how many facts were erased."""
    erased = 0
    for each in (*private, *unread):
        for marked in each.content.marked:
            keep_out(workspace, session, marked, tagged=True)
    for each in private:
        keep_out(workspace, session, each.content.text, tagged=False)
        if stored := session.get(StoredMessage, each.id):  # It came in before it had its mark.
            stored.drop_transcript()
            stored.reread = False
            its_facts = select(Excerpt.fact_number).where(Excerpt.message_id == each.id)
            facts = facts_numbered(session, session.scalars(its_facts).all())
            erase_spellings(session, erase_facts(workspace, session, facts))
            erased += len(facts)
    return erased


def _arrivals(session: Session, unread: list[_Incoming], now: datetime) -> Iterator[Arrival]:
    known = select(Source).where(Source.id.in_({each.source_id for each in unread}))
    sources = {source.id: source for source in session.scalars(known)}
    again = select(StoredMessage).where(StoredMessage.id.in_([each.id for each in unread]))
    rows = {row.id: row for row in session.scalars(again)}
    for each in unread:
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
        row.imported_at, row.reread, row.has_drops = now, False, False
        session.add(row)
        for number, (text, analysis) in enumerate(each.readings):
            yield Arrival(row, text, analysis, each.message.is_memory or number > 0, number > 0)
