"""Other ways to say a clause: as a memory, as a command to forget, or about somebody else."""

import random
import re

from reticent.values.taxonomy import Kind, Topic
from training.tagger.markup import Clause, Part

_JOINER = re.compile(
    r"(?i)^\s*(?:(?:and|but|so|because|since|as(?= i\b)),? |而且|但是?|不过|所以|因为|另外|其实)?"
)
_IRREGULAR = {"am": "is", "'m": "is", "have": "has", "'ve": "has", "'d": "would", "'ll": "will"}
_PAST = r"\w+ed|was|had|got|went|took|bought|made|paid|left|spent|found|said|told|lost|came"
_UNCHANGED = rf"{_PAST}|\w+ly|\w+n't|can|will|would|just|never|always|often|also|still"
_THEY = {"my": "their", "our": "their", "me": "them", "i": "they", "we": "they", "myself": "them"}
_FORGET = {
    "en": "Please forget that |Forget that |Please forget how |Don't remember that "
    "|Delete from your memory that |Can you forget that |Stop remembering that |Do not keep that ",
    "zh": "请忘记|忘掉|请不要记住|别再记着|请从记忆里删掉：|麻烦忘了我说过",
}


def as_memory(clause: Clause, language: str, rng: random.Random) -> Clause:
    """Roughly as the compiler words a fact: "Loves jazz.", "Their sister ...", "用户..."."""
    opening, *rest = _bare(clause)
    if language == "zh":
        text = re.sub("^我(?!们)", rng.choice(["用户", ""]), opening.text)
        parts = [Part(re.sub("我(?!们)", "用户", t), c) for t, c in [(text, opening.code), *rest]]
    else:
        text = re.sub(r"^[Ii] ?('\w+|(?<= )[\w']+)", _third_person, opening.text)
        pronoun = re.compile(rf"(?i)\b(?:{'|'.join(_THEY)})\b(?!')")
        parts = [
            Part(pronoun.sub(lambda word: _THEY[word[0].lower()], t), c)
            for t, c in [(text, opening.code), *rest]
        ]
        parts[0] = Part(parts[0].text[:1].upper() + parts[0].text[1:], opening.code)
    stop = Part("" if rng.random() < 0.25 else "。."[language == "en"])
    return clause._replace(parts=(*parts, stop))


def as_command_to_forget(clause: Clause, language: str, rng: random.Random) -> Clause:
    opening, *rest = _bare(clause)
    if not re.match(r"I\b", opening.text):
        opening = Part(opening.text[:1].lower() + opening.text[1:], opening.code)
    command = Part(rng.choice(_FORGET[language].split("|")))
    parts = (command, opening, *rest, Part("。."[language == "en"]))
    return Clause(Kind.MEMORY_COMMAND, clause.topic, parts)


def about_somebody(clause: Clause) -> Clause:
    """With a given name for its subject, if the subject is a pronoun and the grammar allows."""
    if not clause.parts or clause.parts[0].code:
        return clause
    subject = re.match(
        rf"(?:[我他她](?![们俩家妈爸老儿女姐哥弟妹爷奶外朋同])|(?:I(?= (?:{_PAST}) )|S?[Hh]e\b))",
        clause.parts[0].text,
    )
    if not subject:
        return clause
    rest = Part(clause.parts[0].text[subject.end() :])
    parts = (Part("@FIRST", "PERSON"), rest, *clause.parts[1:])
    return Clause(clause.kind, clause.topic or Topic.PEOPLE, parts)


def _bare(clause: Clause) -> list[Part]:
    """The parts without an opening conjunction or closing punctuation."""
    parts = list(clause.parts) or [Part("")]
    parts[0] = Part(_JOINER.sub("", parts[0].text.replace("’", "'")), parts[0].code)
    parts[-1] = Part(parts[-1].text.rstrip(" \n,.;!，。；！"), parts[-1].code)
    return parts


def _third_person(match: re.Match[str]) -> str:
    verb = match[1]
    if verb == "don't":
        return "doesn't"
    if verb in _IRREGULAR or re.fullmatch(_UNCHANGED, verb):
        return _IRREGULAR.get(verb, verb)
    return verb + ("es" if verb[-1] in "hos" else "s")
