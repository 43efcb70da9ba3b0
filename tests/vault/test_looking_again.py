"""A vault that the first release filled, whose models missed much, under today's writer."""

import pytest

from tests.fixtures.make_format_1 import when_made
from tests.fixtures.make_picked import CHATS
from tests.fixtures.picked_vault import MISSED, copy_picked_vault
from tests.scripted import open_vault
from tests.support import exported, item_with, say, stored

AS_RELEASED = [
    ("approved", "Loves listening to bluegrass."),
    ("rejected", "Enjoys playing backgammon."),
    ("local", "No capers, cant stand them."),
    ("local", "Their sister Odile lives in Ghent."),
]
WAYS = {
    "import": lambda vault: vault.import_text(CHATS),
    "look again": lambda vault: vault.look_again(),
}


@pytest.fixture
def picked(home, models, clock):
    clock.now = when_made()
    copy_picked_vault(home, models)
    with open_vault(clock=clock, models=models) as vault:
        yield vault


def listed(vault):
    return [(item.state, item.text) for item in vault.items()]


def pending(vault):
    return sorted(item.text for item in vault.items("pending"))


def test_it_opens_with_every_decision_and_a_new_policy_changes_none(picked):
    (shared,) = picked.export()
    assert (listed(picked), shared.text) == (AS_RELEASED, "Loves listening to bluegrass.")
    picked.set_policy(picked.policy().changed(retention={"transcript_days": 20}))
    assert (listed(picked), picked.export()) == (AS_RELEASED, [shared])


@pytest.mark.parametrize(
    ("way", "found"),
    [
        ("import", ["Dislikes capers.", "Drinks oolong tea."]),
        # The assistant's question, which alone names the tea, was never stored.
        ("look again", ["Dislikes capers."]),
    ],
)
def test_what_was_missed_is_proposed_once_and_no_decision_is_undone(picked, home, way, found):
    shared = picked.export()
    summary = WAYS[way](picked)
    assert (pending(picked), summary.proposed, summary.new_messages) == (found, len(found), 0)
    assert (listed(picked)[:2], picked.export()) == (AS_RELEASED[:2], shared)
    for word in ("bluegrass", "backgammon", "capers", "oolong", "Odile"):
        assert len(picked.items(containing=word)) == 1, word
    assert not stored(home, "quiet room")
    before = listed(picked)
    assert (WAYS[way](picked).reread_messages, listed(picked)) == (0, before)


def test_an_import_still_adds_to_a_look_and_leaves_nothing_to_look_at(picked):
    assert picked.read_by_older_models() == 6
    picked.look_again()
    assert picked.read_by_older_models() == 0
    picked.import_text(CHATS)
    assert pending(picked) == ["Dislikes capers.", "Drinks oolong tea."]
    assert picked.look_again().reread_messages == 0


def test_a_reworded_fact_is_found_by_its_new_words(picked):
    picked.recall("capers")
    picked.import_text(CHATS)
    assert picked.recall("dislikes")[0].text == "Dislikes capers."


def test_a_later_writer_brings_back_nothing_forgotten_or_marked(vault, models, home):
    say(vault, "I love jazz. I love opera.", "I love polka.", day="2026-01-01")
    say(vault, {"content": "I love polka.", "private": True}, day="2026-01-01")
    vault.forget(item_with(vault, "opera").id)
    vault.approve_all()
    models.writer.version = "writer scripted, a later one"
    assert vault.look_again().reread_messages
    say(vault, "I love jazz. I love opera.", "I love polka.", day="2026-01-01")
    assert (listed(vault), exported(vault)) == ([("approved", "Loves jazz.")], ["Loves jazz."])
    assert not stored(home, "opera") and not stored(home, "polka")


def test_a_quoted_answer_is_reworded_and_not_doubled(vault, models):
    chat = {"role": "assistant", "content": "Which tea do you drink?"}, "oolong"
    models.writer.answers = {"oolong": "Words that were never said."}
    say(vault, *chat)
    assert listed(vault) == [("local", "oolong")]
    models.writer.version, models.writer.answers = "writer scripted, a later one", MISSED
    say(vault, *chat)
    assert listed(vault) == [("pending", "Drinks oolong tea.")]


def test_the_command_looks_once(picked, cli):
    assert "proposed 1" in cli("look-again").out
    assert pending(picked) == ["Dislikes capers."]
    assert "already read all" in cli("look-again").out
