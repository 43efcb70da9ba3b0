"""Turning the person's words into a memory, without adding to them or changing their sense."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from reticent.compile.wording import chinese, english
from reticent.taxonomy import Kind
from reticent.text import language_of

_LAYOUT = regex.compile(r"^\s*(?:[-*•>#]+\s+|\d{1,2}[.)、]\s+)+|\*\*|__|`")
_QUOTED = r'"[^"]{1,200}"|“[^”]{1,200}”|《[^》]{1,80}》|「[^」]{1,200}」'
# Values and quotations hide behind private-use characters while pronouns are changed.
_HIDDEN = regex.compile("[\U000f0000-\U000f0fff]")
_FIRST_HIDDEN = 0xF0000
_PAIRS = (("(", ")"), ("（", "）"), ("“", "”"))


class Wording(NamedTuple):
    text: str
    standalone: bool


def word(said: str, kind: Kind, values: Sequence[str] = (), *, is_memory: bool = False) -> Wording:
    """Word one statement. Each of `values` stands unchanged in the result."""
    language = chinese if language_of(said) == "zh" else english
    hidden: list[str] = []

    def hide(match: regex.Match[str]) -> str:
        hidden.append(match[0])
        return chr(_FIRST_HIDDEN + len(hidden) - 1)

    said = _unquoted(said)
    kept = [regex.escape(value) for value in sorted(values, key=len, reverse=True)]
    text = regex.sub("|".join([_HIDDEN.pattern, _QUOTED, *kept]), hide, said, count=0x1000)
    text = " ".join(_LAYOUT.sub("", text).split())
    balanced = all(text.count(opening) == text.count(closing) for opening, closing in _PAIRS)
    text, standalone = language.reword(text, kind, is_memory=is_memory)
    text = _HIDDEN.sub(lambda match: hidden[ord(match[0]) - _FIRST_HIDDEN], text)
    return Wording(text, standalone and balanced)


def _unquoted(said: str) -> str:
    """Drop the quotation marks of a pasted draft, which opened or close in another sentence."""
    if said.count('"') % 2 or said.count("“") != said.count("”"):
        return said.strip('"“” ')
    return said[1:-1] if regex.fullmatch(r'["“][^"“”]*["”]', said) else said
