"""Amounts as bands, measured against a typical year's income in their currency."""

import re
from collections.abc import Iterator

from reticent.compile.ladders.data import load
from reticent.compile.ladders.lexicon import Hit, lexicon
from reticent.compile.ladders.mood import clause_around
from reticent.compile.ladders.numbers import Number, band_of, numbers_in
from reticent.compile.ladders.scene import Scene
from reticent.statements import Rung

_NOT_MONEY = re.compile(
    r" ?(?:%|percent|years?|months?|days?|hours?|th\b|st\b|[年月日号个天岁成套张薪])"
)
_CHANGE = re.compile(r"\b(?:by|raise|rise|bonus|extra|side|of my)\b|[涨降加少多]了|奖金|副业|兼职")
_CARD_DIGITS = re.compile(r"(?:ending(?: in)?|number|no\.|#|尾号|单号|\b(?:in|since)) ?$")
_SMALLEST_YEARLY_PAY = 0.25


def _distance(hit: Hit, number: Number) -> int:
    return max(hit.start - number.end, number.start - hit.end, 0)


def _nearest(scene: Scene, section: str, number: Number, reach: int) -> Hit | None:
    hits = lexicon("money", section).find(scene.text)
    near = [hit for hit in hits if _distance(hit, number) <= reach]
    return min(near, key=lambda hit: _distance(hit, number), default=None)


def _years_of_income(scene: Scene, number: Number, purpose: str) -> float | None:
    currency = _nearest(scene, "currencies", number, reach=2)
    if currency is None and number.value < 100:
        return None
    usual = load("money")["assumed_income"][scene.language]
    years = float(number.value / (currency.entry["income"] if currency else usual))
    if purpose != "income":
        return years
    if period := _nearest(scene, "periods", number, reach=24):
        return float(years * period.entry["a_year"])
    # Only English speakers quote a salary by the year without saying so.
    return years if scene.language == "en" and years >= _SMALLEST_YEARLY_PAY else None


def _amount_rungs(scene: Scene) -> Iterator[Rung]:
    text = scene.text
    for number in numbers_in(text, 0, len(text)):
        before, _ = clause_around(text, number.start, number.end)
        if _NOT_MONEY.match(text, number.end) or _CARD_DIGITS.search(before):
            continue
        cue = _nearest(scene, "purposes", number, reach=30)
        if cue is None or _CHANGE.search(before) or not scene.holds(number.start, number.end):
            continue
        purpose = cue.entry["purpose"]
        bands = load("money")["bands"].get(purpose)
        if bands and (years := _years_of_income(scene, number, purpose)):
            yield from scene.rungs_of(band_of(years, bands))
            return


def money_rungs(scene: Scene) -> Iterator[Rung]:
    yield from list(_amount_rungs(scene)) or scene.listed("money", "situations")
