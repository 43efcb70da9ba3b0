"""The search field above a list."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from reticent_app.theme.icons import icon
from reticent_app.widgets.controls import shortcut
from reticent_app.words.language import tr


class SearchField(QLineEdit):
    """Ctrl+F goes to it while `screen` shows. Down, Return and Esc lead back to the `results`."""

    def __init__(self, screen: QWidget, results: QWidget) -> None:
        super().__init__(placeholderText=tr("Search"))
        self.setAccessibleName(tr("Search"))
        self.setTextMargins(20, 0, 0, 0)
        self._results = results
        self.returnPressed.connect(results.setFocus)
        shortcut(self, "Down", results.setFocus)
        shortcut(self, "Esc", self._end)
        shortcut(screen, "Ctrl+F", self._begin, anywhere=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            icon("magnifying-glass", 15).paint(painter, 10, (self.height() - 15) // 2, 15, 15)

    def _begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def _end(self) -> None:
        self.clear()
        self._results.setFocus()
