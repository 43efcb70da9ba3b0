"""A page that lists what happened, newest first and by day, and reads on as it is scrolled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import groupby
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.layout import STRETCH, box, column, row
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.stack import OrEmpty
from reticent_app.words.quantities import day_name, time_of_day
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest

T = TypeVar("T")
AT_FIRST = 300


@dataclass(frozen=True)
class Log(Generic[T]):
    """`read` gives up to that many entries, on a worker. `item_of` gives an id to forget."""

    name: str
    read: Callable[[Vault, int], Sequence[T]]
    time_of: Callable[[T], datetime]
    describe: Callable[[T], Row]
    open: Callable[[T], object]
    item_of: Callable[[T], str | None] | None = None
    linked: bool = False


class LogPage(Screen, Generic[T]):
    def __init__(
        self, desk: Desk, log: Log[T], empty: QWidget, tools: QWidget | None = None
    ) -> None:
        super().__init__(desk)
        self._log, self._limit, self._has_more = log, AT_FIRST, False
        self._loader = Latest(
            self.session, self, self._fill, self._fail, lane=Lane.LISTING, worth_showing=True
        )
        self._list = RowList(log.name, self._describe, linked=log.linked)
        self._list.open_with(log.open)
        if item_of := log.item_of:
            self._list.forget_with(lambda entry: desk.forget(item_of(entry)))
        self._body = OrEmpty(box(column(self._list, margins=(4, 6, 4, 0))), empty)
        top = row(tools, STRETCH, margins=(20, 12, 16, 0)) if tools else None
        self.setLayout(column(top, (self._body, 1), gap=0))
        self._list.verticalScrollBar().valueChanged.connect(self._read_on)

    def refresh(self) -> None:
        log, limit = self._log, self._limit

        def read(vault: Vault) -> tuple[list[T | date], list[int], bool]:
            entries = log.read(vault, limit)
            rows: list[T | date] = []
            headings = []
            for day, those in groupby(entries, lambda e: log.time_of(e).astimezone().date()):
                headings.append(len(rows))
                rows += day, *those
            return rows, headings, len(entries) >= limit

        self._loader.ask(read)

    def start_again(self) -> None:
        self._limit = AT_FIRST
        self._list.scrollToTop()
        self.refresh()

    def _read_on(self, scrolled: int) -> None:
        if self._has_more and scrolled and scrolled >= self._list.verticalScrollBar().maximum():
            self._has_more, self._limit = False, self._limit * 2
            self.refresh()

    def _describe(self, entry: T | date) -> Row:
        if isinstance(entry, date):
            return Row(day_name(entry), heading=True)
        log = self._log
        forgettable = bool(log.item_of and log.item_of(entry))
        when = time_of_day(log.time_of(entry))
        return replace(log.describe(entry), aside=when, forgettable=forgettable)

    def _fill(self, reading: tuple[list[T | date], list[int], bool]) -> None:
        rows, headings, has_more = reading
        if rows != self._list.values:
            self._list.fill(rows, headings)
        self._has_more = has_more
        self._body.show_content(bool(rows))

    def _fail(self, error: Exception) -> None:
        self._body.show_failure(error, self.refresh)
