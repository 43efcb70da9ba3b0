"""Phosphor icons in the theme's colours, and the app's own icon."""

from importlib.resources import files
from pathlib import Path

import qtawesome
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractButton, QApplication

from reticent_app.theme.colours import Tone, colour

FOLDER = Path(str(files("reticent_resources"))) / "icons"


def icon(name: str, tone: Tone = "muted") -> QIcon:
    made: QIcon = qtawesome.icon(
        f"ph.{name}", color=colour(tone).name(), color_disabled=colour("faint").name()
    )
    return made


def load_icons() -> None:
    """The first icon loads the fonts, which is too slow to happen while the window is in use."""
    icon("tray")


def app_icon() -> QIcon:
    return QIcon(str(FOLDER / "reticent.svg"))


def set_icon(button: QAbstractButton, name: str, tone: Tone = "muted") -> None:
    """Give a button an icon that follows the theme."""
    button.setProperty("themed_icon", [name, tone])
    button.setIcon(icon(name, tone))


def recolour_icons() -> None:
    for widget in QApplication.allWidgets():
        if isinstance(widget, QAbstractButton) and (chosen := widget.property("themed_icon")):
            widget.setIcon(icon(*chosen))
