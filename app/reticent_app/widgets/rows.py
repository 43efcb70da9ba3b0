"""A list that only ever looks at the rows in view, however many there are."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QTableView,
    QWidget,
)

from reticent_app.widgets.controls import shortcut
from reticent_app.widgets.layout import box, column
from reticent_app.widgets.row_painter import BIN_WIDTH, LONGEST_LINE, Index, Row, RowPainter

ROW_HEIGHT, HEADING_HEIGHT = 54, 34
_TRIMMINGS = 90
_Act = Callable[[Any], object]


class _Model(QAbstractListModel):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self._view.values)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        shown = self._view.row_at(index.row())
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join(filter(None, (shown.title, shown.detail, shown.tag, shown.aside)))
        # A tooltip is always read as markup. It is for lines that may have been cut short.
        lines = shown.title[:LONGEST_LINE], shown.detail[:LONGEST_LINE]
        room = self._view.width() - _TRIMMINGS
        if all(self._view.fontMetrics().horizontalAdvance(line) < room for line in lines):
            return None
        return "".join(f"<p>{escape(line)}</p>" for line in lines if line)


class RowList(QTableView):
    """A table of one column, since a list view would measure every row whenever it is filled."""

    moved = Signal()

    def __init__(
        self,
        name: str,
        describe: Callable[[Any], Row],
        *,
        linked: bool = False,
        selectable: bool = True,
    ) -> None:
        super().__init__()
        self.values: Sequence[Any] = ()
        self._headings: Sequence[int] = ()
        self._describe = describe
        self._model = _Model(self)
        self.setAccessibleName(name)
        self.setModel(self._model)
        self._painter = RowPainter(self, self.row_at, linked=linked)
        self._open: _Act | None = None
        self._forget: _Act | None = None
        self.setItemDelegate(self._painter)
        self.setMouseTracking(selectable)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        modes = QTableView.SelectionMode
        self.setSelectionMode(modes.SingleSelection if selectable else modes.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(ROW_HEIGHT // 3)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.selectionModel().selectionChanged.connect(self.moved)

    def open_with(self, act: _Act) -> None:
        """A click on a row, or Return, calls `act` with its value."""
        self._open = act
        shortcut(self, "Return", lambda: self._use(self.currentIndex().row(), on_bin=False))

    def forget_with(self, act: _Act) -> None:
        """A click on a row's bin, or Del, calls `act` with its value."""
        self._forget, self._painter.has_bins = act, True
        shortcut(self, "Del", lambda: self._use(self.currentIndex().row(), on_bin=True))

    def fill(
        self, values: Sequence[Any], headings: Sequence[int] = (), moved_by: int | None = None
    ) -> None:
        """With `moved_by`, the view follows its top row, which is now that many rows further."""
        scrolled, top = self.verticalScrollBar().value(), self.top_row()
        cut_off = self.rowViewportPosition(top)
        for number in self._headings:  # A row's own height outlives the model's reset.
            self.setRowHeight(number, ROW_HEIGHT)
        self._model.beginResetModel()
        self.values, self._headings = values, headings
        self._model.endResetModel()
        for number in headings:
            self.setRowHeight(number, HEADING_HEIGHT)
        self.updateGeometries()
        if moved_by is not None:
            scrolled = self.verticalHeader().sectionPosition(top + moved_by) - cut_off
        self.verticalScrollBar().setValue(scrolled)

    def top_row(self) -> int:
        return self.rowAt(0)

    def row_at(self, number: int) -> Row:
        return self._describe(self.values[number])

    def select(self, numbers: Sequence[int], *, scroll: bool = True) -> None:
        selection, index = QItemSelection(), self._model.index
        for first, last in _runs(sorted(numbers)):
            selection.select(index(first), index(last))
        model = self.selectionModel()
        self.setAutoScroll(scroll)
        model.setCurrentIndex(index(numbers[0]), model.SelectionFlag.NoUpdate)
        self.setAutoScroll(True)
        model.select(selection, model.SelectionFlag.ClearAndSelect)
        if scroll:
            self._look_ahead()

    def selected_ranges(self) -> list[range]:
        selection = self.selectionModel().selection()
        return [range(r.top(), r.bottom() + 1) for r in map(selection.at, range(selection.count()))]

    def current(self) -> Any:
        ranges = self.selected_ranges()
        return self.values[ranges[0].start] if ranges else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex().row()
        super().keyPressEvent(event)
        if self.currentIndex().row() > before:
            self._look_ahead()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, at = self.currentIndex().row(), event.position().toPoint()
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self.rowAt(at.y()) == pressed >= 0:
            on_bin = at.x() > self.viewport().width() - BIN_WIDTH
            self._use(pressed, on_bin=on_bin and self.row_at(pressed).forgettable)

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """In a table, Home and End would otherwise stay within the row."""
        if action in (self.CursorAction.MoveHome, self.CursorAction.MoveEnd):
            modifiers |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(action, modifiers)

    def keyboardSearch(self, search: str) -> None:
        """Qt would describe every row to find one that starts with the typed letter."""

    def _look_ahead(self) -> None:
        """Show what comes next, which also keeps the current row clear of a passing message."""
        self.scrollTo(self._model.index(min(self.currentIndex().row() + 2, len(self.values) - 1)))
        self.scrollTo(self.currentIndex())

    def _use(self, number: int, *, on_bin: bool) -> None:
        act = self._forget if on_bin else self._open
        if act and number >= 0:
            shown = self.row_at(number)
            if shown.forgettable if on_bin else not shown.heading:
                act(self.values[number])


def _runs(numbers: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The ends of each run of consecutive numbers, found without visiting every one."""
    places, start = range(len(numbers)), 0
    while start < len(numbers):
        end = bisect_right(places, numbers[start] - start, start, key=lambda n: numbers[n] - n)
        yield numbers[start], numbers[end - 1]
        start = end


def framed(
    name: str,
    values: Sequence[Any],
    describe: Callable[[Any], Row] = lambda row: row,
    forget: _Act | None = None,
) -> QWidget:
    """A short list to read, for a dialog."""
    rows = RowList(name, describe, selectable=forget is not None)
    if forget:
        rows.forget_with(forget)
    rows.setFixedHeight(round(ROW_HEIGHT * min(len(values), 3.5)))
    rows.fill(values)
    return box(column(rows, margins=(0, 4, 0, 4)), "card")
