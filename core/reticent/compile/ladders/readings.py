"""Test results and body measurements, as ranges."""

import re
from collections.abc import Iterator

from reticent.compile.ladders.data import band_of, load
from reticent.compile.ladders.lexicon import Hit, lexicon
from reticent.compile.ladders.scene import Scene
from reticent.values.numbers import numbers_in

_REACH = 36
_PRESSURE = re.compile(r"(?<![\d/])(\d{2,3}) ?(?:/|over) ?(\d{2,3})(?![\d/])")
_FEET = re.compile(r"(?<!\d)([4-7]) ?(?:'|ft|foot|feet) ?(\d\d?)?")
_METRES = re.compile(r"(?:[1一][米m]|1[.,](?=\d\d? ?[米m]))([\d四五六七八九])")
_NOT_A_READING = re.compile(
    r" ?(?:hours?|hrs?|h|am|pm|days?|weeks?|months?|years?|times?|mg(?!/)|st|nd|rd|th|units?)\b"
    r"|[:/]\d| ?(?:个|小时|点|天|周|月|年|日|号|次|直|下|般|些|岁|毫克|片|型)"
)
# A goal or a change is not where the person stands.
_RELATIVE = re.compile(
    r"\b(?:by|lift\w*|lose|lost|gain|gained|put on|target|goal|aim\w*|under|below|want\w*)\b"
    r"|目标|[减瘦胖涨降掉增重轻]了|想|控制在"
)


def _after_name(text: str, name: Hit, limit: int) -> float | None:
    """The number after the name of a measure, in the unit of its bands."""
    for number in numbers_in(text, name.end, limit):
        if _NOT_A_READING.match(text, number.end):
            continue
        if _RELATIVE.search(text, max(name.start - 12, 0), number.start):
            return None
        other_unit = name.entry.get("other_unit")
        if other_unit and number.value > other_unit["above"]:
            return float(number.value * other_unit["times"] + other_unit.get("plus", 0))
        return number.value
    return None


def _body_sizes(scene: Scene) -> Iterator[tuple[Hit, float]]:
    """Weights in kilograms and heights in centimetres, which their units give away."""
    text, sizes = scene.text, load("readings")["sizes"]
    if _RELATIVE.search(text):
        return
    for start, end in scene.spans("Medical Health"):
        if feet := _FEET.search(text, start, end):
            inches = int(feet[1]) * 12 + int(feet[2] or 0)
            yield Hit(*feet.span(), sizes["height"]), inches * 2.54
        elif metres := _METRES.search(text, start, end):
            tenths = next(numbers_in(text, *metres.span(1))).value
            yield Hit(*metres.span(), sizes["height"]), 100 + 10 * tenths
        for number in numbers_in(text, start, end):
            after = text[number.end :].lstrip()
            for size in sizes.values():
                for unit, factor in size["units"].items():
                    if after.startswith(unit):
                        yield Hit(number.start, number.end, size), number.value * factor


def readings(scene: Scene) -> Iterator[Hit]:
    """Each reading in a statement, with the band that it falls in as its entry."""
    text = scene.text
    names = scene.find(lexicon("readings", "measures"))
    limits = [*(name.start for name in names[1:]), len(text)]
    named = [
        (name, _after_name(text, name, min(limit, name.end + _REACH)))
        for name, limit in zip(names, limits, strict=False)
    ]
    for (start, end, measure), value in (*named, *_body_sizes(scene)):
        lowest, highest = measure["plausible"]
        if value is not None and lowest <= value <= highest:
            yield Hit(start, end, band_of(value, measure["bands"]))
    bands = load("readings")["pressure"]
    for match in _PRESSURE.finditer(text):
        upper, lower = int(match[1]), int(match[2])
        if 70 <= upper <= 260 and 35 <= lower < upper - 10 and not _RELATIVE.search(text):
            # Either number can be the raised one; their limits lie 45 apart.
            band = band_of(max(upper, lower + 45) if lower >= 85 else upper, bands)
            yield Hit(*match.span(), band)
