"""The master key's place in the operating system's keychain."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from reticent.errors import KeychainLockedError, KeychainUnavailableError

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

_SERVICE = "Reticent"
# Other backends may discard what they are given, or keep it in a plain file.
_TRUSTED = ("SecretService", "libsecret", "kwallet", "macOS", "Windows")
_UNAVAILABLE = "No keychain is available on this computer"


def is_available() -> bool:
    return _backend() is not None


def store_key(entry: str, key: bytes) -> None:
    with _keychain("so protect the vault with a passphrase") as keychain:
        keychain.set_password(_SERVICE, entry, key.hex())
        kept = keychain.get_password(_SERVICE, entry)
    if kept != key.hex():
        raise KeychainUnavailableError("The keychain did not keep the key, so use a passphrase.")


def load_key(entry: str) -> bytes | None:
    with _keychain("and this vault's key is kept in one") as keychain:
        kept = keychain.get_password(_SERVICE, entry)
    try:
        return bytes.fromhex(kept or "") or None
    except ValueError:
        return None


def delete_key(entry: str) -> None:
    with _keychain("so the vault's key cannot be removed from it") as keychain:
        if keychain.get_password(_SERVICE, entry) is not None:
            keychain.delete_password(_SERVICE, entry)


def _backend() -> "KeyringBackend | None":
    import keyring  # Slow to import, and a vault with a passphrase never needs it.

    try:
        chosen = keyring.get_keyring()
    except Exception:  # The person's keyring settings can name a backend that does not load.
        return None
    trusted = {f"keyring.backends.{name}" for name in _TRUSTED}
    candidates: list[KeyringBackend] = getattr(chosen, "backends", [chosen])
    return next((b for b in candidates if type(b).__module__ in trusted), None)


@contextmanager
def _keychain(consequence: str) -> Iterator["KeyringBackend"]:
    from keyring.errors import KeyringLocked

    backend = _backend()
    if backend is None:
        raise KeychainUnavailableError(f"{_UNAVAILABLE}, {consequence}.")
    try:
        yield backend
    except KeyringLocked:
        raise KeychainLockedError("The keychain is locked; unlock it and try again.") from None
    except Exception:  # Each platform's backend lets its own errors through.
        raise KeychainUnavailableError(f"{_UNAVAILABLE}, {consequence}.") from None
