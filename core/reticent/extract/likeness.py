"""What the order of its words alone shows of a sentence and its source."""

import regex

from reticent.compile.repeats import is_negative
from reticent.extract.writer import Range
from reticent.values.text import terms

_SUBJECT = regex.compile(r"\W*(?:[Ii](?:['’](?:m|ve))?\b|我(?![们的家]))")
_RANKED = regex.compile(
    r"(?i)(?<=\b(?:prefers?|switche[sd]|move[sd])\b.{0,80}) to | over | instead of | rather than "
)
_REACH, _ENDING = 40, 2
_NOUN_FOLLOWS = regex.compile(r"的\p{Han}")
_FRAME = regex.compile(r'["“「:：]')


def restates(sentence: str, message: str, place: Range) -> bool:
    """Whether it is its stretch without the "I", and otherwise the same but for inflection.

    Behind a colon or a quotation mark, that "I" may be somebody else.
    """
    stretch = message[slice(*place)]
    subject = None if _FRAME.search(message, 0, place[0] + 1) else _SUBJECT.match(stretch)
    if subject is None or is_negative(sentence) != is_negative(stretch):
        return False
    return bool(terms(sentence)) and terms(sentence) == terms(stretch[subject.end() :])


def reverses(sentence: str, message: str) -> bool:
    """Whether it ranks two things the other way round, which the network can overlook."""
    return any((worse, better) in _rankings(message) for better, worse in _rankings(sentence))


def loses_its_noun(sentence: str, message: str) -> bool:
    """Whether it ends on the X of a Chinese "X的Y", and so is about the wrong thing."""
    ending = sentence.rstrip("。")[-_ENDING:]
    after = [message[at.end() :][:2] for at in regex.finditer(regex.escape(ending), message)]
    return bool(after) and all(_NOUN_FOLLOWS.match(a) and a[1] not in sentence for a in after)


def _rankings(text: str) -> list[tuple[str, str]]:
    links = (link.span() for link in _RANKED.finditer(text))
    sides = ((terms(text[max(a - _REACH, 0) : a]), terms(text[b : b + _REACH])) for a, b in links)
    return [(before[-1], after[0]) for before, after in sides if before and after]
