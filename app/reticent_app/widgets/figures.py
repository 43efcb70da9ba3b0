"""Numbers shown large, and as bars."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from reticent_app.theme.colours import colour
from reticent_app.widgets.layout import STRETCH, Part, card, row
from reticent_app.widgets.text import label


@dataclass(frozen=True, slots=True)
class Bar:
    """`part` of `whole` is drawn in the accent colour."""

    name: str
    whole: float
    part: float
    figure: str


def figures(*pairs: tuple[str, str]) -> QLayout:
    cards = (card(label(n, "hero"), label(name, "small"), STRETCH, gap=2) for n, name in pairs)
    return row(*((each, 1) for each in cards), gap=10)


def bar_chart(bars: Sequence[Bar]) -> QLayout:
    grid, longest = QGridLayout(), max((bar.whole for bar in bars), default=0) or 1
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(10)
    grid.setColumnStretch(1, 1)
    for number, bar in enumerate(bars):
        grid.addWidget(label(bar.name, wrap=False), number, 0)
        grid.addWidget(_Track(bar.whole / longest, bar.part / longest), number, 1)
        grid.addWidget(
            label(bar.figure, "small", wrap=False), number, 2, Qt.AlignmentFlag.AlignRight
        )
    return grid


def legend(part: str, rest: str) -> QLayout:
    entries: list[Part] = []
    for name, share in ((part, 1), (rest, 0)):
        sample = _Track(1, share)
        sample.setFixedWidth(16)
        entries += [sample, label(name, "small", wrap=False), 8]
    return row(*entries, STRETCH, gap=6)


class _Track(QWidget):
    def __init__(self, whole: float, part: float) -> None:
        super().__init__()
        self._layers = (("edge", whole), ("accent", part))
        self.setMinimumSize(40, 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for name, share in self._layers:
                if share:
                    painter.setBrush(colour(name))
                    width = max(share * self.width(), 8)
                    painter.drawRoundedRect(QRectF(0, self.height() / 2 - 4, width, 8), 4, 4)
