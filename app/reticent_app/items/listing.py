"""Items in groups, prepared on a worker so that the UI thread only has to show them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from reticent import Vault
from reticent.items import Item
from reticent.taxonomy import State

Groups = Iterable[tuple[str, Sequence[Item]]]


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    size: int


@dataclass(slots=True)
class Listing:
    """`total` counts the items before any search or filter."""

    total: int = 0
    rows: list[Item | Heading] = field(default_factory=list, repr=False)
    headings: list[int] = field(default_factory=list)
    row_of: dict[str, int] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, groups: Groups, total: int) -> "Listing":
        listing = cls(total)
        for title, items in groups:
            if items:
                listing.headings.append(len(listing.rows))
                listing.rows.append(Heading(title, len(items)))
                listing.row_of |= {item.id: n for n, item in enumerate(items, len(listing.rows))}
                listing.rows += items
        return listing

    def items_in(self, ranges: Sequence[range]) -> list[Item]:
        """A heading that is selected by itself stands for its group."""
        rows = [each for span in ranges for each in self.rows[span.start : span.stop]]
        if len(rows) == 1 and isinstance(rows[0], Heading):
            rows = self.rows[ranges[0].stop : ranges[0].stop + rows[0].size]
        return [each for each in rows if isinstance(each, Item)]

    def item_near(self, number: int) -> int | None:
        """The first item at or after a row, or else the last one."""
        if not self.rows:
            return None
        number = min(number, len(self.rows) - 1)
        return number + 1 if isinstance(self.rows[number], Heading) else number


class ItemCache:
    """Reads the vault again only after it has changed, so that searching stays quick."""

    def __init__(self, *states: State) -> None:
        self._states = states
        self._revision: int | None = None
        self._items: list[Item] = []

    def items(self, vault: Vault) -> list[Item]:
        if (revision := vault.revision()) != self._revision:
            earlier, items = {item.id: item for item in self._items}, vault.items(*self._states)
            # Unchanged items are shared, or the UI thread would have to free a whole old list.
            for number, item in enumerate(items):
                if earlier.get(item.id) == item:
                    items[number] = earlier[item.id]
            self._items, self._revision = items, revision
        return self._items


def matching(items: Sequence[Item], search: str) -> Sequence[Item]:
    for word in search.casefold().split():
        items = [i for i in items if word in i.text.casefold() or word in i.fact.casefold()]
    return items
