"""Giving facts and approved texts their meanings, with no lock held.

The encoder would slow an import, so it runs afterwards: in the background, or for a search.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import Executable, LargeBinary, Row, bindparam, func, select, update
from sqlalchemy.dialects.sqlite import insert

from reticent.errors import ReticentError
from reticent.memory.lookup import chunks
from reticent.memory.sharing.outbox import LIVE
from reticent.memory.workspace import Workspace
from reticent.recall.vectors import pack_vector
from reticent.store.tables.facts import Fact, Meaning, SearchEntry
from reticent.store.tables.publications import Publication

_Key = TypeVar("_Key")
_BATCH = 32
_FEWEST, _MOST, _PATIENCE = 4, 250, 250_000

# Each stores nothing if the text was forgotten, cut or reworded while the encoder read it.
_OF_FACT = (
    insert(Meaning)
    .from_select(
        ["fact_number", "vector"],
        select(Fact.number, bindparam("packed", type_=LargeBinary))
        .join(SearchEntry)
        .where(Fact.number == bindparam("key"), Fact.text == bindparam("read")),
    )
    .on_conflict_do_nothing()
)
_OF_PUBLICATION = (
    update(Publication)
    .where(Publication.id == bindparam("key"), Publication.text == bindparam("read"), LIVE)
    .values(meaning=bindparam("packed"))
)


def allowance(waiting: int) -> int:
    """How many texts one search encodes. Of a long backlog it could only make a dent."""
    return min(max(_PATIENCE // max(waiting, 1), _FEWEST), _MOST)


def encode_facts(workspace: Workspace, numbers: Iterable[int]) -> dict[int, bytes]:
    texts = select(Fact.number, Fact.text).join(SearchEntry)
    with workspace.reading() as session:
        parts = (session.execute(texts.where(Fact.number.in_(c))) for c in chunks(numbers))
        rows = [row for part in parts for row in part]
    return _encode(workspace, rows, _OF_FACT)


def encode_publications(workspace: Workspace, ids: Iterable[str]) -> dict[str, bytes]:
    texts = select(Publication.id, Publication.text).where(LIVE)
    with workspace.reading() as session:
        parts = (session.execute(texts.where(Publication.id.in_(c))) for c in chunks(ids))
        rows = [row for part in parts for row in part if row.text]
    return _encode(workspace, rows, _OF_PUBLICATION)


def encode_backlog(workspace: Workspace, is_stopped: Callable[[], bool]) -> None:
    """Approved texts first, then facts from the newest. It gives way to an import."""
    with suppress(ReticentError):  # A busy or locked vault gets its turn next time.
        newest = _newest_fact(workspace)
        with workspace.reading() as session:
            unread = select(Publication.id).where(LIVE, Publication.meaning.is_(None))
            ids = session.scalars(unread).all()
            rest = select(Fact.number).where(Fact.number.not_in(select(Meaning.fact_number)))
            numbers = sorted(session.scalars(rest), reverse=True)

        def batches(keys: Iterable[_Key]) -> Iterable[list[_Key]]:
            for batch in chunks(keys, _BATCH):
                if is_stopped() or _newest_fact(workspace) != newest:
                    return
                yield batch

        for some_ids in batches(ids):
            encode_publications(workspace, some_ids)
        for some_numbers in batches(numbers):
            encode_facts(workspace, some_numbers)


def _newest_fact(workspace: Workspace) -> int | None:
    with workspace.reading() as session:
        return session.scalar(select(func.max(Fact.number)))


def _encode(
    workspace: Workspace, rows: Sequence[Row[*tuple[Any, ...]]], store: Executable
) -> dict[Any, bytes]:
    if not rows:
        return {}
    packed = map(pack_vector, workspace.models.encode([text for _, text in rows]))
    found = [
        {"key": key, "read": text, "packed": vector}
        for (key, text), vector in zip(rows, packed, strict=True)
    ]
    workspace.database.write_if_free(store, found)
    return {each["key"]: each["packed"] for each in found}
