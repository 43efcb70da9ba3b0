from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reticent.values.escapes import Unescaped, without_invisibles


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("ida%40example.net", "ida@example.net"),
        ("ida%2540example.net", "ida@example.net"),
        ("%E6%9E%97%E6%99%93", "林晓"),
        ("ida&#64;example&#x2e;net &amp;commat; Ren&eacute;", "ida@example.net @ René"),
        (r"\u6797\ud83d\ude42 \x40 \u{e9} \U00000040", "林🙂 @ é @"),
        (r"{\"a\": \"b\/c\nd\"}", '{"a": "b/c\nd"}'),
        ("Ren=C3=A9", "René"),
        ("/s?q=ida+lind&n=1 and 1+1", "/s?q=ida lind&n=1 and 1+1"),
        ("i\u200bda\u00ad@example.net", "ida@example.net"),
    ],
)
def test_an_escape_is_read_as_its_character(written, read):
    assert Unescaped(written).text == read


@pytest.mark.parametrize(
    "text", ["100%dead sure, 5% off", "R&D; AT&T", r"C:\notes\new", r"a \neq b", r"\ud83d", "x=40"]
)
def test_what_only_looks_like_an_escape_stays(text):
    assert not Unescaped(text).differs


@given(*[st.text("aé林🙂 @/", min_size=1)] * 3)
def test_a_decoded_range_leads_back_to_how_it_was_written(before, value, after):
    written = [quote(quote(before)), quote(value), after]
    start, end = Unescaped("".join(written)).written(len(before), len(before + value))
    assert "".join(written)[start:end] == written[1]


def test_invisible_controls_go_and_joiners_that_show_stay():
    assert without_invisibles("a\u202eb\u2066c\u200dd\U000e0041e\x9bf\ufe0f") == "abcdef"
    scotland = "🏴" + "".join(chr(0xE0000 + ord(c)) for c in "gbsct\x7f")
    for text in ("👩\u200d🚀", "❤\ufe0f", "1\ufe0f\u20e3", "می\u200cخواهم", scotland, "a\tb\r\n"):
        assert without_invisibles(text) == text
