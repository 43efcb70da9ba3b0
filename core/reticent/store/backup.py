"""The backup file: a zip of a copy of the database and of that copy's own key, locked away."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pydantic import ValidationError
from sqlalchemy import Connection

from reticent.errors import InputError, PassphraseRequiredError, VaultError, WrongKeyError
from reticent.store.database import DAMAGED, Database
from reticent.store.files import create_private, remove_database, replacing
from reticent.store.keys import FORMAT, NEWER_VAULT, Versioned, database_key
from reticent.store.schema import is_whole, migrate
from reticent.store.wrapping import ForRecovery, UnderPassphrase, new_key

_KEYS, _DATABASE = "reticent-backup.json", "vault.db"
_LONGEST_KEYS = 65_536
_NEWER_BACKUP = "This backup was written by a newer Reticent; update Reticent to restore it."


class _Keys(Versioned):
    passphrase: UnderPassphrase | None
    recovery: ForRecovery | None


def write_backup(
    database: Database,
    path: Path,
    passphrase: str | None,
    master: bytes,
    recovery: ForRecovery | None,
) -> None:
    """The passphrase opens it, and so does the recovery key. It holds none of the vault's keys."""
    if passphrase is None and recovery is None:
        raise PassphraseRequiredError("A backup needs a passphrase, or a recovery key made first.")
    key, copy = new_key(), path.parent / f"{path.name}.db.part"
    keys = _Keys(
        format=FORMAT,
        passphrase=None if passphrase is None else UnderPassphrase.wrap(key, passphrase),
        recovery=recovery.rewrap(master, key) if recovery else None,
    )
    try:
        if path.exists() and not _is_backup(path):
            raise InputError(f"{path} exists and is not a backup, so it was not replaced.")
        database.copy_to(copy, database_key(key))
        with closing(Database(copy, database_key(key))) as written, written.reading() as session:
            if not is_whole(session.connection()):
                raise VaultError(DAMAGED)
        with replacing(path) as file, ZipFile(file, "w") as archive:
            archive.writestr(_KEYS, keys.model_dump_json(indent=2))
            archive.write(copy, _DATABASE)
    except OSError as error:
        raise VaultError(f"Cannot write the backup {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            remove_database(copy)


class Backup:
    """A backup whose key was unlocked."""

    def __init__(self, path: Path, passphrase: str | None, recovery_key: str | None) -> None:
        self._path = path
        self._keys = keys = _read_keys(path)
        if recovery_key and keys.recovery:
            self._key = keys.recovery.unwrap(recovery_key)
        elif recovery_key:
            raise WrongKeyError("This backup is older than any recovery key; use its passphrase.")
        elif keys.passphrase is None:
            raise PassphraseRequiredError("This backup has no passphrase; use the recovery key.")
        elif passphrase is None:
            raise PassphraseRequiredError("The backup is locked and needs its passphrase.")
        else:
            self._key = keys.passphrase.unwrap(passphrase, "backup's passphrase")

    def recovery_for(self, master: bytes) -> ForRecovery | None:
        """Lets the recovery key of the backed-up vault open a new one."""
        return self._keys.recovery.rewrap(self._key, master) if self._keys.recovery else None

    @contextmanager
    def unpacked(self, path: Path) -> Iterator[Connection]:
        """Its database, checked and at the current schema. On disk it stays encrypted."""
        try:
            remove_database(path)
            with _archive(self._path) as archive, create_private(path) as file:
                shutil.copyfileobj(archive.open(_DATABASE), file)
            with closing(Database(path, database_key(self._key))) as database:
                self._prepare(database)
                with database.reading() as session:
                    yield session.connection()
        finally:
            remove_database(path)

    def _prepare(self, database: Database) -> None:
        try:
            if not database.path.stat().st_size:  # SQLite takes that for a new database.
                raise VaultError(DAMAGED)
            migrate(database)
            with database.reading() as session:
                if not is_whole(session.connection()):
                    raise VaultError(DAMAGED)
        except VaultError as error:
            causes = {DAMAGED: f"The backup {self._path} is damaged.", NEWER_VAULT: _NEWER_BACKUP}
            raise VaultError(causes.get(str(error), str(error))) from None


def _read_keys(path: Path) -> _Keys:
    try:
        with _archive(path) as archive:
            content = archive.open(_KEYS).read(_LONGEST_KEYS)
        if Versioned.model_validate_json(content).format > FORMAT:
            raise VaultError(_NEWER_BACKUP)
        return _Keys.model_validate_json(content)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError:
        raise InputError(f"The backup {path} is damaged.") from None


@contextmanager
def _archive(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except (BadZipFile, KeyError, EOFError, RuntimeError, UnicodeError):
        raise InputError(f"{path} is not a Reticent backup, or it is damaged.") from None


def _is_backup(path: Path) -> bool:
    try:
        _read_keys(path)
    except InputError:
        return False
    return True
