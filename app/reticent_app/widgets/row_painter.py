"""How one row of a list is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from reticent_app.theme.colours import Tone, colour
from reticent_app.theme.icons import icon

Index = QModelIndex | QPersistentModelIndex
LONGEST_LINE = 300
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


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


class RowPainter(QStyledItemDelegate):
    """With `linked`, a line joins the rows' icons into a timeline."""

    def __init__(
        self, view: QAbstractItemView, row_at: Callable[[int], Row], *, linked: bool
    ) -> None:
        super().__init__(view)
        self._view, self._row_at, self._linked = view, row_at, linked

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shown, area = self._row_at(index.row()), option.rect.adjusted(8, 1, -8, -1)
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
        if self._linked:
            top = area.top() - 1 if number else disc.top()
            bottom = (
                area.bottom() + 2 if number < self._view.model().rowCount() - 1 else disc.bottom()
            )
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
    line = " ".join(text[:LONGEST_LINE].splitlines())
    fitted = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, _LEFT, fitted)
