"""The centred column that the screens before an open vault share."""

from PySide6.QtWidgets import QWidget

from reticent_app.widgets.layout import STRETCH, Part, box, column, row, scrolling
from reticent_app.widgets.text import Glyph, centred


def entry_page(title: str, subtitle: str, *parts: Part, width: int = 420) -> QWidget:
    heading = row(STRETCH, Glyph(None, 56), STRETCH), centred(title, "hero")
    inside = box(column(*heading, centred(subtitle, "muted"), 8, *parts, gap=12))
    inside.setFixedWidth(width)
    return scrolling(column(STRETCH, row(STRETCH, inside, STRETCH), STRETCH, margins=20))
