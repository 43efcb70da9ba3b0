"""Endpoints, and what each was sent. No table here holds an item's text."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from reticent.cloud_items import Action, EndpointKind
from reticent.store.tables.base import Base


class Endpoint(Base):
    """A removed endpoint keeps its row, without the key, so that receipts stay true."""

    __tablename__ = "endpoints"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    kind: Mapped[EndpointKind]
    url: Mapped[str]
    user_id: Mapped[str]
    api_key: Mapped[str | None]
    paused: Mapped[str | None]
    key_refused: Mapped[bool] = mapped_column(default=False)
    leaving: Mapped[bool] = mapped_column(default=False)
    removed: Mapped[bool] = mapped_column(default=False)

    problem: Mapped[str | None]
    failures: Mapped[int] = mapped_column(default=0)
    # Our own back-off, which the person may cut short, and the server's, which they may not.
    retry_at: Mapped[datetime | None]
    busy_until: Mapped[datetime | None]
    synced_at: Mapped[datetime | None]
    read_back_at: Mapped[datetime | None]


class Copy(StrEnum):
    """What is known of a publication at an endpoint."""

    UNSURE = "unsure"
    HELD = "held"
    DELETED = "deleted"  # So the endpoint says; it is `gone` once that was read back.
    GONE = "gone"


class Delivery(Base):
    """Written before a publication is sent, and kept after it is gone as its tombstone.

    `unanswered` counts writes that may still land, of which the last left at `sent_at`.
    `ticket` names that write while the endpoint says that it is queued.
    One that has a `gone_at` and is not `gone` has come back.
    """

    __tablename__ = "deliveries"

    endpoint_id: Mapped[int] = mapped_column(ForeignKey("endpoints.id"), primary_key=True)
    publication_id: Mapped[str] = mapped_column(
        ForeignKey("publications.id"), primary_key=True, index=True
    )
    copy: Mapped[Copy]
    remote_id: Mapped[str | None]
    unanswered: Mapped[int]
    sent_at: Mapped[datetime | None]
    wait_until: Mapped[datetime | None]
    gone_at: Mapped[datetime | None]
    ticket: Mapped[str | None]


class SentRequest(Base):
    __tablename__ = "sent_requests"

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime]
    endpoint_id: Mapped[int] = mapped_column(ForeignKey("endpoints.id"))
    action: Mapped[Action]
    publication_id: Mapped[str | None] = mapped_column(ForeignKey("publications.id"))
    confirmed: Mapped[bool]
