"""What a chat asks to forget is withheld, shown, and can be undone or finished."""

import pytest

from reticent.errors import NotFoundError
from reticent.live_items import Caller
from tests.support import exported, item_with, say, stored


@pytest.fixture
def vault(vault):
    vault.add("I love sailing.")
    vault.add("I love origami.")
    vault.add("我喜欢滑雪。")
    vault.approve_all()
    assert len(vault.export()) == 3
    return vault


def withheld(vault):
    return [item.id for item in vault.items() if item.asked_to_forget]


@pytest.mark.parametrize(
    "said",
    [
        "Please remember that I love sailing.",
        "Never forget I love sailing.",
        "Do you remember anything about my sailing?",
        "Forget it, I'll go sailing instead.",
        "别忘了我喜欢滑雪。",
        "你还记得我喜欢滑雪吗？",
    ],
)
def test_nothing_else_withholds(vault, said):
    before = exported(vault)
    say(vault, said)
    vault.add(said)
    vault.live.add_for(Caller("agent"), said)
    assert (exported(vault), vault.forget_requests()) == (before, [])


@pytest.mark.parametrize(
    ("said", "word"),
    [("Keep in mind that I grow orchids.", "orchids"), ("请记住我爱喝豆浆。", "豆浆")],
)
def test_a_request_to_remember_is_a_sure_fact(vault, said, word):
    say(vault, said)
    item = item_with(vault, word)
    assert item.state == "pending"
    assert not any(command in item.fact for command in ("mind", "记住"))


@pytest.mark.parametrize(
    ("said", "word"), [("Forget that I love sailing.", "sailing"), ("请忘掉我喜欢滑雪。", "滑雪")]
)
def test_undoing_sends_it_to_review_even_where_approval_is_automatic(vault, said, word):
    vault.set_policy(vault.policy().changed(auto_approve=["PL1"]))
    assert vault.add(said).asked_to_forget == 1
    (request,) = vault.forget_requests()
    assert [item.id for item in request.items] == [item_with(vault, word).id]
    assert word not in repr(request)
    assert [item.state for item in vault.undo_request(request.id)] == ["pending"]
    vault.set_policy(vault.policy().changed(utility_floor=0.9))
    assert (item_with(vault, word).state, vault.forget_requests()) == ("pending", [])
    with pytest.raises(NotFoundError):
        vault.undo_request(request.id)


def test_finishing_erases_the_items_and_the_request(vault, home):
    vault.add("Forget that I love sailing.")
    vault.forget_requested(vault.forget_requests()[0].id)
    assert not stored(home, "sailing")
    assert len(vault.export()) == 2


def test_an_item_stays_withheld_until_each_of_its_requests_is_undone(vault):
    vault.add("Forget that I love sailing.")
    vault.add("Remove sailing from your memory.")
    one, other = vault.forget_requests()
    assert vault.undo_request(one.id) == []
    assert len(vault.undo_request(other.id)) == 1


def test_undoing_keeps_the_persons_wording_and_their_refusal(vault):
    vault.edit(item_with(vault, "sailing").id, "Likes boats.")
    vault.revoke(item_with(vault, "origami").id)
    vault.add("Forget that I love sailing. Forget that I love origami.")
    assert len(withheld(vault)) == 2
    for request in vault.forget_requests():
        vault.undo_request(request.id)
    assert [item.text for item in vault.items("pending")] == ["Likes boats."]


def test_saying_it_again_lifts_the_request_but_an_assistant_cannot(vault):
    vault.add("Forget that I love sailing.")
    vault.live.add_for(Caller("agent"), "I love sailing.")
    assert len(withheld(vault)) == 1
    vault.add("I love sailing.")
    assert (withheld(vault), item_with(vault, "sailing").state) == ([], "pending")


@pytest.mark.parametrize("asked", ["Forget all that I told you.", "请忘掉我说过的所有内容。"])
def test_everything_means_what_that_conversation_said_before(vault, asked):
    chat = ["Remember that I grow orchids.", "Remember that I love origami.", asked]
    say(vault, *chat, "Remember that I brew cider.")
    assert withheld(vault) == [item_with(vault, "orchids").id]
    assert len(vault.export()) == 3


def test_taking_a_remark_back_reaches_only_the_message_before(vault):
    say(vault, "Remember I grow orchids.", "Remember I brew cider.", "Forget I said that.")
    assert withheld(vault) == [item_with(vault, "cider").id]


def test_the_command_line_lists_and_answers_requests(vault, cli):
    vault.add("Forget that I love sailing.")
    vault.add("Forget that I love origami.")
    origami, sailing = vault.forget_requests()
    listed = cli("requests").out
    assert all(part in listed for part in (sailing.id, sailing.items[0].id, "origami"))
    assert cli("requests", "confirm", sailing.id).status == 0
    assert "[confirmed]" in cli("requests").out
    assert "1 item" in cli("requests", "undo", sailing.id).out
    assert "1 item forgotten" in cli("requests", "forget", origami.id).out
    assert (withheld(vault), vault.items(containing="origami")) == ([], [])


def test_a_request_spares_what_only_resembles_its_fact(vault):
    for note in ("I love red wine.", "I love white wine.", "I love red cabbage."):
        vault.add(note)
    vault.add("Forget that I love red wine.")
    assert withheld(vault) == [item_with(vault, "red wine").id]
