"""Facts, each of which is one item to review, and their history."""

from dataclasses import fields
from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from reticent.store.tables.base import Base
from reticent.store.tables.sources import StoredMessage
from reticent.values.statements import NOTHING, Statement, Value
from reticent.values.taxonomy import Kind, Level, Route, Scope, State, Topic


class Fact(Base):
    __tablename__ = "facts"
    __table_args__ = (
        Index("ix_facts_queue", "state", "subject", "confidence"),
        # The search index loads from this, and so decrypts none of the facts' own pages.
        Index("ix_facts_said", "number", "message_id", "said_at"),
        {"sqlite_autoincrement": True},
    )

    number: Mapped[int] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    key: Mapped[bytes] = mapped_column(index=True)
    # The message whose token budget this fact draws on.
    message_id: Mapped[str] = mapped_column(ForeignKey("messages.id"), index=True)
    said_at: Mapped[datetime | None]
    imported_at: Mapped[datetime]
    # Expiry counts from here: the import, or when the person had it proposed again.
    kept_since: Mapped[datetime]
    text: Mapped[str]
    detection: Mapped[dict[str, Any]]
    detector_version: Mapped[str]
    # What only one fact at a time can say, such as where the person lives.
    slot: Mapped[str | None] = mapped_column(index=True)

    stale: Mapped[bool] = mapped_column(default=True, index=True)
    policy_version: Mapped[int] = mapped_column(default=0)
    level: Mapped[Level] = mapped_column(default=Level.PL1)
    route: Mapped[Route] = mapped_column(default=Route.LOCAL_ONLY)
    rule: Mapped[str] = mapped_column(default="")
    reason: Mapped[str] = mapped_column(default="")
    confidence: Mapped[float] = mapped_column(default=0.0)
    subject: Mapped[str] = mapped_column(default="other")
    ladder: Mapped[list[dict[str, Any]]] = mapped_column(default=list)

    state: Mapped[State] = mapped_column(default=State.LOCAL)
    rung: Mapped[int] = mapped_column(default=NOTHING)
    public_text: Mapped[str | None] = mapped_column(index=True)
    # What the gate excuses `public_text` from, as a dict of `compile.gate.GateExemptions`.
    exemptions: Mapped[dict[str, Any]] = mapped_column(default=dict)
    traits: Mapped[dict[str, Any] | None] = mapped_column(index=True)
    scope: Mapped[Scope | None]
    expires_at: Mapped[datetime | None] = mapped_column(index=True)

    # The person picked this rung or text, or turned the item down, so recompiling keeps that.
    chosen: Mapped[bool] = mapped_column(default=False)
    asked_to_forget: Mapped[bool] = mapped_column(default=False)
    # It was withheld once, so only the person may approve it.
    needs_review: Mapped[bool] = mapped_column(default=False, server_default="0")
    archived: Mapped[bool] = mapped_column(default=False)
    redacted: Mapped[bool] = mapped_column(default=False)
    forget_at: Mapped[datetime | None] = mapped_column(index=True)
    superseded_by: Mapped[str | None]
    times_recalled: Mapped[int] = mapped_column(default=0, index=True)

    excerpts: Mapped[list["Excerpt"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="Excerpt.id"
    )
    entry: Mapped["SearchEntry | None"] = relationship(
        cascade="all, delete-orphan", passive_deletes=True
    )

    @property
    def is_undecided(self) -> bool:
        """It is kept locally, and neither the person nor a request has done anything with it."""
        touched = self.chosen or self.asked_to_forget or self.archived or self.redacted
        return self.state is State.LOCAL and not touched and self.forget_at is None

    @property
    def statement(self) -> Statement:
        """The fact as detection saw it, before the person's terms and later values apply."""
        found: dict[str, Any] = dict(self.detection, text=self.text)
        found["kind"] = Kind(found["kind"])
        found["values"] = tuple(Value(**v | {"level": Level(v["level"])}) for v in found["values"])
        found["topics"] = {Topic(name): score for name, score in found["topics"].items()}
        found["sensitivity"] = Level(found["sensitivity"])
        return Statement(**found)

    @statement.setter
    def statement(self, statement: Statement) -> None:
        found = _as_dict(statement)
        found["values"] = [_as_dict(value) for value in statement.values]
        self.text = found.pop("text")
        self.detection = found


def _as_dict(record: Statement | Value) -> dict[str, Any]:
    """Shallow, since `asdict` spends longer copying than the database does storing."""
    return {field.name: getattr(record, field.name) for field in fields(record)}


class Excerpt(Base):
    """The words in which one message stated a fact. It outlives the transcript."""

    __tablename__ = "excerpts"

    id: Mapped[int] = mapped_column(primary_key=True)
    fact_number: Mapped[int] = mapped_column(
        ForeignKey("facts.number", ondelete="CASCADE"), index=True
    )
    message_id: Mapped[str] = mapped_column(ForeignKey("messages.id"), index=True)
    said: Mapped[str]

    message: Mapped[StoredMessage] = relationship(lazy="joined")


class Withholding(Base):
    """A fact that a request to forget holds back."""

    __tablename__ = "withholdings"

    request_id: Mapped[int] = mapped_column(
        ForeignKey("forget_requests.id", ondelete="CASCADE"), primary_key=True
    )
    fact_number: Mapped[int] = mapped_column(
        ForeignKey("facts.number", ondelete="CASCADE"), primary_key=True, index=True
    )


class SearchEntry(Base):
    """A fact's hashed words and its embedding."""

    __tablename__ = "search_entries"

    fact_number: Mapped[int] = mapped_column(
        ForeignKey("facts.number", ondelete="CASCADE"), primary_key=True
    )
    words: Mapped[bytes]
    vector: Mapped[bytes]


class Meaning(Base):
    """What the sentence encoder made of a fact. It comes later, and goes with the entry."""

    __tablename__ = "meanings"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    fact_number: Mapped[int] = mapped_column(
        ForeignKey("search_entries.fact_number", ondelete="CASCADE"), unique=True
    )
    vector: Mapped[bytes]


class Event(Base):
    """Something that happened. `detail` never holds the person's words."""

    __tablename__ = "events"

    id: Mapped[int] = mapped_column(primary_key=True)
    fact_number: Mapped[int | None] = mapped_column(
        ForeignKey("facts.number", ondelete="CASCADE"), index=True
    )
    at: Mapped[datetime]
    action: Mapped[str] = mapped_column(index=True)
    detail: Mapped[str] = mapped_column(default="")
    policy_version: Mapped[int | None]
