"""An open vault's window: the sidebar, the screens, passing messages and dropped files."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from reticent.cloud_items import Receipt
from reticent_app.activity.receipts import show_receipt
from reticent_app.activity.screen import ActivityScreen
from reticent_app.ask.screen import AskScreen
from reticent_app.importing.importer import Importer
from reticent_app.importing.sheet import dropped_paths
from reticent_app.mask.screen import MaskScreen
from reticent_app.memories.screen import MemoriesScreen
from reticent_app.privacy.screen import PrivacyScreen
from reticent_app.review.screen import ReviewScreen
from reticent_app.settings.screen import SettingsScreen
from reticent_app.shell.desk import Desk, Services
from reticent_app.shell.keys import show_keys
from reticent_app.shell.screen import TabbedScreen
from reticent_app.shell.sidebar import Sidebar
from reticent_app.widgets.controls import shortcut
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.layout import box, column, row
from reticent_app.widgets.stack import LazyStack
from reticent_app.widgets.toast import Toast
from reticent_app.words.language import phrase, tr
from reticent_app.work.session import Notice

_SCREENS: dict[str, tuple[str, str, Callable[[Desk], QWidget]]] = {
    "review": (phrase("Review"), "tray", ReviewScreen),
    "memories": (phrase("Memories"), "stack", MemoriesScreen),
    "ask": (phrase("Ask"), "chats-circle", AskScreen),
    "mask": (phrase("Mask"), "eye-slash", MaskScreen),
    "activity": (phrase("Activity"), "clock-counter-clockwise", ActivityScreen),
    "privacy": (phrase("Privacy"), "shield-check", PrivacyScreen),
    "settings": (phrase("Settings"), "gear-six", SettingsScreen),
}


class Shell(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        importer = Importer(services.session, services.decisions, self, partial(self.go, "review"))
        self.desk = desk = Desk(services, importer, self.go, self._show_item)
        self.sidebar = Sidebar(
            desk, [(k, tr(name), icon) for k, (name, icon, _) in _SCREENS.items()]
        )
        self.screens = LazyStack({key: partial(each[2], desk) for key, each in _SCREENS.items()})
        stage = box(column(self.screens))
        self.setLayout(row(self.sidebar, (stage, 1), gap=0))
        self.toast = Toast(stage)
        self._drop_sign: QWidget | None = None
        self.setAcceptDrops(True)
        services.session.noticed.connect(self._notice)
        services.decisions.forgetting.forgot.connect(self._offer_receipt)
        for number, key in enumerate(_SCREENS, 1):
            shortcut(self, f"Ctrl+{number}", partial(self.go, key), anywhere=True)
        shortcut(self, "Ctrl+Z", self._undo, anywhere=True)
        shortcut(self, "Ctrl+O", importer.start, anywhere=True)
        shortcut(self, "Ctrl+N", importer.add_note, anywhere=True)
        shortcut(self, "F1", partial(show_keys, self), anywhere=True)
        if not services.session.demo:
            shortcut(self, "Ctrl+L", services.lock_wanted.emit, anywhere=True)

    def go(self, place: str) -> None:
        key, _, tab = place.partition("/")
        if tab and isinstance(screen := self.screens.page(key), TabbedScreen):
            screen.open(tab)  # Before the screen shows, or it would build its first tab too.
        self.screens.open(key).setFocus()
        self.sidebar.mark(key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toast.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_paths(event):
            event.acceptProposedAction()
            self._show_drop_sign()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._hide_drop_sign()

    def dropEvent(self, event: QDropEvent) -> None:
        self._hide_drop_sign()
        self.desk.importer.import_paths(*dropped_paths(event))

    def _show_drop_sign(self) -> None:
        if self._drop_sign is None:
            advice = tr("It is read on this computer. Nothing leaves until you approve it.")
            sign = empty_state("file-arrow-down", tr("Drop to import"), advice)
            self._drop_sign = box(column(sign), "drop")
            self._drop_sign.setParent(self)
        self._drop_sign.setGeometry(self.rect().adjusted(self.sidebar.width() + 12, 12, -12, -12))
        self._drop_sign.show()

    def _hide_drop_sign(self) -> None:
        if self._drop_sign:
            self._drop_sign.hide()

    def _show_item(self, item_id: str) -> None:
        self.go("memories")
        if isinstance(screen := self.screens.currentWidget(), MemoriesScreen):
            screen.reveal(item_id)

    def _notice(self, notice: Notice) -> None:
        action = (tr("Undo"), notice.undo) if notice.undo else notice.action
        self.toast.say(notice.text, action, failed=notice.failed)

    def _undo(self) -> None:
        self.toast.hide()
        self.desk.decisions.undoable.take_last()

    def _offer_receipt(self, receipt_id: str) -> None:
        def offer(receipt: Receipt) -> None:
            underway = tr("Forgotten here. The cloud copies are being deleted.")
            action = tr("Receipt"), lambda: show_receipt(self, self.desk, receipt_id)
            # A newer message may still offer an undo, which matters more.
            if not self.desk.decisions.forgetting.is_waiting:
                said = underway if receipt.in_cloud else tr("Forgotten.")
                self._notice(Notice(said, action=action))

        if receipt_id:
            self.desk.session.read(self, lambda vault: vault.cloud.receipt(receipt_id), offer)
