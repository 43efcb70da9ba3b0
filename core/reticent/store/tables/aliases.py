"""Aliases that were issued."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from reticent.store.tables.base import Base
from reticent.values.taxonomy import Scope


class Alias(Base):
    """An expired or forgotten alias keeps its row, without a value, so it is never reused."""

    __tablename__ = "aliases"

    name: Mapped[str] = mapped_column(primary_key=True)
    entity_id: Mapped[int | None] = mapped_column(
        ForeignKey("entities.id", ondelete="SET NULL"), index=True
    )
    spelling_id: Mapped[int | None] = mapped_column(
        ForeignKey("spellings.id", ondelete="SET NULL"), index=True
    )
    scope: Mapped[Scope]
    # The turn, session or task within which it holds.
    context: Mapped[str]
    expires_at: Mapped[datetime | None] = mapped_column(index=True)
