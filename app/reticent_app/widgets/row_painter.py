"""How one row of a list is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from reticent_app.theme.colours import Tone, colour
from reticent_app.theme.icons import icon

Index = QModelIndex | QPersistentModelIndex
LONGEST_LINE = 300
BIN_WIDTH = 44
_PICTURES_KEPT = 48


@dataclass(frozen=True, slots=True)
class Row:
    """How one value looks. A `heading` shows only its title and tag.

    `aside` stands at the right of the title. A row that is `forgettable` has a bin when pointed at.
    """

    title: str = field(repr=False)
    detail: str = field(default="", repr=False)
    tag: str = ""
    tone: Tone = "muted"
    icon: str | None = None
    aside: str = ""
    heading: bool = False
    faded: bool = False
    forgettable: bool = False


class _Setting(NamedTuple):
    """All else that a row's picture depends on. `page` is a colour that tells the theme."""

    width: int
    height: int
    scale: float
    page: int
    plate: str | None
    selected: bool
    has_bins: bool
    linked_up: bool
    linked_down: bool


class RowPainter(QStyledItemDelegate):
    """With `linked`, a line joins the rows' icons into a timeline."""

    def __init__(
        self, view: QAbstractItemView, row_at: Callable[[int], Row], *, linked: bool
    ) -> None:
        super().__init__(view)
        self._view, self._row_at, self._linked = view, row_at, linked
        self.has_bins = False
        # Every stroke waits for the interpreter's lock while a worker is busy, so a row is drawn
        # once. The cache holds private text, so it goes with the list.
        self._picture = lru_cache(_PICTURES_KEPT)(_picture)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        number, place, state = index.row(), option.rect, option.state
        shown, plate = self._row_at(number), None
        if selected := QStyle.StateFlag.State_Selected in state:
            plate = "accent_soft" if self._view.hasFocus() else "hover"
        elif QStyle.StateFlag.State_MouseOver in state and self._view.hasMouseTracking():
            plate = None if shown.heading and self._linked else "side"
        setting = _Setting(
            place.width(),
            place.height(),
            self._view.devicePixelRatioF(),
            colour("page").rgb(),
            plate,
            selected,
            self.has_bins,
            self._is_step(number - 1),
            self._is_step(number + 1),
        )
        painter.drawPixmap(place.topLeft(), self._picture(shown, setting))

    def _is_step(self, number: int) -> bool:
        exists = self._linked and 0 <= number < self._view.model().rowCount()
        return exists and not self._row_at(number).heading


def _picture(shown: Row, setting: _Setting) -> QPixmap:
    picture = QPixmap(QSize(setting.width, setting.height) * setting.scale)
    picture.setDevicePixelRatio(setting.scale)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_row(painter, shown, setting)
    return picture


def _paint_row(painter: QPainter, shown: Row, setting: _Setting) -> None:
    area = QRect(8, 1, setting.width - 16, setting.height - 2)
    if setting.plate:
        _plate(painter, area, setting.plate, 8)
    painter.setOpacity(0.4 if shown.faded else 1)
    area.adjust(12, 0, -10, 0)
    if shown.heading:
        area.adjust(0, 0 if setting.selected else 4, 0, 0)
        taken = _write(painter, area, shown.title, "text", 12, bold=True)
        _write(painter, area.adjusted(taken + 8, 0, 0, 0), shown.tag, "muted", 12)
        return
    if shown.icon:
        _paint_icon(painter, area, shown, setting)
        area.adjust(40, 0, 0, 0)
    if shown.forgettable and setting.plate:
        place = QRect(area.right() - 20, area.center().y() - 8, 18, 18)
        icon("trash", 18, "danger").paint(painter, place)
    _paint_words(painter, area.adjusted(0, 0, -34 if setting.has_bins else 0, 0), shown)


def _paint_icon(painter: QPainter, area: QRect, shown: Row, setting: _Setting) -> None:
    disc = QRect(area.left(), area.center().y() - 13, 28, 28)
    if setting.linked_up or setting.linked_down:
        top = area.top() - 1 if setting.linked_up else disc.top()
        bottom = area.bottom() + 2 if setting.linked_down else disc.bottom()
        painter.fillRect(disc.left() + 13, top, 2, bottom - top, colour("line"))
    _plate(painter, disc, f"{shown.tone}_soft", 14)
    icon(shown.icon or "", 16, shown.tone).paint(painter, disc.adjusted(6, 6, -6, -6))


def _paint_words(painter: QPainter, area: QRect, shown: Row) -> None:
    """The tag shares the second line, so that the title has the whole width."""
    first = area.adjusted(0, 0, 0, -18 if shown.detail else 0)
    second = area.adjusted(0, 20, 0, 0) if shown.detail else first
    if shown.aside:
        width = _font(12)[1].horizontalAdvance(shown.aside) + 1
        _write(painter, first.adjusted(first.width() - width, 0, 0, 0), shown.aside, "muted", 12)
        first.adjust(0, 0, -width - 12, 0)
    if shown.tag:
        width = _font(11)[1].horizontalAdvance(shown.tag) + 16
        tag = QRect(second.right() - width, second.center().y() - 8, width, 18)
        _plate(painter, tag, f"{shown.tone}_soft", 9)
        _write(painter, tag.adjusted(8, 0, 0, 0), shown.tag, shown.tone, 11)
        second.adjust(0, 0, -width - 10, 0)
    _write(painter, first, shown.title, "text", 13)
    _write(painter, second, shown.detail, "muted", 12)


def _write(
    painter: QPainter, area: QRect, text: str, tone: str, size: int, *, bold: bool = False
) -> int:
    """Returns the width that it took."""
    if not text:
        return 0
    font, metrics = _font(size, bold=bold)
    line = " ".join(text[:LONGEST_LINE].splitlines())
    line = metrics.elidedText(line, Qt.TextElideMode.ElideRight, area.width())
    painter.setFont(font)
    painter.setPen(colour(tone))
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, line)
    return metrics.horizontalAdvance(line)


def _plate(painter: QPainter, area: QRect, name: str, radius: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(name))
    painter.drawRoundedRect(area, radius, radius)


@cache
def _font(size: int, *, bold: bool = False) -> tuple[QFont, QFontMetrics]:
    font = QGuiApplication.font()
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font, QFontMetrics(font)
