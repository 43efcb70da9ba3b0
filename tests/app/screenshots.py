"""Pictures of the real window, on the demo's chats.

    python -m tests.app.screenshots           the manual's picture, docs/images/review.png
    python -m tests.app.screenshots FOLDER    every screen, dialog, and empty or failed state

The second takes --theme, --language and --size, and is for looking over a change by eye.
"""

import argparse
import os
import tempfile
import time
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from unittest.mock import patch

import keyring
from keyring.backends import fail
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPainter, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QTextEdit

from reticent import Vault
from reticent.errors import VaultError
from reticent.items import Item
from reticent.live_items import Caller
from reticent.store.database import DAMAGED
from reticent.values.home import default_home
from reticent.values.taxonomy import Level
from reticent_app.widgets.rows import RowList
from reticent_app.words.language import tr
from reticent_app.words.names import level_name
from reticent_app.work.interpreter import keep_responsive
from tests.app.driver import Driver
from tests.app.test_every_screen import PLACES
from tests.servers.clouds import MemobaseCloud
from tests.support import PASSPHRASE

_MANUAL = Path(__file__).parents[2] / "docs" / "images" / "review.png"
_DEMO = Path(str(files("reticent_resources"))) / "demo"
_DIALOGS = {
    "review": ("Edit", "Import chats", "Keyboard shortcuts"),
    "memories/all": ("Add a note", "Forget about…"),
    "settings/cloud": ("Add a cloud…", "Check the cloud…"),
    "settings/assistants": ("Set up the proxy…", "Issue a token…"),
    "settings/detection": ("A language model on this computer",),
    "settings/keys": ("Change it…", "Rotate the key…", "Back up…", "Delete the vault…"),
}


class _Waiter:
    """What the driver needs of pytest-qt, outside a test."""

    def waitUntil(self, condition, timeout):
        deadline = time.monotonic() + timeout / 1000
        while not condition():
            assert time.monotonic() < deadline
            QApplication.processEvents()
            time.sleep(0.005)


def picture(app):
    """The window, with any dialog or menu drawn over it."""
    shot, popup = app.window.grab(), QApplication.activePopupWidget()
    with QPainter(shot) as painter:
        if isinstance(app.front, QDialog):
            painter.drawPixmap(
                app.window.rect().center() - app.front.rect().center(), app.front.grab()
            )
        if popup:
            painter.drawPixmap(app.window.mapFromGlobal(popup.pos()), popup.grab())
    return shot


def select_a_telling_proposal(app):
    """The most private one in English, whichever the models propose."""
    values = app.find(tr("Memories"), RowList).values
    english = [each for each in values if isinstance(each, Item) and each.text.isascii()]
    app.select_row(values.index(max(english, key=lambda item: item.privacy_level)))


def for_the_manual(app):
    app.lifecycle.start_demo()
    app.settle().notice_changes()
    app.window.activateWindow()
    select_a_telling_proposal(app)
    picture(app.settle()).save(str(_MANUAL))


def first_run(app, click):
    app.start()
    yield "welcome"
    click("Create my vault")
    app.fill(tr("Your name"), "Maya Lindqvist")
    click("Create the vault")
    yield "create"
    for field in ("New passphrase", "The same again"):
        app.fill(tr(field), PASSPHRASE)
    click("Create the vault")
    yield "recovery key"
    click("I have saved it")
    for place in PLACES:
        if place.split("/")[0] not in ("settings", "mask") or place == "settings/cloud":
            app.go(place)
            yield f"empty {place}"


def reviewing(app, click):
    app.go("review")
    app.drop(_DEMO / "missing.zip")
    yield "import failed"
    click("Close")
    app.drop(_DEMO)
    yield "import finished"
    click("Close")
    select_a_telling_proposal(app)
    quote = app.find(tr("You said"), QTextEdit)
    quote.moveCursor(QTextCursor.MoveOperation.Start)
    quote.moveCursor(QTextCursor.MoveOperation.NextWord, QTextCursor.MoveMode.KeepAnchor)
    app.settle()
    yield "words selected"
    click("Timeline", "Approve")
    yield "approved"
    click("Details")
    for name in ("Filter", "More"):
        opener = app.find(tr(name))
        opener.menu().popup(opener.mapToGlobal(QPoint(-120, -200 if name == "More" else 34)))
        yield f"{name} menu"
        opener.menu().close()
    app.pick_from_menu(tr("Forget this whole conversation…"))
    yield "confirming"
    click("Cancel")
    yield from working(app)
    app.press("Ctrl+A")
    yield "all selected"
    app.fill(tr("Search"), "zebra")
    yield "no match"
    click("Show all")
    app.pick_from_menu(level_name(Level.PL2))
    app.select_row(0)
    yield "filtered"
    click("Identifying")
    app.go("memories/all")
    app.select("asthma")
    yield "local item"
    app.press("End")
    yield "dropped item"
    click("It was no secret…")
    yield "false alarm"
    click("Cancel")


