"""How each kind of happening is drawn on a timeline."""

from reticent.items import Happening, Provenance
from reticent.taxonomy import Route
from reticent_app.theme.colours import Tone
from reticent_app.widgets.row_painter import Row
from reticent_app.words.language import tr
from reticent_app.words.names import route_name
from reticent_app.words.quantities import day_and_time, dotted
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
    "forgotten": ("trash", "danger"),
}


def describe_happening(happening: Happening, about: str = "") -> Row:
    icon, tone = _LOOKS.get(happening.action, ("circle", "muted"))
    version = happening.policy_version
    return Row(
        dotted(capitalised(explain(happening.action)), about),
        dotted(
            day_and_time(happening.at),
            _in_plain_words(happening.detail),
            tr("policy version {n}", n=version) if version else None,
        ),
        tone=tone,
        icon=icon,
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
    for route in Route:
        detail = detail.replace(f", {route}, ", f", {route_name(route)}, ")
    return explain(detail)
