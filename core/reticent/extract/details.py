"""Concrete details that no written fact holds. They are kept as quotations, for recall alone."""

from collections.abc import Iterator, Sequence

import regex

from reticent.extract.findings import Candidate
from reticent.extract.message import blanked, overlap
from reticent.extract.writer import Range
from reticent.values.findings import Analysis, Clause, Span
from reticent.values.taxonomy import TYPES, Kind, Level
from reticent.values.text import fold, language_of, terms

_LIKELY = 0.5
_OF_THEIR_LIFE = 0.8
_FEWEST_TERMS = {"en": 3, "zh": 6}
_REMAINS = regex.compile(r"[^\s,;，；、](?:[^\n]*[^\s,;，；、])?")


def unwritten_details(
    text: str, analysis: Analysis, facts: Sequence[Candidate], doubted: Sequence[Range]
) -> Iterator[Candidate]:
    """`text` has what is hidden blanked. The writer saw a fact in each `doubted` stretch, but
    could not word it."""
    written = fold(" ".join(fact.text for fact in facts))
    stretches = [(fact.start, fact.end) for fact in facts]
    for clause in analysis.clauses:
        place = clause.start, clause.end
        told = [stretch for stretch in stretches if overlap(stretch, place)]
        missing = [
            (span.start, span.end)
            for span in analysis.spans
            if span.overlaps(*place) and _is_missing(span, text, written, told)
        ]
        if _is(clause, Kind.SMALL_TALK) >= _OF_THEIR_LIFE:
            missing = []
        missing += [stretch for stretch in doubted if overlap(stretch, place)]
        # A stretch whose fact left out a value is quoted with it.
        gone = [s for s in told if not any(overlap(s, wanted) for wanted in missing)]
        rest = blanked(text[slice(*place)], [_within(stretch, place) for stretch in gone])
        for piece in _REMAINS.finditer(rest):
            start, end = clause.start + piece.start(), clause.start + piece.end()
            holds_one = any(overlap((start, end), wanted) for wanted in missing)
            if terms(piece[0]) and (holds_one or _tells_of_their_life(clause, piece[0], told)):
                yield Candidate(
                    start, end, " ".join(piece[0].split()), Kind.EVENT, standalone=False
                )


def _is_missing(span: Span, text: str, written: str, told: Sequence[Range]) -> bool:
    if span.rule.startswith("own name") or fold(text[span.start : span.end]) in written:
        return False
    return not (TYPES[span.privacy_type].descriptive and any(span.overlaps(*at) for at in told))


def _tells_of_their_life(clause: Clause, piece: str, told: Sequence[Range]) -> bool:
    if len(terms(piece)) < _FEWEST_TERMS[language_of(piece)]:
        return False
    sensitive = any(t.level > Level.PL2 and p >= _LIKELY for t, p in clause.topics.items())
    return not told and _is(clause, Kind.LASTING, Kind.EVENT) >= (
        _LIKELY if sensitive else _OF_THEIR_LIFE
    )


def _is(clause: Clause, *kinds: Kind) -> float:
    return sum(clause.kinds.get(kind, 0) for kind in kinds)


def _within(stretch: Range, place: Range) -> Range:
    return max(stretch[0], place[0]) - place[0], min(stretch[1], place[1]) - place[0]
