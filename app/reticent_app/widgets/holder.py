"""A place whose content is replaced as a whole."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from reticent_app.widgets.layout import Part, add, box, column

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_TAKES_TAB = Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.StrongFocus, Qt.FocusPolicy.WheelFocus


class Holder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._column = column()
        self._content: QWidget | None = None
        self._coming: QWidget | None = None
        self.setLayout(self._column)

    @property
    def is_empty(self) -> bool:
        return self._content is None

    def hold(self, *parts: Part, gap: int = 10) -> None:
        for _ in self.steps_to_hold(parts, gap):
            pass

    def steps_to_hold(self, parts: Iterable[Part], gap: int) -> Iterator[None]:
        """New content is built and styled out of sight, a part a step. A later call ends it."""
        if self._coming:
            self._coming.deleteLater()
        layout = column(gap=gap)
        self._coming = coming = box(layout)
        coming.setParent(self)
        for part in parts:
            add(layout, part)
            for child in coming.findChildren(QWidget, options=_DIRECT):
                child.ensurePolished()
            yield
            if self._coming is not coming:
                return
        self._coming = None
        self._replace_with(coming)

    def _replace_with(self, content: QWidget) -> None:
        """The focus goes to the control that has the name of the one that had it."""
        focused = QApplication.focusWidget()
        name = focused.accessibleName() if focused and self.isAncestorOf(focused) else ""
        if name:
            self.setFocus()  # Or Qt would pass it down the page, and scroll there.
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        self._content = content
        self._column.addWidget(content)
        content.show()
        self._join_tab_order(content)
        for widget in content.findChildren(QWidget) if name else ():
            if widget.accessibleName() == name and widget.isVisible():
                widget.setFocus()
                break

    def _join_tab_order(self, content: QWidget) -> None:
        """Qt puts new widgets last, wherever they stand."""
        inside = filter(_is_stop, content.findChildren(QWidget))
        stops = [widget for widget in inside if content.isAncestorOf(widget)]  # Not pop-ups.
        before = _widgets_before(self)
        previous = next((w for w in before if _is_stop(w) and not self.isAncestorOf(w)), None)
        if previous and self.window().isAncestorOf(previous):
            for first, second in pairwise([previous, *stops]):
                QWidget.setTabOrder(first, second)


def _widgets_before(start: QWidget) -> Iterator[QWidget]:
    widget = start.previousInFocusChain()
    while widget and widget is not start:
        yield widget
        widget = widget.previousInFocusChain()


def _is_stop(widget: QWidget) -> bool:
    return widget.focusPolicy() in _TAKES_TAB and not widget.focusProxy()
