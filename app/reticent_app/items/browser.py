"""A searchable list of items beside the detail of what is selected."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.items import Item
from reticent.values.taxonomy import Level
from reticent_app.items.detail import Detail
from reticent_app.items.filters import Filters
from reticent_app.items.listing import Groups, Heading, Listing, matching
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.empty import no_match
from reticent_app.widgets.layout import box, column, row, rule
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.search import SearchField
from reticent_app.widgets.stack import OrEmpty
from reticent_app.words.language import tr
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest

# A listing, and how many decisions had ended when it was asked for.
_Loaded = tuple[Listing, int]


class ItemBrowser(Screen):
    """`read` and `group` run on a worker. `levels` are those that can be filtered for."""

    def __init__(
        self,
        desk: Desk,
        read: Callable[[Vault], Sequence[Item]],
        group: Callable[[Vault, Sequence[Item]], Groups],
        describe: Callable[[Item], Row],
        levels: Sequence[Level],
        empty: QWidget,
    ) -> None:
        super().__init__(desk)
        self._read, self._group, self._describe_item = read, group, describe
        self.listing = Listing()
        # The ids in each decision that the listing does not show yet, by the decision's number.
        self._decided: dict[int, set[str]] = {}
        self._wanted: str | None = None
        self._filling = False
        self._loader = Latest(
            self.session, self, self._fill, self._fail, lane=Lane.LISTING, worth_showing=True
        )

        self.list = RowList(tr("Memories"), self._describe)
        self.list.setSelectionMode(RowList.SelectionMode.ExtendedSelection)
        self.detail = Detail(desk)
        self._search, self._filters = SearchField(self, self.list), Filters(self, levels)
        self._matches = OrEmpty(self.list, no_match(self._show_all))
        tools = row((self._search, 1), self._filters.button, margins=(12, 12, 12, 6))
        left = box(column(tools, self._filters.pills, (self._matches, 1), gap=0))
        left.setMinimumWidth(320)
        self._body = OrEmpty(
            box(row((left, 4), rule(upright=True), (self.detail, 6), gap=0)), empty
        )
        self.setLayout(column(self._body))
        self.setFocusProxy(self.list)

        self._search.textChanged.connect(self._narrow)
        self._filters.changed.connect(self._narrow)
        self._filters.changed.connect(self.list.setFocus)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._offer_menu)
        self.list.moved.connect(self._show_selection)
        self.detail.actions_bar.dealt_with.connect(self._move_on)
        self.session.decided.connect(self._catch_up)
        desk.decisions.undoable.brought_back.connect(self._return_to)
        for widget in (self.list, self.detail):
            self.detail.bind_keys(widget)

    def refresh(self) -> None:
        search, level, only = self._search.text(), self._filters.level, self._filters.group
        ended = self.session.decisions_ended

        def load(vault: Vault) -> _Loaded:
            items = self._read(vault)
            groups = self._group(vault, matching(items, search, level))
            return Listing.of(groups, len(items), only), ended

        self._loader.ask(load)

    def reveal(self, item_id: str) -> None:
        self._show_all()
        self._return_to(item_id)

    def _return_to(self, item_id: str) -> None:
        if self.isVisible():
            self._loader.drop()
            self._wanted = item_id
            self.refresh()

    def _show_all(self) -> None:
        self._search.clear()
        self._filters.choose(None, None)

    def _offer_menu(self, at: QPoint) -> None:
        if self.list.selected_ranges():
            self.detail.actions_bar.menu.popup(self.list.viewport().mapToGlobal(at))

    def _narrow(self) -> None:
        """A selection of several must not be acted on after it has changed out of sight."""
        if ranges := self.list.selected_ranges():
            self.list.select([self.listing.item_near(ranges[0].start)], scroll=False)
        self.refresh()

    def _catch_up(self) -> None:
        if self._decided:
            self.refresh()

    def _is_decided(self, item_id: str | None) -> bool:
        return any(item_id in ids for ids in self._decided.values())

    def _describe(self, value: Item | Heading) -> Row:
        if isinstance(value, Heading):
            return Row(value.title, tag=f"{value.size:,}", heading=True)
        shown = self._describe_item(value)
        return replace(shown, faded=True) if self._is_decided(value.id) else shown

    def _fill(self, loaded: _Loaded) -> None:
        listing, ended = loaded
        self._decided = {number: ids for number, ids in self._decided.items() if number > ended}
        earlier, self.listing = self.listing, listing
        self._filters.groups, self._filling = listing.groups, True
        self._refill(earlier)
        self._filling = False
        self._body.show_content(listing.total > 0)
        self._matches.show_content(bool(listing.rows))
        if not earlier.total and not self._search.hasFocus() and self.isVisible():
            self.list.setFocus()
        self._show_selection()

    def _refill(self, earlier: Listing) -> None:
        """What was selected stays so, and what was at the top stays there."""
        listing, ranges, top = self.listing, self.list.selected_ranges(), self.list.top_row()
        wanted, self._wanted = listing.row_of.get(self._wanted or ""), None
        kept = listing.rows_of(earlier.items_in(ranges)) if wanted is None else [wanted]
        anchor = listing.row_of.get(earlier.id_at(top) or "")
        self.list.fill(listing.rows, listing.headings, None if anchor is None else anchor - top)
        if kept:
            self.list.select(kept, scroll=wanted is not None)
        elif listing.rows:
            self.list.select([listing.item_near(min((r.start for r in ranges), default=0))])

    def _show_selection(self) -> None:
        if not self._filling:
            self.detail.show_items(self.listing.items_in(self.list.selected_ranges()))

    def _move_on(self, items: Sequence[Item]) -> None:
        """Go to the next open item at once, without waiting for the vault."""
        self._decided[self.session.decisions_asked] = {item.id for item in items}
        after = max((span.stop for span in self.list.selected_ranges()), default=0)
        for number in range(after, len(self.listing.rows)):
            if (item_id := self.listing.id_at(number)) and not self._is_decided(item_id):
                self.list.select([number])
                break
        self.list.viewport().update()

    def _fail(self, error: Exception) -> None:
        self._body.show_failure(error, self.refresh)
