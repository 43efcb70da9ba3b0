"""Where a fact may go. A fact is routed as a whole, by the strictest thing in it."""

from dataclasses import dataclass

from reticent.values.chats import Sharing
from reticent.values.policy import Policy
from reticent.values.statements import Statement
from reticent.values.taxonomy import TYPES, Level, Route, Topic

_ORDER = list(Route)
_OUTCOMES = {
    Route.PUBLIC_REVERSIBLE: "may be shared with aliases in place of its values",
    Route.PUBLIC_ABSTRACT: "may be shared without its private details",
    Route.LOCAL_ONLY: "stays on this computer",
    Route.DROP: "is not kept",
}
TOPIC_NAMES = {
    Topic.SECRET: "something confidential",
    Topic.HEALTH: "health",
    Topic.MONEY: "money",
    Topic.LEGAL: "a legal matter",
    Topic.IDENTITY: "personal identity",
    Topic.BELIEF: "religion or politics",
    Topic.PLACE: "where you live or go",
    Topic.CONTACT: "who you are",
    Topic.WORK: "work or school",
    Topic.PEOPLE: "someone you know",
}


@dataclass(frozen=True, slots=True)
class Decision:
    route: Route
    level: Level
    rule: str
    reason: str
    confidence: float

    @property
    def is_public(self) -> bool:
        return is_stricter(Route.LOCAL_ONLY, self.route)


def is_stricter(route: Route, than: Route) -> bool:
    return _ORDER.index(route) > _ORDER.index(than)


def route_of_type(privacy_type: str, level: Level, policy: Policy) -> tuple[Route, str]:
    """The route for one value, and the setting that gives it."""
    if level is not Level.PL4 and privacy_type in policy.type_overrides:
        return policy.type_overrides[privacy_type], f"type_overrides.{privacy_type}"
    return _route_of_level(level, policy)


def route(statement: Statement, policy: Policy, sharing: Sharing = Sharing.ALLOWED) -> Decision:
    options = [
        _decide(
            route_of_type(value.privacy_type, value.level, policy),
            value.level,
            f"It holds a private detail ({value.privacy_type})",
            value.confidence,
        )
        for value in statement.values
    ]
    # Where a value explains the topic, the setting for its type speaks for both.
    explained = {(TYPES[value.privacy_type].topic, value.level) for value in statement.values}
    for topic, score in statement.topics.items():
        if score >= 0.5 and not any(t is topic and level >= topic.level for t, level in explained):
            cause = f"It is about {TOPIC_NAMES[topic]}"
            options.append(_decide(_route_of_level(topic.level, policy), topic.level, cause, score))
    if statement.sensitivity > max((option.level for option in options), default=Level.PL1):
        level = statement.sensitivity
        cause = "It reads as sensitive" if level is Level.PL3 else "It may tell who you are"
        options.append(_decide(_route_of_level(level, policy), level, cause, 0.5))
    if not options:
        confidence = 1 - max([statement.doubt, *statement.topics.values()])
        harmless = _route_of_level(Level.PL1, policy)
        options.append(_decide(harmless, Level.PL1, "Nothing private was found in it", confidence))
    level = max(option.level for option in options)
    chosen = max(options, key=lambda d: (_ORDER.index(d.route), d.level, d.confidence))
    if chosen.route is not Route.DROP:
        if not statement.checked:
            cause = "It was not checked, since it is in neither English nor Chinese"
            return _decide((Route.LOCAL_ONLY, "language"), level, cause, 0.0)
        if sharing is Sharing.BLOCKED:
            cause = "Its source forbids export"
            return _decide((Route.LOCAL_ONLY, "source.export"), level, cause, 1.0)
    return Decision(chosen.route, level, chosen.rule, chosen.reason, chosen.confidence)


def _route_of_level(level: Level, policy: Policy) -> tuple[Route, str]:
    route = policy.route_for(level)
    if policy.mode == "typed_masking" and route is not Route.DROP and level > Level.PL1:
        return Route.PUBLIC_REVERSIBLE, "mode.typed_masking"
    return route, f"policy.{level.lower()}"


def _decide(setting: tuple[Route, str], level: Level, cause: str, confidence: float) -> Decision:
    route, rule = setting
    harmless = level is Level.PL1 and is_stricter(Route.LOCAL_ONLY, route)
    outcome = "may be shared" if harmless else _OUTCOMES[route]
    return Decision(route, level, rule, f"{cause}, so it {outcome}.", round(confidence, 3))
