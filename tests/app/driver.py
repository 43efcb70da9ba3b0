"""Using the window as a person does: by what its controls are called."""

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

from reticent.values.home import default_home
from reticent_app.appearance import Appearance
from reticent_app.lifecycle import Lifecycle
from reticent_app.widgets.rows import RowList
from reticent_app.window import Window

_PATIENCE_MS = 180_000


class Driver:
    def __init__(self, qtbot, models=None):
        self._qtbot = qtbot
        self.appearance = Appearance(QApplication.instance(), default_home())
        self.appearance.set_language("en")
        self.window = Window(self.appearance)
        self.window.resize(1024, 640)
        self.window.show()
        self.lifecycle = Lifecycle(self.window, models)

    def start(self):
        self.lifecycle.start()
        return self.settle()

    def close(self):
        self.lifecycle.shut_down()
        self.window.deleteLater()
        self.appearance.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def services(self):
        return self.lifecycle.services

    @property
    def is_busy(self):
        return self.window.jobs.unfinished or (
            self.services and self.services.session.jobs.unfinished
        )

    @property
    def front(self):
        """The dialog on top, or else the window."""
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return shown[-1] if shown else self.window

    @property
    def text(self):
        """All that the labels in front say."""
        return "\n".join(label.text() for label in self.visible(QLabel))

    def settle(self):
        """Wait until no job is left, nor any that a result starts."""

        def is_quiet():
            for _ in range(3):
                QApplication.processEvents()
                QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            return not self.is_busy

        self.wait_until(is_quiet)
        return self

    def wait_until(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=_PATIENCE_MS)

    def notice_changes(self):
        """As the window's timer does every second."""
        self.services.session.look_for_changes()
        self.settle()

    def visible(self, kind):
        return [widget for widget in self.front.findChildren(kind) if widget.isVisible()]

    def find(self, name, kind=QWidget):
        named = [w for w in self.visible(kind) if name in names(w)]
        assert named, f"Nothing called {name!r} shows among:\n{self.text}"
        return named[-1]

    def click(self, *buttons):
        for name in buttons:
            button = self.find(name, QAbstractButton)
            assert button.isEnabled(), f"{name!r} is disabled"
            button.click()
            self.settle()

    def go(self, place):
        self.window.centralWidget().go(place)
        self.settle()

    def pick_from_menu(self, name):
        menus = [button.menu() for button in self.visible(QPushButton) if button.menu()]
        for menu in menus:
            menu.aboutToShow.emit()
        actions = (action for menu in menus for action in menu.actions())
        [action for action in actions if action.text().split("\t")[0] == name][-1].trigger()
        self.settle()

    def fill(self, name, text):
        fields = self.visible(QLineEdit) + self.visible(QPlainTextEdit)
        (field,) = (each for each in fields if each.accessibleName() == name)
        (field.setText if isinstance(field, QLineEdit) else field.setPlainText)(text)
        self.settle()

    def content(self, name):
        return self.find(name, QPlainTextEdit).toPlainText()

    def choose(self, name, option):
        combo = self.find(name, QComboBox)
        assert combo.findText(option) >= 0
        combo.setCurrentText(option)
        self.settle()

    def press(self, *keys):
        self.front.activateWindow()
        self.wait_until(self.front.isActiveWindow)
        for key in keys:
            QTest.keySequence(self.front.windowHandle(), QKeySequence(key))
            self.settle()

    def give_path(self, path):
        dialog = self.front
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def drop(self, *paths):
        content = QMimeData()
        target = self.window.centralWidget() if self.front is self.window else self.front
        content.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        how = Qt.DropAction.CopyAction, content, Qt.LeftButton, Qt.NoModifier
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(target, kind(QPointF(500, 300), *how))
        self.settle()

    def rows(self):
        """The rows of the first list in front, headings too."""
        lists = self.visible(RowList)
        return [lists[0].row_at(n) for n in range(len(lists[0].values))] if lists else []

    def titles(self):
        return [row.title for row in self.rows() if not row.heading]

    def select(self, words):
        """Click the one row that has these words."""
        (number,) = (n for n, row in enumerate(self.rows()) if words in row.title + row.detail)
        self.select_row(number)

    def select_row(self, number):
        view = self.visible(RowList)[0]
        index = view.model().index(number)
        view.scrollTo(index)
        view.setFocus()
        QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=view.visualRect(index).center())
        self.settle()


def names(widget):
    """What a screen reader would call it."""
    return widget.accessibleName(), widget.text() if isinstance(widget, QAbstractButton) else None
