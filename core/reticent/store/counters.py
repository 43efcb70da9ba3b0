"""The header's counters, which triggers keep, so that no change can forget to raise one.

They tell each process when what it holds in memory is out of date, and when the file must be wiped.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from reticent.store.tables.settings import Header, PolicyVersion


def _replaced(column: str, table: str) -> str:
    differs = f"old.{column} IS NOT NULL AND new.{column} IS NOT old.{column}"
    return f"UPDATE OF {column} ON main.{table} WHEN {differs}"


_BOTH = (
    "DELETE ON main.spellings",
    _replaced("yaml", "policy_versions"),
    "INSERT ON main.header",  # Restoring a backup replaces it.
)
_COUNTED = {
    # Private text or a key has left a row, and may linger in the file's pages.
    "erasures": (
        *_BOTH,
        "INSERT ON main.receipts",
        "DELETE ON main.facts",
        "UPDATE OF text ON main.facts WHEN new.redacted",
        "DELETE ON main.excerpts",
        _replaced("said", "excerpts"),
        _replaced("transcript", "messages"),
        "DELETE ON main.forget_requests",
        _replaced("subject", "forget_requests"),
        "DELETE ON main.masked_texts",
        _replaced("api_key", "endpoints"),
        "UPDATE ON main.upstream",
        "DELETE ON main.upstream",
    ),
    # A known value has gone or changed. New ones need no count, since their ids rise.
    "knowledge_epoch": (
        *_BOTH,
        "DELETE ON main.fingerprints",
        "UPDATE ON main.fingerprints WHEN (new.why, new.privacy_type, new.expires_at IS NULL)"
        " IS NOT (old.why, old.privacy_type, old.expires_at IS NULL)",
        "UPDATE OF owner_name ON main.header",
    ),
}
# Temporary triggers belong to one connection, so neither the schema nor a migration knows of them.
TRIGGERS = tuple(
    f"CREATE TEMP TRIGGER IF NOT EXISTS {counter}_{number} AFTER {change} "
    f"BEGIN UPDATE header SET {counter} = {counter} + 1; END"
    for counter, changes in _COUNTED.items()
    for number, change in enumerate(changes)
)
_NEWEST_POLICY = select(func.coalesce(func.max(PolicyVersion.version), 0)).scalar_subquery()
_COUNTERS = select(Header.erasures, Header.knowledge_epoch, _NEWEST_POLICY)


class Counters(NamedTuple):
    erasures: int
    knowledge_epoch: int
    policy_version: int


def counters(session: Session) -> Counters:
    """With the session's own changes, which a loaded `Header` does not show."""
    return Counters(*session.execute(_COUNTERS).one())


def request_wipe(session: Session) -> None:
    """For old text that lingers although no row has changed."""
    session.execute(update(Header).values(erasures=Header.erasures + 1))


@contextmanager
def no_erasure(session: Session) -> Iterator[None]:
    """For deleting rows whose text lives on in others, which is not worth rebuilding the file."""
    before = counters(session).erasures
    yield
    session.flush()
    session.execute(update(Header).values(erasures=before))
