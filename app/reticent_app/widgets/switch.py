"""A setting that is on or off."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox

from reticent_app.theme.colours import colour


class Switch(QCheckBox):
    def __init__(self, *, on: bool) -> None:
        super().__init__()
        self.setChecked(on)
        self.setFixedSize(40, 24)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("text"), 1.5) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(colour("fill" if self.isChecked() else "faint"))
            painter.drawRoundedRect(QRectF(2, 2, 36, 20), 10, 10)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("on_fill"))
            painter.drawEllipse(QPointF(28 if self.isChecked() else 12, 12), 7.5, 7.5)
