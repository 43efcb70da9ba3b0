"""Ages and birth dates, as bands."""

import re
from collections.abc import Iterator

from reticent.compile.ladders.data import band_of, load
from reticent.compile.ladders.mood import Mood
from reticent.compile.ladders.owner import SELF
from reticent.compile.ladders.scene import Scene, trait
from reticent.values.numbers import Number, numbers_in
from reticent.values.statements import SPECIFIC, Rung

_YEAR = re.compile(r"(?<!\d)(19[2-9]\d|200\d)(?:\d{4})?(?!\d)|(?<!\d)([4-9]\d)年")
_AGE_UNIT = re.compile(r" ?(?:years? old|yo\b|y/o|周?岁)")
_INFANT_UNIT = re.compile(r" ?(?:(?:months?|weeks?) old|个月大)")
_OTHER_UNIT = re.compile(r" ?(?:months?|weeks?|kids|children|th\b|st\b|nd\b|rd\b|[个年月日号])")
_AGE_LEAD = re.compile(r"\b(?:is|aged?|turn(?:s|ed|ing)?) $")
_THEN = re.compile(
    r"\b(?:was|were|since|until|by|at(?: the age of| age)?) $|^岁?(?:时|那年|的时候|起|开始)"
)
_OLDEST = 110


def _ages(scene: Scene, *types: str) -> Iterator[Number]:
    """The present ages, in years, inside the values of some types."""
    text = scene.text
    for start, end in scene.spans(*types):
        for number in numbers_in(text, start, end):
            before, after = text[: number.start], text[number.end :]
            marked = _AGE_UNIT.match(after) or _AGE_LEAD.search(before)
            bare = (start, end) in scene.spans("Specific Age") and not _OTHER_UNIT.match(after)
            if _THEN.search(before[-20:]) or _THEN.match(after):
                continue
            if _INFANT_UNIT.match(after):
                yield number._replace(value=number.value / 12)
            elif (marked or bare) and number.value <= _OLDEST:
                yield number


def age_rungs(scene: Scene) -> Iterator[Rung]:
    """The person's own age band, or the decade of their birth."""
    data = load("ages")
    for age in _ages(scene, "Specific Age"):
        if scene.holds(age.start, age.end):
            yield from scene.rungs_of(band_of(age.value, data["own"]) | {"trait": "age"})
            return
    for start, end in scene.spans("Specific Date of Birth"):
        if (year := _YEAR.search(scene.text, start, end)) and scene.holds(start, end):
            decade = int(year[1] or f"19{year[2]}") // 10 * 10
            name = f"{decade}s | {decade}年代"
            share = band_of(decade, data["birth_shares"])["share"]
            yield scene.rung(SPECIFIC, data["born"], name, traits=trait("born", name, share))
            return


def child_rungs(scene: Scene) -> Iterator[Rung]:
    """The stage of life of a child or grandchild."""
    data = load("ages")
    for age in _ages(scene, "Minor Info", "Specific Age", "Relationship Info"):
        owner = scene.owner(age.start, age.end)
        following = [role for role in scene.roles if 0 <= role.start - age.end <= 12]
        role = following[0].entry if following and owner is SELF else owner
        kin = [r for r in scene.roles if "someone" in r.entry]
        if len(kin) == 1 and "young" in role and scene.mood(age.start, age.end) is Mood.CURRENT:
            stage = band_of(age.value, data["children"])
            traits = trait("household", role["has"], role["share"])
            traits |= trait("child", stage["name"], stage["share"])
            yield scene.rung(SPECIFIC, stage["specific"], role["young"], traits=traits)
            return
