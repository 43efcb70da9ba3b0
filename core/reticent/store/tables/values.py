"""Private values, the entities they name, and fingerprints of what may not be kept."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from reticent.store.tables.base import Base
from reticent.values.taxonomy import BlockReason, Level


class Entity(Base):
    """One person or thing, however it is spelled."""

    __tablename__ = "entities"

    id: Mapped[int] = mapped_column(primary_key=True)
    privacy_type: Mapped[str]


class Spelling(Base):
    """A known value. It is `settled` once everything stored earlier was checked for it."""

    __tablename__ = "spellings"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    entity_id: Mapped[int] = mapped_column(
        ForeignKey("entities.id", ondelete="CASCADE"), index=True
    )
    text: Mapped[str]
    folded: Mapped[str] = mapped_column(unique=True)
    privacy_type: Mapped[str]
    level: Mapped[Level]
    settled: Mapped[bool] = mapped_column(default=False, index=True)

    entity: Mapped[Entity] = relationship()


class Mention(Base):
    __tablename__ = "mentions"

    fact_number: Mapped[int] = mapped_column(
        ForeignKey("facts.number", ondelete="CASCADE"), primary_key=True
    )
    spelling_id: Mapped[int] = mapped_column(
        ForeignKey("spellings.id", ondelete="CASCADE"), primary_key=True, index=True
    )


class Fingerprint(Base):
    """A keyed hash that finds a value in any text. `bucket` and `length` make that quick."""

    __tablename__ = "fingerprints"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[bytes] = mapped_column(unique=True)
    bucket: Mapped[int]
    length: Mapped[int]
    why: Mapped[BlockReason]
    privacy_type: Mapped[str]
    expires_at: Mapped[datetime | None] = mapped_column(index=True)
    # Whether the value is, or is about to be, cut out of what was stored before it was known.
    looked_back: Mapped[bool] = mapped_column(default=False)
    settled: Mapped[bool] = mapped_column(default=True, index=True)


class Tombstone(Base):
    """The keyed hash of a whole statement that may not be stored again."""

    __tablename__ = "tombstones"

    digest: Mapped[bytes] = mapped_column(primary_key=True)
    settled: Mapped[bool] = mapped_column(default=True, index=True)
