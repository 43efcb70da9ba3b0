"""The main window, which shows one page at a time."""

from collections.abc import Iterator

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QMainWindow, QWidget

from reticent_app.appearance import Appearance
from reticent_app.theme.icons import app_icon, load_icons, recolour_icons
from reticent_app.theme.look import apply_theme
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.layout import STRETCH, box, column, row
from reticent_app.widgets.stack import LazyStack
from reticent_app.widgets.text import Glyph, centred
from reticent_app.words.language import tr
from reticent_app.words.sentences import explain_error
from reticent_app.work.jobs import Jobs


class Window(QMainWindow):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self.jobs = Jobs(self)
        self.setWindowTitle("Reticent")
        self.setWindowIcon(app_icon())
        self.setMinimumSize(980, 580)
        self.resize(QSize(1240, 800).boundedTo(self.screen().availableSize()))
        if isinstance(appearance.geometry, QByteArray):
            self.restoreGeometry(appearance.geometry)
        self._dark = appearance.is_dark
        apply_theme(self, dark=self._dark)
        load_icons()
        appearance.theme_changed.connect(self._follow_theme)
        self.show_waiting(tr("Opening…"))

    def show_page(self, page: QWidget) -> None:
        """The page before it is destroyed, and with it any private text that it showed."""
        self.setCentralWidget(page)
        page.show()
        page.setFocus()

    def show_waiting(self, text: str) -> None:
        sign = row(STRETCH, Glyph(None, 64), STRETCH)
        self.show_page(box(column(STRETCH, sign, centred(text, "muted"), STRETCH, gap=14)))

    def show_failure(self, error: Exception) -> None:
        title = tr("Reticent could not start")
        self.show_page(empty_state("warning-circle", title, explain_error(error), tone="danger"))

    def _follow_theme(self) -> None:
        if self._dark != self.appearance.is_dark:
            self._dark = self.appearance.is_dark
            self.jobs.in_turns(self, self._steps_to_restyle())

    def _steps_to_restyle(self) -> Iterator[None]:
        """Restyling every screen at once would hold the window, so hidden ones are taken out."""
        for stack in reversed(self.findChildren(LazyStack)):  # Inner ones first.
            yield from stack.steps_to_take_out_hidden()
        self.setUpdatesEnabled(False)
        apply_theme(self, dark=self._dark)
        yield
        recolour_icons()
        yield
        self.setUpdatesEnabled(True)
