import pytest
from hypothesis import given
from hypothesis import strategies as st

from reticent.values.text import Folded, count_tokens, fold, language_of, occurrences, splice, terms


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("Ann", "Ann and ANN booked the Annex", ["Ann", "ANN"]),
        ("202-555-0143", "call ２０２ ５５５ ０１４３, thanks", ["２０２ ５５５ ０１４３"]),
        ("José", "🙂 jose\u0301 agreed", ["jose\u0301"]),
        ("blue kettle", "it is Blue\u200bKettle", ["Blue\u200bKettle"]),
        ("北京", "我住在北京市", ["北京"]),
        ("lin", "邮箱是lin谢谢", ["lin"]),
        ("4417", "order 944170", []),
        ("…", "anything…", []),
    ],
)
def test_a_phrase_is_found_as_whole_words_in_any_spelling(phrase, text, found):
    assert [text[start:end] for start, end in occurrences(phrase, text)] == found


@given(st.text())
def test_folding_with_offsets_agrees_with_plain_folding(text):
    folded = Folded(text)
    assert folded.text == fold(text)
    assert all(0 <= at <= len(text) for at in (*folded.starts.values(), *folded.ends.values()))


def test_inflections_share_their_terms():
    assert terms("I was running and hiking") == terms("runs, hikes")


def test_a_word_that_only_looks_inflected_keeps_its_ending():
    assert terms("movies") == terms("movie")
    assert terms("news") != terms("new")


def test_chinese_terms_are_pairs_of_characters():
    assert terms("我喜欢北京") == ["喜欢", "欢北", "北京"]


def test_each_chinese_character_is_a_token():
    assert count_tokens("喜欢 jazz music") == 4


def test_a_chinese_dish_does_not_make_english_chinese():
    assert language_of("I really love the taste of 火锅 in the winter months") == "en"
    assert language_of("我喜欢 jazz") == "zh"


def test_overlapping_replacements_cover_their_union_once():
    assert splice("abcdef", [(1, 3, "X"), (2, 5, "Y")]) == "aXf"
