from contextlib import closing

import keyring
import pytest
from keyring.backends import SecretService
from PySide6.QtGui import QGuiApplication

from reticent import Vault
from reticent.values.text import language_of
from reticent_app.shell.idle import IdleWatch
from tests.scripted import open_vault
from tests.store.keyring_daemon import KeyringDaemon
from tests.support import PASSPHRASE, item_with, require_program, say

NEW = "four new plain words"


@pytest.fixture
def keychain(monkeypatch):
    require_program("dbus-daemon")
    require_program("gnome-keyring-daemon")
    with closing(KeyringDaemon()) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.address)
        monkeypatch.delenv("RETICENT_PASSPHRASE")
        keyring.set_keyring(SecretService.Keyring())
        yield daemon


def give_new_passphrase(app, first=NEW, again=NEW):
    app.fill("New passphrase", first)
    app.fill("The same again", again)


def test_first_run_makes_a_vault_that_its_recovery_key_opens(unopened, monkeypatch):
    monkeypatch.delenv("RETICENT_PASSPHRASE")
    app = unopened.start()
    app.click("Create my vault")
    assert "No keychain was found" in app.text
    app.fill("Your name", "Ivo Marsh")
    give_new_passphrase(app, again="something else")
    app.click("Create the vault")
    assert "not the same" in app.text
    assert not Vault.exists()
    give_new_passphrase(app)
    app.click("Create the vault", "Copy", "I have saved it")
    assert "Drop a chat export here" in app.text

    app.click("Lock", "Use the recovery key…")
    app.fill("Recovery key", QGuiApplication.clipboard().text())
    give_new_passphrase(app, PASSPHRASE, PASSPHRASE)
    app.click("Unlock")
    assert "Drop a chat export here" in app.text
    with open_vault(passphrase=PASSPHRASE) as vault:
        assert vault.owner_name() == "Ivo Marsh"


def test_the_key_goes_into_a_real_keychain_and_out_and_back(keychain, unopened):
    app = unopened.start()
    app.click("Create my vault", "Create the vault", "I have saved it", "Lock", "Unlock")
    assert len(keychain.secrets()) == 1
    app.go("settings/keys")
    app.click("Use a passphrase…")
    give_new_passphrase(app)
    app.click("Save")
    assert keychain.secrets() == []
    app.click("Use the keychain", "Drop the passphrase", "Lock")
    keychain.clear()
    app.click("Unlock")
    assert "The keychain has no key for this vault" in app.text


def test_an_idle_window_locks_with_its_dialogs_and_only_the_passphrase_opens_it(reviewing):
    reviewing.click("Edit")
    watch = reviewing.services.session.findChild(IdleWatch)
    watch.last_used -= 16 * 60
    reviewing.press("End")
    watch.check()
    assert reviewing.services is not None
    watch.last_used -= 16 * 60
    watch.check()
    reviewing.settle()
    assert "Reticent is locked" in reviewing.text
    assert (reviewing.rows(), reviewing.lifecycle.tray.toolTip()) == ([], "Reticent")
    reviewing.fill("Passphrase", "not it")
    reviewing.click("Unlock")
    assert "The passphrase is wrong." in reviewing.text
    reviewing.fill("Passphrase", PASSPHRASE)
    reviewing.press("Return")
    assert len(reviewing.titles()) == 3


def test_a_damaged_vault_is_named_and_left_alone(vault, home, unopened):
    vault.close()
    (home / "vault.db").write_bytes(b"damaged" * 1000)
    assert "restore a backup" in unopened.start().text
    assert (home / "vault.db").read_bytes() == b"damaged" * 1000


def test_a_restored_backup_lacks_what_came_later_and_what_was_forgotten(reviewing, vault, tmp_path):
    reviewing.go("settings/keys")
    reviewing.click("Back up…")
    give_new_passphrase(reviewing)
    reviewing.click("Choose where…")
    reviewing.give_path(tmp_path / "one.backup")
    say(vault, "I can't stand mushrooms.")
    vault.forget(item_with(vault, "jazz").id)
    left = [item_with(vault, words).text for words in ("Sichuan", "hiking")]
    vault.close()
    reviewing.click("Restore…")
    reviewing.fill("Backup file", str(tmp_path / "one.backup"))
    reviewing.fill("Passphrase or key", NEW)
    reviewing.fill("The vault's passphrase", PASSPHRASE)
    reviewing.click("Restore")
    assert reviewing.titles() == left


def test_the_passphrase_and_the_key_can_be_changed(reviewing, vault):
    vault.close()
    reviewing.go("settings/keys")
    reviewing.click("Change it…")
    give_new_passphrase(reviewing)
    reviewing.click("Save", "Rotate the key…")
    reviewing.fill("Passphrase", NEW)
    reviewing.click("Rotate the key")
    assert "The vault has a new key." in reviewing.text
    with open_vault(passphrase=NEW) as again:
        assert len(again.items()) == 3


def test_deleting_the_vault_needs_a_tick_and_leads_back_to_the_first_run(app, vault):
    vault.close()
    app.go("settings/keys")
    app.click("Delete the vault…", "Delete for good")
    assert Vault.exists()
    app.click("I understand that this cannot be undone", "Delete for good")
    assert not Vault.exists()
    assert "Welcome to Reticent" in app.text


def test_the_demo_compiles_both_languages_and_leaves_nothing_behind(unopened, home):
    app = unopened.start()
    app.click("Try the demo")
    folder = app.services.session.vault.home
    assert set(map(language_of, app.titles())) == {"en", "zh"}
    assert not any(private in " ".join(app.titles()) for private in ("asthma", "4471", "文三路"))
    app.click("Leave the demo")
    assert "Welcome to Reticent" in app.text
    assert not folder.exists()
    assert not home.exists()


def test_the_recovery_key_can_be_saved_as_a_file_that_only_its_owner_reads(app, tmp_path):
    app.go("settings/keys")
    app.click("Make a new one…", "Make it", "Save as a file…")
    app.give_path(saved := tmp_path / "key.txt")
    assert saved.stat().st_mode & 0o077 == 0
    open_vault(recovery_key=saved.read_text()).close()


def test_an_empty_vault_offers_the_demo_and_stays_empty(app, vault):
    app.click("Try the demo")
    assert app.titles()
    app.click("Leave the demo")
    assert "Drop a chat export here" in app.text
    assert vault.items() == []
