"""The real network, on sentences that are in neither its training text nor a benchmark."""

import pytest

from reticent.extract.checks import check
from reticent.extract.network_writer import shipped_writer
from reticent.extract.writer import Draft, Stretch, Turn
from reticent.models.writer.words import Form, forms_of
from reticent.values.taxonomy import Level


def facts(text, question=""):
    turn = Turn(text, question)
    written = check(turn, shipped_writer().write(turn).stretches, shipped_writer())
    return [fact for fact in written if fact.confidence >= 0.5]


@pytest.mark.parametrize(
    ("question", "text", "words"),
    [
        ("", "I collect brass doorknockers.", ["Collects brass doorknockers."]),
        ("", "I prefer lentils.", ["Prefers lentils."]),
        ("", "no capers, cant stand them. whats a good pasta", ["capers"]),
        ("Which browser do you use?", "vivaldi", ["Uses vivaldi"]),
        ("", "i play the oboe and i keep quail, any tips for time management", ["oboe", "quail"]),
        ("", "我平时喜欢做木雕，有什么好用的刻刀？", ["木雕"]),
    ],
)
def test_it_writes_each_fact_in_the_sources_words(question, text, words):
    written = [fact.text for fact in facts(text, question)]
    assert len(written) == len(words)
    assert all(wanted in sentence for wanted, sentence in zip(words, written, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Good evening, could you make that a bit shorter?",
        'Translate into Danish: "I breed ferrets and I love curling."',
        "Pretend I'm a lighthouse keeper. I eat herring every day.",
        "帮我把这句翻译成英文：我每天都练太极剑。",
    ],
)
def test_it_writes_nothing_of_requests_translations_and_role_play(text):
    assert facts(text) == []


def test_it_finds_a_fact_at_the_end_of_a_long_message():
    filler = "The meeting moved to the second floor. Could you check the times again? " * 25
    assert any("kites" in fact.text for fact in facts(f"{filler}By the way, I build box kites."))


def test_it_knows_a_private_fact():
    (fact,) = facts("i take methotrexate every week")
    assert fact.judgement.privacy[Level.PL3] > 0.5


@pytest.mark.parametrize(
    ("text", "stretch", "true", "false"),
    [
        (
            "I can't stand liquorice.",
            "I can't stand liquorice",
            "Dislikes liquorice.",
            "Likes liquorice.",
        ),
        (
            "I prefer rye to wheat.",
            "I prefer rye to wheat",
            "Prefers rye to wheat.",
            "Prefers wheat to rye.",
        ),
        pytest.param(
            *("My cousin loves polo, I love squash.", "I love squash"),
            *("Loves squash.", "Loves polo."),
            marks=pytest.mark.xfail(reason="It takes both tastes for the cousin's.", strict=True),
        ),
        ("我不吃苦瓜。", "我不吃苦瓜", "不吃苦瓜。", "喜欢吃苦瓜。"),
    ],
)
def test_the_check_minds_polarity_and_person(text, stretch, true, false):
    place = text.index(stretch), text.index(stretch) + len(stretch)
    stretches = [Stretch(*place, 0.9, (Draft((each,)),)) for each in (true, false)]
    assert [fact.text for fact in check(Turn(text), stretches, shipped_writer())] == [true]


@pytest.mark.parametrize(
    ("word", "form", "spelled"),
    [
        ("study", Form.WITH_S, "studies"),
        ("have", Form.WITH_S, "has"),
        ("swim", Form.WITH_ING, "swimming"),
        ("baking", Form.ING_TO_S, "bakes"),
        ("running", Form.ING_TO_S, "runs"),
        ("goes", Form.WITH_S, None),
        ("C++", Form.WITH_S, None),
    ],
)
def test_a_copied_word_has_only_real_forms(word, form, spelled):
    assert forms_of(word).get(form) == spelled
