"""The vault's timeline, the log of what was sent, receipts, and clients' requests."""

from reticent_app.activity.clients import clients_page
from reticent_app.activity.receipts import receipts_page
from reticent_app.activity.sent import sent_page
from reticent_app.activity.timeline import timeline_page
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import TabbedScreen
from reticent_app.words.language import tr


class ActivityScreen(TabbedScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            tr("Activity"),
            {
                "timeline": (tr("Timeline"), lambda: timeline_page(desk)),
                "sent": (tr("Sent"), lambda: sent_page(desk)),
                "receipts": (tr("Receipts"), lambda: receipts_page(desk)),
                "clients": (tr("Assistants"), lambda: clients_page(desk)),
            },
        )
