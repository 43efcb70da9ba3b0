"""Running work on other threads, and handing each result back on the UI thread."""

import logging
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from functools import partial
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from reticent.errors import ReticentError

T = TypeVar("T")
Failed = Callable[[Exception], object]
_TURN_SECONDS = 0.008
_log = logging.getLogger(__name__)


class Lane(Enum):
    """Work in one lane keeps its order, and never waits for another lane."""

    LISTING = auto()
    READING = auto()
    DECIDING = auto()
    TASK = auto()
    NETWORK = auto()
    UPKEEP = auto()


class Jobs(QObject):
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lanes = {lane: ThreadPoolExecutor(1, lane.name.lower()) for lane in Lane}
        self._open = True
        self.unfinished = 0
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def submit(
        self,
        lane: Lane,
        owner: QObject,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Failed,
    ) -> None:
        """`done` or `failed` follows on the UI thread, unless `owner` is gone by then."""

        def finish(outcome: Callable[[], object]) -> None:
            self.unfinished -= 1
            if isValid(owner):
                outcome()

        def run() -> None:
            try:
                outcome = partial(done, work())
            except Exception as error:
                log_if_unexpected(error)
                outcome = partial(failed, error)
            self.post(partial(finish, outcome))

        if self._open:
            self.unfinished += 1
            self._lanes[lane].submit(run)

    def in_turns(self, owner: QObject, steps: Iterator[None]) -> None:
        """Run work that only the UI thread can do, and let input through between its steps."""

        def resume() -> None:
            self.unfinished -= 1
            if self._open and isValid(owner):
                self.in_turns(owner, steps)

        deadline = monotonic() + _TURN_SECONDS
        for _ in steps:
            if monotonic() > deadline:
                self.unfinished += 1
                QTimer.singleShot(1, self, resume)
                return

    def post(self, call: Callable[[], object]) -> None:
        """From any thread, have the UI thread make a call."""
        if self._open:
            self._posted.emit(call)

    def stop(self) -> None:
        """Take no more work and deliver no more results. Decisions already taken still happen."""
        self._open = False
        for lane, executor in self._lanes.items():
            executor.shutdown(wait=False, cancel_futures=lane is not Lane.DECIDING)

    def join(self) -> None:
        for executor in self._lanes.values():
            executor.shutdown()

    def _call(self, call: Callable[[], object]) -> None:
        if self._open:
            call()


def log_if_unexpected(error: BaseException) -> None:
    if not isinstance(error, ReticentError | OSError):
        # The message is left out, since it may quote private text.
        frames = "".join(traceback.format_tb(error.__traceback__))
        _log.error("Unexpected %s\n%s", type(error).__name__, frames)
