"""The SQLCipher database, shared safely between threads and processes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Executable, QueuePool, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session
from sqlcipher3 import dbapi2

from reticent.errors import VaultError, WrongKeyError

_WAIT_SECONDS = 60
_WIPE_WAIT_MS = 3000
_CAUSES = {
    "SQLITE_FULL": "The disk is full, so the change was not saved.",
    "SQLITE_BUSY": "Another program has kept the vault busy for a minute; try again.",
    "SQLITE_READONLY": "The vault is read-only, so the change was not saved.",
    "SQLITE_CANTOPEN": "The vault's file cannot be opened; check its permissions.",
    "SQLITE_CORRUPT": "The vault's file is damaged.",
    "SQLITE_IOERR": "The disk failed or is full, so the vault could not be read or written.",
}


class Database:
    def __init__(self, path: Path, key: bytes) -> None:
        self._engine = create_engine(
            "sqlite://",
            module=dbapi2,
            creator=partial(_connect, path, key),
            poolclass=QueuePool,
            max_overflow=-1,
            hide_parameters=True,
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        event.listen(self._engine, "begin", _begin)
        self._writer = self._engine.execution_options(writes=True)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One consistent view. It does not wait for writers."""
        with _translated(), Session(self._engine, autoflush=False) as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction, committed on success. Writers take turns, so never nest it."""
        with (
            _translated(),
            Session(self._writer, expire_on_commit=False) as session,
            session.begin(),
        ):
            yield session

    def write_if_free(self, statement: Executable) -> None:
        """For bookkeeping that is not worth waiting or failing for."""
        with suppress(VaultError), self._waiting(0) as connection:
            connection.execute(statement)
            connection.commit()

    def wipe_journal(self) -> bool:
        """Overwrite deleted text in the file and empty the journal. False if a reader blocks it."""
        with self._waiting(_WIPE_WAIT_MS) as connection:
            cursor = connection.connection.cursor()
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return not cursor.fetchall()[0][0]

    @contextmanager
    def _waiting(self, milliseconds: int) -> Iterator[Connection]:
        with _translated(), self._writer.connect() as connection:
            cursor = connection.connection.cursor()
            cursor.execute(f"PRAGMA busy_timeout={milliseconds}")
            try:
                yield connection
            finally:
                cursor.execute(f"PRAGMA busy_timeout={_WAIT_SECONDS * 1000}")
                cursor.close()

    def close(self) -> None:
        self._engine.dispose()


def _connect(path: Path, key: bytes) -> Any:
    # mode=rw: a vault that has vanished must not come back as an empty file.
    connection = dbapi2.connect(
        f"{path.resolve().as_uri()}?mode=rw",
        uri=True,
        isolation_level=None,
        check_same_thread=False,
        timeout=_WAIT_SECONDS,
    )
    try:
        for pragma in (
            "cipher_log_level=NONE",
            f"key=\"x'{key.hex()}'\"",
            "journal_mode=WAL",
            "foreign_keys=ON",
            "secure_delete=ON",
            "temp_store=MEMORY",
            "cache_size=-32000",
        ):
            connection.execute(f"PRAGMA {pragma}")
    except dbapi2.Error:
        connection.close()
        raise
    return connection


def _begin(connection: Connection) -> None:
    # A plain BEGIN fails at once when a reader turns writer while another process writes.
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, dbapi2.Error) as error:
        name = getattr(getattr(error, "orig", error), "sqlite_errorname", "SQLITE_ERROR")
        code = "_".join(name.split("_")[:2])
        if code == "SQLITE_NOTADB":
            raise WrongKeyError(
                "The key does not open the vault, or its file is damaged."
            ) from None
        raise VaultError(_CAUSES.get(code, f"The vault's database failed with {name}.")) from None