def working(app):
    def work(vault, progress):
        progress.report(1, 3)
        progress.cancel.wait()

    task = app.services.session.run_task(tr("Importing"), work)
    yield "working"
    task.progress.cancel.set()
    app.settle()


def in_use(app, click, vault, cloud):
    cloud.join(vault)
    vault.approve([item.id for item in vault.items("pending")[::2]])
    vault.cloud.sync()
    vault.forget(vault.items("synced")[0].id)
    vault.live.list_for(Caller("Cursor"))
    cloud.put("The user's email is maya@example.org.")
    app.notice_changes()
    app.go("ask")
    app.fill(tr("Question"), "What should I cook?")
    app.press("Return")
    app.go("mask/mask")
    app.fill(tr("Your message"), "I'm Maya, and I have asthma. Write to maya@example.org.")
    click("Mask it")
    app.go("privacy/audit")
    click("Run the audit")
    for place in PLACES:
        app.go(place)
        yield place
        for name in _DIALOGS.get(place, ()):
            click(name)
            yield f"{place} {name}"
            app.front.reject()
        if place in ("activity/sent", "activity/receipts", "activity/clients"):
            app.select_row(1)
            yield f"{place} opened"
            app.front.reject()
    app.go("settings/sharing")
    app.choose(f"{tr('Route')} PL1", tr("Stays on this computer"))
    click("Preview and save…")
    yield "policy preview"
    click("Cancel", "Discard")
    vault.reject(item.id for item in vault.items("pending"))
    app.go("review")
    app.notice_changes()
    yield "all reviewed"
    vault.cloud.update_key("cloud", "wrong")
    app.go("settings/cloud")
    click("Sync now")
    yield "sync failed"
    with patch.object(Vault, "entities", side_effect=VaultError(DAMAGED)):
        app.go("memories/people")
        app.notice_changes()
        yield "unreadable"


def locked(app, click):
    click("Lock")
    app.fill(tr("Passphrase"), "wrong")
    click("Unlock")
    yield "wrong passphrase"
    for name in ("Use the recovery key…", "Restore a backup…"):
        click(name)
        yield name
        app.front.reject()
    (default_home() / "vault.db").write_bytes(b"damaged" * 1000)
    app.fill(tr("Passphrase"), PASSPHRASE)
    click("Unlock")
    yield "damaged vault"


def every_state(app):
    def click(*names):
        app.click(*map(tr, names))

    yield from first_run(app, click)
    vault = app.services.session.vault
    yield from reviewing(app, click)
    with closing(MemobaseCloud()) as cloud:
        yield from in_use(app, click, vault, cloud)
    yield from locked(app, click)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--theme", choices=("light", "dark"), default="light")
    parser.add_argument("--language", choices=("en", "zh"), default="en")
    parser.add_argument("--size", default="1180x740")
    asked = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_SCALE_FACTOR", "1" if asked.folder else "1.5")
    os.environ.pop("RETICENT_PASSPHRASE", None)
    keyring.set_keyring(fail.Keyring())
    keep_responsive(QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RETICENT_HOME"] = str(Path(folder, "vault"))
        with closing(Driver(_Waiter())) as app:
            app.appearance.set_theme(asked.theme)
            app.appearance.set_language(asked.language)
            app.window.resize(QSize(*map(int, asked.size.split("x"))))
            if not asked.folder:
                for_the_manual(app)
                return
            asked.folder.mkdir(parents=True, exist_ok=True)
            for number, name in enumerate(every_state(app)):
                plain = name.strip("…").replace("/", " ").replace(" ", "-").lower()
                QTest.qWait(50)
                picture(app).save(str(asked.folder / f"{number:02}-{plain}.png"))


if __name__ == "__main__":
    main()
