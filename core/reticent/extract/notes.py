"""Notes, saved memories and requests to remember. Nothing that they say may be lost."""

from collections.abc import Iterator, Sequence

import regex

from reticent.compile.repeats import core_terms, is_negative
from reticent.extract.checks import Written
from reticent.extract.message import overlap
from reticent.extract.writer import Range
from reticent.values.taxonomy import Level
from reticent.values.text import language_of, terms
from reticent.values.words import FIRST_PERSON

_FIRST_PERSON = regex.compile(FIRST_PERSON)
_LAYOUT = regex.compile(r"^\s*(?:[-*•>#]+\s+|\d{1,2}[.)、]\s+)+|\*\*|__")
_THE_USER = regex.compile(
    r"^(?:(?:[Tt]he )?[Uu]ser (?=\p{Ll}+s\b|often|always|never|can)|用户(?![的名]))"
)
_ENDED = regex.compile(r"[.!?。！？…][\"”’)）」]?$")


def as_written(sentence: str) -> str:
    text = _THE_USER.sub("", " ".join(_LAYOUT.sub("", sentence).split())).rstrip(",;:，；：")
    if not _ENDED.search(text):
        text += "。" if language_of(text) == "zh" else "."
    first_word = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first_word.isalpha() and first_word.islower() else text


def rewordings(
    text: str, sentence: Range, written: Sequence[Written]
) -> tuple[list[Written], bool]:
    """The writer's facts that improve on a sentence, and whether it is to be kept as well.

    They do if it speaks as "I" and they say all that it says, or if they free a harmless fact
    from a private one.
    """
    own = [fact for fact in written if overlap(sentence, (fact.start, fact.end))]
    said = text[slice(*sentence)]
    is_whole = bool(own) and not any(_lost(said, own))
    if len({fact.judgement.privacy[Level.PL2] >= 0.5 for fact in own}) > 1:
        return own, not is_whole
    return (own, False) if is_whole and _FIRST_PERSON.search(said) else ([], True)


def _lost(said: str, facts: Sequence[Written]) -> Iterator[str]:
    written = " ".join(fact.text for fact in facts)
    if len(facts) == 1 and is_negative(said) != is_negative(written):
        yield said
    if language_of(said) == "zh":  # Its terms are pairs, which any dropped word would break.
        yield from (c for term in core_terms(said) for c in term if c not in written.lower())
    else:
        yield from set(core_terms(said)) - set(terms(written))
