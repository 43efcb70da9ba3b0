"""A list that only ever looks at the rows in view, however many there are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from reticent_app.theme.colours import Tone, colour
from reticent_app.theme.icons import icon
from reticent_app.widgets.layout import box, column

Index = QModelIndex | QPersistentModelIndex
ROW_HEIGHT, HEADING_HEIGHT = 54, 34
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_LONGEST_LINE = 300
_TRIMMINGS = 90


@dataclass(frozen=True, slots=True)
class Row:
    """How one value looks. A `heading` shows only its title and tag."""

    title: str = field(repr=False)
    detail: str = field(default="", repr=False)
    tag: str = ""
    tone: Tone = "muted"
    icon: str | None = None
    heading: bool = False
    faded: bool = False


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
            return ", ".join(filter(None, (shown.title, shown.detail, shown.tag)))
        # A tooltip is always read as markup. It is for lines that may have been cut short.
        lines = shown.title[:_LONGEST_LINE], shown.detail[:_LONGEST_LINE]
        room = self._view.width() - _TRIMMINGS
        if all(self._view.fontMetrics().horizontalAdvance(line) < room for line in lines):
            return None
        return "".join(f"<p>{escape(line)}</p>" for line in lines if line)


class RowList(QTableView):
    """A table of one column, since a list view would measure every row whenever it is filled.

    With `linked`, a line joins the rows' icons into a timeline.
    """

    moved = Signal()

    def __init__(self, name: str, describe: Callable[[Any], Row], *, linked: bool = False) -> None:
        super().__init__()
        self.values: Sequence[Any] = ()
        self.linked = linked
        self._headings: Sequence[int] = ()
        self._describe = describe
        self._model = _Model(self)
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(ROW_HEIGHT // 3)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.selectionModel().selectionChanged.connect(self.moved)

    def fill(self, values: Sequence[Any], headings: Sequence[int] = ()) -> None:
        scrolled = self.verticalScrollBar().value()
        for number in self._headings:  # A row's own height outlives the model's reset.
            self.setRowHeight(number, ROW_HEIGHT)
        self._model.beginResetModel()
        self.values, self._headings = values, headings
        self._model.endResetModel()
        for number in headings:
            self.setRowHeight(number, HEADING_HEIGHT)
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)

    def row_at(self, number: int) -> Row:
        return self._describe(self.values[number])

    def select(self, numbers: Sequence[int], *, scroll: bool = True) -> None:
        selection, index = QItemSelection(), self._model.index
        for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
            pairs = list(run)
            selection.select(index(pairs[0][1]), index(pairs[-1][1]))
        model = self.selectionModel()
        self.setAutoScroll(scroll)
        model.setCurrentIndex(index(numbers[0]), model.SelectionFlag.NoUpdate)
        self.setAutoScroll(True)
        model.select(selection, model.SelectionFlag.ClearAndSelect)

    def selected_ranges(self) -> list[range]:
        selection = self.selectionModel().selection()
        return [range(r.top(), r.bottom() + 1) for r in map(selection.at, range(selection.count()))]

    def current(self) -> Any:
        ranges = self.selected_ranges()
        return self.values[ranges[0].start] if ranges else None

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """In a table, Home and End would otherwise stay within the row."""
        if action in (self.CursorAction.MoveHome, self.CursorAction.MoveEnd):
            modifiers |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(action, modifiers)

    def keyboardSearch(self, search: str) -> None:
        """Qt would describe every row to find one that starts with the typed letter."""


def framed(
    name: str, values: Sequence[Any], describe: Callable[[Any], Row] = lambda row: row
) -> QWidget:
    """A short list to read, for a dialog."""
    rows = RowList(name, describe)
    rows.setSelectionMode(RowList.SelectionMode.NoSelection)
    rows.setFixedHeight(round(ROW_HEIGHT * min(len(values), 3.5)))
    rows.fill(values)
    return box(column(rows, margins=(0, 4, 0, 4)), "card")


class _Painter(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shown, area = self._view.row_at(index.row()), option.rect.adjusted(8, 1, -8, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            _plate(painter, area, "accent_soft" if self._view.hasFocus() else "hover", 8)
        painter.setOpacity(0.4 if shown.faded else 1)
        area.adjust(12, 0, -10, 0)
        if shown.heading:
            title = f"{shown.title}   {shown.tag}"
            _write(painter, area.adjusted(0, 8, 0, 0), title, "muted", 12, bold=True)
        else:
            if shown.icon:
                self._paint_icon(painter, area, shown, index.row())
                area.adjust(40, 0, 0, 0)
            _paint_words(painter, area, shown)
        painter.restore()

    def _paint_icon(self, painter: QPainter, area: QRect, shown: Row, number: int) -> None:
        disc = QRect(area.left(), area.center().y() - 13, 28, 28)
        if self._view.linked:
            top = area.top() - 1 if number else disc.top()
            bottom = area.bottom() + 2 if number < len(self._view.values) - 1 else disc.bottom()
            painter.fillRect(disc.left() + 13, top, 2, bottom - top, colour("line"))
        _plate(painter, disc, f"{shown.tone}_soft", 14)
        icon(shown.icon or "", shown.tone).paint(painter, disc.adjusted(6, 6, -6, -6))


def _paint_words(painter: QPainter, area: QRect, shown: Row) -> None:
    if shown.tag:
        width = QFontMetrics(_font(painter, 11)).horizontalAdvance(shown.tag) + 16
        tag = QRect(area.right() - width, area.center().y() - 9, width, 19)
        _plate(painter, tag, f"{shown.tone}_soft", 9)
        _write(painter, tag.adjusted(8, 0, 0, 0), shown.tag, shown.tone, 11)
        area = area.adjusted(0, 0, -width - 10, 0)
    _write(painter, area.adjusted(0, 0, 0, -18 if shown.detail else 0), shown.title, "text", 13)
    _write(painter, area.adjusted(0, 20, 0, 0), shown.detail, "muted", 12)


def _plate(painter: QPainter, area: QRect, name: str, radius: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(name))
    painter.drawRoundedRect(area, radius, radius)


def _font(painter: QPainter, size: int, *, bold: bool = False) -> QFont:
    font = painter.font()
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def _write(
    painter: QPainter, area: QRect, text: str, tone: str, size: int, *, bold: bool = False
) -> None:
    painter.setFont(_font(painter, size, bold=bold))
    painter.setPen(colour(tone))
    line = " ".join(text[:_LONGEST_LINE].splitlines())
    fitted = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, _LEFT, fitted)
