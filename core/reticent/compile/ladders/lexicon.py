"""Finding listed words in a text: whole words in English, anywhere in Chinese."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from reticent.compile.ladders.data import Entry, load
from reticent.values.text import HAN

_WORD_END = re.compile(r"(?:s|(?<=[sxho])es)?(?![a-z])")
_PLAIN_FORMS = {
    code: bare
    for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00), *range(0xFF01, 0xFF5F))
    if (bare := unicodedata.normalize("NFKD", chr(code))[0]).isascii()
} | str.maketrans({"’": "'", "-": " ", "－": " ", "\n": ";", "，": "，", "￥": "¥"})


def plain(text: str) -> str:
    """A text without case, accents, width or hyphens, in which every offset stays the same."""
    return text.translate(_PLAIN_FORMS).lower()


class Hit(NamedTuple):
    start: int
    end: int
    entry: Entry


def _listed(words: str) -> list[str]:
    """Commas part the words of a list, and so do spaces in Chinese."""
    items = [item.strip() for item in words.split(",")]
    return [plain(w) for item in items for w in (item.split() if HAN.search(item) else [item])]


class Lexicon:
    """Entries, found by their `words`. An `ignore` entry only hides the shorter words in it."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        by_word = {word: entry for entry in entries for word in _listed(entry["words"])}
        self._entries = list(by_word.values())
        self._automaton = AhoCorasick(list(by_word))

    def find(self, text: str) -> list[Hit]:
        """The longest matches in a `plain` text, from left to right."""
        whole = []
        for index, start, end in self._automaton.find_matches_as_indexes(text, overlapping=True):
            if start and "a" <= text[start] <= "z" and "a" <= text[start - 1] <= "z":
                continue
            if not text[end - 1].isascii():
                whole.append((start, -end, -end, index))
            elif ending := _WORD_END.match(text, end):
                whole.append((start, -ending.end(), -end, index))
        hits, position = [], 0
        for start, negated_end, _, index in sorted(whole):
            if start >= position:
                position = -negated_end
                if not self._entries[index].get("ignore"):
                    hits.append(Hit(start, position, self._entries[index]))
        return hits


@cache
def lexicon(file: str, section: str) -> Lexicon:
    return Lexicon(load(file)[section])
