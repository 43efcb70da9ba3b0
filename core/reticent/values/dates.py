"""The dates that people mention in English and Chinese: "3 May", "last week", 三年前."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

import regex
from dateutil.parser import parserinfo
from dateutil.relativedelta import relativedelta

from reticent.values.numbers import HAN_DIGIT, NUMBER_WORDS, numbers_in

# The names in `calendar` change with the locale.
MONTHS = tuple(names[-1] for names in parserinfo.MONTHS)
WEEKDAYS = tuple(names[-1] for names in parserinfo.WEEKDAYS)

_MONTH_NUMBERS = {name.lower(): n for n, names in enumerate(parserinfo.MONTHS, 1) for name in names}
_UNITS = {"天": "day", "周": "week", "星期": "week", "礼拜": "week", "月": "month", "年": "year"}
_LENGTHS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
_STEPS = {"last": -1, "this past": -1, "next": 1, "上": -1, "下": 1}
_NAMED = {
    **dict.fromkeys(("today", "tonight", "今天", "今晚", "今早"), ("day", 0)),
    **dict.fromkeys(("yesterday", "昨天", "昨晚"), ("day", -1)),
    **dict.fromkeys(("tomorrow", "明天", "明早", "明晚"), ("day", 1)),
    **{word: ("day", step) for word, step in (("前天", -2), ("后天", 2))},
    **{f"{word}年": ("year", step) for step, word in enumerate("前去今明", -2)},
}
_MONTH = rf"(?P<month>{'|'.join(_MONTH_NUMBERS)})\b\.?"
_DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<year>(?:19|20)[0-9]{2})"
_COUNT = rf"(?P<count>\d{{1,2}}|an?|{'|'.join(w for w, n in NUMBER_WORDS.items() if n <= 10)})"
_TIME_OF_DAY = "morning|afternoon|evening|night"

# Patterns for `regex` with `FLAGS`. `period_of` reads a match of any of them.
FLAGS = regex.I | regex.X
RELATIVE_IN_ENGLISH = rf"""(?<![0-9A-Za-z])(?<!\b(?:the|their|every|each|a)\ ?)
    (?: (?P<step>last|this\ past|this\ coming|this|next)
        \ (?: (?P<unit>week|month|year) | {_TIME_OF_DAY} | (?P<near>weekend|{"|".join(WEEKDAYS)})
            | (?P<month>{"|".join(MONTHS)})(?!\ \d)
            | (?P<vague>spring|summer|autumn|fall|winter|term|semester) )
      | (?P<named>yesterday|today|tonight|tomorrow)(?:\ (?:{_TIME_OF_DAY}))?
      | (?:about\ |around\ )?(?:{_COUNT}|(?P<vague>(?:a\ )?(?:few|couple(?:\ of)?)|several))
        \ (?P<unit>day|week|month|year)s?\ (?:ago|back)
    )\b"""
RELATIVE_IN_CHINESE = rf"""
        (?P<named>[前去今明]年(?!.{{1,4}}岁)|[昨今明][天晚]|[今明]早|[前后]天(?![性的]))
      | (?<![早晚线网马路楼加])(?P<step>[上下这本])个?(?P<unit>周|星期|礼拜|月)
        (?:末|[一二三四五六日](?![次个]))?(?![子亮饼])
      | (?P<count>\d{{1,2}}|{HAN_DIGIT}?十{HAN_DIGIT}?|{HAN_DIGIT})
        个?(?P<unit>天|周|星期|月|年)以?前"""
# Alone, "may" and "march" are verbs, so a month needs a day, a year or a preposition.
_ON_THE_CALENDAR = rf"""(?<![0-9A-Za-z])(?:
        {_YEAR}[-/.](?P<month>[01]?[0-9])[-/.](?P<day>[0-3]?[0-9])(?![0-9])
      | (?:{_YEAR}\ ?年\ ?)?(?P<month>[01]?[0-9])\ ?月(?:\ ?(?P<day>[0-3]?[0-9])\ ?[日号])?
      | {_DAY}\ (?:of\ )?{_MONTH}(?:,?\ {_YEAR})?
      | {_MONTH}\ (?:{_DAY}(?:,?\ {_YEAR})?|{_YEAR}\b)
      | (?<=\b(?:in|during|last)\ ){_MONTH}
    )"""
_DATE = regex.compile(f"{_ON_THE_CALENDAR}|{RELATIVE_IN_ENGLISH}|{RELATIVE_IN_CHINESE}", FLAGS)


class Period(NamedTuple):
    """The `unit`, a day, week, month or year, in which `day` lies."""

    day: date
    unit: str

    @property
    def first(self) -> date:
        if self.unit == "week":
            return self.day - timedelta(self.day.weekday())
        month = 1 if self.unit == "year" else self.day.month
        return self.day if self.unit == "day" else self.day.replace(month=month, day=1)

    @property
    def last(self) -> date:
        return self.first + _LENGTHS[self.unit] - timedelta(1)


class Mention(NamedTuple):
    """`is_previous` is true of "last week", and false of "a week ago"."""

    start: int
    end: int
    period: Period
    is_previous: bool


def dates_in(text: str, today: date) -> Iterator[Mention]:
    """A year holds for the dates after it, as in "from 2 May 2030 to 9 July"."""
    year = None
    for match in _DATE.finditer(text):
        year = int(match["year"]) if match["year"] else year
        if period := period_of(match, today, year):
            is_previous = _STEPS.get((match["step"] or "").lower()) == -1 and not match["month"]
            yield Mention(*match.span(), period, is_previous)


def period_of(match: regex.Match[str], today: date, year: int | None = None) -> Period | None:
    """None where the words leave it open: when "last summer" was depends on where one lives."""
    found = {name: _lower(text) for name, text in match.groupdict().items() if text}
    unit, step = found.get("unit", "day"), _STEPS.get(found.get("step", ""), 0)
    if "vague" in found:
        return None
    if "month" in found:
        month = _MONTH_NUMBERS.get(found["month"]) or int(found["month"])
        if "step" not in found:
            return _on_the_calendar(year, month, found.get("day"), today)
        has_wrapped = (month - today.month) * step <= 0
        return Period(date(today.year + step * has_wrapped, month, 1), "month") if step else None
    if "near" in found:
        return Period(today + timedelta(3 * step), "week")
    if "named" in found:
        unit, step = _NAMED[found["named"]]
    elif "count" in found:
        step = -next((int(number.value) for number in numbers_in(found["count"])), 1)
    elif "step" not in found:
        return None
    unit = _UNITS.get(unit, unit)
    return Period(today + _LENGTHS[unit] * step, unit)


def _lower(word: str) -> str:
    """`regex` takes the Turkish capital for an "i" too."""
    return word.replace("İ", "i").casefold()


def _on_the_calendar(year: int | None, month: int, day: str | None, today: date) -> Period | None:
    """A date without a year is the last one that has come."""
    number = int(day or 1)
    year = year or today.year - ((month, number) > (today.month, today.day))
    try:
        return Period(date(year, month, number), "day" if day else "month")
    except ValueError:
        return None
