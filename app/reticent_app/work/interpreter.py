"""Keeping Python itself from holding up the UI thread."""

import gc
import sys
from time import thread_time

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

_SWITCH_SECONDS = 0.0002
_COLLECT_MS = 100
_LONGEST_WALK_SECONDS = 0.004
_SET_ASIDE_WHEN_AWAY, _SET_ASIDE_AT_MOST = 10, 1000


def keep_responsive(parent: QObject) -> None:
    # One repaint takes the interpreter's lock hundreds of times. At the usual 5 ms a turn, a busy
    # worker would stretch it to seconds.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # A collection that a worker sets off would destroy widgets on the wrong thread.
    gc.disable()
    _Collector(parent).start(_COLLECT_MS)


class _Collector(QTimer):
    """Collects in short pauses, by setting survivors aside before there are many to walk.

    What was set aside can become garbage too. Walking all of it is a long pause, so that waits,
    within a limit, until the person is in another program.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._set_aside = 0
        self.timeout.connect(self._collect)

    def _collect(self) -> None:
        away = QGuiApplication.applicationState() != Qt.ApplicationState.ApplicationActive
        if self._set_aside >= (_SET_ASIDE_WHEN_AWAY if away else _SET_ASIDE_AT_MOST):
            gc.unfreeze()
            self._set_aside = 0
        elif gc.get_count()[0] < gc.get_threshold()[0]:
            return
        # Survivors are judged by the time they take. Listing them with `gc.get_objects` would touch
        # a tuple that a worker is still building, and fail that work with a SystemError.
        started = thread_time()
        gc.collect()
        if thread_time() - started > _LONGEST_WALK_SECONDS:
            gc.freeze()
            self._set_aside += 1
