"""Dialogs. None of them blocks, so results keep arriving while one is open."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QPushButton, QWidget

from reticent_app.widgets.controls import Action, Kind, button
from reticent_app.widgets.layout import STRETCH, Part, box, column, row
from reticent_app.widgets.text import Role, Status, label
from reticent_app.words.language import tr
from reticent_app.words.sentences import explain_error

_MODES = {
    "file": QFileDialog.FileMode.ExistingFile,
    "files": QFileDialog.FileMode.ExistingFiles,
    "folder": QFileDialog.FileMode.Directory,
    "new file": QFileDialog.FileMode.AnyFile,
}


class Sheet(QDialog):
    """A title, some content, a line for what went wrong, and buttons."""

    def __init__(self, parent: QWidget, title: str, width: int = 500) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setFixedWidth(width)
        self.status = Status()
        self._buttons = row(STRETCH)
        self._held = False
        self._primary: QPushButton | None = None

    def offer(self, text: str, action: Action, kind: Kind = "plain") -> QWidget:
        made = button(text, action, kind)
        if kind == "primary":
            self._primary = made
        self._buttons.addWidget(made)
        return made

    def present(self, *parts: Part, dismiss: str | None = None, kind: Kind = "plain") -> None:
        self._buttons.insertWidget(1, button(dismiss or tr("Cancel"), self.reject, kind))
        title = label(self.windowTitle(), "title")
        self.setLayout(column(title, *parts, self.status, 4, self._buttons, gap=12, margins=24))
        self._fit()
        self._dim_the_window()
        self.open()
        self.focusNextChild()

    def event(self, event: QEvent) -> bool:
        # A window does not follow the height of wrapped text by itself.
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return handled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Return in a field presses the primary button, and never a dangerous one."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._primary and self._primary.isVisible():
            self._primary.click()

    def reject(self) -> None:
        if not self._held:
            super().reject()

    def wait(self, text: str, *, hold: bool = False) -> None:
        """Say what is going on, and take no second click meanwhile.

        With `hold` it cannot be dismissed either, for work that cancelling would not stop.
        """
        self._set_busy(True)
        self._held = hold
        self.status.say(text)

    def fail(self, error: Exception | str) -> None:
        self._set_busy(False)
        self.status.say(error if isinstance(error, str) else explain_error(error), "error")

    def succeed(self, text: str, role: Role = "good") -> None:
        self._set_busy(False)
        self.status.say(text, role)

    def _dim_the_window(self) -> None:
        if parent := self.parentWidget():
            scrim = box(column(), "scrim")
            scrim.setParent(parent.window())
            scrim.resize(self.screen().virtualSize().expandedTo(parent.window().size()))
            scrim.show()
            self.destroyed.connect(scrim.deleteLater)

    def _set_busy(self, busy: bool) -> None:
        self._held = False
        for place in range(2, self._buttons.count()):
            if (entry := self._buttons.itemAt(place)) and (offered := entry.widget()):
                offered.setEnabled(not busy)

    def _fit(self) -> None:
        self.ensurePolished()
        self.setFixedHeight(self.heightForWidth(self.width()))


def confirm(parent: QWidget, title: str, text: str, verb: str, action: Action) -> None:
    """Ask before something that cannot be undone."""
    sheet = Sheet(parent, title, 460)
    sheet.accepted.connect(action)
    sheet.offer(verb, sheet.accept, "danger")
    sheet.present(label(text))


def choose_paths(
    parent: QWidget,
    title: str,
    mode: Literal["file", "files", "folder", "new file"],
    chosen: Callable[..., object],
    suggestion: str = "",
) -> None:
    """`chosen` gets each path as an argument."""
    dialog = QFileDialog(parent, title, str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(_MODES[mode])
    if mode == "new file":
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(suggestion)
    dialog.accepted.connect(lambda: chosen(*map(Path, dialog.selectedFiles())))
    dialog.open()
