"""Finding the person's own name, whole or in part."""

from collections.abc import Iterator

import regex

from reticent.detect.language import is_english_word
from reticent.detect.rules import finding
from reticent.values.findings import Span
from reticent.values.text import HAN, fold, occurrences
from reticent.values.words import TITLES

OWN_NAME = "Real Name"
_TITLE = regex.compile(rf"(?i)^\s*(?:{'|'.join(TITLES)})\b\.?\s+")
_OPENS_SENTENCE = regex.compile(r"(?:^|[.!?\n])\W*$")
_RUNS_ON = regex.compile(r" \p{Lu}\p{Ll}")


def own_names(text: str, user_name: str) -> Iterator[Span]:
    name = _TITLE.sub("", user_name).strip()
    words = name.split()
    if HAN.search(name):
        whole, parts = [name], [fold(name)[-2:]] if len(fold(name)) > 2 else []
    elif len(words) > 1:
        whole, parts = [name, f"{words[0]} {words[-1]}", f"{words[-1]} {words[0]}"], words
    else:
        whole, parts = [], words
    for form in dict.fromkeys(whole):
        for start, end in occurrences(form, text):
            yield finding(start, end, OWN_NAME, 1.0, "own name")
    for part in (part for part in parts if len(part) > 1):
        for start, end in occurrences(part, text):
            if HAN.search(part) or _reads_as_name(text, start, end):
                yield finding(start, end, OWN_NAME, 0.9, "part of own name")


def _reads_as_name(text: str, start: int, end: int) -> bool:
    """Not "Will it rain?" for Will, nor "David Bowie" for another David."""
    word = text[start:end]
    if not word.isalpha() and "-" not in word and "'" not in word:
        return False
    if _RUNS_ON.match(text, end):
        return False
    if not is_english_word(fold(word)):
        return len(word) > 2 or word.istitle()
    opens = _OPENS_SENTENCE.search(text[max(start - 8, 0) : start])
    return word.istitle() and not (opens and text[end : end + 1] == " ")
