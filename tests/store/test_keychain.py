import subprocess

import keyring
import pytest
from keyring.backends import null

from reticent import Vault
from reticent.errors import (
    KeychainLockedError,
    KeychainUnavailableError,
    KeyMissingError,
    VaultExistsError,
    WrongKeyError,
)
from tests.scripted import create_vault, open_vault
from tests.support import COMMAND


def owner(**keys):
    with open_vault(**keys) as vault:
        return vault.owner_name()


def test_the_key_is_only_in_the_keychain_and_outlives_its_restart(keychain, home):
    create_vault(name="Noor").close()
    (key,) = keychain.secrets()
    on_disk = b"".join(path.read_bytes() for path in home.iterdir())
    assert len(bytes.fromhex(key)) == 32
    assert key.encode() not in on_disk
    assert bytes.fromhex(key) not in on_disk
    keychain.stop()
    keychain.start()
    assert owner() == "Noor"
    assert Vault.protection().in_keychain


def test_a_new_process_finds_the_keychain_by_itself(keychain):
    subprocess.run([*COMMAND, "init", "--name", "Noor"], check=True, capture_output=True)
    assert len(keychain.secrets()) == 1
    assert owner() == "Noor"


def test_locked_wrong_missing_and_absent_are_told_apart_and_no_new_key_is_made(keychain, home):
    create_vault(name="Noor").close()
    before = (home / "key.json").read_bytes()
    keychain.lock()
    try:
        with pytest.raises(KeychainLockedError, match="keychain is locked"):
            owner()
    finally:
        keychain.stop()
        with pytest.raises(KeychainUnavailableError, match="No keychain is available"):
            owner()
        keychain.start()
    keychain.overwrite("ab" * 32)
    with pytest.raises(WrongKeyError, match="not this vault's"):
        owner()
    keychain.clear()
    with pytest.raises(KeyMissingError, match="has no key for this vault"):
        owner()
    with pytest.raises(VaultExistsError):
        create_vault()
    assert keychain.secrets() == []
    assert (home / "key.json").read_bytes() == before


def test_a_backend_that_discards_keys_is_no_keychain(monkeypatch):
    monkeypatch.delenv("RETICENT_PASSPHRASE")
    keyring.set_keyring(null.Keyring())
    assert not Vault.keychain_available()
    with pytest.raises(KeychainUnavailableError, match="passphrase"):
        create_vault()
    assert not Vault.exists()


def test_the_recovery_key_puts_a_lost_entry_back(keychain, cli, monkeypatch):
    create_vault(name="Noor").close()
    monkeypatch.setenv("RETICENT_RECOVERY_KEY", cli("key", "recovery").out)
    keychain.clear()
    assert "run reticent recover" in cli("list").err
    assert cli("recover").out == "The vault's key is in the keychain again.\n"
    assert owner() == "Noor"


def test_moving_to_a_passphrase_and_back_leaves_one_way_in(keychain):
    with create_vault(name="Noor") as vault:
        vault.keys.set_passphrase("blue kettle")
        assert keychain.secrets() == []
        assert owner(passphrase="blue kettle") == "Noor"
        vault.keys.use_keychain()
    assert owner() == "Noor"
    with pytest.raises(WrongKeyError, match="no passphrase"):
        owner(passphrase="blue kettle")


def test_rotating_replaces_the_entry_and_destroying_removes_it(keychain):
    vault = create_vault(name="Noor")
    (old,) = keychain.secrets()
    vault.keys.rotate()
    (new,) = keychain.secrets()
    assert new != old
    assert owner() == "Noor"
    vault.keys.destroy()
    assert keychain.secrets() == []


def test_a_locked_keychain_stops_a_rotation_and_loses_nothing(keychain):
    with create_vault(name="Noor") as vault:
        keychain.lock()
        try:
            with pytest.raises(KeychainLockedError):
                vault.keys.rotate()
        finally:
            keychain.stop()
            keychain.start()
        assert vault.owner_name() == "Noor"
    assert owner() == "Noor"
    assert len(keychain.secrets()) == 1
