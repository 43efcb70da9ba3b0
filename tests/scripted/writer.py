"""A writer that turns "I love X." into "Loves X.", and "我喜欢X。" into "喜欢X。"."""

import regex

from reticent.extract.writer import Draft, Judgement, Stretch, Writing
from reticent.values.taxonomy import TYPES, Level
from tests.scripted.tagger import values_in

_REST = r"(?:(?!,\s(?:but|and|so|because)\s|,\s<)[^\n.!?]|[.!?](?=[^\s]))+"
_FACT = regex.compile(
    rf"""(?P<condition>If\ [^,\n]+,\ )?\bI\ (?P<adverb>(?:really|always|still)\ )?
         (?P<verb>[a-z']+)(?P<rest>\ {_REST})(?:,\ because\ [^\n.]+)?[.!]?
      | \b[Mm]y(?P<thing>\ \w+\ {_REST})[.!]?
      | (?P<if>如果[^，]+，)?我(?P<chinese>[^，。！？\n]+)[。！]?""",
    regex.X,
)
_TOPIC = regex.compile(r"(?<=work best for )[^?]+")
_IRREGULAR = {"am": "is", "have": "has", "don't": "doesn't", "go": "goes", "study": "studies"}
_UNCHANGED = regex.compile(r"was|had|can't|bought|\w+ed")
_PASSING = regex.compile(r"(?i)\b(?:yesterday|while)\b")
_CONTACT = regex.compile(r"@|\d{3}[- ]\d{3}")


class RewordingWriter:
    """It knows no role play, and believes all that it writes. It calls `on_run` before each run.

    `answers` maps other stretches to the sentences that it writes for them.
    """

    closed_list = frozenset(["their", "uses", "dislikes", *_IRREGULAR.values(), "用户"])

    def __init__(self, version="writer scripted", answers=()):
        self.version, self.answers, self.on_run = version, dict(answers), lambda: None

    def write(self, turn, *, drafting=True):
        self.on_run()
        written = {
            match.span(): _reworded(match)
            for match in _FACT.finditer(turn.text)
            if turn.text[match.end() : match.end() + 1] not in ("?", "？")
        }
        for words, sentence in self.answers.items():
            if (at := turn.text.find(words)) >= 0:
                written[at, at + len(words)] = sentence
        stretches = (Stretch(*at, 0.9, (Draft((written[at],)),)) for at in sorted(written))
        topics = tuple(match.span() for match in _TOPIC.finditer(turn.text))
        return Writing(tuple(stretches) if drafting else (), topics)

    def judge(self, turn, sentences):
        self.on_run()
        return [_judgement(sentence) for sentence, _ in sentences]

    def confidence(self, stretch, draft, judgement):
        return 0.9


def _reworded(match):
    if match["chinese"]:
        whose = "用户" if match["chinese"].startswith("的") else ""
        return f"{match['if'] or ''}{whose}{match['chinese']}。"
    if match["thing"]:
        return f"Their{match['thing'].rstrip()}."
    adverb = (match["adverb"] or "").replace("really ", "")
    text = f"{match['condition'] or ''}{adverb}{_third_person(match['verb'])}{match['rest']}"
    return f"{text[0].upper()}{text[1:].rstrip()}.".replace(" my ", " their ")


def _third_person(verb):
    if verb in _IRREGULAR or _UNCHANGED.fullmatch(verb):
        return _IRREGULAR.get(verb, verb)
    return regex.sub("(?<=[^aeiou])y$", "ie", regex.sub("(?<=[cs]h)$", "e", verb)) + "s"


def _judgement(sentence):
    levels = [TYPES[name].level for name, *_ in values_in(sentence)]
    level = max(levels, default=Level.PL2 if _CONTACT.search(sentence) else Level.PL1)
    return Judgement(
        said=1.0,
        lasting=float(not _PASSING.search(sentence)),
        privacy={at: float(level >= at) for at in (Level.PL2, Level.PL3)},
        subject="other",
    )
