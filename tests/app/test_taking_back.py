"""The window shows what a request, a secret or a policy takes, and lets the person choose."""

import pytest

from reticent_app.work.session import Notice
from tests.support import item_with, stored


@pytest.fixture
def asked(vault, unopened):
    vault.add("I love sailing.")
    vault.approve_all()
    vault.add("Forget that I love sailing.")
    app = unopened.start()
    assert "A chat asked to forget “I love sailing”" in app.text
    assert item_with(vault, "sailing").fact in app.text
    return app


def test_one_click_undoes_a_request(asked, vault):
    asked.click("Undo the request")
    assert asked.titles() == [item_with(vault, "sailing").text]
    assert "A chat asked" not in asked.text


def test_one_click_forgets_for_good(asked, home):
    asked.click("Forget for good")
    assert not stored(home, "sailing")
    assert "A chat asked" not in asked.text


def test_a_request_that_is_kept_stops_asking(asked, vault):
    asked.click("Keep withheld")
    assert item_with(vault, "sailing").asked_to_forget
    assert "A chat asked" not in asked.text


def test_related_memories_go_only_when_ticked(app, vault):
    for note in ("I take levothyroxine every morning.", "我有甲减。"):
        vault.add(note)
    app.go("memories/all")
    app.click("Forget about…")
    app.fill("A person or a term", "thyroid")
    assert [row.tag for row in app.rows()[1:]] == ["Stays", "Stays"]
    app.select("levothyroxine")
    assert "1 memory will go" in app.text
    app.press("Space")
    assert "0 memories will go" in app.text
    app.press("Space")
    app.click("Forget for good")
    assert vault.items() == [item_with(vault, "甲减")]


def test_what_another_program_takes_back_is_told_once(app, vault):
    notices: list[Notice] = []
    app.services.session.noticed.connect(notices.append)
    vault.add("I named my playlist oak-7-heron.")
    vault.live.mask("My password is oak-7-heron.")
    app.notice_changes()
    vault.add("I love sailing.")
    app.notice_changes()
    assert [notice.text for notice in notices] == [
        "Older memories held something private: 1 erased, 0 redacted, 0 withdrawn."
    ]


def test_a_policy_file_says_which_private_terms_it_removes(app, vault, tmp_path):
    vault.mark_private("Heron")
    (path := tmp_path / "policy.yaml").write_text("public_memory: {always_private: []}")
    app.go("settings/sharing")
    app.click("Import…")
    app.give_path(path)
    assert "No longer private: Heron" in app.text
