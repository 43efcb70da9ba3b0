"""Noticing that nobody has used the window for a while."""

from time import time

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QWindow

from reticent.values.preferences import Preferences
from reticent_app.work.session import Session, ignore

_CHECK_MS = 10_000
_USE = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel)


class IdleWatch(QObject):
    """It goes by the wall clock, so that time asleep counts. Running work puts it off."""

    expired = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._minutes = 0
        self.last_used = time()
        timer = QTimer(self, interval=_CHECK_MS)
        timer.timeout.connect(self.check)
        timer.start()
        session.changed.connect(self._read_preferences)
        # Input passes through a window first. A filter on the application would see every event.
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._watch)
        for window in QGuiApplication.topLevelWindows():
            self._watch(window)

    def check(self) -> None:
        idle_minutes = (time() - self.last_used) / 60
        if 0 < self._minutes <= idle_minutes and not self._session.tasks:
            self.expired.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _USE:
            self.last_used = time()
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _read_preferences(self) -> None:
        self._session.read(self, lambda vault: vault.preferences(), self._adopt, ignore)

    def _adopt(self, preferences: Preferences) -> None:
        self._minutes = preferences.lock_after_minutes
