"""The vault's timeline, the log of what was sent, receipts, and clients' requests."""

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.items import Happening
from reticent_app.activity.clients import clients_page
from reticent_app.activity.log_page import LogPage
from reticent_app.activity.receipts import receipts_page
from reticent_app.activity.sent import sent_page
from reticent_app.items.timeline import describe_happening
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import TabbedScreen
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.rows import RowList
from reticent_app.words.language import tr

_Entry = tuple[Happening, str]


class ActivityScreen(TabbedScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            tr("Activity"),
            {
                "timeline": (tr("Timeline"), lambda: _timeline_page(desk)),
                "sent": (tr("Sent"), lambda: sent_page(desk)),
                "receipts": (tr("Receipts"), lambda: receipts_page(desk)),
                "clients": (tr("Assistants"), lambda: clients_page(desk)),
            },
        )


def _timeline_page(desk: Desk) -> QWidget:
    def open_(entry: _Entry) -> None:
        if entry[0].item_id:
            desk.show_item(entry[0].item_id)

    rows = RowList(tr("Timeline"), lambda entry: describe_happening(*entry), linked=True)
    advice = tr("Import some chats, and every step that follows is drawn here.")
    empty = empty_state("clock-counter-clockwise", tr("Nothing has happened yet"), advice)
    return LogPage(desk, rows, _timeline, open_, empty)


def _timeline(vault: Vault) -> list[_Entry]:
    happenings = vault.timeline()
    items = vault.items_with_ids(each.item_id for each in happenings if each.item_id)
    facts = {item.id: item.fact for item in items}
    return [(each, facts.get(each.item_id or "", "")) for each in happenings]
