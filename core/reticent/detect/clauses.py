"""Cutting a text into sentences, and sentences into clauses that could stand alone."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

_ABBREVIATION = r"(?<!\b(?:Mrs?|Ms|Dr|Prof|Rev|St|Ave|Rd|Apt|No|Sgt|Lt|Jr|Sr|vs|approx|\p{Lu}))"
_SENTENCE_END = regex.compile(
    rf"""
      \n
    | [。！？]++[”’"」』）)]*+
    | (?:{_ABBREVIATION}(?<!\b[a-z]\.[a-z])\.{{1,6}}|[!?]{{1,6}})["”’)*]{{0,3}}(?=\s|$|\p{{Han}})
    """,
    regex.X,
)
_SUBJECT = r"(?:I|i|[Mm]y|[Ww]e|[Oo]ur)\b"
_ASKING = (
    r"(?:please|(?:can|could|would|will|do|are|should|what|how|which|why|is)\s"
    r"(?:you|I|we|there|it|are|is|do|can|should|would|some)|any\s)"
)
# "My sister and I" is one subject.
_COMPANION = r"(?:^|[.!?,\n]\s{0,2})(?:[Mm]y\s(?:\w{1,20}\s)?)?\w{1,20}"
_JOINER = r"(?:and|but|so|yet|because|since|although|though|as|plus)"
_CLAUSE_END = regex.compile(
    rf"""
      [；，](?!\d{{3}})|;(?=\s)|(?<=\p{{Han}}),
    | ,(?=\s{{1,3}}(?:{_JOINER}\s(?:\w{{1,12}},?\s)?)?(?:{_SUBJECT}|{_ASKING}))
    | ,(?=\s{{1,3}}(?:but|so)\s)
    | (?:\s?[—–:]|\s-)(?=\s?(?:{_JOINER}\s)?(?:{_SUBJECT}|{_ASKING}))
    | \s(?=(?:but|because)\s{_SUBJECT}|so\s[Ii]\b)
    | (?<!{_COMPANION})\s(?=and\s[Ii]\b(?!\s(?:are|were|both)\b))
    | \s(?=and\s[Mm]y\s(?:[\w-]{{1,20}}\s){{1,3}}(?:is|are|was|has)\s)
    """,
    regex.X,
)
_CONTENT = regex.compile(r"[\p{L}\p{N}]")


class ClauseRange(NamedTuple):
    start: int
    end: int
    sentence: int


def split_sentences(text: str) -> list[tuple[int, int]]:
    return list(_cut(text, _SENTENCE_END, 0, len(text)))


def split_clauses(text: str) -> list[ClauseRange]:
    """Every stretch of the text that has a letter or digit, without the space around it."""
    return [
        ClauseRange(start, end, number)
        for number, sentence in enumerate(split_sentences(text))
        for start, end in _cut(text, _CLAUSE_END, *sentence)
    ]


def _cut(text: str, at: regex.Pattern[str], start: int, end: int) -> Iterator[tuple[int, int]]:
    for stop in [*(match.end() for match in at.finditer(text, start, end)), end]:
        piece = text[start:stop]
        if _CONTENT.search(piece):
            yield start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())
        start = stop
