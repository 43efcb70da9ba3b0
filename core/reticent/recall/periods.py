"""The days that a query asks about, in English or Chinese."""

import calendar
from datetime import date, timedelta
from typing import NamedTuple

import regex

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH = r"""(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?
    |sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"""
_DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<year>(?:19|20)[0-9]{2})"
# Alone, "may" and "march" are verbs, so a month needs a day, a year or a preposition.
_DATE = regex.compile(
    rf"""(?<![0-9A-Za-z])(?:
        {_YEAR}[-/.](?P<month>[01]?[0-9])[-/.](?P<day>[0-3]?[0-9])(?![0-9])
      | (?:{_YEAR}\ ?年\ ?)?(?P<month>[01]?[0-9])\ ?月(?:\ ?(?P<day>[0-3]?[0-9])\ ?[日号])?
      | {_DAY}\ (?:of\ )?{_MONTH}(?:,?\ {_YEAR})?
      | {_MONTH}\ (?:{_DAY}(?:,?\ {_YEAR})?|{_YEAR}\b)
      | (?<=\b(?:in|during|last)\ ){_MONTH}
    )|(?P<ago>\b(?:today|yesterday|last\ week|last\ month)\b|今天|昨天|上周|上个月)""",
    regex.I | regex.X,
)
_DAYS_AGO = {
    **dict.fromkeys(("today", "今天"), (0, 0)),
    **dict.fromkeys(("yesterday", "昨天"), (1, 1)),
    **dict.fromkeys(("last week", "上周"), (13, 1)),
    **dict.fromkeys(("last month", "上个月"), (61, 1)),
}
_UNTIL = regex.compile(r"\s*(?:to|until|through|[到至–~-])\s*", regex.I)
_BETWEEN = regex.compile(r"\bbetween $", regex.I)


class Period(NamedTuple):
    first: date
    last: date


def split_periods(query: str, today: date) -> tuple[str, list[Period]]:
    """The query without its dates, and the periods that they name."""
    words: list[str] = []
    periods: list[Period] = []
    position, year = 0, None
    for match in _DATE.finditer(query):
        year = int(match["year"]) if match["year"] else year
        if (period := _period(match, year, today)) is None:
            continue
        gap = query[position : match.start()]
        if periods and (_UNTIL.fullmatch(gap) or (gap == " and " and _BETWEEN.search(words[-1]))):
            period = Period(periods.pop().first, period.last)
        periods.append(period)
        words.append(gap)
        position = match.end()
    return " ".join([*words, query[position:]]), periods


def _period(match: regex.Match[str], year: int | None, today: date) -> Period | None:
    if match["ago"]:
        return Period(*(today - timedelta(days) for days in _DAYS_AGO[match["ago"].casefold()]))
    name = match["month"].casefold()
    month = int(name) if name.isdigit() else _MONTHS.index(name[:3]) + 1
    day = int(match["day"] or 1)
    # A date without a year is the last one that has come.
    year = year or today.year - ((month, day) > (today.month, today.day))
    try:
        first = date(year, month, day)
    except ValueError:
        return None
    last_day = day if match["day"] else calendar.monthrange(year, month)[1]
    return Period(first, first.replace(day=last_day))
