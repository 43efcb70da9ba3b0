import json

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QPushButton

from reticent.values.taxonomy import State
from reticent_app.widgets.rows import RowList
from tests.support import exported, item_with, say, stored


def test_a_rung_of_a_local_fact_is_shared_only_after_approval(app, vault):
    say(vault, "I have asthma.")
    app.go("memories")
    assert app.rows()[0].title == "Only here"
    general = vault.history(item_with(vault, "asthma").id).ladder[-1].text
    app.click(general)
    assert exported(vault) == []
    app.click("Approve")
    assert exported(vault) == [general]


def test_archiving_withdraws_and_review_again_brings_it_back(reviewing, vault):
    vault.approve_all()
    reviewing.go("memories")
    reviewing.select("jazz")
    reviewing.pick_from_menu("Archive")
    reviewing.pick_from_menu("Archived")
    assert len(exported(vault)) == 2
    reviewing.select("jazz")
    reviewing.click("Review again")
    assert item_with(vault, "jazz").state is State.PENDING


def test_undoing_a_revoke_shares_the_same_text_again(reviewing, vault):
    vault.approve_all()
    before = exported(vault)
    reviewing.go("memories")
    reviewing.click("Revoke")
    assert len(exported(vault)) == 2
    reviewing.click("Undo")
    assert exported(vault) == before


def test_a_note_goes_to_review_and_an_empty_one_is_refused(app, vault):
    app.click("Add a note", "Add")
    assert "The note is empty." in app.text
    app.fill("Note", "I enjoy hiking.")
    app.click("Add")
    assert app.titles() == [item_with(vault, "hiking").text]


def test_forgetting_a_thing_first_shows_what_will_go(app, vault, home):
    say(vault, "My email is noor.h@example.org.", "I enjoy hiking.")
    app.go("memories/people")
    app.select("noor.h@example.org")
    app.click("Forget everything about this…")
    assert app.titles() == [item_with(vault, "noor.h@").fact]
    app.press("Return")
    assert len(vault.items()) == 2
    app.click("Forget for good")
    assert not stored(home, "noor.h@example.org")
    assert len(vault.items()) == 1
    app.go("activity/receipts")
    assert [(row.title, row.tag) for row in app.rows()[1:]] == [("Forgot 1 memory", "Done")]


def test_forgetting_a_conversation_leaves_the_others(reviewing, vault):
    say(vault, "I can't stand mushrooms.")
    reviewing.notice_changes()
    reviewing.select("jazz")
    reviewing.pick_from_menu("Forget this whole conversation…")
    reviewing.click("Forget")
    assert reviewing.titles() == [item_with(vault, "mushrooms").text]


def test_exports_hold_only_what_was_approved(reviewing, vault, tmp_path):
    jazz = item_with(vault, "jazz")
    vault.approve(jazz.id)
    reviewing.go("memories")
    reviewing.pick_from_menu("Export approved memory to a file…")
    reviewing.give_path(tmp_path / "out.jsonl")
    assert json.loads((tmp_path / "out.jsonl").read_text())["text"] == jazz.text
    reviewing.pick_from_menu("Copy as custom instructions")
    assert QGuiApplication.clipboard().text().splitlines()[1:] == [f"- {jazz.text}"]


def test_a_question_shows_private_facts_on_one_side_only(app, vault):
    say(vault, "I love spicy food.", "I have a severe food allergy to peanuts.")
    spicy = item_with(vault, "spicy")
    vault.approve(spicy.id)
    app.go("ask")
    app.fill("Question", "food")
    app.press("Return")
    screen = app.window.centralWidget().screens.currentWidget()
    mine, theirs = (
        [label.text() for label in side.findChildren(QLabel)]
        for side in (screen.mine, screen.theirs)
    )
    assert item_with(vault, "peanuts").fact in mine
    assert theirs == [spicy.text]
    screen.theirs.findChild(QPushButton).click()
    app.settle()
    assert vault.items(containing="spicy") == []


def test_the_privacy_screen_counts_what_is_shared(reviewing, vault):
    jazz = item_with(vault, "jazz")
    vault.approve(jazz.id)
    reviewing.go("privacy")
    assert "1\nMemories approved for the cloud\n2\nMemories that are not shared" in reviewing.text
    assert "Harmless · PL1\n1 / 3" in reviewing.text
    assert jazz.text in reviewing.text
    reviewing.click("Forget")
    assert exported(vault) == []


def test_a_thing_is_found_by_search_and_leads_to_its_memory(app, vault):
    say(vault, "My email is noor.h@example.org.", "My phone number is 07700 900461.")
    app.go("memories/people")
    app.fill("Search", "900461")
    assert app.titles() == ["07700 900461"]
    app.click("Open")
    assert app.find("Memories", RowList).current() == item_with(vault, "900461")


def test_a_false_alarm_is_undone_by_typing_the_words_and_importing_again(app, vault, home):
    chat = "My wifi password is blue-kettle-4471."
    say(vault, chat)
    app.go("memories")
    assert not stored(home, "blue-kettle")
    app.click("It was no secret…")
    app.fill("The words that were cut", "blue-kettle-4471")
    app.click("Allow them")
    assert app.front.windowTitle() == "Import chats"
    say(vault, chat)
    assert item_with(vault, "blue-kettle").privacy_level < "PL4"
