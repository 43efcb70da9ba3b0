import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reticent.detect.detector import Detector
from reticent.taxonomy import Kind


def picked(text):
    (analysis,) = Detector().analyse([text], picking=True)
    return [(text[pick.start : pick.end], pick.kind, pick.subject) for pick in analysis.picks]


@pytest.mark.parametrize(
    ("text", "memory", "subject"),
    [
        (
            "That works, and for next time, I always ask for an aisle seat on long flights, "
            "so check that first.",
            "I always ask for an aisle seat on long flights",
            "travel",
        ),
        (
            "I grow tomatoes, basil, chillies, and dwarf beans on my balcony every summer.",
            "I grow tomatoes, basil, chillies, and dwarf beans on my balcony every summer",
            "gardening",
        ),
        ("这份菜单不太行，我平时做菜不放香菜，你再换一份吧。", "我平时做菜不放香菜", "food"),
    ],
)
def test_a_memory_is_picked_whole_and_without_the_chatter(text, memory, subject):
    assert picked(text) == [(memory, Kind.LASTING, subject)]


@pytest.mark.parametrize(
    "text",
    [
        "I would prefer the second version, but make it a little shorter.",
        "I am sipping a mug of cocoa while the page loads.",
        "I have always liked it better that way.",
        "I take my insulin before every meal.",
        "我现在正端着一杯热茶等你的回复。",
        "我每周六都和赵启明去打羽毛球。",
    ],
)
def test_what_is_passing_or_private_is_not_picked(text):
    assert picked(text) == []


def test_a_question_gives_the_name_of_an_interest():
    text = "Which glazes work best for raku pottery?"
    assert picked(text) == [("raku pottery", Kind.INTEREST, "art and crafts")]


def test_a_clause_with_a_secret_is_never_cut_into_smaller_ones():
    text = "My wifi password is Tr0ub4dor&3 which I love typing on my mechanical keyboard."
    plain, with_picks = (Detector().analyse([text], picking=p)[0] for p in (False, True))
    assert with_picks == plain


_PARTS = st.sampled_from(
    [
        *("I love jazz", "我喜欢爬山", "send it now", "my asthma is back", "I knit on Sundays"),
        *(", and ", "，", " — ", ". ", '"', " (", ") ", "; ", "\n", " but ", "😀", "。", "..."),
    ]
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(_PARTS, max_size=12).map("".join))
def test_cut_clauses_still_cover_every_letter_once(text):
    (analysis,) = Detector().analyse([text], picking=True)
    covered = [place for clause in analysis.clauses for place in range(clause.start, clause.end)]
    assert covered == sorted(set(covered))
    assert {place for place, letter in enumerate(text) if letter.isalnum()} <= set(covered)
