"""Laying widgets out in rows, columns, cards and pages."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from reticent_app.widgets.text import Glyph, label

STRETCH: Literal["stretch"] = "stretch"
GUTTER = 24
# A number is that much empty space, and a part paired with a number takes that share of the rest.
Part = QWidget | QLayout | int | Literal["stretch"] | tuple[QWidget | QLayout, int] | None
Margins = int | tuple[int, int, int, int]
_Box = TypeVar("_Box", bound=QBoxLayout)


def row(*parts: Part, gap: int = 8, margins: Margins = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margins)


def column(*parts: Part, gap: int = 8, margins: Margins = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margins)


def box(layout: QLayout, role: str | None = None) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(*parts: Part, gap: int = 10, role: str = "card") -> QFrame:
    return box(column(*parts, gap=gap, margins=(16, 14, 16, 14)), role)


def warning(text: str) -> QFrame:
    sign = column(Glyph("warning", 18, "warning"), STRETCH)
    return box(row(sign, (label(text), 1), gap=10, margins=12), "warning")


def rule(*, upright: bool = False) -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    (line.setFixedWidth if upright else line.setFixedHeight)(1)
    return line


def scrolling(layout: QLayout) -> QScrollArea:
    area, inside = QScrollArea(), box(layout)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(inside)
    return area


def page(*parts: Part, width: int = 860) -> QScrollArea:
    """A scrolling column that stays narrow enough to read."""
    inside = box(column(*parts, STRETCH, gap=14))
    inside.setMaximumWidth(width)
    return scrolling(row((inside, 1000), STRETCH, gap=0, margins=(GUTTER, 20, GUTTER, GUTTER)))


def _filled(layout: _Box, parts: Iterable[Part], gap: int, margins: Margins) -> _Box:
    layout.setSpacing(gap)
    layout.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        add(layout, part)
    return layout


def add(layout: QBoxLayout, part: Part) -> None:
    thing, share = part if isinstance(part, tuple) else (part, 0)
    if isinstance(thing, QWidget):
        layout.addWidget(thing, share)
    elif isinstance(thing, QLayout):
        layout.addLayout(thing, share)
    elif isinstance(thing, int):
        layout.addSpacing(thing)
    elif thing == STRETCH:
        layout.addStretch(1)
