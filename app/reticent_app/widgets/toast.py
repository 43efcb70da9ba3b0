"""A passing message that floats over a screen."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor
from PySide6.QtWidgets import QFrame, QGraphicsDropShadowEffect, QWidget

from reticent_app.widgets.controls import Action, button, icon_button
from reticent_app.widgets.layout import row
from reticent_app.widgets.text import Glyph, label
from reticent_app.words.language import tr

SECONDS = 6
_WIDEST_TEXT = 440
_MARGIN, _ABOVE_BUTTONS, _WIDEST_BESIDE_BUTTONS = 12, 68, 324


class Toast(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setProperty("role", "toast")
        shadow = QGraphicsDropShadowEffect(self, blurRadius=24, color=QColor(0, 0, 0, 60))
        shadow.setOffset(0, 4)
        self.setGraphicsEffect(shadow)
        self._over = over
        self._sign, self.text = Glyph("check-circle"), label()
        self._action: Action | None = None
        self._button = button("", self._act, "link")
        close = icon_button(tr("Close"), "x", self.hide)
        self.setLayout(row(self._sign, self.text, self._button, close, margins=(14, 8, 8, 8)))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, action: tuple[str, Action] | None, *, failed: bool) -> None:
        self._sign.change(*(("warning-circle", "danger") if failed else ("check-circle", "accent")))
        self.text.setText(text)
        width = self.text.fontMetrics().horizontalAdvance(text) + 8
        self.text.setFixedWidth(min(width, _WIDEST_TEXT))
        name, self._action = action or ("", None)
        self._button.setText(name)
        self._button.setAccessibleName(name)
        self._button.setVisible(action is not None)
        self.show()
        self.raise_()
        self.place()
        self._timer.start(SECONDS * (3000 if failed else 1000))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def place(self) -> None:
        width = self.sizeHint().width()
        self.resize(width, self.heightForWidth(width))
        # Over the foot of the list, where it hides neither the item in hand nor its buttons.
        above = _MARGIN if width < _WIDEST_BESIDE_BUTTONS else _ABOVE_BUTTONS
        self.move(_MARGIN, self._over.height() - self.height() - above)

    def _act(self) -> None:
        self.hide()
        if self._action:
            self._action()
