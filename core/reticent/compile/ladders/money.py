"""Amounts as bands, measured against a typical year's income in their currency."""

import re
from collections.abc import Iterator
from itertools import islice

from reticent.compile.ladders.data import Entry, band_of, load
from reticent.compile.ladders.lexicon import lexicon
from reticent.compile.ladders.mood import clause_around
from reticent.compile.ladders.scene import Scene
from reticent.values.numbers import Number, numbers_in
from reticent.values.statements import Rung

_NOT_MONEY = re.compile(
    r" ?(?:%|percent|years?|months?|days?|hours?|th\b|st\b|[年月日号个天岁成套张薪])"
)
_CHANGE = re.compile(
    r"\b(?:saves?|saving|by|raise|rise|bonus|extra|side|of my)\b|[涨降加少多]了|奖金|副业|兼职"
)
_CARD_DIGITS = re.compile(r"(?:ending(?: in)?|number|no\.|#|尾号|单号|\b(?:in|since)) ?$")
_NEXT_ITEM = re.compile(r"[,;，。]|\band\b")
_AMOUNT = re.compile(r"\d|[百千万]")
_MOST_AMOUNTS = 8
_SMALLEST_YEARLY_PAY = 0.25


def _nearest(section: str, text: str, number: Number, reach: int) -> Entry | None:
    """The listed word closest to a number, with no other amount or clause in between."""
    near = []
    for hit in lexicon("money", section).find(text):
        gap = text[hit.end : number.start] + text[number.end : hit.start]
        # What follows a comma or "and" belongs to the next amount.
        next_item = hit.start >= number.end and _NEXT_ITEM.search(gap)
        if len(gap) <= reach and not next_item and not _AMOUNT.search(gap):
            near.append((len(gap), hit.entry))
    return min(near, key=lambda pair: pair[0])[1] if near else None


def _years_of_income(scene: Scene, number: Number, purpose: str) -> float | None:
    currency = _nearest("currencies", scene.text, number, reach=2)
    period = _nearest("periods", scene.text, number, reach=24)
    if number.value < 100 and not currency and not (period and purpose == "income"):
        return None
    usual = currency["income"] if currency else load("money")["assumed_income"][scene.language]
    years = float(number.value / usual)
    if purpose != "income":
        # So much a month is a rate of saving or repaying, not the sum itself.
        return None if period and period["a_year"] > 1 else years
    if period:
        return float(years * period["a_year"])
    # Only English speakers quote a salary by the year without saying so.
    return years if scene.language == "en" and years >= _SMALLEST_YEARLY_PAY else None


def _amount_rungs(scene: Scene) -> Iterator[Rung]:
    text = scene.text
    for number in islice(numbers_in(text, 0, len(text)), _MOST_AMOUNTS):
        before, _ = clause_around(text, number.start, number.end)
        if _NOT_MONEY.match(text, number.end) or _CARD_DIGITS.search(before):
            continue
        cue = _nearest("purposes", text, number, reach=30)
        if cue is None or _CHANGE.search(before) or not scene.holds(number.start, number.end):
            continue
        bands = load("money")["bands"].get(cue["purpose"])
        if bands and (years := _years_of_income(scene, number, cue["purpose"])):
            yield from scene.rungs_of(band_of(years, bands))
            return


def money_rungs(scene: Scene) -> Iterator[Rung]:
    yield from list(_amount_rungs(scene)) or scene.listed("money", "situations")
