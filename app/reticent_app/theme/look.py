"""Dressing the application in the light or the dark theme."""

from importlib.resources import files
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from reticent_app.theme import icons
from reticent_app.theme.colours import DARK, LIGHT

_Role = QPalette.ColorRole
_ROLES = {
    "page": (_Role.Window, _Role.Base),
    "card": (_Role.AlternateBase,),
    "field": (_Role.Button, _Role.ToolTipBase),
    "text": (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "fill": (_Role.Highlight, _Role.Accent),
    "on_fill": (_Role.HighlightedText,),
}
# Chinese faces are named, or a system may pick Japanese forms of the same characters.
_CHINESE = ["PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC"]
_MONOSPACE = '"SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace'


def apply_theme(app: QApplication, *, dark: bool) -> None:
    colours = DARK if dark else LIGHT
    if not app.styleSheet():
        app.setStyle("Fusion")
        font = QFont(["Inter", app.font().family(), *_CHINESE])
        font.setPixelSize(13)
        font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        app.setFont(font)
        icons.load_icons()
    palette = QPalette(QColor(colours["field"]), QColor(colours["page"]))
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, QColor(colours[name]))
    for role in _ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours["faint"]))
    template = Template((files(__package__) / "style.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(colours, icons=icons.FOLDER.as_posix(), mono=_MONOSPACE)
    if sheet != app.styleSheet():
        app.setPalette(palette)
        app.setStyleSheet(sheet)
        icons.recolour_icons()
