"""Memories by where they live, and the people and things in them."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtWidgets import QMenu, QWidget

from reticent import Vault
from reticent.items import Item
from reticent.values.taxonomy import OFFERED, Level, Route, State
from reticent_app.items.browser import ItemBrowser
from reticent_app.items.listing import Groups
from reticent_app.memories.exporting import offer_exports
from reticent_app.memories.forget_about import forget_about
from reticent_app.memories.people import PeoplePage
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import TabbedScreen
from reticent_app.widgets.controls import button, icon_button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.row_painter import Row
from reticent_app.words.language import phrase, tr
from reticent_app.words.names import LEVEL_TONES, level_tag, standing
from reticent_app.words.quantities import day, dotted
from reticent_app.words.sentences import explain

_PLACES = {
    "asked": phrase("Asked to forget"),
    "cloud": phrase("In the cloud"),
    "approved": phrase("Approved"),
    "waiting": phrase("Waiting for you"),
    "here": phrase("Only here"),
    "dropped": phrase("Never kept"),
    "archived": phrase("Archived"),
}
_PLACE_OF_STATE = {
    State.SYNCED: "cloud",
    State.REVOKING: "cloud",
    State.APPROVED: "approved",
    State.PENDING: "waiting",
}


class MemoriesScreen(TabbedScreen):
    def __init__(self, desk: Desk) -> None:
        more = icon_button(tr("Export"), "export")
        super().__init__(
            desk,
            tr("Memories"),
            {
                "all": (tr("All"), lambda: _browser(desk)),
                "people": (tr("People and things"), lambda: PeoplePage(desk)),
            },
            button(tr("Add a note"), desk.importer.add_note, icon="plus"),
            button(tr("Forget about…"), lambda: forget_about(self, desk), icon="eraser"),
            more,
        )
        menu = QMenu(self)
        offer_exports(menu, self, desk.session)
        more.setMenu(menu)

    def reveal(self, item_id: str) -> None:
        browser = self.open("all")
        if isinstance(browser, ItemBrowser):
            browser.reveal(item_id)


def _browser(desk: Desk) -> QWidget:
    empty = empty_state(
        "stack",
        tr("Your vault is empty"),
        tr("Import your chats, or write down something that an assistant should know."),
        button(tr("Import chats…"), desk.importer.start, "primary"),
    )
    return ItemBrowser(
        desk, lambda vault: vault.mirrored_items(), _by_place, _describe, list(Level), empty
    )


def _place(item: Item) -> str:
    if item.asked_to_forget:
        return "asked"
    if item.route is Route.DROP:
        return "dropped"
    return _PLACE_OF_STATE.get(item.state, "archived" if item.archived else "here")


def _by_place(vault: Vault, items: Sequence[Item]) -> Groups:
    holders, places = vault.cloud.holders(), defaultdict(list)
    for item in reversed(items):
        place = _place(item)
        places[place, holders.get(item.id, ()) if place == "cloud" else ()].append(item)
    return [
        (dotted(tr(name), *clouds), places[place, clouds])
        for key, name in _PLACES.items()
        for place, clouds in sorted(places)
        if place == key
    ]


def _describe(item: Item) -> Row:
    """What is offered or shared is listed in the words that leave, with the fact after them."""
    level = item.privacy_level
    title = item.text if item.state in (*OFFERED, State.REVOKING) else item.fact
    return Row(
        explain(title) if item.route is Route.DROP else title,
        dotted(
            standing(item),
            day(item.said_at) if item.said_at and title == item.fact else None,
            tr("Inferred") if item.inferred else None,
            tr("Redacted") if item.redacted else None,
            tr("Stands for: {fact}", fact=item.fact) if title != item.fact else None,
        ),
        tag=level_tag(level),
        tone=LEVEL_TONES[level],
    )
