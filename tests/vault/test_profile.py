"""Approved memory for custom instructions, and as an agent lists it."""

import pytest

from reticent.compile.profile import as_instructions, most_useful_first
from reticent.errors import InputError
from reticent.live_items import Caller
from reticent.values.taxonomy import HARMLESS_SUBJECTS
from tests.support import item_with, say

STYLE = "Wants concise answers."


@pytest.fixture
def approved(vault):
    say(vault, "I love jazz.", "I love sushi.", "I want concise answers.", "I love opera.")
    say(vault, "I keep a zither.", "I love ramen.")
    vault.approve_all()
    return vault


def sections(instructions):
    parts = (part.splitlines() for part in instructions.split("\n\n")[1:])
    return {heading: {line[2:] for line in lines} for heading, *lines in parts}


def test_instructions_are_grouped_with_the_style_first_and_the_rest_last(approved):
    found = sections(approved.export_instructions())
    assert found == {
        "How answers are written:": {STYLE},
        "Music:": {"Loves jazz.", "Loves opera."},
        "Food:": {"Loves sushi.", "Loves ramen."},
        "Other:": {"Keeps a zither."},
    }
    assert list(found)[::3] == ["How answers are written:", "Other:"]


def test_a_limit_is_kept_and_the_most_useful_survives_it(approved, cli):
    whole = approved.export_instructions()
    assert approved.export_instructions(len(whole)) == whole
    for limit in (90, 130, len(whole) - 1):
        short = approved.export_instructions(limit)
        assert STYLE in short and len(short) <= limit
    assert cli("export", "--characters", 130).out == approved.export_instructions(130)
    assert "No memory fits" in cli("export", "--characters", 5).err
    assert cli("export", "--characters", 130, "--jsonl").status != 0
    with pytest.raises(InputError):
        approved.export_instructions(0)


def test_an_agent_gets_the_same_order_and_the_most_useful_within_its_budget(approved):
    lines = [line[2:] for line in approved.export_instructions().splitlines() if line[:2] == "- "]
    assert [memory.text for memory in approved.live.list_for(Caller("editor")).memories] == lines
    short = approved.live.list_for(Caller("editor"), 3)
    assert ([memory.text for memory in short.memories], short.truncated) == ([STYLE], True)


def test_a_heading_does_not_tell_what_a_vague_wording_leaves_out(approved):
    say(approved, "I have asthma.")
    shared = approved.choose_rung(item_with(approved, "asthma").id, 2)
    approved.approve(shared.id)
    instructions = approved.export_instructions()
    assert shared.text in instructions and "health" not in instructions.lower()


def test_a_second_subject_comes_before_a_slightly_better_repeat():
    assert most_useful_first(["food", "food", "music"], [0.5, 0.48, 0.45]) == [0, 2, 1]


@pytest.mark.parametrize("text", ["Loves jazz.", "喜欢爵士乐。"])
def test_every_subject_has_a_heading_in_the_language_of_the_texts(text):
    found = sections(as_instructions([(subject, text) for subject in HARMLESS_SUBJECTS]))
    assert len(found) == len(HARMLESS_SUBJECTS)
    assert {heading.isascii() for heading in found} == {text.isascii()}
