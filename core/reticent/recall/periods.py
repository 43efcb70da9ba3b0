"""The days that a query asks about."""

from datetime import date, timedelta
from typing import NamedTuple

import regex

from reticent.values.dates import dates_in

_UNTIL = regex.compile(r"\s*(?:to|until|through|[到至–~-])\s*", regex.I)
_BETWEEN = regex.compile(r"\bbetween $", regex.I)


class Days(NamedTuple):
    first: date
    last: date


def split_periods(query: str, today: date) -> tuple[str, list[Days]]:
    """The query without its dates, and the days that they name."""
    words: list[str] = []
    periods: list[Days] = []
    position = 0
    for start, end, period, is_previous in dates_in(query, today):
        if period.unit == "year":  # It would lift nearly everything.
            continue
        # "Last week" often means the past seven days.
        first, last = period.first, today - timedelta(1) if is_previous else period.last
        gap = query[position:start]
        if periods and (_UNTIL.fullmatch(gap) or (gap == " and " and _BETWEEN.search(words[-1]))):
            first = periods.pop().first
        periods.append(Days(first, last))
        words.append(gap)
        position = end
    return " ".join([*words, query[position:]]), periods
