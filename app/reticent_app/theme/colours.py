"""The two sets of colours, by the job that each colour does."""

from collections.abc import Mapping
from typing import Literal

from PySide6.QtGui import QColor

Tone = Literal["text", "muted", "accent", "info", "warning", "danger", "on_fill"]

LIGHT = {
    "page": "#ffffff",
    "side": "#f5f6f6",
    "card": "#f8f9f9",
    "field": "#ffffff",
    "hover": "#eceeef",
    "line": "#e4e6e8",
    "edge": "#cfd3d7",
    "text": "#1b1f23",
    "muted": "#636b74",
    "faint": "#a0a6ad",
    "fill": "#0f7b6c",
    "fill_hover": "#0c6a5d",
    "on_fill": "#ffffff",
    "accent": "#0d7163",
    "accent_soft": "#e5f3f0",
    "info": "#2c62b8",
    "info_soft": "#e7effb",
    "warning": "#93560a",
    "warning_soft": "#fcf0dc",
    "danger": "#b93232",
    "danger_soft": "#fbe9e8",
    "muted_soft": "#eceeef",
}
DARK = {
    "page": "#191b1e",
    "side": "#131517",
    "card": "#1f2226",
    "field": "#24272c",
    "hover": "#2a2e33",
    "line": "#2c3035",
    "edge": "#41464d",
    "text": "#e8eaec",
    "muted": "#9ba2ab",
    "faint": "#656c75",
    "fill": "#14816f",
    "fill_hover": "#18937f",
    "on_fill": "#ffffff",
    "accent": "#58cdb7",
    "accent_soft": "#1a332f",
    "info": "#8cb4f5",
    "info_soft": "#202e45",
    "warning": "#ecb765",
    "warning_soft": "#3a2e1a",
    "danger": "#f2918c",
    "danger_soft": "#402322",
    "muted_soft": "#2a2e33",
}
_in_force: dict[str, QColor] = {}


def colour(name: str) -> QColor:
    """A colour of the theme in force, for widgets that paint themselves."""
    return _in_force[name]


def adopt(colours: Mapping[str, str]) -> None:
    _in_force.update((name, QColor(value)) for name, value in colours.items())
