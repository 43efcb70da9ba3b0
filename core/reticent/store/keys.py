"""The key file, which says how to get the master key, and the keys derived from that."""

import base64
import secrets
import unicodedata
from pathlib import Path
from typing import Self

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from reticent.errors import InputError, PassphraseRequiredError, VaultError, WrongKeyError
from reticent.store import keychain
from reticent.store.files import write_private
from reticent.text import fold

FORMAT = 1
NEWER_VAULT = "This vault was written by a newer Reticent; update Reticent to open it."


def new_key() -> bytes:
    return secrets.token_bytes(32)


def subkey(master: bytes, purpose: str) -> bytes:
    return HKDF(SHA256(), 32, salt=None, info=f"reticent {purpose}".encode()).derive(master)


def new_recovery_key() -> str:
    letters = base64.b32encode(secrets.token_bytes(20)).decode()
    return "-".join(letters[i : i + 4] for i in range(0, len(letters), 4))


class WrappedKey(BaseModel):
    """The master key under AES-GCM, with a key that Argon2id stretched from a secret."""

    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    salt: bytes = Field(min_length=16)
    nonce: bytes = Field(min_length=12, max_length=12)
    sealed: bytes = b""
    passes: int = Field(default=3, ge=1, le=64)
    memory_kib: int = Field(default=65_536, ge=64, le=4_194_304)

    @classmethod
    def wrap(cls, master: bytes, secret: str) -> Self:
        if not secret:
            raise InputError("A passphrase cannot be empty.")
        blank = cls(salt=secrets.token_bytes(16), nonce=secrets.token_bytes(12))
        sealed = blank._cipher(secret).encrypt(blank.nonce, master, None)
        return blank.model_copy(update={"sealed": sealed})

    def unwrap(self, secret: str, called: str) -> bytes:
        try:
            return self._cipher(secret).decrypt(self.nonce, self.sealed, None)
        except InvalidTag:
            raise WrongKeyError(f"The {called} is wrong.") from None

    def _cipher(self, secret: str) -> AESGCM:
        stretch = Argon2id(
            salt=self.salt, length=32, iterations=self.passes, lanes=4, memory_cost=self.memory_kib
        )
        # Keyboards differ in how they compose accents.
        composed = unicodedata.normalize("NFC", secret)
        return AESGCM(stretch.derive(composed.encode(errors="surrogatepass")))


class KeyFile(BaseModel):
    """Without `passphrase`, the master key is in the keychain under `vault_id`."""

    model_config = ConfigDict(frozen=True)

    format: int = FORMAT
    vault_id: str
    passphrase: WrappedKey | None = None
    recovery: WrappedKey | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            content = path.read_bytes()
            if _Version.model_validate_json(content).format > FORMAT:
                raise VaultError(NEWER_VAULT)
            return cls.model_validate_json(content)
        except OSError as error:
            raise VaultError(f"The key file {path} cannot be read: {error.strerror}.") from None
        except ValidationError:
            raise VaultError(f"The key file {path} is damaged.") from None

    def write(self, path: Path) -> None:
        write_private(path, self.model_dump_json(indent=2).encode())

    def protecting(self, master: bytes, passphrase: str | None) -> Self:
        """Put the master key under a passphrase or, with none, in the keychain."""
        if passphrase is None:
            keychain.store_key(self.vault_id, master)
        wrapped = None if passphrase is None else WrappedKey.wrap(master, passphrase)
        return self.model_copy(update={"passphrase": wrapped})

    def recoverable_by(self, master: bytes, recovery_key: str) -> Self:
        return self.model_copy(update={"recovery": WrappedKey.wrap(master, fold(recovery_key))})

    def unlock(self, passphrase: str | None) -> bytes:
        if self.passphrase is None:
            if passphrase is not None:
                raise WrongKeyError("This vault's key is in the keychain; it has no passphrase.")
            return keychain.load_key(self.vault_id)
        if passphrase is None:
            raise PassphraseRequiredError("The vault is locked and needs its passphrase.")
        return self.passphrase.unwrap(passphrase, "passphrase")

    def recover(self, recovery_key: str) -> bytes:
        if self.recovery is None:
            raise WrongKeyError("No recovery key was made for this vault.")
        return self.recovery.unwrap(fold(recovery_key), "recovery key")


class _Version(BaseModel):
    format: int
