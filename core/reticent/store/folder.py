"""A vault's folder: making one, and getting from its files to an open database."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy.orm import Session

from reticent.errors import VaultError, VaultExistsError, VaultMissingError
from reticent.store.database import Database
from reticent.store.files import make_private_folder, write_private
from reticent.store.keys import KeyFile, new_key, subkey
from reticent.store.schema import migrate


class VaultFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database_path = path / "vault.db"
        self.key_path = path / "key.json"
        self._draft_path = path / "vault.db.new"

    def exists(self) -> bool:
        """True also when half of a vault is lost, since a new key would lose the rest."""
        unfinished = self._draft_path.exists()
        return self.database_path.exists() or (self.key_path.exists() and not unfinished)

    def create(self, passphrase: str | None, fill: Callable[[Session], None]) -> bytes:
        """Make a vault whose first rows `fill` writes, and return its master key."""
        with self.locked():
            if self.exists():
                raise VaultExistsError(f"There is already a vault in {self.path}.")
            master = new_key()
            key_file = KeyFile(vault_id=secrets.token_hex(8)).protecting(master, passphrase)
            make_private_folder(self.path)
            write_private(self._draft_path, b"")
            with closing(Database(self._draft_path, subkey(master, "database"))) as database:
                migrate(database)
                with database.writing() as session:
                    fill(session)
            key_file.write(self.key_path)
            self._draft_path.replace(self.database_path)
            return master

    def key_file(self) -> KeyFile:
        if not self.exists():
            raise VaultMissingError(f"There is no vault in {self.path}; run reticent init.")
        return KeyFile.read(self.key_path)

    def open(self, master: bytes) -> Database:
        if not self.database_path.exists() or not self.database_path.stat().st_size:
            raise VaultError(f"The vault's database {self.database_path} is missing or empty.")
        database = Database(self.database_path, subkey(master, "database"))
        try:
            migrate(database)
        except BaseException:
            database.close()
            raise
        return database

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other processes from changing the keys."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self.path / "key.lock", mode=0o600):
                yield
        except OSError as error:
            raise VaultError(f"Cannot write to {self.path}: {error.strerror}.") from None
