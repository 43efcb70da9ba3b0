"""What a harmless fact is about."""

from collections import Counter
from functools import cache

from reticent.compile.ladders.data import load
from reticent.compile.ladders.lexicon import Hit, Lexicon
from reticent.compile.ladders.scene import Scene, overlaps
from reticent.values.statements import Statement
from reticent.values.taxonomy import HARMLESS_SUBJECTS, TYPES, Topic

SUBJECTS = (*(topic.value for topic in Topic), *HARMLESS_SUBJECTS)


@cache
def _categories() -> Lexicon:
    data = load("subjects")
    entries = [
        {"subject": key, "broad": subject["name"], "name": name, "words": words, "group": group}
        for key, subject in data["subjects"].items()
        for group in ("pastimes", "tastes", "things", "hints")
        for name, words in subject.get(group, {}).items()
    ]
    return Lexicon([*entries, {"words": data["not_subjects"], "ignore": True}])


def keywords(scene: Scene) -> list[Hit]:
    """The words outside private values that name the main subject of a statement."""
    values = scene.spans(*TYPES)
    hits = [hit for hit in scene.find(_categories()) if not overlaps(hit, values)]
    votes: Counter[str] = Counter()
    for hit in hits:
        votes[hit.entry["subject"]] += 1 if hit.entry["group"] == "hints" else 2
    main = max(votes, key=votes.__getitem__, default=None)
    return [hit for hit in hits if hit.entry["subject"] == main]


def subject_of(statement: Statement) -> str:
    """One of `SUBJECTS`, for grouping facts."""
    if topic := statement.topic:
        return topic.value
    if statement.subject in HARMLESS_SUBJECTS and statement.subject != "other":
        return str(statement.subject)
    hits = keywords(Scene(statement))
    return str(hits[0].entry["subject"]) if hits else "other"
