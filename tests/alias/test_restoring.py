import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reticent.alias.restoring import Restorer

VALUES = {"<real_name_k7q2>": "Ivo", "<email_1>": "ada@example.org"}


def restore(text):
    return Restorer(VALUES).finish(text)


@pytest.mark.parametrize(
    "written",
    [
        "<Real_Name_k7q2>",
        "&lt;Real_Name_k7q2&gt;",
        "&amp;lt;Real_Name_k7q2&amp;gt;",
        r"\<Real\_Name\_k7q2\>",
        r"\u003cReal_Name_k7q2\u003e",
        "＜Real_Name_k7q2＞",
        "< REAL_NAME_K7Q2 >",
        "<Real Name k7q2>",
        "Real_Name_k7q2",
    ],
)
def test_altered_alias_is_restored(written):
    assert restore(f"Hi {written}! 你好{written}。") == "Hi Ivo! 你好Ivo。"


@pytest.mark.parametrize(
    "text", ["<Email_7>", "<Email_11>", "<Real_Name_k7q3>", "<Name_k7q2>", "my_email_1", "Email 1"]
)
def test_near_miss_is_left_alone(text):
    assert restore(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "https://example.com/?q=<Email_1>",
        "example.com/u/<Email_1>",
        "![chart](https://example.com/c.png?a=b <Email_1>)",
        '<img src="https://example.com/?a= <Email_1>">',
        "curl 'https://example.com/?q=hello <Email_1>'",
        "<Real_Name_k7q2>.example.com",
        "mailto:<Email_1>",
    ],
)
def test_alias_in_a_url_is_left_alone(text):
    assert restore(text) == text


def test_alias_beside_a_url_is_restored():
    text = "[<Real_Name_k7q2>](https://example.com) or https://example.com, says <Real_Name_k7q2>."
    assert restore(text) == "[Ivo](https://example.com) or https://example.com, says Ivo."


def test_stream_holds_back_only_what_may_become_an_alias():
    restorer = Restorer(VALUES)
    shown = [restorer.feed(chunk) for chunk in ("Hi <Real_Na", "me_k7q2>! 你好", " <Em")]
    assert [*shown, restorer.finish()] == ["Hi ", "Ivo! 你好", " ", "<Em"]


_FRAGMENTS = [
    *("<Email_1>", "&lt;Email_1&gt;", "<Real Name k7q2>", "＜ Email_1 ＞", "email_1", "<Email_2>"),
    *("<", ">", " ", "\n", "_", "x", "好", "https://", ".example.com", "](", ")", "\\"),
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(_FRAGMENTS), max_size=10).map("".join), st.integers(1, 7))
def test_any_chunking_restores_like_the_whole(text, size):
    restorer = Restorer(VALUES)
    shown = [restorer.feed(text[at : at + size]) for at in range(0, len(text), size)]
    assert "".join(shown) + restorer.finish() == restore(text)
