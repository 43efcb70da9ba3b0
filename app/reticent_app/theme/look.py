"""Dressing the application in the light or the dark theme."""

from importlib.resources import files
from string import Template

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from reticent_app.theme import icons
from reticent_app.theme.colours import DARK, LIGHT, adopt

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


def prepare(app: QApplication) -> None:
    """What both themes share. It comes before any widget."""
    app.setStyle("Fusion")
    font = QFont(
        [
            "Inter",
            QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family(),
            *_CHINESE,
        ]
    )
    font.setPixelSize(13)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    app.setFont(font)


def apply_theme(window: QWidget, *, dark: bool) -> None:
    colours = DARK if dark else LIGHT
    adopt(colours)
    palette = QPalette(QColor(colours["field"]), QColor(colours["page"]))
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, QColor(colours[name]))
    for role in _ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours["faint"]))
    QApplication.setPalette(palette)
    template = Template((files(__package__) / "style.qss").read_text(encoding="utf-8"))
    # On the application, a new sheet takes six times as long to apply.
    window.setStyleSheet(
        template.substitute(colours, icons=icons.FOLDER.as_posix(), mono=_MONOSPACE)
    )
