"""Numbers as people write them: 85k, 1,200.50, 3万5, seventy-four, 三十二."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TEENS = "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate(f"{_SMALL} {_TEENS}".split(), 1)} | {
    word: n * 10 for n, word in enumerate(_TENS.split(), 2)
}
HAN_DIGIT = "[一二两三四五六七八九]"
_SCALES = (
    dict.fromkeys(("k", "thousand", "grand"), 1e3)
    | dict.fromkeys(("lakh", "lakhs"), 1e5)
    | dict.fromkeys(("m", "million"), 1e6)
    | dict.fromkeys(("crore", "crores"), 1e7)
    | {"w": 1e4, "billion": 1e9}
)
_FIGURE = r"\d{1,3}(?:[,.]\d{3}(?!\d)){1,4}(?:[.,]\d\d?)?|\d{1,15}(?:[.,]\d\d?)?"
_WORD = "|".join((*NUMBER_WORDS, "hundred"))
_NUMBER = re.compile(
    rf"(?:(?<![\d.])(?P<figure>{_FIGURE})(?!\d)"
    rf"|\b(?P<english>(?:{_WORD})(?: (?:and )?(?:{_WORD})){{0,4}})\b"
    rf"|(?P<chinese>(?:{HAN_DIGIT}|十)(?:{HAN_DIGIT}|[零十百千万亿]){{0,11}}))"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})(?![a-z])"
    r"| ?多?(?P<unit>[百千万亿]{1,2})(?P<rest>\d{1,4}千?)?)?"
)
# 三四千 is "three or four thousand", where cn2an would read digits.
_LOWER_OF_TWO = re.compile(rf"(?<!{HAN_DIGIT}){HAN_DIGIT}(?={HAN_DIGIT}(?!{HAN_DIGIT}|零$))")


class Number(NamedTuple):
    start: int
    end: int
    value: float


def numbers_in(text: str, start: int = 0, end: int | None = None) -> Iterator[Number]:
    """The numbers in a range of a text that is in lower case and has no hyphens."""
    for match in _NUMBER.finditer(text, start, len(text) if end is None else end):
        try:
            yield Number(*match.span(), _value(match))
        except ValueError:  # Numerals that make no number, as in 千千万万.
            continue


def _value(match: re.Match[str]) -> float:
    if match["chinese"]:
        value = _chinese(_LOWER_OF_TWO.sub("", match["chinese"]))
    elif match["english"]:
        value = _english(match["english"])
    else:
        value = float(re.sub(r"[,.](?=\d{3})", "", match["figure"]).replace(",", "."))
    if not match["unit"]:
        return value * _SCALES.get(match["scale"], 1)
    # cn2an takes a fraction only before a single unit, so the units are read on their own.
    unit = _chinese(f"一{match['unit']}")
    return (value - 1) * unit + _chinese(f"一{match['unit']}{match['rest'] or ''}")


def _english(words: str) -> float:
    value = 0
    for word in words.split():
        value = (value or 1) * 100 if word == "hundred" else value + NUMBER_WORDS.get(word, 0)
    return value


def _chinese(numerals: str) -> float:
    from cn2an import cn2an  # It takes a fifth of a second to import.

    return float(cn2an(numerals, "smart"))
