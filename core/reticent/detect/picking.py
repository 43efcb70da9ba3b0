"""Adding the picker's memories to an analysis, whose clauses are cut to fit them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import regex

from reticent.detect.decode import judge_clause
from reticent.detect.judge import shipped_judge
from reticent.detect.picker import shipped_picker
from reticent.detect.tagger import Reading
from reticent.findings import Analysis, Clause, Pick
from reticent.taxonomy import Kind, Level
from reticent.text import count_tokens

_PERSONAL = (Kind.LASTING, Kind.EVENT, Kind.INTEREST)
# The picker costs as much as the tagger, so it reads only what the tagger leaves a chance.
_LEAST_PROMISE = 0.02
_LIKELY = 0.5
_LEAST_WORTH = 0.4
_WORTH_A_SECOND_LOOK = 0.7
_WORTH_JUDGING = 0.3
_MOST_TOKENS = 60
_LONGEST_SENTENCE = 1500
_CLOSING_MARKS = regex.compile(r"""[\p{Po}\p{Pe}\p{Pf}]*""")
_CONTENT = regex.compile(r"[\p{L}\p{N}]")


def with_picks(text: str, reading: Reading, analysis: Analysis) -> Analysis:
    secrets = [s for s in analysis.spans if s.level is Level.PL4] + analysis.suspected_secrets
    starts = [clause.start for clause in analysis.clauses]
    # These are dropped whole, in case detection found only a part of the secret.
    doomed = {
        clause.start
        for secret in secrets
        for clause in analysis.clauses[
            max(bisect_right(starts, secret.start) - 1, 0) : bisect_left(starts, secret.end)
        ]
    }
    picks: list[Pick] = []
    clauses: list[Clause] = []
    for _, run in groupby(analysis.clauses, lambda clause: clause.sentence):
        sentence = list(run)
        found = _picks(text, sentence, doomed)
        memories = [pick for pick in found if pick.kind is not Kind.INTEREST]
        picks += found
        clauses += [part for clause in sentence for part in _cut(text, reading, clause, memories)]
    return replace(analysis, clauses=tuple(clauses), picks=tuple(picks))


def _picks(text: str, sentence: Sequence[Clause], doomed: set[int]) -> list[Pick]:
    start, end = sentence[0].start, sentence[-1].end
    usable = [clause for clause in sentence if clause.start not in doomed and _is_usable(clause)]
    promise = max((sum(clause.kinds[kind] for kind in _PERSONAL) for clause in usable), default=0)
    if promise < _LEAST_PROMISE or end - start > _LONGEST_SENTENCE:
        return []
    off_limits = [(clause.start, clause.end) for clause in sentence if clause not in usable]
    found, whole = shipped_picker().pick(text, start, end, off_limits)
    picks = list(_judged(text, found, off_limits))
    # The picker can lose a plain statement among its neighbours, and find it when it stands alone.
    for clause in usable if len(sentence) > 1 else ():
        passed_over = not any(clause.start < p.end and p.start < clause.end for p in picks)
        if passed_over and clause.kinds[Kind.LASTING] >= _WORTH_A_SECOND_LOOK:
            alone = shipped_picker().pick(text, clause.start, clause.end)
            picks += list(_judged(text, alone.picks)) or _if_good(text, alone.whole)
    if not off_limits and _may_be_better_whole(sentence, picks, whole):
        picks = _if_good(text, whole) or picks
    return sorted(picks, key=lambda pick: pick.start)


def _judged(
    text: str, picks: Sequence[Pick], off_limits: Sequence[tuple[int, int]] = ()
) -> Iterator[Pick]:
    for pick in picks:
        crosses = any(low < pick.end and pick.start < high for low, high in off_limits)
        if pick.worth >= _LEAST_WORTH and not crosses:
            yield pick if pick.kind is Kind.INTEREST else _with_merit(text, pick)


def _may_be_better_whole(sentence: Sequence[Clause], picks: Sequence[Pick], whole: Pick) -> bool:
    """The picker may have cut a memory short, or passed over one that the tagger sees."""
    memories = [pick for pick in picks if pick.kind is not Kind.INTEREST]
    if any(
        pick.merit >= _LIKELY or pick.end - pick.start >= whole.end - whole.start - 1
        for pick in memories
    ):
        return False
    memorable = max(clause.kinds[Kind.LASTING] + clause.kinds[Kind.EVENT] for clause in sentence)
    return bool(memories) or memorable >= _WORTH_JUDGING


def _if_good(text: str, pick: Pick) -> list[Pick]:
    if pick.risk >= _LIKELY or count_tokens(text[pick.start : pick.end]) > _MOST_TOKENS:
        return []
    judged = _with_merit(text, pick)
    return [judged] if judged.merit >= _LIKELY else []


def _with_merit(text: str, pick: Pick) -> Pick:
    return replace(pick, merit=shipped_judge().merit(text[pick.start : pick.end]))


def _is_usable(clause: Clause) -> bool:
    harm = max(score for topic, score in clause.topics.items() if topic.level > Level.PL2)
    return clause.checked and harm < _LIKELY


def _cut(text: str, reading: Reading, clause: Clause, picks: Sequence[Pick]) -> Iterator[Clause]:
    places = {clause.start, clause.end}
    for pick in picks:
        if _CONTENT.search(text, clause.start, pick.start) and pick.start < clause.end:
            places.add(pick.start)
        if _CONTENT.search(text, pick.end, clause.end) and pick.end > clause.start:
            closing = _CLOSING_MARKS.match(text, pick.end)
            places.add(closing.end() if closing else pick.end)
    if len(places) == 2:
        yield clause
        return
    for start, end in pairwise(sorted(places)):
        part = text[start:end]
        if _CONTENT.search(part):
            start, end = start + len(part) - len(part.lstrip()), start + len(part.rstrip())
            yield judge_clause(reading, start, end, clause.sentence, clause.checked)
