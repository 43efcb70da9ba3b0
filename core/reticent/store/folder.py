"""A vault's folder: making one, getting from its files to an open database, and removing it."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.orm import Session

from reticent.errors import VaultError, VaultExistsError, VaultMissingError
from reticent.store import keychain
from reticent.store.database import KEY_CHANGED, Database
from reticent.store.files import (
    database_files,
    make_private_folder,
    move,
    remove_database,
    write_private,
)
from reticent.store.keys import KeyFile, database_key, key_id
from reticent.store.schema import is_current, migrate, migrate_with_copy
from reticent.store.upgraded_copy import UpgradedCopy

_LOCK_WAIT_SECONDS = 120


class VaultFolder:
    """Making a vault ends, and removing one begins, with one rename. A kill never leaves half."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database_path = path / "vault.db"
        self.key_path = path / "key.json"
        self.unpacked_backup_path = path / "backup.db"
        # While this exists, the files beside it are a vault that is being made or removed.
        self._limbo_path = path / "vault.db.limbo"
        self._copy_path = path / "before-upgrade.db"

    def exists(self) -> bool:
        """True also when half of a vault is lost, since a new key would lose the rest."""
        try:
            in_limbo = self._limbo_path.exists()
            return self.database_path.exists() or (self.key_path.exists() and not in_limbo)
        except OSError as error:
            raise VaultError(f"Cannot read {self.path}: {error.strerror}.") from None

    def create(self, keys: KeyFile, master: bytes, fill: Callable[[Session], None]) -> None:
        """Make a vault whose first rows `fill` writes."""
        with self.locked():
            if self.exists():
                raise VaultExistsError(f"There is already a vault in {self.path}.")
            make_private_folder(self.path)
            self._clear_limbo()
            try:
                write_private(self._limbo_path, b"")
                keys.write(self.key_path)
                keys.fill_keychain(master)
                with closing(Database(self._limbo_path, database_key(master))) as database:
                    migrate(database)
                    with database.writing() as session:
                        fill(session)
                    database.empty_journal()
            except BaseException:
                self._clear_limbo()
                raise
            move(self._limbo_path, self.database_path)

    def key_file(self) -> KeyFile:
        if not self.exists() and self._limbo_path.exists():
            with self.locked():
                if not self.exists():
                    self._clear_limbo()
        if not self.exists():
            raise VaultMissingError(f"There is no vault in {self.path}; run reticent init.")
        return KeyFile.read(self.key_path)

    def open(self, master: bytes) -> Database:
        database = self.connect(master)
        try:
            if not database.is_writable:
                if not is_current(database):
                    with closing(database):
                        return UpgradedCopy(database)
            elif not is_current(database) or self._copy_path.exists():
                with self.locked():
                    # Another process may have upgraded it in the meantime.
                    database.close()
                    database = self.connect(master)
                    migrate_with_copy(database, self._copy_path, database_key(master))
        except BaseException:
            database.close()
            raise
        return database

    def connect(self, master: bytes) -> Database:
        """The database as it is, of whatever version."""
        if not self.database_path.exists() or not self.database_path.stat().st_size:
            raise VaultError(f"The vault's database {self.database_path} is missing or empty.")
        return Database(self.database_path, database_key(master), self._is_outdated)

    def destroy(self, master: bytes) -> None:
        with self.locked():
            if not self.key_file().is_for(master):
                raise VaultError(KEY_CHANGED)
            move(self.database_path, self._limbo_path)
            remove_database(self.unpacked_backup_path)
            self._clear_limbo()

    def set_aside(self) -> None:
        """Move the vault, whatever its state, into a subfolder where it can still be opened."""
        with self.locked():
            # An interrupted move goes on into the same subfolder, so the files stay together.
            started = (f for f in self.path.glob("set-aside-*") if not (f / "moved").exists())
            folder = next(started, self.path / f"set-aside-{secrets.token_hex(4)}")
            make_private_folder(folder)
            database = reversed(database_files(self.database_path))
            for file in (*database, self._copy_path, self.key_path):
                if file.exists():
                    move(file, folder / file.name)
            write_private(folder / "moved", b"")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other processes from changing the keys. One thread may nest it."""
        from filelock import FileLock, Timeout  # Slow to import, and most starts take no lock.

        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            path = self.path.resolve() / "key.lock"
            with FileLock(path, _LOCK_WAIT_SECONDS, mode=0o600, is_singleton=True):
                yield
        except Timeout:
            raise VaultError("Another program is changing the vault's keys; try again.") from None
        except OSError as error:
            raise VaultError(f"Cannot write to {self.path}: {error.strerror}.") from None

    def _clear_limbo(self) -> None:
        if self._limbo_path.exists() and self.key_path.exists():
            with suppress(VaultError):  # A key that opens nothing may stay in a locked keychain.
                for entry in KeyFile.read(self.key_path).entries:
                    keychain.delete_key(entry)
            self.key_path.unlink()
        for database in (self._copy_path, self.database_path, self._limbo_path):
            remove_database(database)

    def _is_outdated(self, key: bytes) -> bool:
        try:
            keys = KeyFile.read(self.key_path)
        except VaultError:
            return False
        return keys.successor is not None or keys.key_id != key_id(key)
