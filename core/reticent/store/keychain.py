"""The master key's place in the operating system's keychain."""

from collections.abc import Iterator
from contextlib import contextmanager

import keyring
from keyring.backend import KeyringBackend
from keyring.errors import KeyringLocked, PasswordDeleteError

from reticent.errors import KeychainLockedError, KeychainUnavailableError, KeyMissingError

_SERVICE = "Reticent"
# Other backends may discard what they are given, or keep it in a plain file.
_TRUSTED = ("SecretService", "libsecret", "kwallet", "macOS", "Windows")
_UNAVAILABLE = "No keychain is available on this computer"


def is_available() -> bool:
    return _backend() is not None


def store_key(vault_id: str, key: bytes) -> None:
    with _keychain("so protect the vault with a passphrase") as keychain:
        keychain.set_password(_SERVICE, vault_id, key.hex())
        kept = keychain.get_password(_SERVICE, vault_id)
    if kept != key.hex():
        raise KeychainUnavailableError("The keychain did not keep the key, so use a passphrase.")


def load_key(vault_id: str) -> bytes:
    with _keychain("and this vault's key is kept in one") as keychain:
        kept = keychain.get_password(_SERVICE, vault_id)
    try:
        key = bytes.fromhex(kept or "")
    except ValueError:
        key = b""
    if not key:
        raise KeyMissingError("The keychain has no key for this vault; use the recovery key.")
    return key


def delete_key(vault_id: str) -> None:
    with _keychain("so the vault's key cannot be removed from it") as keychain:
        try:
            keychain.delete_password(_SERVICE, vault_id)
        except PasswordDeleteError:
            if keychain.get_password(_SERVICE, vault_id) is not None:
                raise


def _backend() -> KeyringBackend | None:
    chosen = keyring.get_keyring()
    trusted = {f"keyring.backends.{name}" for name in _TRUSTED}
    candidates: list[KeyringBackend] = getattr(chosen, "backends", [chosen])
    return next((b for b in candidates if type(b).__module__ in trusted), None)


@contextmanager
def _keychain(consequence: str) -> Iterator[KeyringBackend]:
    backend = _backend()
    if backend is None:
        raise KeychainUnavailableError(f"{_UNAVAILABLE}, {consequence}.")
    try:
        yield backend
    except KeyringLocked:
        raise KeychainLockedError("The keychain is locked; unlock it and try again.") from None
    except Exception:  # Each platform's backend lets its own errors through.
        raise KeychainUnavailableError(f"{_UNAVAILABLE}, {consequence}.") from None
