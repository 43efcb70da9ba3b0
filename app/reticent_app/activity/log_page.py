"""A page that is one list, read from the vault."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.controls import shortcut
from reticent_app.widgets.layout import box, column
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.stack import OrEmpty
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest


class LogPage(Screen):
    """A click or Return on a row calls `open_` with its value."""

    def __init__(
        self,
        desk: Desk,
        rows: RowList,
        read: Callable[[Vault], Sequence[Any]],
        open_: Callable[[Any], object],
        empty: QWidget,
    ) -> None:
        super().__init__(desk)
        self.list, self._read, self._open = rows, read, open_
        self._loader = Latest(
            self.session, self, self._fill, self._fail, lane=Lane.LISTING, worth_showing=True
        )
        self._body = OrEmpty(box(column(rows, margins=(4, 10, 4, 0))), empty)
        self.setLayout(column(self._body))
        rows.clicked.connect(self._open_current)
        shortcut(rows, "Return", self._open_current)

    def refresh(self) -> None:
        self._loader.ask(self._read)

    def _fill(self, values: Sequence[Any]) -> None:
        self.list.fill(values)
        self._body.show_content(bool(values))

    def _fail(self, error: Exception) -> None:
        self._body.show_failure(error, self.refresh)

    def _open_current(self) -> None:
        if (value := self.list.current()) is not None:
            self._open(value)
