"""All that happened in the vault, by day."""

from collections.abc import Collection
from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.items import Happening, Item
from reticent.values.taxonomy import OFFERED
from reticent_app.activity.log_page import Log, LogPage
from reticent_app.items.timeline import describe_happening
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import Segments
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.row_painter import Row
from reticent_app.words.language import phrase, tr

_REWORDINGS = frozenset({"proposed", "chosen", "edited", "downgraded"})
_ABOUT_A_WORDING = _REWORDINGS | {"approved", "synced", "revoked", "deleted", "held", "came back"}
_KINDS: dict[str, Collection[str]] = {
    phrase("Everything"): (),
    phrase("Decisions"): (
        *("approved", "rejected", "chosen", "edited", "downgraded", "revoked", "archived"),
        *("reopened", "policy changed"),
    ),
    phrase("Cloud"): (
        *("synced", "deleted", "held", "came back", "paused", "resumed"),
        *("endpoint added", "endpoint removed"),
    ),
    phrase("Erased"): ("forgotten", "removed", "redacted", "taken back"),
}


@dataclass(frozen=True, slots=True)
class _Step:
    """`wording` is the public text that the step was about, if that is still the item's."""

    happening: Happening
    fact: str = field(default="", repr=False)
    wording: str = field(default="", repr=False)


def timeline_page(desk: Desk) -> QWidget:
    actions: Collection[str] = ()

    def choose(number: int) -> None:
        nonlocal actions
        actions = list(_KINDS.values())[number]
        page.start_again()

    def open_(step: _Step) -> None:
        if step.happening.item_id:
            desk.show_item(step.happening.item_id)

    log: Log[_Step] = Log(
        name=tr("Timeline"),
        read=lambda vault, limit: _steps(vault, limit, actions),
        time_of=lambda step: step.happening.at,
        describe=_describe,
        open=open_,
        item_of=lambda step: step.happening.item_id,
        linked=True,
    )
    kinds = Segments(list(map(tr, _KINDS)))
    kinds.chosen.connect(choose)
    advice = tr("Each import, decision and sync is drawn here when it happens.")
    empty = empty_state("clock-counter-clockwise", tr("Nothing has happened yet"), advice)
    page = LogPage(desk, log, empty, kinds)
    return page


def _steps(vault: Vault, limit: int, actions: Collection[str]) -> list[_Step]:
    happenings = vault.timeline(limit, actions)
    items = {i.id: i for i in vault.items_with_ids(h.item_id for h in happenings if h.item_id)}
    since = vault.last_happened(items, _REWORDINGS)

    def step(happening: Happening, item: Item | None) -> _Step:
        if item is None:
            return _Step(happening)
        is_current = item.state in OFFERED and happening.at >= since.get(item.id, happening.at)
        return _Step(happening, item.fact, item.text if is_current else "")

    return [step(each, items.get(each.item_id or "")) for each in happenings]


def _describe(step: _Step) -> Row:
    """The private fact must never read as if it had been approved or sent."""
    about = step.fact
    if about and step.happening.action in _ABOUT_A_WORDING:
        about = step.wording or tr("an earlier wording of “{fact}”", fact=step.fact)
    return describe_happening(step.happening, about)
