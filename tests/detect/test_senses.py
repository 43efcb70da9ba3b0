import pytest

from reticent.detect.certainty import Certainty, certainty
from reticent.detect.senses import in_private_sense, stands_as_secret
from reticent.detect.word_forms import word_forms
from reticent.values.findings import TAGGER, Span
from reticent.values.taxonomy import TYPES


def marked(text):
    """The text without its brackets, and the place that they mark."""
    return text.replace("[", "").replace("]", ""), text.index("["), text.index("]") - 1


@pytest.mark.parametrize(
    "text",
    [
        *("Goes hiking with [Hazel].", "[Hazel] is back.", "Misses [Hazel].", "Adores [Hazel]."),
        *("had lunch with [hazel]", "[hazel]'s car broke", "my cousin [hazel] paints"),
        *("Does pair programming with [Crystal].", "Is interested in [Hazel].", "[Hazel] left."),
        *("Saw [Hazel] Monday.", "Ask [annika].", "Sent [paul] a card.", "Calls Dr [Stone] often."),
        *("Enjoys visiting [Paul].", "Visits [Vienna] and her dog.", "Flew to Oslo with [Vienna]."),
        *("周末和[茉莉]爬山。", "[茉莉]说要来。", "[茉莉]老师很好。", "喜欢[张伟]。"),
    ],
)
def test_a_name_is_the_person(text):
    assert in_private_sense(*marked(text), "Real Name")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Drinks [jasmine] tea.",
            "[Basil] pesto is best.",
            "Grows [Basil].",
            "Codes in [Crystal].",
        ),
        *("Prefers [Crystal] over Python.", "Loves [Rose] Tremain.", "Likes Oliver [Stone] films."),
        *(
            "Travels in [May].",
            "Wants a flat in [Florence].",
            "I [will] go.",
            "Is learning [Dart].",
        ),
        *("Enjoys visiting [Vienna].", "Walks around [Florence].", "Often flies to [Charlotte]."),
        *("爱喝[茉莉]花茶。", "喜欢[玫瑰]花。", "在阳台种[玫瑰]。", "喜欢[小米]手机。"),
    ],
)
def test_a_name_is_a_thing_or_somebody_else(text):
    assert not in_private_sense(*marked(text), "Real Name")


@pytest.mark.parametrize(
    ("text", "privacy_type", "private"),
    [
        ("Picks a [shell] on each beach.", "Employer/Company Name", False),
        ("Stays late at [Shell].", "Employer/Company Name", True),
        ("Is fond of using [Thunder].", "Account ID/Username", False),
        ("Posts as [Thunder].", "Account ID/Username", True),
        ("Loves [cold] showers.", "Medical Health", False),
        ("Has a bad [cold].", "Medical Health", True),
        ("Buys [asthma] inhalers.", "Medical Health", True),
        ("Keeps a [bluebird] feeder.", "Private Term", True),
    ],
)
def test_other_values_have_senses_too(text, privacy_type, private):
    assert in_private_sense(*marked(text), privacy_type) is private


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("I typed [walnut] and it failed.", True),
        ("Is [walnut] strong enough?", True),
        ("[walnut]", True),
        ("KEY=[walnut]", True),
        ("I tried [482913] twice.", True),
        ("用[核桃]登录不上。", True),
        ("I reset my password. I love [walnut] cake.", False),
        ("Order part [482913] for the mower.", False),
        ("我爱吃[核桃]。", False),
    ],
)
def test_a_word_is_a_secret_where_it_stands_as_one(text, secret):
    assert stands_as_secret(*marked(text)) is secret


@pytest.mark.parametrize(
    ("text", "rule", "expected"),
    [
        ("password: [walnut]", "a rule", Certainty.ORDINARY),
        ("PIN [4829 1377]", "a rule", Certainty.ORDINARY),
        ("密码是[核桃酥]", "a rule", Certainty.ORDINARY),
        ("I keep passwords in [Bitwarden]", TAGGER, Certainty.ORDINARY),
        ("password: [walnutcake]", "a rule", Certainty.LIKELY),
        ("password: [Autumn2031]", "a rule", Certainty.LIKELY),
        ("password: [Node18.2.1]", "a rule", Certainty.LIKELY),
        ("password: [iPhone15Pro]", "a rule", Certainty.LIKELY),
        ("the build is [a9f3k27qz]", TAGGER, Certainty.LIKELY),
        ("password: [a9f3k27qz]", "a rule", Certainty.CERTAIN),
        ("my password, sadly, is [Wal#nut42]", TAGGER, Certainty.CERTAIN),
        ("密码是[Oak-7-heron]", "a rule", Certainty.CERTAIN),
    ],
)
def test_only_a_random_value_under_its_label_is_certain(text, rule, expected):
    plain, start, end = marked(text)
    assert (
        certainty(plain, Span(start, end, "Password", TYPES["Password"].level, 1, rule)) is expected
    )


@pytest.mark.parametrize(
    ("term", "form", "unrelated"),
    [
        ("Pregnancy", "pregnant", "pregame"),
        ("allergies", "allergic", "allegory"),
        ("adoption", "adopted", "option"),
        ("animal", "animals", "animation"),
        ("university", "universities", "universe"),
        ("organ", "organs", "organic"),
        ("hat", "hats", "hated"),
        ("hiking", "hikes", "hick"),
        ("drinking", "drinker", "drive"),
        ("wife", "wives", "wifi"),
        ("wedding", "weddings", "wed"),
        ("辞职", "辞了职", "职业"),
    ],
)
def test_a_term_has_forms_and_lookalikes(term, form, unrelated):
    assert form in word_forms(term)
    assert unrelated not in word_forms(term)
