"""How each kind of happening is drawn on a timeline."""

import re

from reticent.items import Happening, Provenance
from reticent.values.taxonomy import Level, Route
from reticent_app.theme.colours import Tone
from reticent_app.widgets.row_painter import Row
from reticent_app.words.language import tr
from reticent_app.words.names import level_word, route_name, rung_name
from reticent_app.words.quantities import day_and_time, dotted, memories
from reticent_app.words.sentences import capitalised, explain

_LOOKS: dict[str, tuple[str, Tone]] = {
    "said": ("chat-circle", "muted"),
    "detected": ("magnifying-glass", "muted"),
    "routed": ("git-fork", "muted"),
    "proposed": ("tray", "info"),
    "chosen": ("hand-pointing", "info"),
    "edited": ("pencil-simple", "info"),
    "reopened": ("arrow-counter-clockwise", "info"),
    "policy changed": ("sliders", "info"),
    "approved": ("check", "accent"),
    "synced": ("cloud-check", "accent"),
    "downgraded": ("arrow-down", "warning"),
    "rejected": ("desktop", "warning"),
    "revoked": ("cloud-slash", "warning"),
    "withheld": ("eye-slash", "warning"),
    "held": ("hand", "warning"),
    "came back": ("warning", "danger"),
    "deleted": ("cloud-slash", "muted"),
    "archived": ("archive", "muted"),
    "expired": ("hourglass", "muted"),
    "redacted": ("eraser", "danger"),
    "removed": ("eraser", "danger"),
    "taken back": ("warning", "warning"),
    "forgotten": ("trash", "danger"),
    "superseded": ("swap", "muted"),
    "endpoint added": ("cloud", "info"),
    "endpoint removed": ("cloud-slash", "muted"),
    "paused": ("pause", "warning"),
    "resumed": ("play", "info"),
}
_NAMING_AN_ENDPOINT = "endpoint added", "endpoint removed", "resumed"


def describe_happening(happening: Happening, about: str = "") -> Row:
    icon, tone = _LOOKS.get(happening.action, ("gear-six", "muted"))
    version, detail = happening.policy_version, happening.detail
    return Row(
        dotted(capitalised(explain(happening.action)), about),
        dotted(
            detail if happening.action in _NAMING_AN_ENDPOINT else _in_plain_words(detail),
            tr("policy version {n}", n=version) if version else None,
        ),
        tone=tone,
        icon=icon,
        aside=day_and_time(happening.at),
    )


def item_timeline(story: Provenance) -> list[Row]:
    """The last sync to each endpoint carries the id that the item has there."""
    ids = {f"to {name}": cloud_id for name, cloud_id in story.cloud_ids.items()}
    latest_first = [
        describe_happening(each, ids.pop(each.detail, "") if each.action == "synced" else "")
        for each in reversed(story.timeline)
    ]
    return latest_first[::-1]


def _in_plain_words(detail: str) -> str:
    if rung := re.fullmatch(r"(?:at|to) abstraction level (\d)", detail):
        return tr("Wording: {rung}", rung=rung_name(int(rung[1])))
    if routed := re.fullmatch(r"(PL\d), (\w+), by .+", detail):
        return dotted(level_word(Level(routed[1])), route_name(Route(routed[2])))
    if forgotten := re.fullmatch(r"(\d+) items, receipt (\w+)", detail):
        return dotted(memories(int(forgotten[1])), tr("receipt {id}", id=forgotten[2]))
    return capitalised(explain(detail))
