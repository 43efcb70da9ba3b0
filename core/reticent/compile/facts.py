"""Splitting one analysed message into statements."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import regex

from reticent.compile.commands import Remember, memory_requests, steers_a_model
from reticent.compile.grouping import group
from reticent.compile.units import LIKELY, MEMORABLE, Unit, sentences
from reticent.compile.wording import word
from reticent.compile.worth import worth_of
from reticent.findings import Analysis, Pick
from reticent.statements import Statement, Value
from reticent.taxonomy import Kind, Level, Topic
from reticent.text import language_of, terms

# The vault is generous: a clause is kept locally on far less evidence than a proposal needs.
_WORTH_KEEPING = 0.05
_WORTH_REWORDING = 0.35
_TERMS_A_WORD = {"en": 1, "zh": 2}
_FEW_WORDS = 3
_WORDS_OF_A_REMAINDER = 4
_DETAIL = regex.compile(r"[“‘《「]|\s['\"]\w|(?<=[\p{L},] ?)(?<!\p{Latin})\p{Lu}\p{Latin}|\d")
_OWN = regex.compile(r"\b(?:[Mm]y|[Oo]ur)\b|(?<![帮给替])我|[改换][为成]")
_LEADING_PRONOUN = regex.compile(r"^(?:(?:[Mm]y|[Oo]ur|I|i) |我的?)(?=..)")


@dataclass(frozen=True, slots=True)
class Passage:
    """A statement, and where the message says it."""

    start: int
    end: int
    statement: Statement


@dataclass(slots=True)
class Extraction:
    passages: list[Passage] = field(default_factory=list)


def extract(
    text: str,
    analysis: Analysis,
    withheld: Sequence[tuple[int, int]] = (),
    *,
    is_memory: bool = False,
) -> Extraction:
    """A clause that touches a `withheld` range is left out whole, so that no fact has a hole."""
    found = Extraction()
    for sentence in sentences(text, analysis, withheld):
        whole = sum(sentence[1:], sentence[0])
        if steers_a_model(whole.said) or whole.kind_score(Kind.INJECTION) >= LIKELY:
            continue
        requests = memory_requests(whole.said)
        for request in requests:
            if isinstance(request, Remember):
                kept = [unit for unit in sentence if not unit.withheld]
                found.passages += _remembered(kept, whole.start, request)
        if requests or (whole.kind_score(Kind.MEMORY_COMMAND) >= LIKELY and not is_memory):
            continue
        for unit in group(sentence):
            if not unit.withheld and _is_kept(unit, is_memory, whole.memory is not None):
                found.passages.append(Passage(unit.start, unit.end, _statement(unit, is_memory)))
    return found


def _remembered(sentence: list[Unit], offset: int, request: Remember) -> list[Passage]:
    """What the person asks to have remembered is as sure as a note."""
    start, end = offset + request.start, offset + request.end
    units = [
        replace(
            unit,
            clauses=tuple(replace(c, start=max(c.start, start), end=min(c.end, end)) for c in held),
            spans=tuple(span for span in unit.spans if span.overlaps(start, end)),
            picks=(),
        )
        for unit in sentence
        if (held := [c for c in unit.clauses if c.start < end and start < c.end])
    ]
    grouped = group(units) if units else []
    return [Passage(unit.start, unit.end, _statement(unit, True)) for unit in grouped]


def _is_kept(unit: Unit, is_memory: bool, beside_a_memory: bool) -> bool:
    if not terms(unit.said):
        return False
    unchecked = not all(clause.checked for clause in unit.clauses)
    if is_memory or unchecked or unit.spans or unit.level > Level.PL2 or _pick_of(unit):
        return True
    substance = len(terms(unit.said)) / _TERMS_A_WORD[language_of(unit.said)]
    worth = unit.worth + unit.kind_score(Kind.INTEREST)
    if beside_a_memory and substance < _WORDS_OF_A_REMAINDER:
        return False
    if unit.level > Level.PL1 or worth >= (_WORTH_KEEPING if substance >= _FEW_WORDS else LIKELY):
        return True
    # A request that names something in the person's life is the only record of that detail.
    detailed = _DETAIL.search(unit.said) and _OWN.search(unit.said)
    return bool(detailed) and unit.kind_score(Kind.IMPERSONAL) < LIKELY


def _pick_of(unit: Unit) -> Pick | None:
    """The memory that the unit holds whole, or else the strongest interest in it."""
    held = [pick for pick in unit.picks if unit.start <= pick.start and pick.end <= unit.end]
    return max(held, key=lambda p: (p.kind is not Kind.INTEREST, p.worth), default=None)


def _statement(unit: Unit, is_memory: bool) -> Statement:
    kind, worth, pick = max(MEMORABLE, key=unit.kind_score), unit.worth, _pick_of(unit)
    focus = None
    if pick:
        kind, worth = pick.kind, max(worth, pick.worth)
        if kind is Kind.INTEREST:
            focus = pick.start - unit.start, pick.end - unit.start
    elif (interest := unit.kind_score(Kind.INTEREST)) > worth:
        kind, worth = Kind.INTEREST, interest
    if is_memory:
        kind, worth, focus = kind if kind in MEMORABLE else Kind.LASTING, 1.0, None
    values = {
        text: Value(text, span.privacy_type, span.level, round(span.confidence, 3), span.rule)
        for span in unit.spans
        if (text := _LEADING_PRONOUN.sub("", unit.text[span.start : span.end]))
    }
    worded_as = kind if worth >= _WORTH_REWORDING else Kind.REQUEST
    checked = all(clause.checked for clause in unit.clauses)
    wording = word(unit.said, worded_as, list(values), is_memory=is_memory)
    scores = {topic: round(unit.topic_score(topic), 3) for topic in Topic}
    statement = Statement(
        said=unit.said,
        text=wording.text if checked else unit.said,
        language=language_of(unit.said),
        kind=kind,
        worth=1.0 if is_memory else _below_one(worth),
        values=tuple(values.values()),
        topics={topic: score for topic, score in scores.items() if score >= 0.01},
        doubt=round(unit.doubt, 3),
        standalone=wording.standalone,
        checked=checked,
        subject=pick.subject if pick else None,
        focus=focus,
    )
    if pick is None or focus or is_memory or statement.values:
        return statement
    return replace(statement, worth=_below_one(worth_of(statement, pick, unit.kind_score(kind))))


def _below_one(worth: float) -> float:
    """Only a note, which was written to be remembered, is worth 1."""
    return min(round(worth, 3), 0.999)
