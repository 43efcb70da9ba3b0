"""Pages of which one shows at a time."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QStackedWidget, QWidget


class LazyStack(QStackedWidget):
    """Builds each page when it is first opened."""

    def __init__(self, builders: Mapping[str, Callable[[], QWidget]]) -> None:
        super().__init__()
        self._builders = builders
        self._built: dict[str, QWidget] = {}

    def open(self, key: str) -> QWidget:
        if key not in self._built:
            self._built[key] = self._builders[key]()
            self.addWidget(self._built[key])
        self.setCurrentWidget(self._built[key])
        return self._built[key]


class OrEmpty(QStackedWidget):
    """Content, or what stands in for it. It is blank until it is told which."""

    def __init__(self, content: QWidget, empty: QWidget) -> None:
        super().__init__()
        for widget in (QWidget(), content, empty):
            self.addWidget(widget)

    def show_content(self, there_is_some: bool) -> None:
        self.setCurrentIndex(1 if there_is_some else 2)
