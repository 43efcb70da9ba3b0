"""Choosing the two middle rungs of a fact from what each topic offers."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from reticent.compile.ladders.ages import age_rungs
from reticent.compile.ladders.health import health_rungs
from reticent.compile.ladders.money import money_rungs
from reticent.compile.ladders.people import people_rungs
from reticent.compile.ladders.placeholders import is_placeholder, placeholder_rungs
from reticent.compile.ladders.places import place_rungs
from reticent.compile.ladders.scene import Scene
from reticent.compile.ladders.tastes import harmless_rungs, subject_rungs
from reticent.compile.ladders.work import work_rungs
from reticent.values.statements import GENERAL, SPECIFIC, Rung, Statement
from reticent.values.taxonomy import TYPES, Level, Topic
from reticent.values.text import occurrences

# Each source offers rungs of both levels, the better ones first.
_Source = Callable[[Scene], Iterable[Rung]]
_SHORTEST_INSIDE_WORDS = 3


def _listed(section: str) -> _Source:
    return lambda scene: scene.listed("circumstances", section)


_SOURCES: dict[Topic, tuple[_Source, ...]] = {
    Topic.HEALTH: (health_rungs,),
    Topic.MONEY: (money_rungs,),
    Topic.LEGAL: (_listed("legal"),),
    Topic.IDENTITY: (_listed("identity"), _listed("belief")),
    Topic.BELIEF: (_listed("belief"),),
    Topic.PLACE: (place_rungs,),
    Topic.CONTACT: (age_rungs, _listed("contact"), people_rungs),
    Topic.WORK: (work_rungs,),
    Topic.PEOPLE: (people_rungs,),
}


def _sources(statement: Statement) -> Iterator[_Source]:
    main = statement.topic
    if main is None:
        yield harmless_rungs
        return
    topics = [main, *(TYPES[value.privacy_type].topic for value in statement.values)]
    topics += [topic for topic, score in statement.topics.items() if score >= 0.5]
    if Topic.SECRET in topics or statement.level is Level.PL4:
        return
    for topic in dict.fromkeys(topics):
        yield from _SOURCES[topic]
    if statement.level is Level.PL2:
        yield subject_rungs


def _holds_value(rung: Rung, statement: Statement) -> bool:
    text = rung.text.casefold()
    return any(
        (len(value.text) >= _SHORTEST_INSIDE_WORDS and value.text.casefold() in text)
        or occurrences(value.text, rung.text)
        for value in statement.values
    )


def build_ladder(statement: Statement) -> list[Rung]:
    """The `SPECIFIC` rung, if one can be worded faithfully, and then the `GENERAL` rung."""
    scene = Scene(statement)
    offered: list[Rung] = []
    for source in _sources(statement):
        offered = [rung for rung in source(scene) if not _holds_value(rung, statement)]
        if statement.topic and all(map(is_placeholder, offered)):
            offered = []
        if offered:
            break
    spare = (rung for rung in placeholder_rungs(scene) if not _holds_value(rung, statement))
    generals = chain((rung for rung in offered if rung.level == GENERAL), spare)
    general = next(generals, Rung(GENERAL, "…", curated=True))
    specifics = [r for r in offered if r.level == SPECIFIC and r.text != general.text]
    return [*specifics[:1], general]
