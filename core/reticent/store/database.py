"""The SQLCipher database, shared safely between threads and processes."""

import json
import logging
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Condition
from typing import Any

from sqlalchemy import Connection, Executable, QueuePool, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session
from sqlcipher3 import dbapi2

from reticent.errors import VaultError
from reticent.store.files import create_private, remove_database

DAMAGED = "The vault's file is damaged; restore a backup."
KEY_CHANGED = "Another program changed the vault's key; open the vault again."
_REPLACED = "Another program restored, upgraded or deleted the vault; open it again."
_WAIT_SECONDS = 60
_WIPE_WAIT_MS, _BRIEF_WAIT_MS = 3000, 50
_STEPS_BETWEEN_LOOKS = 5000
_CACHE_KIB, _LARGE_CACHE_KIB = 32_000, 400_000
_CAUSES = {
    "SQLITE_FULL": "The disk is full, so the change was not saved.",
    "SQLITE_BUSY": "Another program has kept the vault busy for a minute; try again.",
    "SQLITE_READONLY": "The vault is read-only, so the change was not saved.",
    "SQLITE_CANTOPEN": "The vault's file cannot be opened; check its permissions.",
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_NOTADB": DAMAGED,
    "SQLITE_IOERR": "The disk failed or is full, so the vault could not be read or written.",
}
_NEVER_THE_KEY = "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY"


