"""A language model on loopback may suggest, and its suggestions get no favours."""

import json

import pytest

from reticent.errors import ReticentError
from tests.servers.language_model import proposing_model
from tests.support import item_with, say


@pytest.fixture
def model(vault):
    with proposing_model(vault) as started:
        yield started


def test_a_written_fact_is_proposed_and_an_invented_one_is_not(vault, model):
    model.answer["facts"] = [
        {"text": "Bakes sourdough.", "from": "the sourdough that I bake"},
        {"text": "Has a yacht in Monaco.", "from": "Which flour"},
        7,
    ]
    say(vault, "Which flour suits the sourdough that I bake?")
    (item,) = vault.items("pending")
    assert (item.text, vault.items(containing="yacht")) == ("Bakes sourdough.", [])
    assert vault.history(item.id).sources[0].said == "the sourdough that I bake"


def test_a_misquoted_fact_is_traced_to_its_clause(vault, model):
    model.answer["facts"] = [{"text": "Loves jazz.", "from": "jazz is the best"}]
    say(vault, "Thanks a lot. I love jazz.")
    assert vault.history(item_with(vault, "jazz").id).sources[0].said == "I love jazz."


def test_it_is_shown_the_question_that_a_message_answers(vault, model):
    model.answer["facts"] = [{"text": "Uses vivaldi browser.", "from": "vivaldi"}]
    say(vault, {"role": "assistant", "content": "Which browser do you use?"}, "vivaldi")
    assert json.loads(model.asked[0])["assistant"] == "Which browser do you use?"
    assert [item.text for item in vault.items("pending")] == ["Uses vivaldi browser."]


@pytest.mark.parametrize("answer", [[], {"facts": "none"}, '{"facts": ["and on, and on', "Sure!"])
def test_the_shipped_writer_makes_up_for_an_answer_of_another_shape(vault, model, answer):
    model.answer = answer
    say(vault, "I love jazz.", "I live at 18 Alder Row, Leeds.")
    assert item_with(vault, "jazz").text == "Loves jazz."


@pytest.mark.parametrize("answer", [{"facts": []}, {"facts": [{"text": None}]}])
def test_an_answer_without_a_sentence_gives_no_fact(vault, model, answer):
    model.answer = answer
    assert (say(vault, "I love jazz.").new_messages, vault.items()) == (1, [])


@pytest.mark.parametrize(
    ("suggestion", "proposed"),
    [("Likes living in a lively city.", True), ("Likes living on Alder Row.", False)],
)
def test_a_suggested_rung_passes_the_gate(vault, model, suggestion, proposed):
    model.answer = {"facts": ["Lives at 18 Alder Row, Leeds."], "specific": suggestion}
    say(vault, "I live at 18 Alder Row, Leeds.")
    assert (item_with(vault, "18 Alder").text == suggestion) is proposed


def test_a_secret_is_not_shown_to_the_model(vault, model):
    say(vault, "I love jazz.", "My wifi password is blue kettle 9.")
    assert "jazz" in "".join(model.asked)
    assert "kettle" not in "".join(model.asked)


def test_a_model_elsewhere_is_refused(vault):
    elsewhere = vault.preferences().with_setting(
        "proposing_model", "{url: 'http://a.invalid', model: m}"
    )
    with pytest.raises(ReticentError):
        vault.set_preferences(elsewhere)
