"""Settings and facts, each beside or under its name."""

from collections.abc import Iterable
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from reticent_app.widgets.layout import Part, box, card, column, row, rule
from reticent_app.widgets.text import label, selectable


def setting(title: str, help_text: str, *controls: QWidget) -> QWidget:
    for control in controls:
        control.setAccessibleName(control.accessibleName() or title)
        control.setAccessibleDescription(help_text)
    words = column(label(title, "strong"), label(help_text, "small") if help_text else None, gap=2)
    return box(row((words, 1), 12, *controls))


def section(title: str, help_text: str, *lines: Part) -> QLayout:
    """A heading over a card."""
    return column(
        label(title, "heading"),
        label(help_text, "muted") if help_text else None,
        4,
        ruled_card(*lines),
        8,
        gap=4,
    )


def ruled_card(*lines: Part, gap: int = 11) -> QWidget:
    return card(lines[0], *chain.from_iterable((rule(), line) for line in lines[1:]), gap=gap)


def named(field: QWidget) -> QLayout:
    return column(label(field.accessibleName(), "caption"), field, gap=5)


def facts(pairs: Iterable[tuple[str, str]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(7)
    grid.setColumnStretch(1, 1)
    for number, (name, value) in enumerate(pairs):
        grid.addWidget(label(name, "muted", wrap=False), number, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(selectable(value), number, 1)
    return grid
