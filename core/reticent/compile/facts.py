"""Splitting one analysed message into statements."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

import regex

from reticent.compile.commands import forget_subject, steers_a_model
from reticent.compile.wording import word
from reticent.findings import Analysis, Clause, Span
from reticent.statements import Statement, Value
from reticent.taxonomy import Kind, Level, Topic
from reticent.text import count_tokens, language_of, terms

_MEMORABLE = (Kind.LASTING, Kind.EVENT)
_KEPT = (*_MEMORABLE, Kind.INTEREST)
# The vault is generous: a clause is kept locally on far less evidence than a proposal needs.
_WORTH_KEEPING = 0.1
_LIKELY = 0.5
_LONG_TOKENS = {"en": 40, "zh": 50}
_LEANS_FORWARD = regex.compile(
    r"\W*(?:(?:and|but|so) )?(?:(?P<condition>if|when|whenever|unless|once|until|before|after|while)"
    r"|as|since|because|although|though|given|even|despite|being|having|with|for|in|on|at|during)\b"
    r"|(?P<condition>如果|要是|假如|万一|每当|一旦|只要|除非|当)|因为|由于|虽然|尽管|既然|作为|身为|鉴于"
    r"|考虑到|为了|对于|关于|至于|比起|除了|自从|无论|不管|(?P<condition>.*(?:的话|的时候|[时后前])，$)",
    regex.I,
)
_LEANS_BACK = regex.compile(
    r"(?:because|since|as|although|though|so)\b|(?:but|yet) (?!I\b|i\b|my\b|we\b)"
    r"|(?:\S+ ){1,5}(?:it|them|there|one)\b|(?:so )?that\b"
)
_OWN_SUBJECT = regex.compile(r"(?:但是?|不过|而且|另外|同时|还有)?我")
_FIRST_PERSON = regex.compile(r"\b(?:I|i|[Mm]y|me|[Ww]e|[Oo]ur)\b|我")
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
    for sentence in _sentences(text, analysis, withheld):
        whole = sum(sentence[1:], sentence[0])
        if steers_a_model(whole.said) or whole.kind_score(Kind.INJECTION) >= _LIKELY:
            continue
        judged = whole.kind_score(Kind.MEMORY_COMMAND) >= _LIKELY
        subject = forget_subject(whole.said, judged_a_command=judged)
        if subject is not None:
            if subject and not whole.withheld:
                found.forget_subjects.append(subject)
            continue
        for unit in _units(sentence):
            if not unit.withheld and _is_kept(unit, is_memory):
                found.passages.append(Passage(unit.start, unit.end, _statement(unit, is_memory)))
    return found


@dataclass(frozen=True, slots=True)
class _Unit:
    """Neighbouring clauses with all that was found in them."""

    text: str = field(repr=False)
    clauses: tuple[Clause, ...]
    spans: tuple[Span, ...]
    doubt: float
    withheld: bool

    def __add__(self, other: "_Unit") -> "_Unit":
        spans = tuple(dict.fromkeys(self.spans + other.spans))
        doubt, withheld = max(self.doubt, other.doubt), self.withheld or other.withheld
        return _Unit(self.text, self.clauses + other.clauses, spans, doubt, withheld)

    @property
    def start(self) -> int:
        return min([self.clauses[0].start, *(span.start for span in self.spans)])

    @property
    def end(self) -> int:
        return max([self.clauses[-1].end, *(span.end for span in self.spans)])

    @property
    def said(self) -> str:
        return self.text[self.start : self.end]

    @property
    def level(self) -> Level:
        topics = [topic.level for topic in Topic if self.topic_score(topic) >= _LIKELY]
        return max([Level.PL1, *topics, *(span.level for span in self.spans)])

    def kind_score(self, *kinds: Kind) -> float:
        weighted = [
            (sum(clause.kinds.get(kind, 0) for kind in kinds), clause.end - clause.start)
            for clause in self.clauses
        ]
        return sum(score * size for score, size in weighted) / sum(size for _, size in weighted)

    def topic_score(self, topic: Topic) -> float:
        return max(clause.topics.get(topic, 0) for clause in self.clauses)


def _sentences(
    text: str, analysis: Analysis, withheld: Sequence[tuple[int, int]]
) -> Iterator[list[_Unit]]:
    spans = _Sweep([(span.start, span.end) for span in analysis.spans])
    doubts = _Sweep([(doubt.start, doubt.end) for doubt in analysis.doubts])
    gaps = _Sweep(sorted(withheld))
    units: list[_Unit] = []
    for clause in analysis.clauses:
        inside = tuple(analysis.spans[i] for i in spans.touching(clause))
        doubt = max((analysis.doubts[i].confidence for i in doubts.touching(clause)), default=0)
        unit = _Unit(text, (clause,), inside, doubt, bool(gaps.touching(clause)))
        if units and inside and inside[0] in units[-1].spans:
            units[-1] += unit
        else:
            units.append(unit)
    for _, sentence in groupby(units, lambda unit: unit.clauses[0].sentence):
        yield list(sentence)


class _Sweep:
    """Matches sorted ranges to clauses in order, in time linear in both."""

    def __init__(self, ranges: Sequence[tuple[int, int]]) -> None:
        self._ranges, self._next = ranges, 0
        self._open: list[int] = []

    def touching(self, clause: Clause) -> list[int]:
        while self._next < len(self._ranges) and self._ranges[self._next][0] < clause.end:
            self._open.append(self._next)
            self._next += 1
        self._open = [i for i in self._open if self._ranges[i][1] > clause.start]
        return self._open


def _units(sentence: list[_Unit]) -> list[_Unit]:
    units = sentence[:1]
    for clause in sentence[1:]:
        if _belong_together(units[-1], clause):
            units[-1] += clause
        else:
            units.append(clause)
    return units


def _belong_together(before: _Unit, after: _Unit) -> bool:
    language, length = language_of(before.said + after.said), count_tokens(before.said)
    if length > 2 * _LONG_TOKENS[language]:
        return False
    opening = _LEANS_FORWARD.match(before.said) if len(before.clauses) == 1 else None
    if opening and language == "en" and not before.said.endswith(","):
        opening = None
    if opening and opening["condition"]:
        return True  # Without its condition the rest would say something else.
    if before.withheld or after.withheld:
        return False
    if (
        before.level == Level.PL1
        and length <= (2 if language == "en" else 4)
        and not _is_whole(before)
    ):
        return True
    if before.level != after.level:
        about_another = before.topic_score(Topic.PEOPLE) >= _LIKELY
        return about_another and not _FIRST_PERSON.search(after.said)
    memorable = [unit.kind_score(*_MEMORABLE) >= _LIKELY for unit in (before, after)]
    if memorable[0] != memorable[1]:
        return bool(opening) and memorable[1]
    if opening:
        return True
    if length + count_tokens(after.said) > _LONG_TOKENS[language]:
        return False
    if language == "zh":
        return not (_OWN_SUBJECT.match(after.said) and "我" in before.said)
    return bool(_LEANS_BACK.match(after.said)) or not _FIRST_PERSON.search(before.said)


def _is_whole(unit: _Unit) -> bool:
    return bool(_FIRST_PERSON.match(unit.said)) and unit.kind_score(*_MEMORABLE) >= _LIKELY


def _is_kept(unit: _Unit, is_memory: bool) -> bool:
    if not terms(unit.said):
        return False
    unchecked = not all(clause.checked for clause in unit.clauses)
    private = unit.level > Level.PL1
    return is_memory or unchecked or private or unit.kind_score(*_KEPT) >= _WORTH_KEEPING


def _statement(unit: _Unit, is_memory: bool) -> Statement:
    kind = max(_KEPT, key=unit.kind_score)
    worth = unit.kind_score(*(_MEMORABLE if kind in _MEMORABLE else [kind]))
    if is_memory:
        kind, worth = kind if kind in _MEMORABLE else Kind.LASTING, 1.0
    values = {
        text: Value(text, span.privacy_type, span.level, round(span.confidence, 3), span.rule)
        for span in unit.spans
        if (text := _LEADING_PRONOUN.sub("", unit.text[span.start : span.end]))
    }
    worded_as = kind if worth >= _LIKELY else Kind.REQUEST
    wording = word(unit.said, worded_as, list(values), is_memory=is_memory)
    scores = {topic: round(unit.topic_score(topic), 3) for topic in Topic}
    return Statement(
        said=unit.said,
        text=wording.text,
        language=language_of(unit.said),
        kind=kind,
        worth=round(worth, 3),
        values=tuple(values.values()),
        topics={topic: score for topic, score in scores.items() if score >= 0.01},
        doubt=round(unit.doubt, 3),
        standalone=wording.standalone,
        checked=all(clause.checked for clause in unit.clauses),
    )
