"""The vault's own settings and policies."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from reticent.store.tables.base import Base


class Header(Base):
    """The single row that describes the vault.

    `revision` rises with every change that a window should show. `store/counters.py` raises
    `knowledge_epoch` and `erasures`. `wiped_erasures` is how many of those are known to be gone
    from the file and its journal.
    """

    __tablename__ = "header"

    id: Mapped[int] = mapped_column(primary_key=True)
    owner_name: Mapped[str | None]
    fingerprint_key: Mapped[bytes]
    preferences: Mapped[dict[str, Any]] = mapped_column(default=dict)
    revision: Mapped[int] = mapped_column(default=0)
    knowledge_epoch: Mapped[int] = mapped_column(default=0)
    erasures: Mapped[int] = mapped_column(default=0)
    wiped_erasures: Mapped[int] = mapped_column(default=0)


class PolicyVersion(Base):
    __tablename__ = "policy_versions"

    version: Mapped[int] = mapped_column(primary_key=True)
    yaml: Mapped[str]
    created_at: Mapped[datetime]
