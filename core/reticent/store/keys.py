"""The key file, which says how to get the master key."""

import secrets
from pathlib import Path
from typing import Self

from cryptography.hazmat.primitives.keywrap import aes_key_unwrap, aes_key_wrap
from pydantic import ValidationError

from reticent.errors import KeyMissingError, PassphraseRequiredError, VaultError, WrongKeyError
from reticent.store import keychain
from reticent.store.files import write_private
from reticent.store.wrapping import ForRecovery, Stored, UnderPassphrase, subkey

FORMAT = 1
NEWER_VAULT = "This vault was written by a newer Reticent; update Reticent to open it."


def database_key(master: bytes) -> bytes:
    return subkey(master, "database")


def key_id(key: bytes) -> str:
    return subkey(key, "id")[:8].hex()


class Versioned(Stored):
    format: int


class KeyFile(Versioned):
    """The master key is under `passphrase` or, without one, in the keychain as `entry`.

    A change is written here before it is made, so that the next start can finish or undo it.
    """

    # Tells a wrong or outdated key from a damaged database.
    key_id: str
    entry: str | None = None
    passphrase: UnderPassphrase | None = None
    recovery: ForRecovery | None = None
    # Keychain entries that may exist, and should not.
    strays: tuple[str, ...] = ()
    # During a rotation: the file that replaces this one, and its master key under this one's.
    successor: "KeyFile | None" = None
    successor_key: bytes = b""

    @classmethod
    def protecting(
        cls, master: bytes, passphrase: str | None, recovery: ForRecovery | None
    ) -> Self:
        """With no passphrase it names a new keychain entry, which `fill_keychain` then makes."""
        return cls(
            format=FORMAT,
            key_id=key_id(database_key(master)),
            entry=secrets.token_hex(8) if passphrase is None else None,
            passphrase=None if passphrase is None else UnderPassphrase.wrap(master, passphrase),
            recovery=recovery,
        )

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            content = path.read_bytes()
            if Versioned.model_validate_json(content).format > FORMAT:
                raise VaultError(NEWER_VAULT)
            return cls.model_validate_json(content)
        except OSError as error:
            raise VaultError(f"The key file {path} cannot be read: {error.strerror}.") from None
        except ValidationError:
            raise VaultError(f"The key file {path} is damaged.") from None

    def write(self, path: Path) -> None:
        write_private(path, self.model_dump_json(indent=2).encode())

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    @property
    def entries(self) -> tuple[str, ...]:
        """Every keychain entry that this file answers for."""
        coming = self.successor.entry if self.successor else None
        return tuple(dict.fromkeys(filter(None, (self.entry, coming, *self.strays))))

    def is_for(self, master: bytes) -> bool:
        return self.key_id == key_id(database_key(master))

    def fill_keychain(self, master: bytes) -> None:
        if self.entry:
            keychain.store_key(self.entry, master)

    def followed_by(self, master: bytes, successor: "KeyFile", its_master: bytes) -> Self:
        sealed = aes_key_wrap(subkey(master, "successor"), its_master)
        return self.changed(successor=successor, successor_key=sealed)

    def successors_master(self, master: bytes) -> bytes:
        return aes_key_unwrap(subkey(master, "successor"), self.successor_key)

    def unlock(self, passphrase: str | None) -> bytes:
        if self.passphrase is not None:
            if passphrase is None:
                raise PassphraseRequiredError("The vault is locked and needs its passphrase.")
            return self.passphrase.unwrap(passphrase)
        if passphrase is not None:
            raise WrongKeyError("This vault's key is in the keychain; it has no passphrase.")
        master = keychain.load_key(self.entry or "")
        way_out = "use the recovery key" if self.recovery else "restore a backup"
        if master is None:
            raise KeyMissingError(f"The keychain has no key for this vault; {way_out}.")
        if not self.is_for(master):
            raise WrongKeyError(f"The key in the keychain is not this vault's; {way_out}.")
        return master

    def recover(self, recovery_key: str) -> bytes:
        if self.recovery is None:
            raise WrongKeyError("No recovery key was made for this vault.")
        return self.recovery.unwrap(recovery_key)
