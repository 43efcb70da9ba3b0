"""The base of screens and of the pages inside them."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import Segments
from reticent_app.widgets.layout import GUTTER, STRETCH, Part, box, column, row, rule
from reticent_app.widgets.stack import LazyStack
from reticent_app.widgets.text import label

_HEADER_HEIGHT = 60


class Screen(QWidget):
    """It is refreshed when the vault changes or, if it is hidden then, when it next shows."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.session = desk, desk.session
        self._stale = True
        desk.session.changed.connect(self._vault_changed)

    def refresh(self) -> None:
        """Read again whatever the screen shows."""

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._stale = False
            self.refresh()

    def _vault_changed(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()


class TabbedScreen(Screen):
    """`tabs` maps each page's key to its name and to what builds it."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        tabs: Mapping[str, tuple[str, Callable[[], QWidget]]],
        *controls: Part,
    ) -> None:
        super().__init__(desk)
        self._keys = list(tabs)
        self.pages = LazyStack({key: build for key, (_, build) in tabs.items()})
        self._tabs = Segments([name for name, _ in tabs.values()])
        self._tabs.chosen.connect(self._show_page)
        self.setLayout(titled(title, self.pages, 12, self._tabs, STRETCH, *controls))

    def open(self, key: str) -> QWidget:
        self._tabs.choose(self._keys.index(key))
        return self.pages.open(key)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.pages.count():
            self._show_page(0)
        super().showEvent(event)

    def _show_page(self, number: int) -> None:
        self.setFocusProxy(self.pages.open(self._keys[number]))


def titled(title: str, body: QWidget, *controls: Part) -> QLayout:
    parts = controls or (STRETCH,)
    header = box(row(label(title, "title", wrap=False), *parts, margins=(GUTTER - 4, 0, 16, 0)))
    header.setFixedHeight(_HEADER_HEIGHT)
    return column(header, rule(), (body, 1), gap=0)
