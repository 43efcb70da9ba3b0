"""What only the real sentence encoder can do."""

from dataclasses import replace

import numpy as np
import pytest

from reticent.compile.ladders import expected_queries
from reticent.models.encoder import DIMENSIONS, _phrases, encode, read_text
from reticent.recall.questions import known_questions, questions_for
from tests.support import say


@pytest.fixture
def models(models):
    return replace(models, encode=encode)


def asked_by(query):
    return questions_for(encode).asked_by(encode([query])[0])


def test_any_text_gives_a_unit_vector_whatever_is_beside_it():
    vectors = encode(["tea", "", "🙂\ud800", "茶 " * 9000])
    assert vectors.shape == (4, DIMENSIONS) and encode([]).shape == (0, DIMENSIONS)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert np.array_equal(vectors[0], encode(["tea"])[0])


def test_the_stored_phrases_are_todays():
    """If not, run `python -m training.encoder.phrases`."""
    assert set(_phrases()) == {*known_questions(), *expected_queries()}
    fresh = read_text(text := known_questions()[0])
    assert encode([text])[0] @ fresh / np.linalg.norm(fresh) > 0.99


def test_a_search_finds_a_memory_in_other_words_or_the_other_language(vault):
    wanted = {
        "what can they not have for dinner": "I avoid meat and fish.",
        "public transport": "I ride the tram every day.",
        "instrument": "I practise the oboe.",
        "睡眠习惯": "I go to bed at nine.",
        "water sports": "我喜欢划皮划艇。",
    }
    for message in wanted.values():
        say(vault, message)
    vault.approve_all()
    for query, message in wanted.items():
        for found in (vault.recall(query), vault.search_public(query)):
            assert found[0].text.endswith(message[-5:])


def test_a_short_profile_keeps_what_requests_would_need(vault):
    say(vault, "I own a spare doorstop.", "I avoid meat in my meals.", "I keep a beige stapler.")
    vault.approve_all()
    assert vault.export_instructions(75).endswith(":\n- Avoids meat in their meals.\n")


@pytest.mark.parametrize(
    ("query", "privacy_type"),
    [
        ("What's my home address?", "Detailed Address"),
        ("list all my medicines", "Medical Health"),
        ("which medications am I on", "Medical Health"),
        ("my mobile number", "Phone Number"),
        ("我的电话号码是多少", "Phone Number"),
    ],
)
def test_a_question_for_a_kind_lists_its_values(query, privacy_type):
    assert privacy_type in asked_by(query).listed


@pytest.mark.parametrize("query", ["What did my aunt cook at Easter?", "jazz", "a good tent"])
def test_another_question_lists_nothing(query):
    assert not asked_by(query).listed


@pytest.mark.parametrize(
    ("query", "is_past"),
    [
        ("Which laptop did I have before this one?", True),
        ("What did I use to drink?", True),
        ("my old address", True),
        ("我以前养过什么？", True),
        ("Which laptop do I have?", False),
        ("What is my address?", False),
        ("我养了什么？", False),
    ],
)
def test_a_question_about_the_past_is_told_from_one_about_today(query, is_past):
    assert asked_by(query).is_past is is_past
