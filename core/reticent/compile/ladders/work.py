"""Titles, employers and schools, as fields."""

import re
from collections.abc import Iterator

from reticent.compile.ladders.data import load
from reticent.compile.ladders.lexicon import Hit, lexicon
from reticent.compile.ladders.mood import Mood, clause_around
from reticent.compile.ladders.owner import SELF
from reticent.compile.ladders.scene import Scene, overlaps, trait
from reticent.values.statements import GENERAL, SPECIFIC, Rung

_TITLES = ("Job Title/Rank", "Identity Background")
_EMPLOYERS = ("Employer/Company Name", "School")
_WORKS = re.compile(
    r"\b(?:work(?:s|ed|ing)?|(?:i'm|i am|i was|i've been)(?! \w+ing\b)|to be an?"
    r"|as an?|as the|being an?|job|role|title|career"
    r"|employe[dr]|promoted|hired|joined|i run|i own|teach"
    r"|my (?:company|firm|shift)|years|yrs|did|here)\b"
    r"|我是|是一?[名个位]|作为|身为|工作|上班|任职|就职|入职|从事|担任|职[业位]|[做当干]|单位|我们公司|升|我在"
)
_WORKS_AS = re.compile(
    r"\b(?:(?:i'm|i am|i was|as|became) an?|work(?:ed|ing)? (?:in|at|for)(?: an?| the)?"
    r"|(?:job|career) in|i (?:run|own) an?) (?:\w+ )?$|(?:我是|作为|身为|从事|担任)[^，。的]{0,5}$"
)
_TEACHES = re.compile(
    r"\b(?:work(?:ed|ing)? (?:at|for)|teach|taught)\b|任教|任职|工作|上班|教[^室授]"
)
_WORKPLACE_AFTER = re.compile(r"里?(?:行业)?(?:工作|上班)")
_WORKED = re.compile(
    r"\b(?:(?<!'ve )(?<!have )worked|i was(?! (?:just |recently )?(?:promoted|hired|made))|spent"
    r"|i left|quit|resigned|lost my|laid off|fired|made redundant|retired|trained as|served)\b"
    r"|[做当干作]过|退休|被裁|辞"
)
_STUDIES = re.compile(
    r"\b(?:(?<=i )study|studying|student(?! (?:advis|loan|support|serv|union|affairs))"
    r"|majoring|enrolled|undergrad\w*|freshman|sophomore|i attend"
    r"|(?:doing|pursuing) (?:an?|my) (?:phd|master|degree|mba)\w*|candidate)\b"
    r"|在读|就读|读[研博大书]|念书|上学|大[一二三四](?!些|点)|研[一二三]|(?<![教带的])学生(?![物理态命产活])|留学"
)
_STUDIED = re.compile(
    r"\b(?:studied|graduated?|majored|alumn\w+|degree|diploma|attended)\b|毕业(?!论文|设计)|学位|母校"
)
_SOMEBODY_ELSES = re.compile(
    r"(?:\b(?:my|our|to|with|for|from) (?:the |an? )?|我的|我们的|[找问给跟和])$"
)


def _fields(scene: Scene) -> Iterator[Hit]:
    """The fields named. A title tells more than an employer, and "manager" least of all."""
    text = scene.text
    titles, employers = scene.spans(*_TITLES), scene.spans(*_EMPLOYERS)
    ranked = []
    for hit in scene.find(lexicon("work", "fields")):
        before, after = clause_around(text, hit.start, hit.end)
        title = [span for span in titles if overlaps(hit, [span])]
        if title and _SOMEBODY_ELSES.search(text, 0, title[0][0]) and "promoted" not in before:
            continue
        stated = _WORKS_AS.search(before) or _WORKPLACE_AFTER.match(after)
        opens = any(start <= 3 for start, _ in title)
        at_school = hit.entry.get("place_of_study") or overlaps(hit, scene.spans("School"))
        if at_school and not _TEACHES.search(text):
            continue
        marked = overlaps(hit, titles + employers) and (opens or _WORKS.search(text))
        if stated or marked:
            # The last word of a title is its head: a software sales manager sells.
            ranked.append(((hit.entry.get("vague", False), not title, -hit.start), hit))
    return (hit for _, hit in sorted(ranked, key=lambda pair: pair[0]))


def _job_rungs(scene: Scene) -> Iterator[Rung]:
    data = load("work")
    found = []
    for start, end, field in _fields(scene):
        mood = scene.mood(start, end)
        if mood in (Mood.CURRENT, Mood.PAST) and scene.owner(start, end) is SELF:
            before, _ = clause_around(scene.text, start, end)
            ended = _WORKED.search(before + scene.text[start:end]) and " now " not in before
            # "Has worked" is true of a career's story whether or not it goes on.
            story = overlaps(Hit(start, end, field), scene.spans("Identity Background"))
            found.append((mood is Mood.PAST or bool(ended) or story, field))
    if found:
        past, field = min(found, key=lambda pair: pair[0])
        sentence = data["sentences"]["worked" if past else "works"]
        for level, named in ((SPECIFIC, field), (GENERAL, data["sectors"][field["sector"]])):
            traits = trait("field", named["name"], named["share"])
            yield scene.rung(level, sentence, named["name"], traits=traits)


def _study_rungs(scene: Scene) -> Iterator[Rung]:
    text, data = scene.text, load("work")
    cue = _STUDIES.search(text) or _STUDIED.search(text)
    if cue is None or scene.owner(*cue.span()) is not SELF:
        return
    mood = scene.mood(*cue.span())
    if mood in (Mood.DENIED, Mood.UNSURE):
        return
    past = mood is Mood.PAST or cue.re is _STUDIED or " was " in text[: cue.start()]
    tense = "studied" if past else "studies"
    schools = scene.spans("School")
    subjects = [h for h in scene.find(lexicon("work", "disciplines")) if not overlaps(h, schools)]
    stages = scene.find(lexicon("work", "stages"))
    if subjects:
        name, share = subjects[0].entry["name"], subjects[0].entry["share"]
        yield scene.rung(
            SPECIFIC, data["sentences"][tense], name, traits=trait("study", name, share)
        )
    if stages and tense in stages[0].entry:
        yield from scene.rungs_of(stages[0].entry[tense])
    if subjects or stages:
        yield scene.rung(GENERAL, data["sentences"][f"{tense}_something"])


def work_rungs(scene: Scene) -> Iterator[Rung]:
    yield from (
        list(_study_rungs(scene)) or list(_job_rungs(scene)) or scene.listed("work", "patterns")
    )
