"""Numbers as people write them: 85k, 1,200.50, 3万5, seventy-four, 三十二."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reticent.compile.ladders.data import Entry

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TEENS = "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_DIGITS = (
    {word: n for n, word in enumerate(f"{_SMALL} {_TEENS}".split(), 1)}
    | {word: n * 10 for n, word in enumerate(_TENS.split(), 2)}
    | {character: n for n, character in enumerate("零一二三四五六七八九")}
    | {"两": 2}
)
_MULTIPLES = {"十": 10, "百": 100, "千": 1000, "hundred": 100}
_SCALES = (
    dict.fromkeys(("k", "thousand", "grand"), 1e3)
    | dict.fromkeys(("万", "w"), 1e4)
    | dict.fromkeys(("lakh", "lakhs"), 1e5)
    | dict.fromkeys(("m", "million"), 1e6)
    | dict.fromkeys(("crore", "crores"), 1e7)
    | {"亿": 1e8, "billion": 1e9}
)
_FIGURE = r"\d{1,3}(?:[,.]\d{3}(?!\d)){1,4}(?:[.,]\d\d?)?|\d{1,15}(?:[.,]\d\d?)?"
_WORD = "|".join(word for word in (*_DIGITS, "hundred") if word.isascii())
_SCALE = "|".join(word for word in _SCALES if word.isascii())
_HAN = "[零一二两三四五六七八九十百千万亿]"
_NUMBER = re.compile(
    rf"(?:(?<![\d.])(?:{_FIGURE})(?!\d)|\b(?:{_WORD})(?: (?:and )?(?:{_WORD})){{0,4}}\b"
    rf"|[一二两三四五六七八九十]{_HAN}{{0,11}})"
    rf"(?: ?(?:{_SCALE})(?![a-z])| ?多?[百千万亿]{{1,2}}(?:\d{{1,4}}千?)?)?"
)
_PART = re.compile(rf"{_FIGURE}|[a-z]+|{_HAN}")


class Number(NamedTuple):
    start: int
    end: int
    value: float


def _figure(text: str) -> float:
    return float(re.sub(r"[,.](?=\d{3})", "", text).replace(",", "."))


def _value(text: str) -> float:
    total = section = pending = 0.0
    unit = 1.0
    parts = _PART.findall(text)
    for part in parts:
        if part in _MULTIPLES:
            unit = _MULTIPLES[part]
            section, pending = section + (pending or 1) * unit, 0
        elif part in _SCALES:
            unit = _SCALES[part]
            total, section, pending = total + (section + pending) * unit, 0, 0
        else:
            pending += _figure(part) if part[0].isdigit() else _DIGITS.get(part, 0)
    # 三万五 is 35,000: a last digit counts in the next unit down.
    if len(parts) > 2 and parts[-2] in "百千万亿" and pending < 10:
        pending *= unit / 10
    return total + section + pending


def numbers_in(text: str, start: int, end: int) -> Iterator[Number]:
    """The numbers in a range of a `plain` text."""
    for match in _NUMBER.finditer(text, start, end):
        yield Number(*match.span(), _value(match[0]))


def band_of(value: float, bands: Sequence[Entry]) -> Entry:
    """The first band that a value is `below`; the last band has no limit."""
    return next((band for band in bands[:-1] if value < band["below"]), bands[-1])
