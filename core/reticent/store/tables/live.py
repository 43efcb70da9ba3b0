"""What live use keeps: masked text, tokens, the proxy's settings and the activity log."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from reticent.live_items import TokenKind
from reticent.store.tables.base import Base


class MaskedText(Base):
    """What one alias replaced at one `position` of one masked text, known by a keyed hash.

    An entity has one alias and many spellings, so this is what makes restoring exact.
    """

    __tablename__ = "masked_texts"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    output: Mapped[bytes] = mapped_column(index=True)
    position: Mapped[int]
    alias: Mapped[str] = mapped_column(ForeignKey("aliases.name"), index=True)
    spelling_id: Mapped[int | None] = mapped_column(
        ForeignKey("spellings.id", ondelete="CASCADE"), index=True
    )
    text: Mapped[str]
    expires_at: Mapped[datetime | None] = mapped_column(index=True)


class TextAlias(Base):
    """Finds the alias of something that is not an entity, by a keyed hash of it and its scope."""

    __tablename__ = "text_aliases"

    key: Mapped[bytes] = mapped_column(primary_key=True)
    alias: Mapped[str] = mapped_column(ForeignKey("aliases.name"))


class AccessToken(Base):
    __tablename__ = "access_tokens"

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(unique=True)
    kind: Mapped[TokenKind]
    digest: Mapped[bytes] = mapped_column(unique=True)
    created_at: Mapped[datetime]
    last_used_at: Mapped[datetime | None]


class Upstream(Base):
    """The single row whose presence is the person's consent to the proxy."""

    __tablename__ = "upstream"

    id: Mapped[int] = mapped_column(primary_key=True)
    settings: Mapped[dict[str, Any]]
    api_key: Mapped[str | None]


class ClientRequest(Base):
    """A line of the activity log. It never holds a query, a message or a memory."""

    __tablename__ = "client_requests"

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime]
    client: Mapped[str]
    verified: Mapped[bool]
    channel: Mapped[str]
    action: Mapped[str]
    read: Mapped[list[str]] = mapped_column(JSON)
    written: Mapped[list[str]] = mapped_column(JSON)
    private: Mapped[bool]
    masked: Mapped[int]
    detail: Mapped[str]
