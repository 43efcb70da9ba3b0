"""Giving a fact all that the detector found in its source stretch and in its own words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import regex

from reticent.extract.message import Passage, Said, Screened, overlap
from reticent.extract.writer import Range
from reticent.models.writer.words import WORD, forms_of
from reticent.values.findings import TAGGER, Analyse, Analysis, Clause, Span
from reticent.values.statements import Statement, Value
from reticent.values.taxonomy import Kind, Level, Topic
from reticent.values.text import HAN, language_of, terms

_MOSTLY = 0.7
_LEADING_PRONOUN = regex.compile(r"^(?:(?:[Mm]y|[Oo]ur|[Tt]heir|I|i) |我的?)(?=..)")
_Placed = TypeVar("_Placed", Span, Clause)


@dataclass(frozen=True, slots=True)
class Candidate:
    """A fact before detection. One that is only a quotation is not `standalone`."""

    start: int
    end: int
    text: str = field(repr=False)
    kind: Kind
    worth: float = 0.0
    subject: str | None = None
    sensitivity: Level = Level.PL1
    standalone: bool = True


def with_findings(said: Said, candidates: Sequence[Candidate], analyse: Analyse) -> list[Passage]:
    message = said.message
    stretches = [message.text[each.start : each.end] for each in candidates]
    # Where a stretch is a small part of its clause, the clause's topic may be a neighbour's.
    alone = [
        stretch
        for each, stretch in zip(candidates, stretches, strict=True)
        if any(
            not _is_mostly_in(clause, each) for clause in _touching(message.analysis.clauses, each)
        )
    ]
    texts = list(dict.fromkeys([*alone, *(each.text for each in candidates if each.standalone)]))
    analyses = dict(zip(texts, analyse(texts), strict=True))
    return [
        Passage(each.start, each.end, _statement(said, each, stretch, analyses))
        for each, stretch in zip(candidates, stretches, strict=True)
    ]


def _statement(
    said: Said, fact: Candidate, stretch: str, analyses: dict[str, Analysis]
) -> Statement:
    message, found = said.message, said.message.analysis
    around = _touching(found.clauses, fact)
    clauses = [clause for clause in around if _is_mostly_in(clause, fact)]
    values = [*_values(message.text, _touching(found.spans, fact))]
    taken = _taken(fact.text, stretch, said)
    for source, places in taken:
        values += _values(source.text, _at(source.analysis.spans, places))
    clauses += _at(said.question.analysis.clauses, taken[1][1])
    for text in (stretch, fact.text):
        clauses += analyses[text].clauses if text in analyses else ()
    if own := analyses.get(fact.text):
        # The words were no secret where they were said. The gate still holds them back.
        sure = (span for span in own.spans if span.level < Level.PL4 or span.rule != TAGGER)
        known = {term for value in values for term in terms(value.text)}
        values += [v for v in _values(fact.text, sure) if not known.issuperset(terms(v.text))]
    scores = {t: round(max((c.topics.get(t, 0) for c in clauses), default=0), 3) for t in Topic}
    borrowed = " ".join(source.text[a:b] for source, places in taken for a, b in places)
    return Statement(
        said=f"{stretch} [{borrowed}]" if borrowed else stretch,
        text=fact.text,
        language=language_of(fact.text),
        kind=fact.kind,
        worth=fact.worth,
        values=tuple({value.text: value for value in values}.values()),
        topics={topic: score for topic, score in scores.items() if score >= 0.01},
        doubt=round(max((d.confidence for d in _touching(found.doubts, fact)), default=0), 3),
        standalone=fact.standalone,
        checked=all(clause.checked for clause in around),
        subject=fact.subject,
        sensitivity=fact.sensitivity,
    )


def _taken(sentence: str, stretch: str, said: Said) -> list[tuple[Screened, list[Range]]]:
    """What a sentence takes from the rest of its message, and from the assistant's question."""
    wanted = set(terms(sentence)) - set(terms(stretch))
    wanted -= {term for word in WORD.findall(stretch) for term in _terms_of(word)}
    taken = []
    for source in (said.message, said.question):
        places: list[Range] = []
        for match in WORD.finditer(source.text) if wanted else ():
            start, end = match.start(), match.end() + bool(HAN.match(match[0]))
            if found := wanted.intersection(_terms_of(source.text[start:end])):
                wanted -= found
                joins = places and start <= places[-1][1] + 1
                places.append((places.pop()[0] if joins else start, end))
        taken.append((source, places))
    return taken


def _terms_of(word: str) -> set[str]:
    return {term for form in forms_of(word).values() for term in terms(form)}


def _values(text: str, spans: Iterable[Span]) -> Iterator[Value]:
    for span in spans:
        if value := _LEADING_PRONOUN.sub("", text[span.start : span.end]):
            yield Value(value, span.privacy_type, span.level, round(span.confidence, 3), span.rule)


def _touching(findings: Sequence[_Placed], fact: Candidate) -> list[_Placed]:
    return _at(findings, [(fact.start, fact.end)])


def _at(findings: Sequence[_Placed], places: Sequence[Range]) -> list[_Placed]:
    return [f for start, end in places for f in findings if f.start < end and start < f.end]


def _is_mostly_in(clause: Clause, fact: Candidate) -> bool:
    shared = overlap((clause.start, clause.end), (fact.start, fact.end))
    return shared >= _MOSTLY * (clause.end - clause.start)
