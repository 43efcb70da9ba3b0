"""Keys, and the ways in which one is locked away: by a passphrase, or for a recovery key."""

import base64
import hmac
import secrets
import unicodedata
from typing import Self

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from pydantic import BaseModel, ConfigDict, Field

from reticent.errors import InputError, VaultError, WrongKeyError
from reticent.values.text import fold

_HPKE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_256_GCM)
# A recovery key is copied by hand, and has none of these digits.
_MISREAD = str.maketrans("018", "oib")


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")


def new_key() -> bytes:
    return secrets.token_bytes(32)


def subkey(key: bytes, purpose: str) -> bytes:
    return HKDF(SHA256(), 32, salt=None, info=f"reticent {purpose}".encode()).derive(key)


def new_recovery_key() -> str:
    letters = base64.b32encode(secrets.token_bytes(20)).decode()
    return "-".join(letters[i : i + 4] for i in range(0, len(letters), 4))


class UnderPassphrase(Stored):
    """A key under AES-GCM, with a key that Argon2id stretched from a passphrase."""

    salt: bytes = Field(min_length=16)
    nonce: bytes = Field(min_length=12, max_length=12)
    sealed: bytes = b""
    passes: int = Field(default=3, ge=1, le=64)
    memory_kib: int = Field(default=65_536, ge=64, le=4_194_304)

    @classmethod
    def wrap(cls, key: bytes, passphrase: str) -> Self:
        if not passphrase:
            raise InputError("A passphrase cannot be empty.")
        blank = cls(salt=secrets.token_bytes(16), nonce=secrets.token_bytes(12))
        sealed = blank._cipher(passphrase).encrypt(blank.nonce, key, None)
        return blank.model_copy(update={"sealed": sealed})

    def unwrap(self, passphrase: str, called: str = "passphrase") -> bytes:
        try:
            return self._cipher(passphrase).decrypt(self.nonce, self.sealed, None)
        except InvalidTag:
            raise WrongKeyError(f"The {called} is wrong.") from None

    def _cipher(self, passphrase: str) -> AESGCM:
        stretch = Argon2id(
            salt=self.salt, length=32, iterations=self.passes, lanes=4, memory_cost=self.memory_kib
        )
        # Keyboards differ in how they compose accents.
        composed = unicodedata.normalize("NFC", passphrase)
        return AESGCM(stretch.derive(composed.encode(errors="surrogatepass")))


class ForRecovery(Stored):
    """A key sealed to the public half of a recovery key.

    So a new master key or a backup can be sealed to it while the recovery key stays in its drawer.
    """

    public: bytes = Field(min_length=32, max_length=32)
    sealed: bytes
    # Without it, whoever can edit the file could have the next key sealed to a key of their own.
    signature: bytes

    @classmethod
    def wrap(cls, key: bytes, recovery_key: str) -> Self:
        return cls._sealing(key, _private_half(recovery_key).public_key().public_bytes_raw())

    def rewrap(self, held: bytes, other: bytes) -> Self:
        """Seal `other` to the same recovery key. `held` is the key that this one seals."""
        if not self.is_genuine(held):
            raise VaultError("The record of the recovery key was altered; make a new recovery key.")
        return self._sealing(other, self.public)

    def is_genuine(self, held: bytes) -> bool:
        return hmac.compare_digest(self.signature, _sign(held, self.public + self.sealed))

    def unwrap(self, recovery_key: str) -> bytes:
        try:
            return _HPKE.decrypt(self.sealed, _private_half(recovery_key))
        except (InvalidTag, ValueError):
            raise WrongKeyError("The recovery key is wrong.") from None

    @classmethod
    def _sealing(cls, key: bytes, public: bytes) -> Self:
        sealed = _HPKE.encrypt(key, X25519PublicKey.from_public_bytes(public))
        return cls(public=public, sealed=sealed, signature=_sign(key, public + sealed))


def _private_half(recovery_key: str) -> X25519PrivateKey:
    letters = fold(recovery_key).translate(_MISREAD).encode(errors="replace")
    return X25519PrivateKey.from_private_bytes(subkey(letters, "recovery"))


def _sign(key: bytes, content: bytes) -> bytes:
    return hmac.digest(subkey(key, "recovery record"), content, "sha256")
