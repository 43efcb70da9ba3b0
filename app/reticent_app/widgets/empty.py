"""What stands where there is nothing to show."""

from PySide6.QtWidgets import QWidget

from reticent_app.theme.colours import Tone
from reticent_app.widgets.controls import Action, button
from reticent_app.widgets.layout import STRETCH, box, column, row
from reticent_app.widgets.text import Glyph, centred
from reticent_app.words.language import tr
from reticent_app.words.sentences import explain_error


def empty_state(
    icon: str, title: str, advice: str, *buttons: QWidget, tone: Tone = "accent"
) -> QWidget:
    inside = box(
        column(
            row(STRETCH, Glyph(icon, 40, tone), STRETCH),
            4,
            centred(title, "lead"),
            centred(advice, "muted"),
            8,
            row(STRETCH, *buttons, STRETCH),
        )
    )
    inside.setMaximumWidth(460)
    return box(column(STRETCH, row(STRETCH, (inside, 100), STRETCH), STRETCH, margins=24))


def failed_state(error: Exception, retry: Action) -> QWidget:
    title, again = tr("This could not be read"), button(tr("Try again"), retry)
    return empty_state("warning-circle", title, explain_error(error), again, tone="danger")


def no_match(show_all: Action) -> QWidget:
    advice = tr("Try fewer words or filters.")
    return empty_state("magnifying-glass", tr("No match"), advice, button(tr("Show all"), show_all))
