"""Finding aliases in text, also after a model escaped, re-cased or unwrapped them."""

from collections.abc import Container, Iterable
from typing import NamedTuple

import regex

_BRACKETS = (
    ("<", ">"),
    ("\\<", "\\>"),
    ("&lt;", "&gt;"),
    ("&lt;", ">"),
    ("&amp;lt;", "&amp;gt;"),
    ("&#60;", "&#62;"),
    ("&#x3c;", "&#x3e;"),
    ("\\u003c", "\\u003e"),
    ("＜", "＞"),
)
_WORD = "[A-Za-z0-9]{1,40}+"
_UNDERSCORE = r"\\{0,2}_"
_LOOSE_NAME = rf"{_WORD}(?:(?:{_UNDERSCORE}|[ -]){_WORD}){{1,9}}"
_FLAGS = regex.I | regex.A
_BRACKETED = regex.compile(
    "|".join(
        f"{regex.escape(left)} ?(?P<name>{_LOOSE_NAME}) ?{regex.escape(right)}"
        for left, right in _BRACKETS
    ),
    _FLAGS,
)
_BARE = regex.compile(rf"(?<![A-Za-z0-9])(?P<name>[A-Za-z0-9]++(?:{_UNDERSCORE}[A-Za-z0-9]++)++)")
_SUFFIX = regex.compile(r"_(?:\d+|[b-df-hj-km-np-tv-xz][b-df-hj-km-np-tv-xz2-9]{3,7})$")
_OPENERS = "|".join(regex.escape(left) for left, _ in _BRACKETS)
_STILL_OPEN = regex.compile(rf"(?r)(?:{_OPENERS})(?:[\w\\-]* ){{1,11}}", _FLAGS)
_LAST_WORD = regex.compile(r"(?r)[!-~＜＞]*")


class AliasMatch(NamedTuple):
    """Something shaped like an alias. `key` is the alias that it would be, in lower case."""

    start: int
    end: int
    key: str
    bracketed: bool


def alias_matches(text: str, start: int = 0, end: int | None = None) -> list[AliasMatch]:
    """In order. They may overlap, since an alias in brackets holds one without them."""
    found = []
    for pattern in (_BRACKETED, _BARE):
        for match in pattern.finditer(text, start, end):
            name = "_".join(regex.findall("[a-z0-9]+", match["name"].lower()))
            if _SUFFIX.search(name):
                found.append(AliasMatch(*match.span(), f"<{name}>", pattern is _BRACKETED))
    return sorted(found)


def among(found: Iterable[AliasMatch], keys: Container[str]) -> list[AliasMatch]:
    """The sightings of these aliases, without overlaps. A near miss is never taken for one."""
    chosen: list[AliasMatch] = []
    for alias in found:
        if alias.key in keys and (not chosen or alias.start >= chosen[-1].end):
            chosen.append(alias)
    return chosen


def settled_length(text: str, start: int) -> int:
    """How much of an unfinished text can be restored, whatever follows. At least `start`."""
    end = len(text)
    while True:
        word = _LAST_WORD.match(text, start, end)
        end = word.start() if word else end
        opened = _STILL_OPEN.match(text, start, end)
        if opened is None:
            return end
        end = opened.start()
