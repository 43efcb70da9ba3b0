"""How one row of a list is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QPainter, QStaticText, QTransform
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from reticent_app.theme.colours import Tone, colour
from reticent_app.theme.icons import icon

Index = QModelIndex | QPersistentModelIndex
LONGEST_LINE = 300
BIN_WIDTH = 44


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


class RowPainter(QStyledItemDelegate):
    """With `linked`, a line joins the rows' icons into a timeline."""

    def __init__(
        self, view: QAbstractItemView, row_at: Callable[[int], Row], *, linked: bool
    ) -> None:
        super().__init__(view)
        self._view, self._row_at, self._linked = view, row_at, linked
        self.has_bins = False
        # Shaping text is most of a repaint. The cache holds private text, so it goes with the list.
        self._laid_out = lru_cache(200)(_lay_out)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shown, area = self._row_at(index.row()), option.rect.adjusted(8, 1, -8, -1)
        state, flags = option.state, QStyle.StateFlag
        selected = flags.State_Selected in state
        pointed_at = flags.State_MouseOver in state and self._view.hasMouseTracking()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected:
            _plate(painter, area, "accent_soft" if self._view.hasFocus() else "hover", 8)
        elif pointed_at and not (shown.heading and self._linked):
            _plate(painter, area, "side", 8)
        painter.setOpacity(0.4 if shown.faded else 1)
        area.adjust(12, 0, -10, 0)
        if shown.heading:
            area.adjust(0, 0 if selected else 4, 0, 0)
            taken = self._write(painter, area, shown.title, "text", 12, bold=True)
            self._write(painter, area.adjusted(taken + 8, 0, 0, 0), shown.tag, "muted", 12)
        else:
            if shown.icon:
                self._paint_icon(painter, area, shown, index.row())
                area.adjust(40, 0, 0, 0)
            if shown.forgettable and (selected or pointed_at):
                place = QRect(area.right() - 20, area.center().y() - 8, 18, 18)
                icon("trash", 18, "danger").paint(painter, place)
            self._paint_words(painter, area.adjusted(0, 0, -34 if self.has_bins else 0, 0), shown)
        painter.restore()

    def _paint_icon(self, painter: QPainter, area: QRect, shown: Row, number: int) -> None:
        disc = QRect(area.left(), area.center().y() - 13, 28, 28)
        if self._linked:
            top = area.top() - 1 if self._is_step(number - 1) else disc.top()
            bottom = area.bottom() + 2 if self._is_step(number + 1) else disc.bottom()
            painter.fillRect(disc.left() + 13, top, 2, bottom - top, colour("line"))
        _plate(painter, disc, f"{shown.tone}_soft", 14)
        icon(shown.icon or "", 16, shown.tone).paint(painter, disc.adjusted(6, 6, -6, -6))

    def _is_step(self, number: int) -> bool:
        return 0 <= number < self._view.model().rowCount() and not self._row_at(number).heading

    def _paint_words(self, painter: QPainter, area: QRect, shown: Row) -> None:
        """The tag shares the second line, so that the title has the whole width."""
        first = area.adjusted(0, 0, 0, -18 if shown.detail else 0)
        second = area.adjusted(0, 20, 0, 0) if shown.detail else first
        if shown.aside:
            width = _font(12)[1].horizontalAdvance(shown.aside) + 1
            self._write(
                painter, first.adjusted(first.width() - width, 0, 0, 0), shown.aside, "muted", 12
            )
            first.adjust(0, 0, -width - 12, 0)
        if shown.tag:
            width = _font(11)[1].horizontalAdvance(shown.tag) + 16
            tag = QRect(second.right() - width, second.center().y() - 8, width, 18)
            _plate(painter, tag, f"{shown.tone}_soft", 9)
            self._write(painter, tag.adjusted(8, 0, 0, 0), shown.tag, shown.tone, 11)
            second.adjust(0, 0, -width - 10, 0)
        self._write(painter, first, shown.title, "text", 13)
        self._write(painter, second, shown.detail, "muted", 12)

    def _write(
        self, painter: QPainter, area: QRect, text: str, tone: str, size: int, *, bold: bool = False
    ) -> int:
        """Returns the width that it took."""
        if not text:
            return 0
        line = self._laid_out(text, area.width(), size, bold)
        taken = line.size().toSize()
        painter.setFont(_font(size, bold=bold)[0])
        painter.setPen(colour(tone))
        painter.drawStaticText(
            area.left(), area.top() + (area.height() - taken.height()) // 2, line
        )
        return taken.width()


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


def _lay_out(text: str, width: int, size: int, bold: bool) -> QStaticText:
    font, metrics = _font(size, bold=bold)
    line = " ".join(text[:LONGEST_LINE].splitlines())
    laid_out = QStaticText(metrics.elidedText(line, Qt.TextElideMode.ElideRight, width))
    laid_out.setTextFormat(Qt.TextFormat.PlainText)
    laid_out.prepare(QTransform(), font)
    return laid_out
