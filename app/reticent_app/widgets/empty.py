"""What stands where there is nothing to show."""

from PySide6.QtWidgets import QWidget

from reticent_app.widgets.layout import STRETCH, box, column, row
from reticent_app.widgets.text import Glyph, centred


def empty_state(icon: str, title: str, advice: str, *buttons: QWidget) -> QWidget:
    inside = box(
        column(
            row(STRETCH, Glyph(icon, 40, "accent"), STRETCH),
            4,
            centred(title, "lead"),
            centred(advice, "muted"),
            8,
            row(STRETCH, *buttons, STRETCH),
        )
    )
    inside.setMaximumWidth(420)
    return box(column(STRETCH, row(STRETCH, (inside, 100), STRETCH), STRETCH, margins=24))
