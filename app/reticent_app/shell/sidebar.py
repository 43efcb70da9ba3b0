"""The list of screens, with running work and the state of the cloud beneath it."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QFrame, QProgressBar

from reticent.cloud_items import EndpointInfo
from reticent_app.shell.desk import Desk
from reticent_app.theme.icons import set_icon
from reticent_app.widgets.controls import button, icon_button
from reticent_app.widgets.layout import STRETCH, box, column, row
from reticent_app.widgets.text import Glyph, chip, label
from reticent_app.words.language import tr
from reticent_app.words.quantities import time_left
from reticent_app.work.session import Session

_STEPS = 1000


class Sidebar(QFrame):
    def __init__(self, desk: Desk, places: Iterable[tuple[str, str, str]]) -> None:
        """`places` gives each screen's key, name and icon."""
        super().__init__()
        self._desk, self._troubled, self._connected = desk, False, False
        self.setProperty("role", "side")
        self.setFixedWidth(196)
        self._places, group = {}, QButtonGroup(self)
        for key, name, icon in places:
            self._places[key] = button(name, partial(desk.go, key), "nav", icon)
            self._places[key].setCheckable(True)
            group.addButton(self._places[key])
        self.badge = chip("", "accent")
        self._places["review"].setLayout(row(STRETCH, self.badge, margins=(0, 0, 8, 0)))
        self.badge.hide()
        self.cloud = button(tr("Connect a cloud"), self._use_cloud, "nav", "cloud")
        demo = desk.session.demo
        lock = desk.services.lock_wanted.emit
        brand = row(
            Glyph(None, 26),
            label("Reticent", "heading", wrap=False),
            STRETCH,
            chip(tr("Demo"), "warning") if demo else None,
            margins=(7, 5, 4, 14),
        )
        self.setLayout(
            column(
                brand,
                *self._places.values(),
                STRETCH,
                _Tasks(desk.session),
                button(tr("Import chats"), desk.importer.start, "nav", "download-simple"),
                self.cloud,
                button(tr("Leave the demo"), lock, "nav", "sign-out")
                if demo
                else button(tr("Lock"), lock, "nav", "lock-simple"),
                gap=2,
                margins=(10, 12, 10, 12),
            )
        )
        desk.services.upkeep.counted.connect(self._show_pending)
        desk.services.upkeep.endpoints_read.connect(self._show_cloud)

    def mark(self, key: str) -> None:
        self._places[key].setChecked(True)

    def _show_pending(self, pending: int) -> None:
        self.badge.setText(f"{pending:,}")
        self.badge.setVisible(pending > 0)
        self._places["review"].setAccessibleDescription(tr("{n} waiting", n=pending))

    def _show_cloud(self, endpoints: Sequence[EndpointInfo]) -> None:
        self._connected = bool(endpoints)
        self._troubled = any(each.paused or each.problem for each in endpoints)
        owed = sum(each.to_send + each.to_delete for each in endpoints)
        if not endpoints:
            text, icon = tr("Connect a cloud"), "cloud"
        elif self._troubled:
            text, icon = tr("Sync is held up"), "warning-circle"
        elif owed:
            text, icon = tr("Sync now ({n})", n=f"{owed:,}"), "cloud-arrow-up"
        else:
            text, icon = tr("Synced"), "cloud-check"
        self.cloud.setText(f"  {text}")
        self.cloud.setAccessibleName(text)
        set_icon(self.cloud, icon, "warning" if self._troubled else "muted")

    def _use_cloud(self) -> None:
        if self._troubled or not self._connected:
            self._desk.go("settings/cloud")
        else:
            self._desk.services.upkeep.sync_now()


class _Tasks(QFrame):
    """The oldest piece of long work, with how far it is."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._title, self._left = label(role="strong"), label(role="small")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._stop = icon_button(tr("Stop"), "x", self._cancel)
        top = row((self._title, 1), self._stop, gap=0)
        inside = box(column(top, self._bar, self._left, gap=5, margins=(10, 6, 8, 9)), "toast")
        self.setLayout(column(inside, margins=(0, 0, 0, 8)))
        session.tasks_changed.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        self.setVisible(bool(self._session.tasks))
        for task in self._session.tasks[:1]:
            self._title.setText(task.title)
            self._bar.setRange(0, _STEPS if task.share else 0)
            self._bar.setValue(round(task.share * _STEPS))
            stopping, seconds = task.progress.cancel.is_set(), task.seconds_left
            waiting = time_left(seconds) if seconds else tr("Working…")
            self._left.setText(tr("Stopping…") if stopping else waiting)
            self._stop.setVisible(task.cancellable and not stopping)

    def _cancel(self) -> None:
        for task in self._session.tasks[:1]:
            task.progress.cancel.set()
        self._follow()
