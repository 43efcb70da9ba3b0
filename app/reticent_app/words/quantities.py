"""Dates, durations and counts in words."""

from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale

from reticent_app.words.language import counted, phrase, tr


def day(moment: datetime) -> str:
    try:
        return _written(moment.astimezone())
    except (OverflowError, OSError, ValueError):  # An export may hold any date at all.
        return _written(moment)


def day_and_time(moment: datetime) -> str:
    try:
        return f"{day(moment)} {time_of_day(moment)}"
    except (OverflowError, OSError, ValueError):
        return day(moment)


def time_of_day(moment: datetime) -> str:
    return f"{moment.astimezone():%H:%M}"


def day_name(when: date) -> str:
    names = {0: tr("Today"), 1: tr("Yesterday")}
    return names.get((_today() - when).days) or _written(when)


def _today() -> date:
    return datetime.now().astimezone().date()


def _written(when: date) -> str:
    form = tr("d MMM") if when.year == _today().year else tr("d MMM yyyy")
    return QLocale().toString(QDate(when.year, when.month, when.day), form)


def time_left(seconds: float) -> str:
    if seconds < 90:
        return tr("about {n} s left", n=max(1, round(seconds)))
    return tr("about {n} min left", n=round(seconds / 60))


def memories(n: int) -> str:
    return counted(n, phrase("{n} memory"), phrase("{n} memories"))


def dotted(*parts: str | None) -> str:
    return "  ·  ".join(filter(None, parts))
