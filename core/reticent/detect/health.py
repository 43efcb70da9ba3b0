"""Conditions and medicines by name, as a net under the tagger."""

from collections.abc import Iterator, Sequence
from functools import cache

import regex
from ahocorasick_rs import AhoCorasick, MatchKind

from reticent.detect.lexicon import read_lexicon
from reticent.detect.rules import finding
from reticent.values.findings import Clause, Span
from reticent.values.taxonomy import Topic

_PERSONAL = 0.25
_LOWER = {code: code + 32 for code in range(ord("A"), ord("Z") + 1)} | {ord("’"): ord("'")}
_LATIN = regex.compile(r"\p{Latin}")
_OWNED = regex.compile(
    r"(?:\b(?:i|he|she)(?: have| has| had| take| takes|'ve got| am on|'m on)|\bdiagnosed with"
    r"|\bmy|我(?:患有|有|得了|在吃|的)|确诊了?) ?$"
)


@cache
def _terms() -> AhoCorasick:
    terms = read_lexicon("conditions.txt") | read_lexicon("medicines.txt")
    return AhoCorasick(sorted(terms), matchkind=MatchKind.LeftmostLongest)


def health_terms(text: str, clauses: Sequence[Clause]) -> Iterator[Span]:
    """Listed terms that are said of somebody. "What causes gout?" has none."""
    for clause in clauses:
        said = text[clause.start : clause.end].translate(_LOWER)
        said = said.encode(errors="replace").decode()
        for _, start, end in _terms().find_matches_as_indexes(said):
            beside = said[max(start - 1, 0) : start] + said[end : end + 1]
            if said[start].isascii() and _LATIN.search(beside):
                continue
            owned = _OWNED.search(said[max(start - 20, 0) : start])
            if owned or clause.topics[Topic.HEALTH] >= _PERSONAL:
                start, end = clause.start + start, clause.start + end
                yield finding(start, end, "Medical Health", 0.8, "health term")
