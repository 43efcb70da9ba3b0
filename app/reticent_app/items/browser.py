"""A searchable list of items beside the detail of what is selected."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QWidget

from reticent import Vault
from reticent.items import Item
from reticent_app.items.detail import Detail
from reticent_app.items.listing import Groups, Heading, ItemCache, Listing, matching
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.controls import line_field, shortcut
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.layout import box, column, row, rule
from reticent_app.widgets.rows import Row, RowList
from reticent_app.widgets.stack import OrEmpty
from reticent_app.words.language import tr
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest


class ItemBrowser(Screen):
    """`group(vault, items, filter key)` runs on a worker."""

    def __init__(
        self,
        desk: Desk,
        cache: ItemCache,
        group: Callable[[Vault, Sequence[Item], str], Groups],
        describe: Callable[[Item], Row],
        filter_: QComboBox,
        empty: QWidget,
    ) -> None:
        super().__init__(desk)
        self._cache, self._group, self._describe_item = cache, group, describe
        self.listing = Listing()
        self._decided: set[str] = set()
        self._wanted: str | None = None
        self._filling = False
        self._loader = Latest(self.session, self, self._fill, lane=Lane.LISTING, worth_showing=True)

        self.search, self.filter = line_field(tr("Search"), tr("Search")), filter_
        self.list = RowList(tr("Memories"), self._describe)
        self.list.setSelectionMode(RowList.SelectionMode.ExtendedSelection)
        self.detail = Detail(desk)
        nothing = empty_state("magnifying-glass", tr("No match"), tr("Try fewer words or filters."))
        self._matches = OrEmpty(self.list, nothing)
        tools = row((self.search, 1), self.filter, margins=(12, 12, 12, 6))
        left = box(column(tools, (self._matches, 1), gap=0))
        left.setMinimumWidth(320)
        self._body = OrEmpty(
            box(row((left, 4), rule(upright=True), (self.detail, 6), gap=0)), empty
        )
        self.setLayout(column(self._body))
        self.setFocusProxy(self.list)

        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self.list.setFocus)
        self.filter.currentIndexChanged.connect(self.refresh)
        self.list.moved.connect(self._show_selection)
        self.detail.actions_bar.dealt_with.connect(self._move_on)
        desk.decisions.failed.connect(self._clear_decided)
        shortcut(self, "Ctrl+F", self.search.setFocus, anywhere=True)
        for widget in (self.list, self.detail):
            self.detail.bind_keys(widget)

    def refresh(self) -> None:
        search, chosen = self.search.text(), self.filter.currentData()

        def load(vault: Vault) -> Listing:
            items = self._cache.items(vault)
            return Listing.of(self._group(vault, matching(items, search), chosen), len(items))

        self._loader.ask(load)

    def reveal(self, item_id: str) -> None:
        self.search.clear()
        self.filter.setCurrentIndex(0)
        self._loader.drop()
        self._wanted = item_id
        self.refresh()

    def _describe(self, value: Item | Heading) -> Row:
        if isinstance(value, Heading):
            return Row(value.title, tag=f"{value.size:,}", heading=True)
        return replace(self._describe_item(value), faded=value.id in self._decided)

    def _fill(self, listing: Listing) -> None:
        ranges, earlier = self.list.selected_ranges(), self.listing
        place = min((span.start for span in ranges), default=0)
        selected = [item.id for item in earlier.items_in(ranges)]
        wanted, self._wanted = self._wanted, None
        kept = [
            listing.row_of[i] for i in ([wanted] if wanted else selected) if i in listing.row_of
        ]
        self.listing, self._decided, self._filling = listing, set(), True
        self.list.fill(listing.rows, listing.headings)
        if kept:
            self.list.select(kept, scroll=wanted is not None)
        elif (near := listing.item_near(place)) is not None:
            self.list.select([near])
        self._filling = False
        first_sight = not earlier.total and not self.search.hasFocus()
        self._body.show_content(listing.total > 0)
        self._matches.show_content(bool(listing.rows))
        if first_sight and self.isVisible():
            self.list.setFocus()
        self._show_selection()

    def _show_selection(self) -> None:
        if not self._filling:
            self.detail.show_items(self.listing.items_in(self.list.selected_ranges()))

    def _move_on(self, items: Sequence[Item]) -> None:
        """Go to the next item at once, without waiting for the vault."""
        self._decided.update(item.id for item in items)
        after = max((self.listing.row_of.get(item.id, 0) for item in items), default=0) + 1
        if after < len(self.listing.rows) and (near := self.listing.item_near(after)):
            self.list.select([near])
        self.list.viewport().update()

    def _clear_decided(self) -> None:
        self._decided.clear()
        self.list.viewport().update()
