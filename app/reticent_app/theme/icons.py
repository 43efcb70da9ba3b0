"""Phosphor icons in the theme's colours, and the app's own icon."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import qtawesome
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication

from reticent_app.theme.colours import Tone, colour

FOLDER = Path(str(files("reticent_resources"))) / "icons"


def icon(name: str, size: int, tone: Tone = "muted") -> QIcon:
    sharpest = max(screen.devicePixelRatio() for screen in QApplication.screens())
    return _drawn(name, size, colour(tone).name(), sharpest)


@cache
def _drawn(name: str, size: int, ink: str, scale: float) -> QIcon:
    """Drawn once, since qtawesome's own icons run Python at every repaint."""
    picture = QPixmap(QSize(size, size) * scale)
    picture.setDevicePixelRatio(scale)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        qtawesome.icon(f"ph.{name}", color=ink).paint(painter, QRect(0, 0, size, size))
    return QIcon(picture)


def load_icons() -> None:
    """The first icon loads the fonts, which is too slow to happen while the window is in use."""
    icon("tray", 18)


@cache
def app_icon() -> QIcon:
    return QIcon(str(FOLDER / "reticent.svg"))


def set_icon(button: QAbstractButton, name: str, tone: Tone = "muted") -> None:
    """Give a button an icon that follows the theme."""
    button.setProperty("themed_icon", [name, tone])
    button.setIcon(icon(name, button.iconSize().width(), tone))


def recolour_icons() -> None:
    for widget in QApplication.allWidgets():
        if isinstance(widget, QAbstractButton) and (chosen := widget.property("themed_icon")):
            set_icon(widget, *chosen)
