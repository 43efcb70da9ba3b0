"""Dates in the spellings that exports and people use."""

import re
import unicodedata
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo

from dateutil import parser

UNREADABLE = "an unreadable date, so the message is undated"
AMBIGUOUS = "a date whose day and month could be swapped, so the message is undated"
UNKNOWN_ZONE = "an unknown time zone, read as UTC"

_YEARS = range(1980, 2200)
_NUMBER = re.compile(r"\d{9,19}(?:\.\d+)?")
_YEAR_LAST = re.compile(r"(?<![\d./-])(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
_CHINESE_DAY = re.compile(r"(\d{4})\s*年\s*(\d\d?)\s*月\s*(\d\d?)\s*[日号]")
_CHINESE_HALF = re.compile(r"(上午|凌晨|下午|晚上)\s*(\d\d?:\d\d(?::\d\d)?)")
# dateutil follows POSIX and would reverse the sign of "GMT+8".
_ZONE_BEFORE_OFFSET = re.compile(r"(?:GMT|UTC)(?=[+-]\d)")
# CST and IST are left out because each names several zones.
_ZONES_BY_HOUR = {
    -8: "PST",
    -7: "PDT MST",
    -6: "MDT",
    -5: "EST CDT",
    -4: "EDT",
    0: "UTC GMT Z WET",
    1: "BST WEST CET MEZ",
    2: "CEST MESZ EET",
    3: "EEST MSK",
    8: "HKT SGT",
    9: "JST KST",
    10: "AEST",
    11: "AEDT",
    12: "NZST",
    13: "NZDT",
}
_ZONE_HOURS = {name: hour for hour, names in _ZONES_BY_HOUR.items() for name in names.split()}

Reading = tuple[datetime | None, str | None]


def read_date(value: object) -> Reading:
    """The moment in UTC, if it can be told, and a warning, if one is due."""
    if not value:
        return None, None
    try:
        moment, warning = _read(value)
        if moment is None:
            return None, warning
        moment = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, ArithmeticError, OSError):
        return None, UNREADABLE
    return (moment, warning) if moment.year in _YEARS else (None, UNREADABLE)


def _read(value: object) -> Reading:
    if isinstance(value, int | float) and value > 1e8:
        return _from_epoch(value), None
    if not isinstance(value, str | int | date) or len(text := str(value).strip()) > 80:
        return None, UNREADABLE
    if _NUMBER.fullmatch(text):
        return _from_epoch(float(text)), None
    try:
        return datetime.fromisoformat(text), None
    except ValueError:
        return _from_words(unicodedata.normalize("NFKC", text))


def _from_epoch(count: float) -> datetime:
    for _ in ("milliseconds", "microseconds", "nanoseconds"):
        if count > 1e11:
            count /= 1000
    return datetime.fromtimestamp(count, UTC)


def _from_words(text: str) -> Reading:
    text = _CHINESE_DAY.sub(r"\1-\2-\3 ", _ZONE_BEFORE_OFFSET.sub(" ", text))
    text = _CHINESE_HALF.sub(lambda m: f" {m[2]} {'AM' if m[1][0] in '上凌' else 'PM'} ", text)
    if numeric := _YEAR_LAST.search(text):
        first, second = int(numeric[1]), int(numeric[3])
        dotted = numeric[2] == "."  # Nobody writes the month first with dots.
        if len(numeric[4]) == 2 or (first != second and max(first, second) <= 12 and not dotted):
            return None, AMBIGUOUS
        day, month = (first, second) if first > 12 or second <= 12 else (second, first)
        text = text.replace(numeric[0], f"{numeric[4]}-{month:02}-{day:02}")
    warning = None

    def zone(name: str | None, offset: int | None) -> tzinfo:
        nonlocal warning
        if offset is None and name and name not in _ZONE_HOURS:
            warning = UNKNOWN_ZONE
        return timezone(timedelta(seconds=offset or 3600 * _ZONE_HOURS.get(name or "", 0)))

    # dateutil fills in what is missing, so two different fillers expose an incomplete date.
    one, other = (
        parser.parse(text, default=datetime(2000 + n, n, n, tzinfo=UTC), tzinfos=zone)
        for n in (1, 3)
    )
    return (one, warning) if one == other else (None, UNREADABLE)
