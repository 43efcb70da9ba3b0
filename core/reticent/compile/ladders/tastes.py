"""Harmless facts: their core, their category and their subject."""

import re
from collections.abc import Iterator

from reticent.compile.ladders.data import load
from reticent.compile.ladders.lexicon import Hit
from reticent.compile.ladders.mood import Mood, clause_around
from reticent.compile.ladders.owner import SELF
from reticent.compile.ladders.scene import Scene
from reticent.compile.ladders.subjects import keywords
from reticent.compile.ladders.trim import trimmed
from reticent.values.statements import GENERAL, SPECIFIC, Rung
from reticent.values.taxonomy import Kind
from reticent.values.text import count_tokens

_FEELING = re.compile(
    r"(?P<likes>\b(?:can't (?:resist|get enough of|live without)|never (?:tire of|miss))\b)"
    r"|(?P<dislikes>\b(?:hate|dislike|detest|loathe|despise|can(?:'t|not) (?:stand|bear|abide)"
    r"|(?:don't|do not|never) (?:really |much )?(?:liked?|enjoy(?:ed)?|care for)"
    r"|not (?:a (?:big |huge )?fan of|keen on|into))\b|讨厌|不太?(?:喜欢|爱)|受不了|反感)"
    r"|(?P<against>\b(?:not|never|no|\w+n't|cannot|without|than|over|instead of|except|avoid\w*"
    r"|refuse|skip|stopped|quit|gave up|given up|rarely|hardly|less|tired of|sick of|bor\w+)\b"
    r"|[不没别戒怕烦腻]|很少|避[免开]|拒绝|比起|胜过)"
    r"|(?P<loves>\b(?:love|adore|enjoy|prefer|(?<=i )like|(?<=ly )like|fan of|keen on|fond of"
    r"|favou?rite|obsessed with|passionate about|(?<='m )into|hobby is)\b"
    r"|喜欢|热爱|酷爱|偏爱|最爱|(?<!可)爱好?|迷上|钟情)"
    r"|(?P<does>\b(?:i|we)(?:'ve been| have been)? (?:\w+ly |often |always |still )?"
    r"(?:play|go|do|practi[sc]e|collect|listen|watch|read|grow|learn)(?:ing)?\b"
    r"|每[天周晚年]|经常|常常|平时|一直在|坚持)"
)
# The thing must be the verb's own object, not a place or a time beside it.
_INDIRECT = re.compile(r"\b(?:at|in|on|with|for|when|while|after|before|about|through|that|by|i)\b")
_AGAINST_AFTER = re.compile(
    r"\b(?:bores?|boring|not|\w+n't|never|awful|overrated|hate|annoy\w*|chore|worst)\b"
    r"|[不没烦腻戒]|讨厌|无聊|算了"
)
_COMPARED = re.compile(r"\bprefer\b.* to $")
_CONDITIONAL = re.compile(r"\b(?:would|'d) (?:\w+ )?$")
# "Is interested in" has to end in a short noun phrase.
_NO_NAME = re.compile(r"(?i)^(?:(?:a|an|the|my|our|some|this|that)\b|\w+ing \S+ )|[我这那]|\W$")
_LONGEST_NAME = {"en": 4, "zh": 9}
_REACH = {"en": 26, "zh": 7}


def _feeling(scene: Scene, hit: Hit) -> str | None:
    """`likes`, `dislikes` or `does`, when the person says so of this very thing."""
    before, after = clause_around(scene.text, hit.start, hit.end)
    cues = list(_FEELING.finditer(before))
    if not cues or scene.owner(hit.start, hit.end) is not SELF or _COMPARED.search(before):
        return None
    cue, mood = cues[-1], scene.mood(hit.start, hit.end)
    between = before[cue.end() :]
    far = len(between) > _REACH.get(scene.language, 0) or _INDIRECT.search(between)
    turned = any(earlier.lastgroup in ("against", "dislikes") for earlier in cues[:-1])
    wished = _CONDITIONAL.search(before, 0, cue.start())
    if far or turned or wished or mood in (Mood.PAST, Mood.UNSURE) or cue.lastgroup == "against":
        return None
    if cue.lastgroup == "dislikes":
        # "Hates missing yoga" and "hates noise while reading" say nothing against either.
        direct = len(between.split()) <= 1 and "ing" not in between and len(between.strip()) <= 8
        return "dislikes" if direct and (between.isascii() or len(between) <= 2) else None
    if _AGAINST_AFTER.search(after):
        return None
    if cue.lastgroup == "does":
        return "does" if hit.entry["group"] == "pastimes" else None
    return "likes"


def subject_rungs(scene: Scene) -> Iterator[Rung]:
    """Curated rungs that name the category and the subject of a statement."""
    hits = keywords(scene)
    if not hits:
        return
    sentences, vague = load("subjects")["sentences"], load("placeholders")["subjects"]
    kind, broad = scene.statement.kind, hits[0].entry["broad"]
    named = [hit for hit in hits if hit.entry["group"] != "hints"]
    if kind is Kind.INTEREST:
        # A question that mentions chicken or a bus shows no interest in either.
        for hit in named[:1]:
            wordings = sentences if hit.entry["group"] == "pastimes" else vague
            yield scene.rung(SPECIFIC, wordings["asked"], hit.entry["name"])
        yield scene.rung(GENERAL, vague["asked"], broad)
        return
    for hit in named:
        if hit.entry["group"] != "things" and (feeling := _feeling(scene, hit)):
            yield scene.rung(SPECIFIC, sentences[feeling], hit.entry["name"])
            break
    prefers = kind is Kind.LASTING and scene.owner(hits[0].start, hits[0].end) is SELF
    sentence = vague["prefers" if prefers else "mentioned"]
    if named:
        yield scene.rung(SPECIFIC, sentence, named[0].entry["name"])
    yield scene.rung(GENERAL, sentence, broad)


def _interest(name: str, language: str) -> Iterator[Rung]:
    if not _NO_NAME.search(name) and count_tokens(name) <= _LONGEST_NAME[language]:
        yield Rung(
            SPECIFIC, f"对{name}感兴趣。" if language == "zh" else f"Is interested in {name}."
        )


def harmless_rungs(scene: Scene) -> Iterator[Rung]:
    statement = scene.statement
    if statement.kind is Kind.INTEREST:
        yield from _interest(statement.said, statement.language)
    elif core := trimmed(statement.text, statement.language):
        yield Rung(SPECIFIC, core)
    if statement.kind is Kind.LASTING:
        yield from scene.listed("circumstances", "habits")
    yield from subject_rungs(scene)
