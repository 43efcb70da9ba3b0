"""Each action is killed before each of its lasting steps, and the vault is then used."""

import os
import shutil
from contextlib import closing

import keyring
import pytest

from reticent import Vault
from reticent.errors import VaultMissingError, WrongKeyError
from reticent.store.backup import Backup
from reticent.store.folder import VaultFolder
from tests.scripted import create_vault, open_vault, restore_vault
from tests.store.dying import NEW_PASSPHRASE, Killer
from tests.store.next_version import become_next_version, write_migrations
from tests.support import PASSPHRASE, chat_line, item_with, say, stored

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="the attempts are forked")
FACTS = ["Loves jazz.", "Collects typewriters."]


@pytest.fixture(scope="module")
def killer():
    with closing(Killer()) as started:
        yield started


@pytest.fixture
def recovery_key(vault):
    """Of a closed vault in `home` that holds `FACTS`."""
    with vault:
        say(vault, "I love jazz.", "I collect typewriters.")
        return vault.keys.new_recovery_key()


@pytest.fixture
def backup(recovery_key, tmp_path):
    with open_vault() as vault:
        vault.keys.backup(tmp_path / "backup")
    return tmp_path / "backup"


def facts(home, **keys):
    with open_vault(home, **keys) as vault:
        return [item.fact for item in vault.items()]


def files(home):
    return {path.name for path in home.iterdir()} - {"key.lock", "key.json.part"}


def test_creating_leaves_a_vault_or_room_for_one(killer, home, keychain):
    for killed in killer.attempts(home, "create", prepare=keychain.clear):
        if not Vault.exists(killed):
            create_vault(killed).close()
        assert facts(killed) == []
        assert len(keychain.secrets()) == 1


def test_changing_the_passphrase_leaves_the_old_or_the_new(killer, home, recovery_key):
    opened_by = []
    for killed in killer.attempts(home, "set passphrase"):
        try:
            assert facts(killed) == FACTS
            opened_by.append("old")
        except WrongKeyError:
            assert facts(killed, passphrase=NEW_PASSPHRASE) == FACTS
            opened_by.append("new")
    assert (opened_by[0], opened_by[-1]) == ("old", "new")


def test_rotating_leaves_both_secrets_working(killer, home, recovery_key):
    keys = set()
    for killed in killer.attempts(home, "rotate"):
        twin = shutil.copytree(killed, f"{killed}-twin")
        assert facts(killed) == facts(twin, recovery_key=recovery_key) == facts(twin) == FACTS
        keys.add(VaultFolder(killed).key_file().key_id)
    assert len(keys) > 2


@pytest.mark.parametrize("action", ["rotate", "set passphrase", "destroy"])
def test_a_change_to_a_keychain_vault_leaves_no_stray_key(
    killer, home, recovery_key, keychain, action
):
    with open_vault(passphrase=PASSPHRASE) as vault:
        vault.keys.use_keychain()
    entry, (key,) = VaultFolder(home).key_file().entry, keychain.secrets()

    def put_the_key_back():
        keychain.clear()
        keyring.set_password("Reticent", entry, key)

    for killed in killer.attempts(home, action, prepare=put_the_key_back):
        try:
            in_keychain = Vault.protection(killed).in_keychain
        except VaultMissingError:
            assert (action, files(killed), keychain.secrets()) == ("destroy", set(), [])
            continue
        assert facts(killed, passphrase=None if in_keychain else NEW_PASSPHRASE) == FACTS
        assert len(keychain.secrets()) == in_keychain


def test_moving_to_the_keychain_leaves_the_key_in_one_place(
    killer, home, recovery_key, keychain, monkeypatch
):
    def prepare():
        keychain.clear()
        monkeypatch.setenv("RETICENT_PASSPHRASE", PASSPHRASE)

    for killed in killer.attempts(home, "use keychain", prepare=prepare):
        if in_keychain := Vault.protection(killed).in_keychain:
            monkeypatch.delenv("RETICENT_PASSPHRASE")
        assert facts(killed) == FACTS
        assert len(keychain.secrets()) == in_keychain


def test_backing_up_never_spoils_the_last_backup(killer, home, backup):
    for killed in killer.attempts(home, "backup", backup):
        with Backup(backup, PASSPHRASE, None).unpacked(killed / "copy") as database:
            assert database.exec_driver_sql("SELECT text FROM facts").scalars().all() == FACTS


def test_restoring_is_all_or_nothing_and_never_unforgets(killer, home, backup):
    with open_vault() as vault:
        vault.forget(item_with(vault, "typewriters").id)
        say(vault, "I love chess.")
    seen = set()
    for killed in killer.attempts(home, "restore", backup):
        seen.add(tuple(facts(killed)))
        assert files(killed) == {"vault.db", "key.json"}
        assert not stored(killed, "typewriter")
    assert seen == {("Loves jazz.", "Loves chess."), ("Loves jazz.",)}


def test_setting_aside_can_be_run_again_and_loses_no_vault(killer, home, backup):
    with open_vault() as vault:
        say(vault, "I love chess.")
    for killed in killer.attempts(home, "set aside", backup):
        restore_vault(backup, killed, set_aside=True).close()
        assert [*FACTS, "Loves chess."] in [facts(old) for old in killed.glob("set-aside-*")]


def test_a_migration_is_finished_at_the_next_start(killer, home, recovery_key, monkeypatch):
    migrations, copies = write_migrations(home.parent / "migrations"), 0
    become_next_version(monkeypatch, migrations)
    for killed in killer.attempts(home, "migrate", migrations):
        copies += "before-upgrade.db" in files(killed)
        assert facts(killed) == FACTS
        assert files(killed) == {"vault.db", "key.json"}
    assert copies >= 2


def test_an_import_resumes_without_doubles_or_secrets(killer, home, recovery_key, tmp_path):
    chats = tmp_path / "chats.jsonl"
    filler = [f"What is {n} + 2?" for n in range(64)]
    chats.write_text(chat_line("I love chess.", *filler, "My password is Kettle-9-canary."))
    for killed in killer.attempts(home, "import", chats):
        assert not stored(killed, "Kettle-9-canary")
        with open_vault(killed) as vault:
            vault.import_files(chats)
            kept = [item.fact for item in vault.items()]
        assert [kept.count(fact) for fact in (*FACTS, "Loves chess.")] == [1, 1, 1]
        assert not stored(killed, "Kettle-9-canary")


def test_a_forget_is_undone_or_reaches_the_pages(killer, home, recovery_key):
    outcomes = set()
    for killed in killer.attempts(home, "forget", "typewriters"):
        outcomes.add((tuple(facts(killed)), stored(killed, "typewriter")))
    assert outcomes == {(tuple(FACTS), True), (("Loves jazz.",), False)}
