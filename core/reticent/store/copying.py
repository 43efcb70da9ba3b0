"""Making one database hold the rows of another."""

import hashlib
import marshal
from collections.abc import Collection, Iterator
from typing import Any

from sqlalchemy import Connection, MetaData, Table

from reticent.store.database import large_cache

_BATCH = 1000


def replace_rows(source: Connection, target: Connection, *, kept: Collection[str] = ()) -> None:
    """Make every table of `target` but the `kept` ones hold the rows of `source`.

    Rows that are the same in both stay, since a vault mostly differs little from its backup.
    """
    schema = MetaData()
    schema.reflect(source)
    # A row that differs is deleted and written again while others refer to it.
    target.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
    with large_cache(target):
        # Referring tables come later, so they get back what a deletion took with it.
        for table in schema.sorted_tables:
            if table.name not in {*kept, "alembic_version"}:
                _match_rows(source, target, table)
    # The numbers of deleted rows are not given out again either.
    for name, last in source.exec_driver_sql("SELECT name, seq FROM sqlite_sequence"):
        target.exec_driver_sql(
            "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", (last, name)
        )


def _match_rows(source: Connection, target: Connection, table: Table) -> None:
    present = {_digest(row): row[0] for row in _rows(target, table)}
    missing = {row[0] for row in _rows(source, table) if present.pop(_digest(row), None) is None}
    writer = target.connection.cursor()
    writer.executemany(f'DELETE FROM "{table.name}" WHERE rowid = ?', [*zip(present.values())])
    if missing:
        marks = ", ".join("?" * len(table.columns))
        rows: Any = (row[1:] for row in _rows(source, table) if row[0] in missing)
        writer.executemany(f'INSERT INTO "{table.name}" ({_names(table)}) VALUES ({marks})', rows)


def _rows(database: Connection, table: Table) -> Iterator[Any]:
    """Each after its rowid. Through the driver, so that no value is converted on the way."""
    reader = database.connection.cursor()
    reader.execute(f'SELECT rowid, {_names(table)} FROM "{table.name}"')
    while rows := reader.fetchmany(_BATCH):
        yield from rows


def _digest(row: tuple[Any, ...]) -> bytes:
    # Later versions of marshal also record which objects happen to be shared.
    return hashlib.blake2b(marshal.dumps(row[1:], 2), digest_size=16).digest()


def _names(table: Table) -> str:
    return ", ".join(f'"{column.name}"' for column in table.columns)
