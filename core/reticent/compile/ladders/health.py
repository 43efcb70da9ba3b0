"""Conditions, symptoms, medicines and readings, as what an assistant should do about them."""

import re
from collections.abc import Iterator

from reticent.compile.ladders.data import load
from reticent.compile.ladders.lexicon import Hit, lexicon
from reticent.compile.ladders.mood import Mood, clause_around
from reticent.compile.ladders.owner import SELF
from reticent.compile.ladders.readings import readings
from reticent.compile.ladders.scene import Scene, overlaps
from reticent.values.statements import GENERAL, SPECIFIC, Rung

_REACTION = re.compile(r"allerg|intoleran|anaphyla|sensitiv|\breact|过敏|不耐")
_CAN_HAVE = re.compile(r"\b(?:fine|okay|ok|can (?:eat|have|take))\b|没事|可以|能吃|不过敏")


def _allergens(scene: Scene) -> Iterator[Hit]:
    if _REACTION.search(scene.text):
        for hit in scene.find(lexicon("health", "allergens")):
            clause = "".join(clause_around(scene.text, hit.start, hit.end))
            if _REACTION.search(clause) and not _CAN_HAVE.search(clause):
                yield hit


def _needs(scene: Scene) -> Iterator[Hit]:
    """What a statement calls for, the most telling first."""
    yield from _allergens(scene)
    values = scene.spans("Medical Health")
    hits = scene.find(lexicon("health", "needs"))
    hits.sort(key=lambda hit: not overlaps(hit, values))
    yield from (hit for hit in hits if not hit.entry.get("vague"))
    yield from sorted(readings(scene), key=lambda hit: "prefers" not in hit.entry)
    yield from (hit for hit in hits if hit.entry.get("vague"))


def health_rungs(scene: Scene) -> Iterator[Rung]:
    sentences = load("health")["sentences"]
    for start, end, need in _needs(scene):
        if scene.mood(start, end) is not Mood.CURRENT:
            continue
        owner = scene.owner(start, end)
        if owner is SELF:
            yield from scene.rungs_of(need)
            if "prefers" in need:
                yield scene.rung(GENERAL, sentences["prefers"], need["prefers"])
            return
        if owner["role"] == "pet":
            yield scene.rung(SPECIFIC, sentences["pet"])
            return
        if "someone" in owner and "prefers" in need:
            yield scene.rung(SPECIFIC, sentences["theirs"], owner["someone"], need["specific"])
            yield scene.rung(GENERAL, sentences["on_behalf"], need["prefers"])
            return
