"""Messages on their way into the vault, and which of them it has yet to read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from reticent.ingest.marks import HOLE, Unmarked
from reticent.memory.lookup import chunks
from reticent.memory.workspace import Workspace
from reticent.pipeline.reading import Arrival, unmarked
from reticent.pipeline.screening import LEFT_OUT
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.sources import Source, StoredMessage
from reticent.values.chats import Conversation, Message
from reticent.values.taxonomy import Route

# In place of a writer, on a message that was marked private after it came in.
NEVER_AGAIN = "private"
_OPENING_LENGTH = 80


@dataclass(slots=True, kw_only=True)
class Incoming(Arrival):
    """`read_by` is what its record will say."""

    id: str
    source_id: str
    position: int
    conversation: Conversation
    read_by: str
    previous_id: str | None = None


def incoming(workspace: Workspace, conversations: Iterable[Conversation]) -> Iterator[Incoming]:
    hasher, writer = workspace.hasher, workspace.models.writer.version
    position = 0
    for chat in conversations:
        name, previous = chat.outside_id or _opening(chat), None
        source_id = hasher.digest("source", f"{chat.origin}\0{name}").hex()[:16]
        for message in chat.messages:
            said_at = message.said_at.timestamp() if message.said_at else ""
            id_ = hasher.digest("message", f"{source_id}\0{said_at}\0{message.text}").hex()
            position += 1
            yield Incoming(
                message=message,
                content=unmarked(message),
                id=id_,
                source_id=source_id,
                position=position,
                conversation=chat,
                read_by=writer,
                previous_id=previous,
            )
            previous = previous if message.private else id_


def _opening(conversation: Conversation) -> str:
    """Names a conversation that has no id, in a way that holds as it grows."""
    opening = ""
    for message in conversation.messages:
        opening += f"{message.said_at or ''}{message.text}"
        if len(opening) >= _OPENING_LENGTH:
            break
    return opening


def unread(workspace: Workspace, session: Session, batch: list[Incoming]) -> list[Incoming]:
    wanted = {each.id: each for each in batch if not each.message.private}
    records = select(StoredMessage.id, StoredMessage.read_by).where(~StoredMessage.reread)
    read_by = {
        row.id: row.read_by for row in session.execute(records.where(StoredMessage.id.in_(wanted)))
    }
    sources = select(Source.id).where(Source.id.in_({each.source_id for each in batch}))
    forgotten = set(session.scalars(sources.where(Source.forgotten)))
    for each in wanted.values():
        each.again = each.id in read_by
    return [
        each
        for each in wanted.values()
        if each.source_id not in forgotten
        and read_by.get(each.id) not in (each.read_by, workspace.models.writer.version, NEVER_AGAIN)
    ]


def _from_storage(workspace: Workspace) -> str:
    """Stored text lacks the assistant's turns, so the whole chat is still worth importing again."""
    return f"{workspace.models.writer.version}, from storage"


def read_by_older_writers(workspace: Workspace, session: Session) -> list[str]:
    """The messages of which something is still stored: newest chat first, each in its order."""
    quoted = exists().where(Excerpt.message_id == StoredMessage.id)
    done = workspace.models.writer.version, _from_storage(workspace), NEVER_AGAIN
    rows = select(StoredMessage.source_id, StoredMessage.id).where(
        StoredMessage.read_by.not_in(done),
        ~StoredMessage.reread,
        StoredMessage.transcript_since.is_not(None) | quoted,
    )
    chats: dict[str, list[str]] = {}
    newest_first = rows.order_by(StoredMessage.said_at.desc(), StoredMessage.position.desc())
    for source_id, message_id in session.execute(newest_first):
        chats.setdefault(source_id, []).append(message_id)
    return [message_id for chat in chats.values() for message_id in reversed(chat)]


def stored_messages(workspace: Workspace, message_ids: Iterable[str]) -> Iterator[Incoming]:
    """Each one's transcript or, once that has gone, the excerpts that its facts kept."""
    last: Incoming | None = None
    for chunk in chunks(message_ids, 64):
        with workspace.reading() as session:
            found = _stored(session, chunk, _from_storage(workspace))
        for each in found:
            each.previous_id = last.id if last and last.source_id == each.source_id else None
            yield (last := each)


def _stored(session: Session, ids: list[str], read_by: str) -> list[Incoming]:
    excerpts = select(Excerpt.message_id, Excerpt.said).join(Fact).order_by(Excerpt.id)
    quoted: dict[str, list[str]] = {}
    theirs = Excerpt.message_id.in_(ids), Fact.route != Route.DROP
    for message_id, said in session.execute(excerpts.where(*theirs)):
        quoted.setdefault(message_id, []).append(said)
    rows = session.scalars(select(StoredMessage).where(StoredMessage.id.in_(ids)))
    found = []
    for row in sorted(rows, key=lambda row: ids.index(row.id)):
        text = (row.transcript or "\n".join(quoted.get(row.id, ()))).replace(
            LEFT_OUT, f"\n{HOLE}\n"
        )
        source, message = row.source, Message(text, row.said_at)
        chat = Conversation(source.origin, (), sharing=source.sharing, inferred=source.inferred)
        found.append(
            Incoming(
                message=message,
                content=Unmarked(text, ()),
                id=row.id,
                source_id=source.id,
                position=row.position,
                conversation=chat,
                read_by=read_by,
            )
        )
    return found
