"""The people around the person, as roles."""

import re
from collections.abc import Iterator

from reticent.compile.ladders.ages import child_rungs
from reticent.compile.ladders.data import Entry, load
from reticent.compile.ladders.mood import Mood
from reticent.compile.ladders.names import without_names
from reticent.compile.ladders.scene import Scene, trait
from reticent.values.statements import GENERAL, SPECIFIC, Rung

_THEIR_OWN = re.compile(
    r"(?:\b(?:my|our|(?:i|we) have(?: an?| two| three| four)?) (?:\w+ ){0,3}"
    r"|(?:^|[我俺，和跟给陪带帮])(?:们|的|家|有)?(?:[一两三]个)?(?:.{1,3}岁的?)?[大小]?)$"
)
_ANOTHERS = re.compile(r"\b(?:his|her|their|the|of|with|for|to|and)\b(?! (?:my|our)\b)")
_PARTING = re.compile(
    r"divorc|separat|\bbr(?:oke|eak\w*) up|\bsplit|walked out|left me"
    r"|\bwidow|funeral|\blost my|\bdon't have"
    r"|离婚|分手|分居|葬礼|生前|走了"
)


def _relative(scene: Scene) -> Entry | None:
    """The first role that the person has in their own life now."""
    if _PARTING.search(scene.text):
        return None
    previous_end = -10
    for start, end, role in scene.roles:
        lead = _THEIR_OWN.search(scene.text, max(start - 32, 0), start)
        # In "my friend's wife" and 同事的女儿 the second role is the first one's.
        chained = start - previous_end <= 3
        previous_end = end
        # Only Chinese may open with a bare role and mean the speaker's own.
        claimed = lead and (lead[0] or scene.language == "zh")
        theirs = lead and claimed and not chained and not _ANOTHERS.search(lead[0])
        if theirs and "has" in role and scene.mood(start, end) is Mood.CURRENT:
            return role
    return None


def people_rungs(scene: Scene) -> Iterator[Rung]:
    role = _relative(scene)
    traits = trait("household", role["has"], role["share"]) if role else {}
    detailed = list(child_rungs(scene)) if role else []
    if sentence := without_names(scene.statement):
        detailed.append(Rung(SPECIFIC, sentence, traits=traits))
    yield from detailed
    yield from scene.listed("people", "circumstances")
    if role:
        yield scene.rung(GENERAL if detailed else SPECIFIC, role["has"], traits=traits)
        yield scene.rung(GENERAL, load("placeholders")["topics"]["people"])
