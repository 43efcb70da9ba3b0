"""Approved texts, and receipts for what was forgotten."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from reticent.store.tables.base import Base


class ForgetReceipt(Base):
    __tablename__ = "receipts"

    id: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]
    facts: Mapped[int]
    # Whether the file was rebuilt since, so that no page holds what was forgotten.
    wiped: Mapped[bool] = mapped_column(default=False, server_default="0")


class Publication(Base):
    """One approved text under the random id that the cloud sees.

    Endpoints should hold exactly the publications that are not withdrawn. A text never changes: a
    downgrade withdraws one publication and makes another. Forgetting clears the text and the link
    to the fact, and keeps the id so that the deletion can be checked again.
    """

    __tablename__ = "publications"

    id: Mapped[str] = mapped_column(primary_key=True)
    fact_number: Mapped[int | None] = mapped_column(
        ForeignKey("facts.number", ondelete="SET NULL"), index=True
    )
    text: Mapped[str | None]
    approved_at: Mapped[datetime]
    withdrawn_at: Mapped[datetime | None] = mapped_column(index=True)
    receipt_id: Mapped[str | None] = mapped_column(ForeignKey("receipts.id"), index=True)
    # What detection said of the text when it was approved. Withdrawing clears it.
    analysis: Mapped[bytes | None]
    # What the sentence encoder made of the text, once it has read it. Withdrawing clears it.
    meaning: Mapped[bytes | None]
