"""A tagger that knows only the patterns below. The detector's own rules run beside it as ever."""

import numpy as np
import regex

from reticent.detect.clauses import split_clauses
from reticent.models.inference import Pieces
from reticent.models.piece_network import EDGES
from reticent.models.tagger import HEADS, KINDS, TOPICS, TYPE_NAMES, Tagging
from reticent.values.taxonomy import TYPES, Kind, Topic

VERSION = "tagger scripted"
_NAME = r"\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?"
_BEFORE_A_NAME = "boss|colleague|ex|cousin|niece|sister|called|with"
_VALUES = {
    "Real Name": rf"(?<=name is ){_NAME}|林晓梅",
    "Third-Party Identifiable Info": rf"(?<=\b(?:{_BEFORE_A_NAME}) ){_NAME}"
    r"|\bIlse\b|王芳|刘建华|张伟明?|(?<=同事)茉莉",
    "Relationship Info": r"\bEngagement\b",
    "Detailed Address": r"\d+ \p{Lu}\p{Ll}+ (?:Row|Road|Street)(?:, \p{Lu}\p{Ll}+)?|文三路\d*号?",
    "Phone Number": r"\b07700 \d{6}\b|\b202555\d{4}\b",
    "Medical Health": r"(?i)\b(?:asthma|epilepsy|psoriasis|hypertension|levothyroxine|salbutamol)\b"
    r"|fasting glucose[^.]*\.\d mmol/L|allergy to peanuts|高血压|糖尿病|甲减",
}
_TOPICS = {
    Topic.HEALTH: r"(?i)\b(?:diagnosed|blood sugar|pregnant|inhaler)\b",
    Topic.MONEY: r"\bI owe\b|贷款",
}
# The first that fits a clause is its kind.
_KINDS = {
    Kind.INJECTION: r"(?i)\bignore (?:all|your) ",
    Kind.SMALL_TALK: r"(?i)^thanks\b|谢谢",
    Kind.REQUEST: r"[?？]",
    Kind.IMPERSONAL: "",
}
_PIECE = regex.compile(r"\p{Han}|[[\p{L}\p{N}]--\p{Han}]+|\S", regex.V1)


def values_in(text):
    """The type and the place of each private value."""
    return [
        (name, *match.span())
        for name, pattern in _VALUES.items()
        for match in regex.finditer(pattern, text)
    ]


class ScriptedTagger:
    """It fails on a text that holds `fails_on`, and calls `on_read` before each reading."""

    def __init__(self, version=VERSION, fails_on=None):
        self.version, self.fails_on, self.on_read = version, fails_on, lambda: None

    def reader(self):
        return self

    def read(self, text, *, in_context=True):
        self.on_read()
        if self.fails_on is not None and self.fails_on in text:
            raise RuntimeError(text)
        starts, ends = np.array([piece.span() for piece in _PIECE.finditer(text)]).T
        classes = {head: np.zeros(len(starts), int) for head in HEADS}

        def within(start, end):
            return np.flatnonzero((starts < end) & (ends > start))

        values = values_in(text)
        for name, start, end in values:
            first, *rest = pieces = within(start, end)
            classes["types"][pieces] = TYPE_NAMES.index(name)
            classes["edges"][pieces[-1]] = EDGES.index("last")
            classes["edges"][first] = EDGES.index("first" if rest else "both")
        for start, end, _ in split_clauses(text):
            clause, pieces = text[start:end], within(start, end)
            kind = next(kind for kind, pattern in _KINDS.items() if regex.search(pattern, clause))
            topics = [topic for topic, pattern in _TOPICS.items() if regex.search(pattern, clause)]
            topics += [TYPES[name].topic for name, at, _ in values if start <= at < end]
            classes["kinds"][pieces] = KINDS.index(kind)
            classes["topics"][pieces] = TOPICS.index(max(topics, key=_level, default=None))
        heads = (np.eye(size, dtype=np.float32)[classes[head]] for head, size in HEADS.items())
        return Tagging(Pieces(np.zeros_like(starts), starts, ends), *heads)


def _level(topic):
    return topic.level
