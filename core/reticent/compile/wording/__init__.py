"""Turning the person's words into a memory, without adding to them or changing their sense."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from reticent.compile.wording import chinese, english
from reticent.taxonomy import Kind
from reticent.text import language_of

_LAYOUT = regex.compile(r"^\s*(?:[-*•>#]+\s+|\d{1,2}[.)、]\s+)+|\*\*|__|`")
_QUOTED = regex.compile(r'"[^"]{1,200}"|“[^”]{1,200}”|《[^》]{1,80}》|「[^」]{1,200}」')
# Values and quotations hide behind private-use characters while pronouns are changed.
_HIDDEN = regex.compile("[\U000f0000-\U000f0fff]")
_FIRST_HIDDEN, _MOST_HIDDEN = 0xF0000, 0x1000
_PAIRS = (("(", ")"), ("（", "）"), ("“", "”"))


class Wording(NamedTuple):
    text: str
    standalone: bool


def word(said: str, kind: Kind, values: Sequence[str] = (), *, is_memory: bool = False) -> Wording:
    """Word one statement. Each of `values` stands unchanged in the result."""
    language = chinese if language_of(said) == "zh" else english
    hidden: list[str] = []

    def hide(part: str) -> str:
        if len(hidden) == _MOST_HIDDEN:
            return part
        hidden.append(part)
        return chr(_FIRST_HIDDEN + len(hidden) - 1)

    def reveal(text: str) -> str:
        return _HIDDEN.sub(lambda match: reveal(hidden[ord(match[0]) - _FIRST_HIDDEN]), text)

    text = _HIDDEN.sub("", _unquoted(said))
    for value in sorted(values, key=len, reverse=True):
        text = text.replace(value, hide(value))
    text = _QUOTED.sub(lambda match: hide(match[0]), text)
    text = " ".join(_LAYOUT.sub("", text).split())
    balanced = all(text.count(opening) == text.count(closing) for opening, closing in _PAIRS)
    text, standalone = language.reword(text, kind, is_memory=is_memory)
    return Wording(reveal(text), standalone and balanced)


def _unquoted(said: str) -> str:
    """Drop the quotation marks of a pasted draft, which opened or close in another sentence."""
    if said.count('"') % 2 or said.count("“") != said.count("”"):
        return said.strip('"“” ')
    return said[1:-1] if regex.fullmatch(r'["“][^"“”]*["”]', said) else said
