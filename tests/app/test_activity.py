from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from reticent.live_items import Caller
from reticent_app.activity import log_page
from reticent_app.widgets.rows import RowList
from tests.support import item_with, say


def click_the_bin(app, number):
    view = app.visible(RowList)[0]
    place = QPoint(view.viewport().width() - 24, view.rowViewportPosition(number) + 20)
    QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=place)
    app.settle()


def test_a_click_on_the_vault_s_timeline_opens_the_item(reviewing, vault):
    jazz = item_with(vault, "jazz")
    vault.approve(jazz.id)
    reviewing.go("activity")
    assert reviewing.rows()[0].title == "Today"
    reviewing.select("Approved")
    assert reviewing.find("Memories", RowList).current().id == jazz.id


def test_the_timeline_never_shows_a_private_fact_as_what_was_approved(app, vault):
    say(vault, "I have asthma.")
    item = item_with(vault, "asthma")
    specific = vault.choose_rung(item.id, 1).text
    vault.approve(item.id)
    app.go("activity")
    app.click("Decisions")
    assert app.titles() == [f"Approved  ·  {specific}", f"Chosen  ·  {specific}"]
    general = vault.choose_rung(item.id, 2).text
    app.notice_changes()
    assert app.titles()[:2] == [
        f"Downgraded  ·  {general}",
        f"Approved  ·  an earlier wording of “{item.fact}”",
    ]


def test_older_steps_are_read_when_the_end_is_reached(reviewing, vault, monkeypatch):
    monkeypatch.setattr(log_page, "AT_FIRST", 12)
    for _ in range(4):
        vault.archive(item.id for item in vault.items())
    reviewing.go("activity")
    assert len(reviewing.titles()) == 12
    reviewing.visible(RowList)[0].scrollToBottom()
    reviewing.settle()
    assert len(reviewing.titles()) == len(vault.timeline()) > 12


def test_one_click_forgets_from_each_log(reviewing, vault, cloud):
    cloud.join(vault)
    vault.approve_all()
    vault.cloud.sync()
    vault.live.list_for(Caller("Cursor"))
    reviewing.services.decisions.forgetting.undo_seconds = 3600
    for place, number in (("timeline", 1), ("sent", 1), ("clients", 0)):
        reviewing.go(f"activity/{place}")
        if place == "clients":
            reviewing.select("Cursor")
        shown = reviewing.rows()[number].title
        click_the_bin(reviewing, number)
        assert len(left := vault.items()) == 2
        assert not any(item.text in shown for item in left)
        reviewing.click("Undo")
        assert len(vault.items()) == 3
