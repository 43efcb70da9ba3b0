"""Showing a new recovery key, this once."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from reticent_app.widgets.controls import copy_button
from reticent_app.widgets.layout import STRETCH, card, row
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label, selectable
from reticent_app.words.language import tr


def show_recovery_key(parent: QWidget, key: str) -> None:
    shown = selectable(key, "key")
    shown.setAlignment(Qt.AlignmentFlag.AlignCenter)
    advice = tr(
        "It opens your vault if the keychain or the passphrase is lost. Write it down or put it in "
        "a password manager. It is not shown again, but Settings can make a new one."
    )
    Sheet(parent, tr("Save your recovery key"), 560).present(
        label(advice, "muted"),
        card(shown, row(STRETCH, copy_button(lambda: key), STRETCH)),
        dismiss=tr("I have saved it"),
    )
