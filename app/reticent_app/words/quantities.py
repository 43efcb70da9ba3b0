"""Dates, durations and counts in words."""

from datetime import datetime

from PySide6.QtCore import QDate, QLocale

from reticent_app.words.language import counted, phrase, tr


def day(moment: datetime) -> str:
    try:
        local = moment.astimezone()
    except (OverflowError, OSError, ValueError):  # An export may hold any date at all.
        local = moment
    this_year = local.year == QDate.currentDate().year()
    form = tr("d MMM") if this_year else tr("d MMM yyyy")
    return QLocale().toString(QDate(local.year, local.month, local.day), form)


def day_and_time(moment: datetime) -> str:
    try:
        return f"{day(moment)} {moment.astimezone():%H:%M}"
    except (OverflowError, OSError, ValueError):
        return day(moment)


def time_left(seconds: float) -> str:
    if seconds < 90:
        return tr("about {n} s left", n=max(1, round(seconds)))
    return tr("about {n} min left", n=round(seconds / 60))


def memories(n: int) -> str:
    return counted(n, phrase("{n} memory"), phrase("{n} memories"))


def dotted(*parts: str | None) -> str:
    return "  ·  ".join(filter(None, parts))
