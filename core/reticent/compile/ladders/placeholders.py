"""Rungs that name only a category, so that a ladder always has a last step."""

import re
from collections.abc import Iterator
from functools import cache

from reticent.compile.ladders.data import as_sentence, in_language, load
from reticent.compile.ladders.scene import Scene
from reticent.values.statements import GENERAL, Rung
from reticent.values.taxonomy import TYPES


def placeholder_rungs(scene: Scene) -> Iterator[Rung]:
    """From the type to no category at all, since a value may be spelled like any one of them."""
    data, statement = load("placeholders"), scene.statement
    if topic := statement.topic:
        for value in sorted(statement.values, key=lambda value: value.level, reverse=True):
            if TYPES[value.privacy_type].topic is topic and value.privacy_type in data["types"]:
                yield scene.rung(GENERAL, data["types"][value.privacy_type])
        yield scene.rung(GENERAL, data["topics"][topic.value])
    for wording in data["anything"].values():
        yield scene.rung(GENERAL, wording)


@cache
def _pattern(without: str = "") -> re.Pattern[str]:
    sentences = [
        re.escape(as_sentence(in_language(wording, language), language)).replace(r"\{\}", ".+")
        for name, section in load("placeholders").items()
        if name != without
        for wording in section.values()
        for language in ("en", "zh")
    ]
    return re.compile("|".join(sentences))


def is_filler(text: str) -> bool:
    """Whether a rung says only that something was said. "Is an adult" says more."""
    return _pattern(without="ties").fullmatch(text) is not None


def is_placeholder(rung: Rung) -> bool:
    """Whether a rung gives an assistant nothing to act on."""
    return rung.curated and _pattern().fullmatch(rung.text) is not None
