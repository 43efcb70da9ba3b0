"""Changing how a vault is locked, in steps that the next unlocking finishes or undoes."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from reticent.errors import VaultError
from reticent.store import keychain
from reticent.store.database import DAMAGED, KEY_CHANGED, Database
from reticent.store.files import remove_database
from reticent.store.folder import VaultFolder
from reticent.store.keys import KeyFile, database_key
from reticent.store.wrapping import ForRecovery, new_key


def unlock(folder: VaultFolder, passphrase: str | None, recovery_key: str | None = None) -> bytes:
    """The master key."""

    def master_of(keys: KeyFile) -> bytes:
        return keys.recover(recovery_key) if recovery_key else keys.unlock(passphrase)

    keys = folder.key_file()
    if keys.successor is None and not keys.strays and not folder.unpacked_backup_path.exists():
        return master_of(keys)
    with folder.locked():
        remove_database(folder.unpacked_backup_path)
        return finish_changes(folder, master_of(folder.key_file()))


def set_recovery_key(folder: VaultFolder, master: bytes, recovery_key: str) -> None:
    with changing(folder, master) as keys:
        keys.changed(recovery=ForRecovery.wrap(master, recovery_key)).write(folder.key_path)


def protect(folder: VaultFolder, master: bytes, passphrase: str | None) -> None:
    """Put the master key under a passphrase or, with none, in the keychain."""
    with changing(folder, master) as old:
        new = KeyFile.protecting(master, passphrase, old.recovery)
        try:
            old.changed(strays=(*old.strays, *new.entries)).write(folder.key_path)
            new.fill_keychain(master)
            new.changed(strays=old.entries).write(folder.key_path)
        except VaultError:
            old.write(folder.key_path)
            raise
        finish_changes(folder, master)


def rotate(folder: VaultFolder, database: Database, master: bytes, passphrase: str | None) -> bytes:
    """Encrypt the database under a new master key, which is returned.

    The key file names both keys while the database changes, and the database decides which stays.
    """
    with changing(folder, master) as old:
        if old.passphrase is None:
            passphrase = None
        else:
            old.unlock(passphrase)
        fresh = new_key()
        recovery = old.recovery.rewrap(master, fresh) if old.recovery else None
        new = KeyFile.protecting(fresh, passphrase, recovery)
        old.followed_by(master, new, fresh).write(folder.key_path)
        try:
            new.fill_keychain(fresh)
            database.rekey(database_key(fresh))
        finally:
            master = finish_changes(folder, master)
        return master


def finish_changes(folder: VaultFolder, master: bytes) -> bytes:
    """Call it with the folder locked. Returns the master key that holds afterwards."""
    keys = folder.key_file()
    if keys.successor is not None:
        entries, next_master = keys.entries, keys.successors_master(master)
        if _opens(folder, next_master):
            keys, master = keys.successor, next_master
        elif not _opens(folder, master):
            raise VaultError(DAMAGED)
        strays = tuple(entry for entry in entries if entry != keys.entry)
        keys = keys.changed(successor=None, successor_key=b"", strays=strays)
        keys.write(folder.key_path)
    if keys.strays:
        # If the keychain is locked or gone, a later start tries again.
        with suppress(VaultError):
            for entry in keys.strays:
                keychain.delete_key(entry)
            keys.changed(strays=()).write(folder.key_path)
    return master


@contextmanager
def changing(folder: VaultFolder, master: bytes) -> Iterator[KeyFile]:
    """The key file, which nobody else changes meanwhile. Fails if `master` is out of date."""
    with folder.locked():
        if not folder.key_file().is_for(master) or finish_changes(folder, master) != master:
            raise VaultError(KEY_CHANGED)
        yield folder.key_file()


def _opens(folder: VaultFolder, master: bytes) -> bool:
    with closing(folder.connect(master)) as database:
        return database.opens_with(database_key(master))
