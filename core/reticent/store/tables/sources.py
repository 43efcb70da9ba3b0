"""Where facts came from."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from reticent.chats import Sharing
from reticent.store.tables.base import Base


class Source(Base):
    """One conversation, known by a keyed hash. A forgotten one stays as a tombstone."""

    __tablename__ = "sources"

    id: Mapped[str] = mapped_column(primary_key=True)
    origin: Mapped[str]
    sharing: Mapped[Sharing]
    inferred: Mapped[bool]
    forgotten: Mapped[bool] = mapped_column(default=False)


class StoredMessage(Base):
    """An import record, and the transcript while it lasts.

    `reread` lets the next import read the message again, after a false alarm was undone.
    """

    __tablename__ = "messages"

    id: Mapped[str] = mapped_column(primary_key=True)
    source_id: Mapped[str] = mapped_column(ForeignKey("sources.id"), index=True)
    said_at: Mapped[datetime | None]
    imported_at: Mapped[datetime]
    position: Mapped[int]
    has_drops: Mapped[bool] = mapped_column(default=False)
    reread: Mapped[bool] = mapped_column(default=False)
    transcript_since: Mapped[datetime | None] = mapped_column(index=True)
    transcript: Mapped[str | None]

    source: Mapped[Source] = relationship(lazy="joined")

    def drop_transcript(self) -> None:
        self.transcript = self.transcript_since = None


class WatchedFile(Base):
    """A file in a watched folder, by keyed hashes of its path and of its size and time."""

    __tablename__ = "watched_files"

    path: Mapped[bytes] = mapped_column(primary_key=True)
    stamp: Mapped[bytes]


class ForgetRequest(Base):
    """What a chat asked to forget. Kept so that it also meets older chats imported later."""

    __tablename__ = "forget_requests"

    id: Mapped[int] = mapped_column(primary_key=True)
    message_id: Mapped[str] = mapped_column(ForeignKey("messages.id"))
    subject: Mapped[str]
    checked_up_to: Mapped[int] = mapped_column(default=0)

    message: Mapped[StoredMessage] = relationship(lazy="joined")
