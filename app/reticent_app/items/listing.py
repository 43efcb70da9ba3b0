"""Items in groups, prepared on a worker so that the UI thread only has to show them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from reticent.items import Item
from reticent.values.taxonomy import Level

Groups = Iterable[tuple[str, Sequence[Item]]]


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    size: int


@dataclass(slots=True)
class Listing:
    """`total` counts the items before any search or filter, and `groups` are all there are."""

    total: int = 0
    groups: list[Heading] = field(default_factory=list)
    rows: list[Item | Heading] = field(default_factory=list, repr=False)
    headings: list[int] = field(default_factory=list)
    row_of: dict[str, int] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, groups: Groups, total: int, only: str | None) -> "Listing":
        listing = cls(total)
        for title, items in groups:
            if items:
                listing.groups.append(Heading(title, len(items)))
            if items and only in (None, title):
                listing.headings.append(len(listing.rows))
                listing.rows.append(listing.groups[-1])
                listing.row_of |= {item.id: n for n, item in enumerate(items, len(listing.rows))}
                listing.rows += items
        return listing

    def items_in(self, ranges: Sequence[range]) -> list[Item]:
        """A heading that is selected by itself stands for its group."""
        if sum(map(len, ranges)) == 1 and isinstance(only := self.rows[ranges[0].start], Heading):
            ranges = [range(ranges[0].stop, ranges[0].stop + only.size)]
        items: list[Any] = []
        for span in ranges:  # By slices, since a selection may hold every item.
            start = span.start
            for heading in [*filter(span.__contains__, self.headings), span.stop]:
                items += self.rows[start:heading]
                start = heading + 1
        return items

    def id_at(self, number: int) -> str | None:
        value = self.rows[number] if 0 <= number < len(self.rows) else None
        return value.id if isinstance(value, Item) else None

    def rows_of(self, items: Iterable[Item]) -> list[int]:
        """Of those that are listed. No item is in row 0, which is a heading."""
        return list(filter(None, map(self.row_of.get, map(attrgetter("id"), items))))

    def item_near(self, number: int) -> int:
        """The first item at or after a row, or else the last one."""
        number = min(number, len(self.rows) - 1)
        return number + 1 if isinstance(self.rows[number], Heading) else number


def matching(items: Sequence[Item], search: str, level: Level | None) -> Sequence[Item]:
    if level:
        items = [item for item in items if item.privacy_level is level]
    for word in search.casefold().split():
        items = [i for i in items if word in i.text.casefold() or word in i.fact.casefold()]
    return items
