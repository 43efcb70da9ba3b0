"""Joining the parts of a message again where one value runs from a part into the next."""

from collections.abc import Sequence
from itertools import accumulate

import regex

from reticent.detect.labelled.labels import secret_type
from reticent.detect.labelled.values import is_function_word
from reticent.detect.language import is_english_word
from reticent.values.findings import Analyse
from reticent.values.taxonomy import TYPES, Level

_REACH = 200
_LAST_WORD = regex.compile(r"(?r)(?<!\S)[A-Za-z]+$")
_FIRST_WORD = regex.compile(r"[A-Za-z]+(?=[,.!?]?(?:\s|$))")
_SENTENCE_BREAK = regex.compile(r"[.!?。！？]\|(?:\s|\p{Lu}\p{Ll}*\s|\p{Han}|$)|\n\||\|\n")


def cut_values(parts: Sequence[str], analyse: Analyse) -> list[bool]:
    """For each two neighbours, whether they must be read as one with nothing between them."""
    # Each way a seam is read past its neighbour, since a value may run through several parts.
    whole, seams = "".join(parts), []
    for at, following in zip(accumulate(map(len, parts)), parts[1:], strict=False):
        seams.append((whole[max(at - _REACH, 0) : at], following[:_REACH], whole[at : at + _REACH]))
    texts = [left + ahead for left, right, ahead in seams if not _is_break(left, right)]
    analyses = iter(analyse(texts))
    cut = []
    for left, right, _ in seams:
        spans = () if _is_break(left, right) else next(analyses).spans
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
