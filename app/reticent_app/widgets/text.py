"""Labels. None of them ever reads its text as markup."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from reticent_app.theme.colours import Tone
from reticent_app.theme.icons import app_icon, icon

Role = Literal[
    "body", "hero", "title", "lead", "heading", "strong", "muted", "small", "caption", "error",
    "good", "key", "keycap",
]  # fmt: skip


def label(text: str = "", role: Role = "body", *, wrap: bool = True) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(1)  # Or one long word would widen the whole window.
    return made


def centred(text: str, role: Role = "body") -> QLabel:
    made = label(text, role)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def selectable(text: str = "", role: Role = "body") -> QLabel:
    made = label(text, role)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def chip(text: str, tone: Tone = "muted") -> QLabel:
    made = label(text, wrap=False)
    made.setProperty("chip", tone)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return made


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Change a property that the style sheet selects by."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class Status(QLabel):
    """A line that says how something went, and takes no room until then."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.hide()

    def say(self, text: str, role: Role = "muted") -> None:
        restyle(self, "role", role)
        self.setText(text)
        self.setVisible(bool(text))


class Glyph(QWidget):
    """An icon by itself. Without a name it is the app's own."""

    def __init__(self, name: str | None, size: int = 18, tone: Tone = "muted") -> None:
        super().__init__()
        self._name, self._tone = name, tone
        self.setFixedSize(size, size)

    def change(self, name: str, tone: Tone) -> None:
        self._name, self._tone = name, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            shown = icon(self._name, self.width(), self._tone) if self._name else app_icon()
            shown.paint(painter, self.rect())
