"""Interests that only questions show."""

import pytest

from reticent.compile.interests import weighed_as_interest
from reticent.detect.lexicon import read_lexicon
from reticent.values.statements import WORTH_PROPOSING, Statement
from reticent.values.taxonomy import Kind
from tests.support import chat_line, exported, item_with, say

INTEREST = "Is interested in raku."
_THINGS = "glazes", "clays", "kilns", "tongs"


def questions(*topics):
    return [f"Which {a} work best for {b}?" for a, b in zip(_THINGS, topics, strict=False)]


def ask(vault, *topics):
    """Each in a conversation of its own."""
    for question in questions(*topics):
        say(vault, question)


def proposed(vault):
    return [item.text for item in vault.items() if item.state == "pending"]


def test_the_third_conversation_makes_one_memory_with_all_as_its_sources(vault):
    first, second, third = questions("raku", "raku", "raku")
    say(vault, first)
    say(vault, second)
    assert proposed(vault) == []
    assert say(vault, third).proposed == 1
    assert proposed(vault) == [INTEREST]
    sources = vault.history(item_with(vault, "raku").id).sources
    assert len({source.source_id for source in sources}) == 3


def test_one_conversation_is_not_enough_however_often_it_asks(vault):
    say(vault, *questions("raku", "raku", "raku", "raku"))
    assert proposed(vault) == []


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("place", range(3))
def test_narrower_topics_count_for_the_broad_one_in_any_order(vault, place, at_once):
    topics = ["raku bowls", "naked raku"]
    topics.insert(place, "raku")
    if at_once:
        assert vault.import_text("".join(map(chat_line, questions(*topics)))).new_facts == 1
    else:
        ask(vault, *topics)
    (item,) = vault.items()
    assert (item.state, item.text) == ("pending", INTEREST)
    assert sorted(source.said for source in vault.history(item.id).sources) == sorted(topics)


def test_topics_that_only_share_a_word_do_not_count_together(vault):
    ask(vault, "wood turning", "wood ducks", "wood ovens")
    assert (len(vault.items()), proposed(vault)) == (3, [])


def test_forgetting_a_source_counts_again(vault):
    ask(vault, "raku", "raku bowls", "raku", "raku")
    vault.approve_all()
    first, second, *_ = vault.history(item_with(vault, "raku").id).sources
    vault.forget_source(first.source_id)
    assert exported(vault) == [INTEREST]
    vault.forget_source(second.source_id)
    assert (exported(vault), proposed(vault)) == ([], [])


def test_a_rejected_interest_does_not_return_with_the_next_question(vault):
    ask(vault, "raku", "raku", "raku")
    vault.reject(item_with(vault, "raku").id)
    say(vault, "Which brushes work best for raku vases?")
    assert [item.state for item in vault.items()] == ["rejected"]


def test_saying_it_outright_replaces_the_proposed_interest(vault):
    ask(vault, "raku", "raku", "raku")
    say(vault, "I love raku.")
    assert proposed(vault) == ["Loves raku."]


@pytest.mark.parametrize("topic", ["insulin pumps", "the Talmud", "sports betting", "bankruptcy"])
def test_a_sensitive_subject_never_qualifies(vault, topic):
    ask(vault, topic, topic, topic)
    assert vault.items() and proposed(vault) == []


@pytest.mark.parametrize(("topic", "qualifies"), [("竹编", True), ("佛经", False), ("网贷", False)])
def test_a_chinese_topic_is_weighed_the_same(topic, qualifies):
    asked = Statement(topic, f"问过{topic}。", "zh", Kind.INTEREST, 0.0)
    assert (weighed_as_interest(asked, 3).worth >= WORTH_PROPOSING) is qualifies


def test_no_condition_or_medicine_that_the_detector_lists_qualifies():
    topics = read_lexicon("conditions.txt") | read_lexicon("medicines.txt")
    asked = (Statement(t, f"Asked about {t}.", "en", Kind.INTEREST, 0.0) for t in topics)
    assert [each.said for each in asked if weighed_as_interest(each, 3).worth] == []
