"""Keeping Python itself from holding up the UI thread."""

import gc
import sys

from PySide6.QtCore import QObject, QTimer

_SWITCH_SECONDS = 0.0002
_COLLECT_MS = 250


def keep_responsive(parent: QObject) -> None:
    # One repaint takes the interpreter's lock hundreds of times. At the usual 5 ms a turn, a busy
    # worker would stretch it to seconds.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # A collection that a worker sets off would destroy widgets on the wrong thread.
    gc.disable()
    timer = QTimer(parent, interval=_COLLECT_MS)
    timer.timeout.connect(_collect)
    timer.start()


def _collect() -> None:
    due = zip(gc.get_count(), gc.get_threshold(), strict=True)
    generations = [number for number, (count, limit) in enumerate(due) if count > limit]
    if generations:
        gc.collect(generations[-1])
