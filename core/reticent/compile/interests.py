"""An interest that only questions show, once several conversations have returned to it."""

from dataclasses import replace
from functools import cache

import regex

from reticent.compile.ladders.lexicon import Lexicon, lexicon, plain
from reticent.values.statements import Statement
from reticent.values.taxonomy import Kind, Level

CONVERSATIONS = 3
_WORTH = 0.6
_ASKED = regex.compile(r"Asked about (?P<topic>.+)\.|问过(?P<topic>.+)。")
_SENSITIVE = {
    "health": ("needs",),
    "readings": ("measures",),
    "money": ("situations",),
    "circumstances": ("belief", "identity", "legal"),
    "interests": ("sensitive",),
}


def topic_of(statement: Statement) -> str | None:
    """What a harmless question asked about."""
    if statement.kind is not Kind.INTEREST or statement.level is not Level.PL1:
        return None
    return asked["topic"] if (asked := _ASKED.fullmatch(statement.text)) else None


def weighed_as_interest(statement: Statement, conversations: int) -> Statement:
    """Only here does an interest become worth proposing, so that it is counted anew each time."""
    if statement.kind is not Kind.INTEREST:
        return statement
    topic = topic_of(statement)
    if topic is None or conversations < CONVERSATIONS or _is_sensitive(topic):
        return replace(statement, worth=0.0)
    return replace(statement, said=topic, worth=_WORTH)


def _is_sensitive(topic: str) -> bool:
    """Detection passes a question, which says nothing of the person. Asking it often does."""
    text = plain(topic.encode(errors="replace").decode())
    return any(words.find(text) for words in _sensitive_words())


@cache
def _sensitive_words() -> list[Lexicon]:
    return [lexicon(file, name) for file, sections in _SENSITIVE.items() for name in sections]
