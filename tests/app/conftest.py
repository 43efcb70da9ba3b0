import gc
import logging
from contextlib import closing
from datetime import UTC, datetime

import keyring
import pytest
from keyring.backends import fail

from tests.app.driver import Driver
from tests.servers.clouds import MemobaseCloud
from tests.support import say

TASTES = ("I love spicy Sichuan food.", "I listen to a lot of jazz.", "I enjoy hiking.")


@pytest.fixture(autouse=True)
def _no_keychain(monkeypatch):
    """No test reaches the keychain of whoever runs it."""
    monkeypatch.setattr(keyring.core, "_keyring_backend", fail.Keyring())
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")


@pytest.fixture
def unopened(qtbot, caplog, models):
    """The window, before it has looked for a vault."""
    gc.disable()  # As in the app: a worker's collection must not destroy widgets.
    driver = Driver(qtbot, models)
    yield driver
    driver.close()
    gc.enable()
    gc.collect(1)
    faults = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert [r.getMessage() for r in faults if r.name.startswith("reticent_app")] == []


@pytest.fixture
def app(vault, unopened):
    """The window on an empty vault. `vault` is the same one, as another program has it open."""
    return unopened.start()


@pytest.fixture
def reviewing(vault, unopened):
    """The window with three harmless proposals waiting."""
    say(vault, *TASTES, day="2026-05-03")
    return unopened.start()


@pytest.fixture
def cloud():
    with closing(MemobaseCloud()) as started:
        yield started


@pytest.fixture
def clock():
    """The window goes by the real time, so whatever shares its vault must too."""
    return lambda: datetime.now(UTC)
