"""The tray icon, which counts what is waiting for review."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QIcon, QPainter
from PySide6.QtWidgets import QMenu, QSystemTrayIcon, QWidget

from reticent_app.theme.colours import LIGHT
from reticent_app.theme.icons import app_icon
from reticent_app.words.language import tr

_SIZE = 64


class Tray(QSystemTrayIcon):
    def __init__(self, window: QWidget, lock: Callable[[], None]) -> None:
        super().__init__(app_icon(), window)
        self._window, self._lock = window, lock
        self._pending: int | None = None
        self._menu = QMenu(window)
        self.setContextMenu(self._menu)
        self.activated.connect(self._raise_window)
        self.retell()
        self.setVisible(self.isSystemTrayAvailable())

    def retell(self) -> None:
        self._menu.clear()
        self._menu.addAction(tr("Open Reticent"), self._raise_window)
        self._menu.addAction(tr("Lock"), self._lock)
        self._menu.addAction(tr("Quit"), self._window.close)
        self.show_pending(self._pending)

    def show_pending(self, pending: int | None) -> None:
        """None while the vault is locked."""
        self._pending = pending
        self.setToolTip(tr("Reticent: {n} to review", n=f"{pending:,}") if pending else "Reticent")
        self.setIcon(_with_badge(pending) if pending else app_icon())

    def _raise_window(self) -> None:
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._window.raise_()
        self._window.activateWindow()


def _with_badge(count: int) -> QIcon:
    picture, badge = app_icon().pixmap(_SIZE), QRect(22, 22, 42, 42)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(LIGHT["text"]))
        painter.drawEllipse(badge)
        font = painter.font()
        font.setPixelSize(26 if count < 100 else 19)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(LIGHT["page"]))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(count) if count < 100 else "99+")
    return QIcon(picture)
