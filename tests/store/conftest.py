import shutil
from contextlib import closing

import keyring
import pytest
from keyring.backends import SecretService, fail

from reticent import Vault
from tests.servers.clouds import MemobaseCloud
from tests.store.dying import stretch_cheaply
from tests.store.keyring_daemon import KeyringDaemon
from tests.support import PASSPHRASE, require_program


@pytest.fixture(autouse=True)
def _no_keychain(monkeypatch):
    """No test reaches the keychain of whoever runs it."""
    monkeypatch.setattr(keyring.core, "_keyring_backend", fail.Keyring())
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")


@pytest.fixture(scope="session")
def _daemon():
    require_program("dbus-daemon")
    require_program("gnome-keyring-daemon")
    with closing(KeyringDaemon()) as daemon:
        yield daemon


@pytest.fixture
def keychain(_daemon, _no_keychain, monkeypatch):
    """An empty, unlocked keychain, and no passphrase in the environment."""
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", _daemon.address)
    monkeypatch.delenv("RETICENT_PASSPHRASE")
    keyring.set_keyring(SecretService.Keyring())
    _daemon.clear()
    return _daemon


@pytest.fixture(autouse=True)
def _quick_passphrases(monkeypatch):
    """These tests unlock hundreds of times."""
    stretch_cheaply(monkeypatch.setattr)


@pytest.fixture(scope="session")
def _quick_vault(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quick") / "vault"
    with pytest.MonkeyPatch.context() as patch:
        stretch_cheaply(patch.setattr)
        Vault.create(folder, name="Noor Haddad", passphrase=PASSPHRASE).close()
    return folder


@pytest.fixture
def vault(home, models, _quick_vault):
    shutil.copytree(_quick_vault, home)
    with Vault.open(models=models) as opened:
        yield opened


@pytest.fixture
def cloud():
    with closing(MemobaseCloud()) as started:
        yield started
