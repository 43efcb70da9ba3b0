from threading import Event

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QTextEdit

from reticent.errors import VaultError
from reticent.values.taxonomy import State
from reticent_app.items import decisions
from reticent_app.widgets.rows import HEADING_HEIGHT, ROW_HEIGHT, RowList
from reticent_app.work.jobs import Lane
from reticent_app.work.session import ignore
from tests.support import exported, item_with, say, stored


def select_in_quote(app, words):
    quote = app.find("You said", QTextEdit)
    quote.moveCursor(QTextCursor.MoveOperation.Start)
    assert quote.find(words)
    return quote


def test_proposals_are_grouped_by_topic_and_search_narrows_them(reviewing, vault):
    assert sorted(reviewing.titles()) == sorted(item.text for item in vault.items("pending"))
    assert [row.title for row in reviewing.rows() if row.heading] == ["Food", "Music", "Outdoors"]
    assert reviewing.lifecycle.tray.toolTip() == "Reticent: 3 to review"
    reviewing.fill("Search", "JAZZ")
    assert reviewing.titles() == [item_with(vault, "jazz").text]
    reviewing.pick_from_menu("Sensitive · PL3")
    assert "No match" in reviewing.text


def test_keys_decide_one_item_after_another_and_undo_goes_back(reviewing, vault):
    reviewing.press("A", "L")
    states = [item_with(vault, words).state for words in ("Sichuan", "jazz", "hiking")]
    assert states == [State.APPROVED, State.REJECTED, State.PENDING]
    reviewing.press("Ctrl+Z", "Ctrl+Z")
    assert len(vault.items("pending")) == len(reviewing.titles()) == 3


def test_end_and_home_go_to_the_ends_of_the_list(reviewing, vault):
    reviewing.press("End", "A", "Home", "L")
    states = [item_with(vault, words).state for words in ("Sichuan", "jazz", "hiking")]
    assert states == [State.REJECTED, State.PENDING, State.APPROVED]


def test_letters_typed_into_the_search_decide_nothing(reviewing, vault):
    reviewing.press("Ctrl+F", "A", "L", "D")
    assert reviewing.find("Search").text().lower() == "ald"
    assert [item.abstraction_level for item in vault.items("pending")] == [0, 0, 0]


def test_a_heading_selects_its_group_and_select_all_takes_the_rest(reviewing, vault):
    say(vault, "I can't stand mushrooms.")
    reviewing.notice_changes()
    reviewing.select("Food")
    assert "2 memories selected" in reviewing.text
    reviewing.click("Keep local")
    assert {item.subject for item in vault.items("rejected")} == {"food"}
    rows = reviewing.find("Memories", RowList)
    assert [rows.rowHeight(n) for n in range(4)] == [HEADING_HEIGHT, ROW_HEIGHT] * 2
    reviewing.press("Ctrl+A", "A")
    assert len(exported(vault)) == 2
    assert "Nothing is waiting for you" in reviewing.text


def test_a_chosen_rung_is_what_gets_approved_and_undo_keeps_it(reviewing, vault):
    specific = vault.history(item_with(vault, "jazz").id).ladder[1].text
    reviewing.select("jazz")
    reviewing.click(specific)
    assert reviewing.find(specific, QAbstractButton).isChecked()
    reviewing.click("Approve")
    assert exported(vault) == [specific]
    reviewing.click("Undo")
    item = item_with(vault, "jazz")
    assert (item.state, item.text, exported(vault)) == (State.PENDING, specific, [])


def test_a_text_that_changed_behind_the_window_is_not_approved(reviewing, vault):
    approve = reviewing.find("Approve")
    vault.downgrade(item_with(vault, "Sichuan").id)
    approve.click()
    reviewing.settle()
    assert exported(vault) == []
    assert "has changed; review it again" in reviewing.text


def test_one_refused_item_does_not_hold_back_the_others(reviewing, vault):
    reviewing.press("Ctrl+A")
    approve = reviewing.find("Approve")
    vault.downgrade(item_with(vault, "jazz").id)
    approve.click()
    reviewing.settle()
    assert [item.id for item in vault.items("pending")] == [item_with(vault, "jazz").id]
    assert "Approved 2 memories. Left as they were: 1." in reviewing.text


