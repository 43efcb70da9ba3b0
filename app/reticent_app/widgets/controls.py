"""Buttons and fields, each with a name that a screen reader can say."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFrame,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from reticent_app.theme.colours import Tone
from reticent_app.theme.icons import set_icon
from reticent_app.widgets.layout import row
from reticent_app.words.language import tr

Kind = Literal["plain", "primary", "danger", "quiet", "link", "nav", "segment", "pill"]
Action = Callable[[], object]
_ICON_TONES: dict[Kind, Tone] = {
    "primary": "on_fill",
    "danger": "danger",
    "link": "accent",
    "pill": "accent",
}


def button(
    text: str, action: Action | None = None, kind: Kind = "plain", icon: str | None = None
) -> QPushButton:
    # Qt sets an icon hard against the text, and a style sheet cannot part them.
    gap = ("  " if kind == "nav" else " ") if icon and text else ""
    made = QPushButton(gap + text.replace("&", "&&"))
    made.setAccessibleName(text)
    made.setProperty("kind", kind)
    made.setAutoDefault(True)  # So that Return presses the button that has the focus.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon:
        made.setIconSize(QSize(12, 12) if kind == "pill" else QSize(18, 18))
        set_icon(made, icon, _ICON_TONES.get(kind, "muted"))
    if action:
        made.clicked.connect(lambda: action())
    return made


def icon_button(name: str, icon: str, action: Action | None = None) -> QPushButton:
    made = button("", action, "quiet", icon)
    made.setAccessibleName(name)
    made.setToolTip(name)
    return made


def copy_button(text: Callable[[], str]) -> QPushButton:
    def copy() -> None:
        QGuiApplication.clipboard().setText(text())
        set_icon(made, "check", "accent")
        QTimer.singleShot(1500, made, lambda: set_icon(made, "copy"))

    made = button(tr("Copy"), copy, icon="copy")
    return made


def check_box(text: str, *, checked: bool = False) -> QCheckBox:
    made = QCheckBox(text)
    made.setChecked(checked)
    return made


def line_field(name: str, hint: str = "", *, secret: bool = False) -> QLineEdit:
    made = QLineEdit(placeholderText=hint)
    made.setAccessibleName(name)
    if secret:
        made.setEchoMode(QLineEdit.EchoMode.Password)
    return made


def text_field(name: str, hint: str = "", height: int | None = None) -> QPlainTextEdit:
    made = QPlainTextEdit()
    made.setAccessibleName(name)
    made.setPlaceholderText(hint)
    made.setTabChangesFocus(True)
    if height:
        made.setFixedHeight(height)
    return made


def code_view(name: str, text: str, height: int) -> QPlainTextEdit:
    made = text_field(name, height=height)
    made.setProperty("role", "code")
    made.setReadOnly(True)
    made.setPlainText(text)
    return made


def choice(name: str, options: Iterable[tuple[str, str]], chosen: str | None = None) -> QComboBox:
    """`options` pairs each key with its label; `currentData()` is the chosen key."""
    made = _Choice()
    made.setAccessibleName(name)
    made.setItemDelegate(QStyledItemDelegate(made))  # The default one ignores the style sheet.
    made.setMaxVisibleItems(14)
    for key, text in options:
        made.addItem(text, str(key))
    if chosen is not None:
        made.setCurrentIndex(made.findData(str(chosen)))
    made.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return made


def number_field(
    name: str, value: float, limits: tuple[float, float], unit: str = "", decimals: int = 0
) -> QDoubleSpinBox:
    made = _Number(decimals=decimals, suffix=f" {unit}" if unit else "")
    made.setAccessibleName(name)
    made.setRange(*limits)
    made.setSingleStep(0.01 if decimals else 1)
    made.setValue(value)
    made.setFixedSize(140, 32)
    made.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return made


def shortcut(widget: QWidget, keys: str, action: Action, *, anywhere: bool = False) -> None:
    """The keys work while `widget` holds the focus or, with `anywhere`, while it shows."""
    made = QShortcut(QKeySequence(keys), widget)
    if not anywhere:
        made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.setAutoRepeat(False)
    made.activated.connect(action)


class Segments(QFrame):
    """One choice among a few, side by side."""

    chosen = Signal(int)

    def __init__(self, labels: Sequence[str]) -> None:
        super().__init__()
        self.setProperty("role", "segments")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._group = QButtonGroup(self)
        for number, text in enumerate(labels):
            segment = button(text, kind="segment")
            segment.setCheckable(True)
            segment.setChecked(number == 0)
            self._group.addButton(segment, number)
        self.setLayout(row(*self._group.buttons(), gap=2, margins=2))
        self._group.idClicked.connect(self.chosen)

    def choose(self, number: int) -> None:
        self._group.button(number).click()


# Scrolling down a page must not change the settings that pass under the pointer.
class _Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Number(QDoubleSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
