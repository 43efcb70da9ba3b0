"""Pages of which one shows at a time."""

from collections.abc import Callable, Iterator, Mapping

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget
from shiboken6 import isValid

from reticent_app.widgets.controls import Action
from reticent_app.widgets.empty import failed_state
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.text import centred
from reticent_app.words.language import tr

_PATIENCE_MS = 300  # A shorter wait is better left blank than made to flicker.


class LazyStack(QStackedWidget):
    """Builds each page when it is first opened."""

    def __init__(self, builders: Mapping[str, Callable[[], QWidget]]) -> None:
        super().__init__()
        self._builders = builders
        self._built: dict[str, QWidget] = {}

    def page(self, key: str) -> QWidget:
        if key not in self._built:
            self._built[key] = self._builders[key]()
            self.destroyed.connect(self._built[key].deleteLater)
        return self._built[key]

    def open(self, key: str) -> QWidget:
        page = self.page(key)
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        return page

    def steps_to_take_out_hidden(self) -> Iterator[None]:
        """Hidden pages keep their state outside the window, until they are next opened."""
        for page in list(self._built.values()):
            if not isValid(self):
                return
            in_use = page is self.currentWidget() or page.findChild(QDialog)
            if self.indexOf(page) >= 0 and not in_use:
                self.removeWidget(page)
                page.setParent(None)
                yield


class OrEmpty(QStackedWidget):
    """Content, or what stands in for it. Until it is told which, it says that it is loading."""

    def __init__(self, content: QWidget, empty: QWidget) -> None:
        super().__init__()
        self._meanwhile = Holder()
        for widget in (self._meanwhile, content, empty):
            self.addWidget(widget)
        QTimer.singleShot(_PATIENCE_MS, self, self._say_loading)

    def show_content(self, there_is_some: bool) -> None:
        self.setCurrentIndex(1 if there_is_some else 2)

    def show_failure(self, error: Exception, retry: Action) -> None:
        self._meanwhile.hold(failed_state(error, retry))
        self.setCurrentIndex(0)

    def _say_loading(self) -> None:
        if self.currentIndex() == 0 and self._meanwhile.is_empty:
            self._meanwhile.hold(centred(tr("Reading your vault…"), "muted"))