def test_a_large_selection_is_decided_in_batches(reviewing, vault, monkeypatch):
    monkeypatch.setattr(decisions, "BATCH", 2)
    reviewing.press("Ctrl+A")
    reviewing.find("Downgrade").click()
    assert "Working…" in reviewing.text
    reviewing.settle()
    assert 0 not in [item.abstraction_level for item in vault.items()]


def test_an_edit_is_checked_as_it_is_typed(reviewing, vault):
    reviewing.click("Edit")
    reviewing.fill("The cloud would get", "Noor Haddad likes hot food.")
    assert "The gate held it back" in reviewing.text
    assert not reviewing.find("Use this wording").isEnabled()
    reviewing.fill("The cloud would get", "Likes hot food.")
    reviewing.press("Return")
    reviewing.click("Approve")
    assert exported(vault) == ["Likes hot food."]


def test_marking_words_private_withdraws_them_and_not_private_brings_them_back(reviewing, vault):
    vault.approve(item_with(vault, "jazz").id)
    reviewing.go("memories")
    reviewing.select("jazz")
    select_in_quote(reviewing, "jazz")
    reviewing.click("Private")
    assert (vault.policy().always_private, exported(vault)) == (("jazz",), [])
    select_in_quote(reviewing, "jazz")
    reviewing.click("Not private")
    assert item_with(vault, "jazz").state is State.PENDING


def test_a_mark_can_be_undone_unless_the_policy_changed_since(reviewing, vault):
    select_in_quote(reviewing, "Sichuan")
    reviewing.click("Private", "Undo")
    assert vault.policy().always_private == ()
    reviewing.select("Sichuan")
    select_in_quote(reviewing, "Sichuan")
    reviewing.click("Private")
    vault.mark_private("Bluebird")
    reviewing.click("Undo")
    assert "The policy has changed since." in reviewing.text
    assert set(vault.policy().always_private) == {"Sichuan", "Bluebird"}


def test_words_marked_secret_are_cut_out_of_the_vault(reviewing, home):
    select_in_quote(reviewing, "Sichuan")
    reviewing.click("Secret", "Cut it out")
    assert not stored(home, "Sichuan")


def test_a_mark_beside_an_emoji_covers_exactly_the_value_and_is_named(app, vault):
    say(vault, "🙂🙂 My email is noor.h@example.org, <b>use</b> it.")
    app.go("memories")
    app.select("noor.h@")
    quote = app.find("You said", QTextEdit)
    block = quote.document().firstBlock()
    units = block.text().encode("utf-16-le")
    marked = [
        units[2 * part.start : 2 * (part.start + part.length)].decode("utf-16-le")
        for part in block.textFormats()
        if part.format.underlineStyle().value
    ]
    assert marked == ["noor.h@example.org"]
    assert "<b>use</b>" in quote.toPlainText()
    assert "Identifying · PL2\nnoor.h@example.org  ·  Email" in app.text


def test_a_forget_can_be_undone_at_first(reviewing, vault):
    reviewing.services.decisions.forgetting.undo_seconds = 3600
    reviewing.press("Del")
    assert vault.items(containing="Sichuan") == []
    reviewing.click("Undo")
    assert item_with(vault, "Sichuan").state is State.PENDING


def test_a_forget_completes_when_the_window_closes_meanwhile(reviewing, vault, home, cloud):
    cloud.join(vault)
    vault.approve_all()
    vault.cloud.sync()
    reviewing.go("memories")
    reviewing.select("Sichuan")
    reviewing.services.decisions.forgetting.undo_seconds = 3600
    reviewing.find("Forget").click()
    reviewing.lifecycle.shut_down()
    assert not stored(home, "Sichuan")
    assert stored(home, "jazz")
    assert cloud.texts() == exported(vault)
    assert len(cloud.texts()) == 2