class Database:
    """`is_key_outdated` is asked after a failure, since to SQLite a wrong key looks like damage.

    `on_write`, if it is set, is shown each writing session as it begins. `triggers` are made on
    each connection before it first writes.
    """

    def __init__(
        self, path: Path, key: bytes, is_key_outdated: Callable[[bytes], bool] = lambda key: False
    ) -> None:
        self.path = path.resolve()
        self.on_write: Callable[[Session], None] | None = None
        self.triggers: Sequence[str] = ()
        self._key = key
        self._is_key_outdated = is_key_outdated
        self._file = path.stat()
        self.is_writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
        # Told so, SQLite reads it without making a journal, and it can still be backed up.
        self.is_read_only = not self.is_writable and not Path(f"{path}-wal").exists()
        self._edition: int | None = None
        self._idle, self._users = Condition(), 0
        self._writers = 0
        self._engine = create_engine(
            "sqlite://",
            module=dbapi2,
            creator=self._connect,
            poolclass=QueuePool,
            max_overflow=-1,
            # A commit empties the page cache of every connection but its own.
            pool_use_lifo=True,
            hide_parameters=True,
            logging_name="vault",
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        # A program that turns on SQLAlchemy's debug log would otherwise get every row in it.
        logging.getLogger("sqlalchemy.engine.Engine.vault").disabled = True
        event.listen(self._engine, "begin", self._begin)
        self._writer = self._engine.execution_options(writes=True)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One consistent view. It does not wait for writers."""
        with self._in_use(), Session(self._engine, autoflush=False) as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction, committed on success. Writers take turns, so never nest it."""
        with (
            self._in_use(writers=1),
            Session(self._writer, expire_on_commit=False) as session,
            session.begin(),
        ):
            if self.on_write:
                self.on_write(session)
            yield session

    @contextmanager
    def watching(self) -> Iterator[Callable[[], bool]]:
        """A cheap question: may anything have been committed since it was last asked?"""
        with self._in_use():
            connection = self._connect()
        seen = None

        def has_changed() -> bool:
            nonlocal seen
            before, seen = seen, None
            # Whoever reads the change meets the failure too, and can explain it.
            with suppress(dbapi2.Error, VaultError):
                self._require_same_file()
                seen = connection.execute("PRAGMA data_version").fetchall()
            return seen is None or seen != before

        with closing(connection):
            yield has_changed

    @contextmanager
    def rebuilding(self) -> Iterator[Connection]:
        """A transaction in which dropping a table does not cascade to the rows that refer to it."""
        with self._in_use(), self._writer.connect() as connection:
            connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
            try:
                with connection.begin():
                    yield connection
            finally:
                connection.invalidate()

    def start_edition(self, connection: Connection) -> None:
        """Once this transaction commits, other programs must open the vault anew."""
        edition = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        connection.exec_driver_sql(f"PRAGMA user_version={edition + 1}")
        self._edition = None

    def write_if_free(
        self, statement: Executable, rows: Sequence[Mapping[str, object]] | None = None
    ) -> None:
        """For bookkeeping that is not worth waiting or failing for."""
        with suppress(VaultError), self._waiting(0) as connection:
            connection.execute(statement, rows)
            connection.commit()

    def wipe(self, *, give_way: bool = False) -> bool:
        """Leave no deleted text in the file or its journal. False if that has to wait.

        A reader or a full disk makes it wait, and neither may keep the vault from opening.
        With `give_way`, so does a thread that wants to write, until the new pages are being saved.
        """
        with suppress(VaultError):
            # Behind a reader, each rebuild would only add a copy of the vault to the journal.
            if self.empty_journal(briefly=give_way):
                # secure_delete misses stale copies that page splits leave.
                self._vacuum(lambda: give_way and self._writers > 0)
                return self.empty_journal()
        return False

    def empty_journal(self, *, briefly: bool = False) -> bool:
        """False if a reader blocks it."""
        with self._waiting(_BRIEF_WAIT_MS if briefly else _WIPE_WAIT_MS) as connection:
            cursor = connection.connection.cursor()
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return not cursor.fetchall()[0][0]

    def copy_to(self, path: Path, key: bytes) -> None:
        """Write one consistent view, without its free pages, to a new database."""
        remove_database(path)
        create_private(path).close()
        with self._in_use(), closing(self._connect()) as connection:
            target = f"{path.resolve().as_uri()}?mode=rw"
            connection.execute("ATTACH ? AS copy KEY ?", (target, f"x'{key.hex()}'"))
            for statement in (
                "PRAGMA copy.journal_mode=OFF",
                "BEGIN",
                "SELECT sqlcipher_export('copy')",
                "COMMIT",
            ):
                connection.execute(statement).fetchall()

    def rekey(self, key: bytes) -> None:
        """Encrypt every page anew, in one transaction. This process's other threads wait."""
        with self._idle:
            if not self._idle.wait_for(lambda: not self._users, _WAIT_SECONDS):
                raise VaultError("The vault is busy, so its key was not changed; try again.")
            # SQLCipher gives one code for every cause, and none when the commit fails.
            with self._in_use(), closing(self._connect()) as connection, suppress(dbapi2.Error):
                connection.execute(f"PRAGMA rekey=\"x'{key.hex()}'\"").fetchall()
            if not self.opens_with(key):
                raise VaultError(
                    "The key was not changed: the disk is full, or the vault busy or damaged."
                )
            self._key = key
            self._engine.dispose()

    def opens_with(self, key: bytes) -> bool:
        """Any failure but a key that does not fit is raised."""
        with self._in_use():
            try:
                self._connect(key).close()
            except dbapi2.Error as error:
                if _code(error) != "SQLITE_NOTADB":
                    raise
                return False
            return True

    def close(self) -> None:
        self._engine.dispose()

    def _vacuum(self, give_up: Callable[[], bool]) -> None:
        with self._in_use(), closing(self._connect()) as connection:
            connection.set_progress_handler(give_up, _STEPS_BETWEEN_LOOKS)
            connection.execute("VACUUM")

    @contextmanager
    def _waiting(self, milliseconds: int) -> Iterator[Connection]:
        with self._in_use(), self._writer.connect() as connection:
            cursor = connection.connection.cursor()
            cursor.execute(f"PRAGMA busy_timeout={milliseconds}").fetchall()
            try:
                yield connection
            finally:
                cursor.execute(f"PRAGMA busy_timeout={_WAIT_SECONDS * 1000}")
                cursor.close()

    @contextmanager
    def _in_use(self, writers: int = 0) -> Iterator[None]:
        with self._idle:
            self._users += 1
            self._writers += writers
        try:
            self._require_same_file()
            yield
        except (DBAPIError, dbapi2.Error) as error:
            # A connection that met a page it could not decrypt stays broken.
            self._engine.dispose()
            code = _code(error)
            cause = _CAUSES.get(code, f"The vault's database failed with {code}.")
            outdated = code not in _NEVER_THE_KEY and self._is_key_outdated(self._key)
            raise VaultError(KEY_CHANGED if outdated else cause) from None
        finally:
            with self._idle:
                self._users -= 1
                self._writers -= writers
                self._idle.notify_all()

    def _require_same_file(self) -> None:
        """An open file outlives its name, and what is written to it then is lost."""
        with suppress(OSError):
            if os.path.samestat(self._file, self.path.stat()):
                return
        raise VaultError(_REPLACED)

    def _connect(self, key: bytes | None = None) -> Any:
        # mode=rw: a vault that has vanished must not come back as an empty file.
        connection = dbapi2.connect(
            f"{self.path.as_uri()}?mode=rw&immutable={self.is_read_only:d}",
            uri=True,
            isolation_level=None,
            check_same_thread=False,
            timeout=_WAIT_SECONDS,
        )
        try:
            for pragma in (
                "cipher_log_level=NONE",
                f"key=\"x'{(key or self._key).hex()}'\"",
                "journal_mode=WAL",
                "foreign_keys=ON",
                "secure_delete=ON",
                "temp_store=MEMORY",
                f"cache_size=-{_CACHE_KIB}",
            ):
                connection.execute(f"PRAGMA {pragma}")
        except dbapi2.Error:
            connection.close()
            raise
        return connection

    def _begin(self, connection: Connection) -> None:
        # A plain BEGIN fails at once when a reader turns writer while another process writes.
        writes = connection.get_execution_options().get("writes")
        cursor = connection.connection.cursor()
        if writes and self.triggers and not connection.info.get("has triggers"):
            # Outside the transaction, whose rollback would take them with it.
            for trigger in self.triggers:
                cursor.execute(trigger)
            connection.info["has triggers"] = True
        cursor.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        cursor.execute("PRAGMA user_version")
        edition = cursor.fetchall()[0][0]
        if self._edition not in (None, edition):
            cursor.execute("ROLLBACK")
            raise VaultError(_REPLACED)
        self._edition = edition


def rows_changed(session: Session) -> int:
    """By the session's connection, ever."""
    return int(session.connection().connection.total_changes)


@contextmanager
def large_cache(connection: Connection) -> Iterator[None]:
    """For work on every row, which would otherwise decrypt the same pages many times."""
    connection.exec_driver_sql(f"PRAGMA cache_size=-{_LARGE_CACHE_KIB}")
    yield
    connection.exec_driver_sql(f"PRAGMA cache_size=-{_CACHE_KIB}")


def _code(error: Exception) -> str:
    name = getattr(getattr(error, "orig", error), "sqlite_errorname", "SQLITE_ERROR")
    return "_".join(name.split("_")[:2])
