"""The list of keyboard shortcuts."""

from collections.abc import Iterable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLayout, QWidget

from reticent_app.items.actions import keys_of_verbs
from reticent_app.widgets.layout import STRETCH, column, row
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label
from reticent_app.words.language import tr


def show_keys(parent: QWidget) -> None:
    deciding = [
        *keys_of_verbs(),
        (tr("Edit the wording"), "E"),
        (tr("Choose a wording"), "0 1 2 3"),
        (tr("Undo"), "Ctrl+Z"),
    ]
    moving = [
        (tr("Next or previous"), "↓ ↑"),
        (tr("Select several"), "Shift+↓"),
        (tr("Select all"), "Ctrl+A"),
        (tr("Search"), "Ctrl+F"),
        (tr("Go to a screen"), "Ctrl+1 … 7"),
        (tr("Import chats"), "Ctrl+O"),
        (tr("Add a note"), "Ctrl+N"),
        (tr("Lock"), "Ctrl+L"),
        (tr("Keyboard shortcuts"), "F1"),
    ]
    Sheet(parent, tr("Keyboard shortcuts"), 620).present(
        row(
            (_table(tr("Deciding"), deciding), 1), (_table(tr("Getting around"), moving), 1), gap=36
        ),
        label(tr("A heading selects its whole group."), "small"),
        dismiss=tr("Close"),
    )


def _table(title: str, entries: Iterable[tuple[str, str]]) -> QLayout:
    lines = (row((label(name), 1), *map(_cap, keys.split()), gap=4) for name, keys in entries)
    return column(label(title, "caption"), *lines, STRETCH, gap=7)


def _cap(key: str) -> QWidget:
    native = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return label(native or key, "small" if key == "…" else "keycap", wrap=False)
