import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from reticent import Vault
from reticent.errors import (
    InputError,
    KeychainUnavailableError,
    PassphraseRequiredError,
    StateError,
    VaultError,
    VaultExistsError,
    VaultMissingError,
    WrongKeyError,
)
from reticent.store.folder import VaultFolder
from reticent.store.keys import database_key
from reticent.store.wrapping import ForRecovery
from tests.scripted import create_vault, open_vault
from tests.support import PASSPHRASE, item_with, say, stored


def facts(**keys):
    with open_vault(**keys) as vault:
        return [item.fact for item in vault.items()]


def test_missing_locked_and_wrong_are_told_apart(home, monkeypatch):
    with pytest.raises(VaultMissingError, match="no vault"):
        open_vault()
    assert not home.exists()
    create_vault().close()
    with pytest.raises(WrongKeyError, match="passphrase is wrong"):
        open_vault(passphrase="not it")
    monkeypatch.delenv("RETICENT_PASSPHRASE")
    with pytest.raises(PassphraseRequiredError, match="locked"):
        open_vault()


def test_a_real_passphrase_is_stretched_with_64_mib(_empty_vault):
    stretching = json.loads((_empty_vault / "key.json").read_text())["passphrase"]
    assert (stretching["passes"], stretching["memory_kib"]) == (3, 65_536)


@pytest.mark.parametrize("lost", ["key.json", "vault.db"])
def test_half_a_vault_is_named_and_never_replaced(vault, home, lost):
    vault.close()
    (home / lost).unlink()
    with pytest.raises(VaultError, match=lost):
        open_vault()
    with pytest.raises(VaultExistsError):
        create_vault()


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")
def test_files_are_encrypted_and_private_whatever_the_umask(home, tmp_path):
    umask = os.umask(0)
    try:
        with create_vault() as vault:
            say(vault, "I love jazz.")
            vault.keys.backup(tmp_path / "backup")
            files = [*home.iterdir(), tmp_path / "backup"]
            modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in files}
    finally:
        os.umask(umask)
    assert "vault.db-wal" in modes
    assert set(modes.values()) == {0o600}
    assert stat.S_IMODE(home.stat().st_mode) == 0o700
    for path in (home / "vault.db", tmp_path / "backup"):
        assert b"jazz" not in path.read_bytes()
        assert b"SQLite format" not in path.read_bytes()


def test_a_new_passphrase_replaces_the_old_however_its_accents_are_typed(vault):
    say(vault, "I love jazz.")
    with pytest.raises(InputError, match="empty"):
        vault.keys.set_passphrase("")
    vault.keys.set_passphrase("caf\u00e9")
    assert facts(passphrase="cafe\u0301") == ["Loves jazz."]
    with pytest.raises(WrongKeyError):
        facts(passphrase=PASSPHRASE)


def test_without_a_keychain_the_passphrase_stays(vault, home):
    before = (home / "key.json").read_bytes()
    with pytest.raises(KeychainUnavailableError):
        vault.keys.use_keychain()
    assert (home / "key.json").read_bytes() == before


def test_only_the_newest_recovery_key_opens_it_however_it_was_copied(vault):
    with pytest.raises(WrongKeyError, match="No recovery key"):
        facts(recovery_key="AAAA")
    old, new = vault.keys.new_recovery_key(), vault.keys.new_recovery_key()
    assert Vault.protection().has_recovery_key
    assert facts(recovery_key=new.lower().replace("-", " ").replace("o", "0")) == []
    with pytest.raises(WrongKeyError, match="recovery key is wrong"):
        facts(recovery_key=old)


def test_rotation_retires_the_key_and_keeps_secrets_and_tombstones(vault, home):
    say(vault, "I love jazz.", "I bake sourdough every weekend.")
    vault.forget(item_with(vault, "jazz").id)
    recovery_key, folder = vault.keys.new_recovery_key(), VaultFolder(home)
    old = folder.key_file().unlock(PASSPHRASE)
    with pytest.raises(WrongKeyError):
        vault.keys.rotate("not it")
    vault.keys.rotate()
    with closing(folder.connect(old)) as database:
        assert not database.opens_with(database_key(old))
    assert say(vault, "I love jazz.", day="2026-05-05").forgotten_before == 1
    assert facts() == facts(recovery_key=recovery_key) == ["Bakes sourdough every weekend."]
    assert not stored(home, "jazz")


def test_after_a_rotation_another_opening_says_so_and_harms_nothing(vault):
    with open_vault() as other:
        say(other, "I love jazz.")
        vault.keys.rotate()
        for attempt in (other.items, lambda: other.add("I like tea."), other.keys.new_recovery_key):
            with pytest.raises(VaultError, match="changed the vault's key"):
                attempt()
    assert facts() == ["Loves jazz."]


def test_threads_of_the_rotating_program_carry_on(vault):
    say(vault, "I love jazz.")
    with ThreadPoolExecutor(3) as pool:
        reads = [pool.submit(vault.count, "pending") for _ in range(300)]
        vault.keys.rotate()
    assert {read.result() for read in reads} == {1}


def test_a_swapped_recovery_record_is_not_trusted_with_a_new_key(vault, home, tmp_path):
    folder = VaultFolder(home)
    planted = ForRecovery.wrap(bytes(32), "somebody else's")
    folder.key_file().changed(recovery=planted).write(folder.key_path)
    for attempt in (vault.keys.rotate, lambda: vault.keys.backup(tmp_path / "backup")):
        with pytest.raises(VaultError, match="altered"):
            attempt()


def test_destroying_empties_the_cloud_first_and_stops_other_openings(vault, home, cloud):
    say(vault, "I love jazz.")
    cloud.join(vault)
    vault.approve_all()
    vault.cloud.sync()
    vault.cloud.pause("cloud")
    with pytest.raises(StateError, match="cloud may still hold"):
        vault.keys.destroy()
    vault.cloud.resume("cloud")
    with open_vault() as other:
        vault.keys.destroy()
        assert cloud.texts() == []
        assert {path.suffix for path in home.iterdir()} <= {".lock"}
        create_vault().close()
        with pytest.raises(VaultError, match="deleted the vault"):
            other.add("I like tea.")
    assert facts() == []
