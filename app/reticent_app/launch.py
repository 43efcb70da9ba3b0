"""Starting the window."""

import gc
import signal
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from reticent.values.home import default_home
from reticent_app.appearance import Appearance
from reticent_app.window import Window
from reticent_app.work.interpreter import keep_responsive
from reticent_app.work.jobs import Lane, log_if_unexpected

if TYPE_CHECKING:
    from reticent.pipeline.models import Models
    from reticent_app.lifecycle import Lifecycle


def run(demo: bool, models: "Models | None") -> int:
    sys.excepthook = lambda kind, error, frames: log_if_unexpected(error)
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Reticent")
    app.setDesktopFileName("reticent")
    keep_responsive(app)
    window = Window(Appearance(app, default_home()))
    window.show()
    for number in (signal.SIGINT, signal.SIGTERM):
        # A handler runs in the middle of other code, which may hold a lock that closing needs.
        signal.signal(number, lambda *_: QTimer.singleShot(0, app.exit))

    def begin(lifecycle_type: "type[Lifecycle]") -> None:
        lifecycle = lifecycle_type(window, models)
        app.aboutToQuit.connect(lifecycle.shut_down)
        (lifecycle.start_demo if demo else lifecycle.start)()

    window.jobs.submit(Lane.TASK, window, _load_the_rest, begin, window.show_failure)
    return app.exec()


def _load_the_rest() -> "type[Lifecycle]":
    """The vault's libraries take longer to import than the window takes to show."""
    from reticent_app.lifecycle import Lifecycle

    gc.freeze()  # Modules are never garbage, and walking them makes each collection long.
    return Lifecycle