def test_an_item_s_timeline_shows_each_step_with_the_policy_version(reviewing):
    reviewing.click("Timeline")
    timeline = reviewing.find("Timeline")
    rows = [timeline.row_at(number) for number in range(len(timeline.values))]
    assert [row.title for row in rows] == ["Said", "Detected", "Routed", "Proposed"]
    assert "Shared without details" in rows[2].detail
    assert rows[3].detail.endswith("policy version 1")


def test_what_another_program_adds_shows_by_itself(app, vault):
    say(vault, "I enjoy hiking.")
    app.wait_until(app.titles)
    assert app.titles() == [item_with(vault, "hiking").text]


def test_deciding_and_undoing_do_not_wait_for_a_busy_vault(reviewing, vault):
    reviewing.press("L")
    free, rows = Event(), reviewing.find("Memories", RowList)
    reviewing.services.session.read(rows, lambda _: free.wait(120), ignore, lane=Lane.DECIDING)
    try:
        QTest.keyClick(reviewing.window.windowHandle(), Qt.Key.Key_A)
        assert [row.faded for row in reviewing.rows() if not row.heading] == [True, False]
        assert "hiking" in rows.current().text
        QTest.keyClick(reviewing.window.windowHandle(), Qt.Key.Key_Z, Qt.ControlModifier)
    finally:
        free.set()
    reviewing.settle()
    states = [item_with(vault, words).state for words in ("Sichuan", "jazz", "hiking")]
    assert states == [State.REJECTED, State.PENDING, State.PENDING]
    assert "jazz" in rows.current().text
    assert not any(row.faded for row in reviewing.rows())


def test_a_filter_by_topic_limits_what_select_all_acts_on(reviewing, vault):
    reviewing.pick_from_menu("Music")
    reviewing.press("Ctrl+A", "A")
    assert exported(vault) == [item_with(vault, "jazz").text]
    assert "No match" in reviewing.text
    reviewing.click("Music")
    assert len(reviewing.titles()) == 2


def test_searching_drops_a_selection_of_several(reviewing, vault):
    reviewing.press("Ctrl+A", "Ctrl+F", "I", "Esc", "A")
    assert len(exported(vault)) == 1


def test_several_selected_are_listed_with_the_most_private_first(reviewing, vault):
    say(vault, "I have asthma.")
    rung = vault.choose_rung(item_with(vault, "asthma").id, 1)
    reviewing.go("memories")
    reviewing.press("Ctrl+A")
    first = reviewing.find("Selected").row_at(0)
    assert (first.title, first.tag) == (rung.text, "Sensitive")
    assert first.detail == f"Stands for: {rung.fact}"


def test_a_right_click_offers_the_actions(reviewing, vault):
    reviewing.find("Memories", RowList).customContextMenuRequested.emit(QPoint(40, 60))
    menu = QApplication.activePopupWidget()
    (keep,) = (action for action in menu.actions() if action.text() == "Keep local\tL")
    menu.close()
    keep.trigger()
    reviewing.settle()
    assert item_with(vault, "Sichuan").state is State.REJECTED


def test_rows_that_arrive_above_do_not_move_the_view(app, vault):
    app.go("memories")
    say(vault, *(f"My email is noor{n}@example.org." for n in range(14)))
    app.notice_changes()
    rows = app.find("Memories", RowList)
    rows.verticalScrollBar().setValue(150)
    top = rows.values[rows.top_row()]
    say(vault, "I enjoy hiking.")
    app.notice_changes()
    assert "hiking" in app.titles()[0]
    assert rows.values[rows.top_row()] == top


def test_with_nothing_left_it_says_what_comes_next(reviewing):
    reviewing.press("Ctrl+A", "A")
    assert "You approved 3 memories." in reviewing.text
    reviewing.click("Connect an assistant")
    assert "Memory for your assistants" in reviewing.text


def test_a_list_that_cannot_be_read_names_the_cause_and_can_be_tried_again(reviewing, monkeypatch):
    def fail():
        raise VaultError("The disk failed.")

    with monkeypatch.context() as patch:
        patch.setattr(reviewing.services.session.vault, "mirrored_items", fail)
        reviewing.fill("Search", "jazz")
    assert "This could not be read\nThe disk failed." in reviewing.text
    reviewing.click("Try again")
    assert len(reviewing.titles()) == 1
