"""Test results and body measurements, as ranges."""

import re
from collections.abc import Iterator

from reticent.compile.ladders.data import load
from reticent.compile.ladders.lexicon import Hit, lexicon
from reticent.compile.ladders.numbers import band_of, numbers_in
from reticent.compile.ladders.scene import Scene

_REACH = 36
_PRESSURE = re.compile(r"(?<![\d/])(\d{2,3}) ?(?:/|over) ?(\d{2,3})(?![\d/])")
_FEET = re.compile(r"(?<!\d)([4-7]) ?(?:'|ft|foot|feet) ?(\d\d?)?")
_METRES = re.compile(r"[1一][米m]([\d四五六七八九])")
_NOT_A_READING = re.compile(
    r" ?(?:hours?|hrs?|h|am|pm|days?|weeks?|months?|years?|times?|mg(?!/)|st|nd|rd|th|units?)\b"
    r"|[:/]\d| ?(?:个|小时|点|天|周|月|年|日|号|次|直|下|般|些|岁|毫克|片|型)"
)
# A goal or a change is not where the person stands.
_RELATIVE = re.compile(
    r"\b(?:by|lose|lost|gain|gained|put on|target|goal|aim\w*|under|below|want\w*)\b"
    r"|目标|[减瘦胖涨降掉增重轻]了|想|控制在"
)


def _measured(scene: Scene, name: Hit, limit: int) -> float | None:
    """The number after the name of a measure, in the unit of its bands."""
    text, measure = scene.text, name.entry
    if measure["measure"] == "height":
        if feet := _FEET.search(text, max(name.start - 10, 0), limit):
            return int(feet[1]) * 30.48 + int(feet[2] or 0) * 2.54
        if metres := _METRES.search(text, name.end, limit):
            return 100 + 10 * next(numbers_in(text, *metres.span(1))).value
    for number in numbers_in(text, name.end, limit):
        if _NOT_A_READING.match(text, number.end):
            continue
        if _RELATIVE.search(text, max(name.start - 12, 0), number.start):
            return None
        after = text[number.end :].lstrip()
        if "units" in measure:
            factors = [f for unit, f in measure["units"].items() if after.startswith(unit)]
            return number.value * factors[0] if factors else None
        value = number.value / 1e4 if text[number.end - 1] == "m" else number.value
        other_unit = measure.get("other_unit")
        if other_unit and value > other_unit["above"]:
            return float(value * other_unit["times"] + other_unit.get("plus", 0))
        return value
    return None


def readings(scene: Scene) -> Iterator[Hit]:
    """Each reading in a statement, with the band that it falls in as its entry."""
    text = scene.text
    names = scene.find(lexicon("readings", "measures"))
    limits = [*(name.start for name in names[1:]), len(text)]
    for name, limit in zip(names, limits, strict=False):
        value = _measured(scene, name, min(limit, name.end + _REACH))
        lowest, highest = name.entry["plausible"]
        if value is not None and lowest <= value <= highest:
            yield Hit(name.start, name.end, band_of(value, name.entry["bands"]))
    for match in _PRESSURE.finditer(text):
        upper, lower = int(match[1]), int(match[2])
        if 70 <= upper <= 260 and 35 <= lower < upper - 10 and not _RELATIVE.search(text):
            # Either number can be the raised one; their limits lie fifty apart.
            band = band_of(max(upper, lower + 50 * (lower >= 80)), load("readings")["pressure"])
            yield Hit(*match.span(), band)
