"""Where facts came from."""

from datetime import datetime

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from reticent.store.tables.base import Base
from reticent.values.chats import Sharing
from reticent.values.taxonomy import Reach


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
    `read_by` names the writer that read it, and `pretends_on` says that a role play goes on.
    """

    __tablename__ = "messages"

    id: Mapped[str] = mapped_column(primary_key=True)
    source_id: Mapped[str] = mapped_column(ForeignKey("sources.id"), index=True)
    said_at: Mapped[datetime | None]
    imported_at: Mapped[datetime]
    position: Mapped[int]
    has_drops: Mapped[bool] = mapped_column(default=False)
    reread: Mapped[bool] = mapped_column(default=False)
    read_by: Mapped[str] = mapped_column(default="", server_default="")
    pretends_on: Mapped[bool] = mapped_column(default=False, server_default="0")
    transcript_since: Mapped[datetime | None] = mapped_column(index=True)
    transcript: Mapped[str | None]
    # For each sentence that gave several facts, keyed hashes of their excerpts.
    shared_sentences: Mapped[list[list[str]] | None] = mapped_column(JSON(none_as_null=True))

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
    reach: Mapped[Reach] = mapped_column(default=Reach.SUBJECT, server_default="subject")
    # Whether its own message stated facts before it.
    follows_facts: Mapped[bool] = mapped_column(default=False, server_default="0")
    # Stored by a version that also took "Remember that ..." for such a request.
    doubtful: Mapped[bool] = mapped_column(default=False, server_default="0")
    confirmed: Mapped[bool] = mapped_column(default=False, server_default="0")

    message: Mapped[StoredMessage] = relationship(lazy="joined")
