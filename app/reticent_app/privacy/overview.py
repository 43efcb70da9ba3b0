"""How much is shared, by level and by route, and what it says."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from reticent import Vault
from reticent.items import Overview
from reticent.taxonomy import PUBLISHED, Level, Route
from reticent_app.shell.page import Page
from reticent_app.widgets.controls import button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.figures import Bar, bar_chart, figures
from reticent_app.widgets.forms import section
from reticent_app.widgets.layout import STRETCH, Part, column, row
from reticent_app.widgets.text import label, selectable
from reticent_app.words.language import tr
from reticent_app.words.names import level_name, route_name
from reticent_app.work.jobs import Lane

_MOST_QUOTED = 8


@dataclass(frozen=True, slots=True)
class _Reading:
    overview: Overview
    shared_routes: Counter[Route]
    newest: list[str] = field(repr=False)


class OverviewPage(Page[_Reading]):
    lane = Lane.LISTING

    def read(self, vault: Vault) -> _Reading:
        shared = [item for item in vault.mirrored_items() if item.state in PUBLISHED]
        newest = [item.text for item in reversed(shared[-_MOST_QUOTED:])]
        return _Reading(vault.overview(), Counter(item.route for item in shared), newest)

    def draw(self, reading: _Reading) -> Iterable[Part]:
        overview = reading.overview
        total, shared = sum(overview.levels.values()), reading.shared_routes.total()
        if not total:
            advice = tr("Import some chats to see how much stays here and how little leaves.")
            start = button(tr("Import chats"), self.desk.importer.start, "primary")
            yield from (
                60,
                empty_state("shield-check", tr("The cloud knows nothing"), advice, start),
            )
            return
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
            (section(tr("Shared, by level"), "", bar_chart(levels)), 1),
            (section(tr("Shared, by route"), "", bar_chart(routes)), 1),
            gap=14,
        )
        nothing = label(tr("Nothing. It learns only what you approve in Review."), "muted")
        see_all = button(tr("See all in Memories"), lambda: self.desk.go("memories/all"), "link")
        yield section(
            tr("What the cloud knows"),
            tr("A provider also knows which account each memory belongs to, and when it came."),
            column(
                *(map(selectable, reading.newest) if shared else [nothing]),
                row(see_all, STRETCH) if shared > _MOST_QUOTED else None,
            ),
        )


def _bar(name: str, whole: int, part: int) -> Bar:
    return Bar(name, whole, part, f"{part:,} / {whole:,}")
