import io
import os
import shutil
import sys
from dataclasses import replace
from typing import NamedTuple

import pytest
from hypothesis import settings

from reticent import Vault
from reticent.cli.app import build_app, run
from reticent.detect.reader import ShippedTagger
from reticent.store.wrapping import UnderPassphrase
from tests.scripted import scripted_models
from tests.servers.langgraph import langgraph, langgraph_url  # noqa: F401
from tests.support import PASSPHRASE, Clock

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _stretch_each_passphrase_once():
    """Argon2id is slow by design, and hundreds of tests open copies of one vault."""
    with pytest.MonkeyPatch.context() as patch:
        stretch = UnderPassphrase._cipher
        ciphers = {}

        def cipher(self, passphrase):
            key = self.salt, self.passes, self.memory_kib, passphrase
            if key not in ciphers:
                ciphers[key] = stretch(self, passphrase)
            return ciphers[key]

        patch.setattr(UnderPassphrase, "_cipher", cipher)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The vault's folder. No test can reach the vault of whoever runs it."""
    monkeypatch.setenv("RETICENT_HOME", str(tmp_path / "vault"))
    monkeypatch.setenv("RETICENT_PASSPHRASE", PASSPHRASE)
    return tmp_path / "vault"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def models(request):
    """This test's own stand-ins, which it may change."""
    if request.node.get_closest_marker("shipped_tagger"):
        return replace(scripted_models(), tagger=ShippedTagger())
    return scripted_models()


@pytest.fixture(scope="session")
def _empty_vault(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty") / "vault"
    Vault.create(folder, name="Noor Haddad", passphrase=PASSPHRASE).close()
    return folder


@pytest.fixture
def vault(home, clock, models, _empty_vault):
    """An open, empty vault in `home`, whose owner is Noor Haddad."""
    shutil.copytree(_empty_vault, home)
    with Vault.open(clock=clock, models=models) as opened:
        yield opened


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, models):
    """Runs a command in this process, on the vault in `home`."""

    def call(*arguments, stdin=""):
        content = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content), "utf-8"))
        status = run(build_app(), [str(argument) for argument in arguments], models)
        return Outcome(status, *capsys.readouterr())

    return call
