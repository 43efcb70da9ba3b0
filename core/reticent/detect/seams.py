"""Joining the parts of a message again where one value runs from a part into the next."""

from collections.abc import Sequence
from itertools import pairwise

import regex

from reticent.detect.labelled.labels import secret_type
from reticent.detect.labelled.values import is_function_word
from reticent.detect.language import is_english_word
from reticent.findings import Analyse
from reticent.taxonomy import TYPES, Level

_REACH = 200
_LAST_WORD = regex.compile(r"(?r)(?<!\S)[A-Za-z]+$")
_FIRST_WORD = regex.compile(r"[A-Za-z]+(?=[,.!?]?(?:\s|$))")
_SENTENCE_BREAK = regex.compile(r"[.!?。！？]\|(?:\s|\p{Lu}\p{Ll}*\s|\p{Han}|$)|\n\||\|\n")


def cut_values(parts: Sequence[str], analyse: Analyse) -> list[bool]:
    """For each two neighbours, whether they must be read as one with nothing between them."""
    seams, before = [], ""
    for part, following in pairwise(parts):
        before = (before + part)[-_REACH:]
        seams.append((before, following[:_REACH]))
    open_seams = [seam for seam in seams if not _is_break(*seam)]
    analyses = dict(zip(open_seams, analyse(["".join(seam) for seam in open_seams]), strict=True))
    cut = []
    for left, right in seams:
        spans = analyses[left, right].spans if (left, right) in analyses else ()
        crossing = next((span for span in spans if span.start < len(left) < span.end), None)
        # A word that merely follows an address reads like more of it. A secret may well go on so.
        word = _FIRST_WORD.match(right)
        follows = (
            word and len(word[0]) > 3 and is_english_word(word[0].lower()) and left[-1:].isalnum()
        )
        cut.append(
            crossing is not None
            and (
                not follows
                or crossing.level is Level.PL4
                or TYPES[crossing.privacy_type].descriptive
            )
        )
    return cut


def _is_break(left: str, right: str) -> bool:
    """Whether one part plainly ends before the next begins."""
    if _SENTENCE_BREAK.search(f"{left[-1:]}|{right[:40].replace('|', ' ')}"):
        return True
    last = _LAST_WORD.search(left)
    is_word = last and len(last[0]) > 1 and (is_function_word(last[0]) or secret_type(last[0]))
    return bool(is_word) and right[:1].isalnum()
