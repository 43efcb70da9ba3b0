"""Plain names for the vault's levels, routes, scopes and states."""

from reticent.items import Item
from reticent.values.statements import AS_STATED, GENERAL, NOTHING, SPECIFIC
from reticent.values.taxonomy import Level, MaskStyle, Route, Scope, State
from reticent_app.theme.colours import Tone
from reticent_app.words.language import phrase, tr

_LEVELS = {
    Level.PL1: phrase("Harmless"),
    Level.PL2: phrase("Identifying"),
    Level.PL3: phrase("Sensitive"),
    Level.PL4: phrase("Secret"),
}
LEVEL_TONES: dict[Level, Tone] = {
    Level.PL1: "muted",
    Level.PL2: "info",
    Level.PL3: "warning",
    Level.PL4: "danger",
}
_ROUTES = {
    Route.PUBLIC_REVERSIBLE: phrase("Shared with aliases"),
    Route.PUBLIC_ABSTRACT: phrase("Shared without details"),
    Route.LOCAL_ONLY: phrase("Stays on this computer"),
    Route.DROP: phrase("Never kept"),
}
_SCOPES = {
    Scope.TURN: phrase("One message"),
    Scope.SESSION: phrase("One conversation"),
    Scope.TASK: phrase("One task"),
    Scope.PERSISTENT: phrase("For good"),
}
_STATES = {
    State.LOCAL: phrase("Only here"),
    State.PENDING: phrase("Waiting for you"),
    State.APPROVED: phrase("Approved"),
    State.SYNCED: phrase("In the cloud"),
    State.REJECTED: phrase("Kept local"),
    State.REVOKING: phrase("Being withdrawn"),
    State.REVOKED: phrase("Revoked"),
    State.SUPERSEDED: phrase("Replaced"),
    State.EXPIRED: phrase("Expired"),
}
_STYLES = {
    MaskStyle.TYPE_SPECIFIC: phrase("Numbered by type, as <Email_1>"),
    MaskStyle.GENERIC: phrase("Numbered, as <Privacy_1>"),
    MaskStyle.COMPLETE: phrase("Removed altogether"),
}
_RUNGS = {
    AS_STATED: phrase("As stated"),
    SPECIFIC: phrase("Specific"),
    GENERAL: phrase("General"),
    NOTHING: phrase("Nothing"),
}


def level_name(level: Level) -> str:
    return f"{level_word(level)} · {level}"


def level_word(level: Level) -> str:
    return tr(_LEVELS[level])


def level_tag(level: Level) -> str:
    """For a row of a list, where only what is private is marked."""
    return level_word(level) if level > Level.PL1 else ""


def route_name(route: Route) -> str:
    return tr(_ROUTES[route])


def scope_name(scope: Scope) -> str:
    return tr(_SCOPES[scope])


def state_name(state: State) -> str:
    return tr(_STATES[state])


def standing(item: Item) -> str:
    if item.route is Route.DROP:
        return route_name(item.route)
    return tr("Archived") if item.archived else state_name(item.state)


def rung_name(level: int) -> str:
    return tr(_RUNGS[level])


def style_name(style: MaskStyle) -> str:
    return tr(_STYLES[style])
