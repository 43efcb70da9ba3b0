"""How much is shared, by level and by route, and what it says."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.items import Item, Overview
from reticent.values.taxonomy import PUBLISHED, Level, Route
from reticent_app.items.lines import item_line
from reticent_app.shell.page import Page
from reticent_app.widgets.controls import button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.figures import Bar, bar_chart, figures, legend
from reticent_app.widgets.forms import section
from reticent_app.widgets.layout import STRETCH, Part, column, row
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.names import level_name, route_name
from reticent_app.work.jobs import Lane

_MOST_QUOTED = 8


@dataclass(frozen=True, slots=True)
class _Reading:
    overview: Overview
    shared_routes: Counter[Route]
    newest: list[Item]


class OverviewPage(Page[_Reading]):
    lane = Lane.LISTING

    def read(self, vault: Vault) -> _Reading:
        shared = [item for item in vault.mirrored_items() if item.state in PUBLISHED]
        newest = shared[-_MOST_QUOTED:][::-1]
        return _Reading(vault.overview(), Counter(item.route for item in shared), newest)

    def stand_in(self, reading: _Reading) -> QWidget | None:
        if reading.overview.levels:
            return None
        advice = tr("Import some chats to see how much stays here and how little leaves.")
        start = button(tr("Import chats…"), self.desk.importer.start, "primary")
        return empty_state("shield-check", tr("The cloud knows nothing"), advice, start)

    def draw(self, reading: _Reading) -> Iterable[Part]:
        overview = reading.overview
        total, shared = sum(overview.levels.values()), reading.shared_routes.total()
        kept = max(overview.fact_tokens - overview.public_tokens, 0)
        share = f"{kept / overview.fact_tokens:.0%}" if overview.fact_tokens else "–"
        yield figures(
            (f"{shared:,}", tr("Memories approved for the cloud")),
            (f"{total - shared:,}", tr("Memories that are not shared")),
            (
                share,
                tr("Words kept back: {n} of {all}", n=f"{kept:,}", all=f"{overview.fact_tokens:,}"),
            ),
        )
        yield 2
        levels = [
            _bar(
                level_name(each),
                overview.levels.get(each, 0),
                overview.published_levels.get(each, 0),
            )
            for each in Level
        ]
        routes = [
            _bar(route_name(each), overview.routes.get(each, 0), reading.shared_routes[each])
            for each in Route
        ]
        yield row(
            (section(tr("By level"), "", _chart(levels)), 1),
            (section(tr("By route"), "", _chart(routes)), 1),
            gap=14,
        )
        nothing = label(tr("Nothing. It learns only what you approve in Review."), "muted")
        see_all = button(tr("See all in Memories"), lambda: self.desk.go("memories/all"), "link")
        yield section(
            tr("What the cloud knows"),
            tr("A provider also knows which account each memory belongs to, and when it came."),
            column(
                *([item_line(self.desk, i.id, i.text) for i in reading.newest] or [nothing]),
                row(see_all, STRETCH) if shared > _MOST_QUOTED else None,
                gap=2,
            ),
        )


def _chart(bars: list[Bar]) -> Part:
    return column(bar_chart(bars), legend(tr("Approved"), tr("Not shared")), gap=12)


def _bar(name: str, whole: int, part: int) -> Bar:
    return Bar(name, whole, part, f"{part:,} / {whole:,}")
