"""Splitting one analysed message into statements."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import regex

from reticent.compile.commands import forget_subject, steers_a_model
from reticent.compile.grouping import group
from reticent.compile.units import LIKELY, MEMORABLE, Unit, sentences
from reticent.compile.wording import word
from reticent.findings import Analysis
from reticent.statements import Statement, Value
from reticent.taxonomy import Kind, Level, Topic
from reticent.text import language_of, terms

# The vault is generous: a clause is kept locally on far less evidence than a proposal needs.
_WORTH_KEEPING = 0.05
_WORTH_REWORDING = 0.35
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
    forget_subjects: list[str] = field(default_factory=list, repr=False)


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
        judged = whole.kind_score(Kind.MEMORY_COMMAND) >= LIKELY
        subject = forget_subject(whole.said, judged_a_command=judged)
        if subject is not None:
            if subject and not whole.withheld:
                found.forget_subjects.append(subject)
            continue
        for unit in group(sentence):
            if not unit.withheld and _is_kept(unit, is_memory):
                found.passages.append(Passage(unit.start, unit.end, _statement(unit, is_memory)))
    return found


def _is_kept(unit: Unit, is_memory: bool) -> bool:
    if not terms(unit.said):
        return False
    unchecked = not all(clause.checked for clause in unit.clauses)
    private = unit.level > Level.PL1
    if is_memory or unchecked or private:
        return True
    if unit.worth + unit.kind_score(Kind.INTEREST) >= _WORTH_KEEPING:
        return True
    # A request that names something in the person's life is the only record of that detail.
    detailed = _DETAIL.search(unit.said) and _OWN.search(unit.said)
    return bool(detailed) and unit.kind_score(Kind.IMPERSONAL) < LIKELY


def _statement(unit: Unit, is_memory: bool) -> Statement:
    kind, worth = max(MEMORABLE, key=unit.kind_score), unit.worth
    if (interest := unit.kind_score(Kind.INTEREST)) > worth:
        kind, worth = Kind.INTEREST, interest
    if is_memory:
        kind, worth = kind if kind in MEMORABLE else Kind.LASTING, 1.0
    values = {
        text: Value(text, span.privacy_type, span.level, round(span.confidence, 3), span.rule)
        for span in unit.spans
        if (text := _LEADING_PRONOUN.sub("", unit.text[span.start : span.end]))
    }
    worded_as = kind if worth >= _WORTH_REWORDING else Kind.REQUEST
    checked = all(clause.checked for clause in unit.clauses)
    wording = word(unit.said, worded_as, list(values), is_memory=is_memory)
    scores = {topic: round(unit.topic_score(topic), 3) for topic in Topic}
    return Statement(
        said=unit.said,
        text=wording.text if checked else unit.said,
        language=language_of(unit.said),
        kind=kind,
        worth=round(worth, 3) if is_memory else min(round(worth, 3), 0.999),
        values=tuple(values.values()),
        topics={topic: score for topic, score in scores.items() if score >= 0.01},
        doubt=round(unit.doubt, 3),
        standalone=wording.standalone,
        checked=checked,
    )
