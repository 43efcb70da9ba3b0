"""The words that the writer copies, and the forms that it may give them."""

from enum import IntEnum
from functools import lru_cache

import regex

from reticent.models.inference import english_words

_LETTERS = r"[[\p{L}\p{M}\p{N}]--\p{Han}]+"
# "node.js", "e-bike" and "C++" are one word each, so that no part of one is copied alone.
WORD = regex.compile(rf"\p{{Han}}|{_LETTERS}(?:[-'’.:&_@]{_LETTERS})*(?:\+\+|[#%])?|\S", regex.V1)
_ENGLISH = regex.compile(r"[a-z]+(?:-[a-z]+)*")
_INFLECTED = regex.compile(r"(?:[^su]s|..[^e]ed|[aeiouy].*ing)$")
_IRREGULAR = {"have": "has", "be": "is", "do": "does", "go": "goes"}


class Form(IntEnum):
    SAME = 0
    LOWER_CASE = 1
    WITH_S = 2
    WITH_ING = 3
    ING_TO_S = 4
    WITHOUT_S = 5
    POSSESSIVE = 6


@lru_cache(maxsize=20_000)
def forms_of(word: str) -> dict[Form, str]:
    """Only the forms that the word has, and that differ from it."""
    forms, lower = {Form.SAME: word}, word.lower()
    if lower != word:
        forms[Form.LOWER_CASE] = lower
    if word.endswith(("'s", "’s")):
        forms[Form.WITHOUT_S] = word[:-2]
    if not _ENGLISH.fullmatch(lower) or len(word) < 2:
        return forms
    forms[Form.POSSESSIVE] = f"{word}'s"
    if not _INFLECTED.search(lower):
        forms[Form.WITH_S] = _with_s(lower)
    if lower.endswith("s") and lower[:-1] in english_words():
        forms[Form.WITHOUT_S] = lower[:-1]
    if gerund := _first_known(f"{lower}ing", f"{lower.removesuffix('e')}ing", _doubled(lower)):
        forms[Form.WITH_ING] = gerund
    if lower.endswith("ing") and (verb := _verb_of(lower[:-3])):
        forms[Form.ING_TO_S] = _with_s(verb)
    return forms


def _with_s(word: str) -> str:
    if regex.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return _IRREGULAR.get(word) or word + ("es" if regex.search("([sxz]|[cs]h)$", word) else "s")


def _doubled(verb: str) -> str:
    return f"{verb}{verb[-1]}ing"


def _verb_of(stem: str) -> str | None:
    # A short vowel would have doubled its consonant, so "hoping" comes from "hope".
    if regex.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
        return f"{stem}e"
    if regex.search(r"([^aeioulsfz])\1$", stem):
        return _first_known(stem[:-1], stem)
    return _first_known(stem, f"{stem}e")


def _first_known(*words: str) -> str | None:
    return next((word for word in words if word in english_words()), None)
