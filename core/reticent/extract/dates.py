"""Turning "last week" into a month or a year, so that a fact still holds later."""

from datetime import datetime

import regex

from reticent.values.dates import (
    FLAGS,
    MONTHS,
    RELATIVE_IN_CHINESE,
    RELATIVE_IN_ENGLISH,
    period_of,
)

_ENGLISH = regex.compile(
    rf"""(?:\ (?P<before>since|until|from|by|for|before|after|as\ of))?\ ?
      \b{RELATIVE_IN_ENGLISH}(?P<owns>['’]s\b)?
    | \ (?:recently|lately|nowadays|these\ days|right\ now|at\ the\ moment|the\ other\ day)\b""",
    FLAGS,
)
_CHINESE = regex.compile(f"{RELATIVE_IN_CHINESE}|^(?:最近|近期|前几天|刚刚|前阵子)", FLAGS)


def with_fixed_dates(sentence: str, said_at: datetime | None) -> str:
    """A relative date that cannot be worked out is left out."""
    fixed = _ENGLISH.sub(lambda match: _in_english(match, said_at), sentence)
    fixed = _CHINESE.sub(lambda match: _in_chinese(match, said_at), fixed).strip(" ,，")
    return fixed if fixed == sentence else fixed[:1].upper() + fixed[1:]


def _in_english(match: regex.Match[str], said_at: datetime | None) -> str:
    words = match[0].split()[bool(match["before"]) :]
    if match.start() and words[0][0].isupper():  # It is part of a title.
        return match[0]
    when = None if match["owns"] else _when(match, said_at)
    if when is None:
        return f" {match['before']}" if match["owns"] and match["before"] else ""
    year, month = when
    return f" {match['before'] or 'in'} " + (f"{MONTHS[month - 1]} {year}" if month else str(year))


def _in_chinese(match: regex.Match[str], said_at: datetime | None) -> str:
    when = _when(match, said_at)
    return "" if when is None else f"{when[0]}年" + (f"{when[1]}月" if when[1] else "")


def _when(match: regex.Match[str], said_at: datetime | None) -> tuple[int, int | None] | None:
    """The year, and the month where the words are that exact."""
    if said_at is None or (period := period_of(match, said_at.date())) is None:
        return None
    return period.day.year, None if period.unit == "year" else period.day.month
