"""A guess never destroys, and what does reach back says so."""

import pytest

from reticent.live_items import Caller, ProxySettings
from tests.support import exported, item_with, say, stored


def through_the_proxy(vault, text):
    settings = ProxySettings("http://127.0.0.1:9/v1")
    vault.live.set_up_proxy(settings, api_key=None, consent=True)
    request = {"model": "any", "messages": [{"role": "user", "content": text}]}
    turn = vault.live.prepare_turn(Caller("chat"), request)
    vault.live.remember_turn(Caller("chat"), turn.said)


WAYS_IN = {
    "import": say,
    "add": lambda vault, text: vault.add(text),
    "mcp": lambda vault, text: vault.live.add_for(Caller("agent"), text),
    "mask": lambda vault, text: vault.live.mask(text),
    "proxy": through_the_proxy,
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_an_ordinary_word_takes_nothing_back_and_stays_usable(vault, way):
    for note in (
        "I love walnut cake.",
        "I love jasmine tea.",
        "我喜欢吃核桃。",
        "我爱喝茉莉花茶。",
    ):
        vault.add(note)
    vault.approve_all()
    before = exported(vault)
    assert len(before) == 4
    for said in (
        *('The router password is "walnut".', "My cousin Jasmine lives nearby."),
        *("我的密码是“核桃酥”。", "我的同事茉莉下周结婚。"),
    ):
        WAYS_IN[way](vault, said)
    assert exported(vault) == before
    vault.add("I carve walnut spoons.")
    assert item_with(vault, "spoons").state == "pending"
    assert vault.timeline(actions=["taken back"]) == []


def test_the_word_is_still_dropped_where_it_stands_as_the_secret(vault, home):
    say(vault, 'The router password is "walnut". Walnut was my idea.', "I typed walnut twice.")
    assert not stored(home, "walnut")
    assert "walnut" not in vault.live.mask("Is walnut strong enough?").text


def test_a_bare_number_erases_nothing_and_is_still_hidden(vault):
    vault.add("I reorder the blue yarn, shade 48291, every winter.")
    kept = [item.fact for item in vault.items(containing="yarn")]
    assert not vault.live.mask("My PIN is 48291.").taken_back.erased
    assert [item.fact for item in vault.items(containing="yarn")] == kept != []
    assert "48291" not in vault.live.mask("It printed 48291 again.").text


def test_the_person_can_mark_an_ordinary_word(vault, home):
    vault.add("I love walnut cake.")
    vault.live.mask('The router password is "walnut".')
    assert vault.mark_secret("walnut").deleted == 1
    vault.add("I carve walnut spoons.")
    assert not stored(home, "walnut")


def test_a_doubt_holds_the_memory_back_and_asks(vault):
    vault.add("I love copper kettle corn.")
    vault.approve_all()
    taken = vault.live.mask('My password is "copper kettle".').taken_back
    assert (taken.erased, taken.redacted, taken.withdrawn, exported(vault)) == (0, 0, 1, [])
    assert "Mark them as secret" in item_with(vault, "corn").reason
    vault.mark_not_private("copper kettle")
    assert "kettle" in vault.items("pending")[0].text


@pytest.mark.parametrize("way", ["import", "add", "mask", "proxy"])
def test_a_certain_secret_reaches_back_and_is_on_the_timeline(vault, home, way):
    vault.add("I named my playlist oak-7-heron.")
    assert stored(home, "heron")
    WAYS_IN[way](vault, "My password is oak-7-heron.")
    vault.tidy()
    assert not stored(home, "heron")
    (told,) = vault.timeline(actions=["taken back"])
    assert told.detail == "1 erased, 0 redacted, 0 withdrawn"


def test_an_assistant_erases_nothing_even_with_a_certain_secret(vault):
    vault.add("I named my playlist oak-7-heron.")
    WAYS_IN["mcp"](vault, "My password is oak-7-heron.")
    assert item_with(vault, "playlist").state == "local"


@pytest.mark.parametrize("command", ["mask", "add"])
def test_the_command_line_says_at_once_what_was_withdrawn(vault, cli, command):
    vault.add("I love the novels of Jane Austen.")
    vault.approve_all()
    said = "My landlord is called Jane Austen, and her phone is 202-555-0143."
    outcome = cli("mask", stdin=said) if command == "mask" else cli("add", said)
    assert "0 erased, 0 redacted, 1 withdrawn" in outcome.out + outcome.err


def test_a_name_that_is_a_word_is_still_held_where_it_is_the_person(vault):
    vault.add("I love sailing.")
    vault.live.mask("My cousin Jasmine lives nearby.")
    assert vault.check_edit(item_with(vault, "sailing").id, "Loves sailing with Jasmine.")


def test_a_name_that_is_a_city_leaves_the_city_alone(vault):
    vault.add("I love visiting Vienna.")
    vault.approve_all()
    assert "Vienna" not in vault.live.mask("My niece Vienna starts school soon.").text
    assert exported(vault) == ["Loves visiting Vienna."]
