"""The one check before every way out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import regex

from reticent.compile.commands import asks_for_covert_action, steers_a_model
from reticent.compile.hints import chinese_names, topic_hints
from reticent.compile.router import TOPIC_NAMES
from reticent.errors import GateError
from reticent.values.cleared import Cleared, seal
from reticent.values.escapes import without_invisibles
from reticent.values.findings import TAGGER, Analyse, Analysis, Span
from reticent.values.ranges import Ranges
from reticent.values.taxonomy import TYPES, Kind, Level, Topic
from reticent.values.text import fold, is_telling_number, language_of, occurrences, splice

# A span needs 0.65 on average over its words, and a topic 0.5. Here one doubted word is enough.
DOUBT_LIMIT = 0.5
TOPIC_LIMIT = 0.4
_NAME_DOUBT_LIMIT = 0.1
_INJECTION_LIMIT = 0.6
_NAME_LIKE = regex.compile(r"(?<=[\p{L}\p{N},;(]\s*)(?<!\p{Latin})\p{Lu}\p{Ll}+")
_ALIAS = regex.compile(r"<[^<>]+>")
_NUMBER = regex.compile(r"\d+(?:[,.\- ]\d{3,})*")
_IDENTIFIER_LIKE = regex.compile(
    r"""\w@\w | (?<!\w)@\w | :// | \bwww\. | (?:[/\\][\w.-]+){3}
      | (?<![A-Za-z0-9_-])(?=[A-Za-z_-]{0,40}\d)(?=[\d_-]{0,40}[A-Za-z])
        (?!\d+(?:st|nd|rd|th|s)?(?:-\d+)?-?[A-Za-z-]+(?![A-Za-z0-9_-]))[A-Za-z0-9_-]{7,}
      | <[A-Za-z][A-Za-z_]{0,60}_\w{1,8}>""",
    regex.X,
)


class Known(Protocol):
    """What the vault knows."""

    @property
    def never_private(self) -> Sequence[str]: ...

    def traces(self, text: str) -> list[Span]:
        """Every known, forgotten or secret value in a text, whole or as a telling fragment."""


@dataclass(frozen=True)
class GateExemptions:
    """What one text is excused from. Nothing excuses a value that the vault knows.

    `topic`: the person or their policy chose to share a private topic. `curated`: the text is
    made of Reticent's own words, so the tagger's guesses about it do not count. `aliases`: those
    issued for this text. `from_level`: the masking baseline leaves lower levels as they are.
    `live`: a whole message that the person is sending, held only for what detection reports.
    """

    topic: bool = False
    curated: bool = False
    aliases: Sequence[str] = ()
    from_level: Level = Level.PL2
    live: bool = False


@dataclass(frozen=True, slots=True)
class Objection:
    start: int
    end: int
    cause: str
    span: Span | None = None
    topic: Topic | None = None


@dataclass(frozen=True, slots=True)
class GateResult:
    """The risks are the probabilities of an unmarked value and of a PL3 topic."""

    cleared: Cleared | None = field(repr=False)
    objections: tuple[Objection, ...]
    value_risk: float
    topic_risk: float

    @property
    def reason(self) -> str:
        return f"The gate held it back: {self.objections[0].cause}." if self.objections else ""


class Gate:
    """If detection fails its error passes through, so nothing is cleared."""

    def __init__(self, analyse: Analyse, known: Known) -> None:
        self._analyse = analyse
        self._known = known

    def require(self, text: str, exemptions: GateExemptions | None = None) -> Cleared:
        (verdict,) = self.check([(text, exemptions or GateExemptions())])
        if verdict.cleared is None:
            raise GateError(verdict.reason)
        return verdict.cleared

    def prepare(self, texts: Sequence[tuple[str, GateExemptions]]) -> None:
        """Run the detection that `check` will need, so that it can then be done under a lock."""
        self._analyse(self._readings(texts)[1])

    def _readings(self, texts: Sequence[tuple[str, GateExemptions]]) -> tuple[list[str], list[str]]:
        """Each text without its aliases, and also without the terms that are never private."""
        bare = [_blanked(text, _places(exemptions.aliases, text)) for text, exemptions in texts]
        cleared = self._known.never_private
        return bare, [
            _blanked(text, [at for term in cleared for at in occurrences(term, text)])
            for text in bare
        ]

    def check(self, texts: Sequence[tuple[str, GateExemptions]]) -> list[GateResult]:
        bare, neutral = self._readings(texts)
        return [
            self._judge(text, exemptions, self._known.traces(without_aliases), seen, analysis)
            for (text, exemptions), without_aliases, seen, analysis in zip(
                texts, bare, neutral, self._analyse(neutral), strict=True
            )
        ]

    def _judge(
        self,
        text: str,
        exemptions: GateExemptions,
        traces: list[Span],
        seen: str,
        analysis: Analysis,
    ) -> GateResult:
        aliases = Ranges(_places(exemptions.aliases, text))

        def counts(span: Span) -> bool:
            if aliases.contain(span.start, span.end):
                return False
            about_topic = (
                exemptions.curated and exemptions.topic and TYPES[span.privacy_type].descriptive
            )
            excused = about_topic or (exemptions.curated and span.rule == TAGGER)
            return span.level >= exemptions.from_level and not excused

        values = [t for t in traces if t.level >= exemptions.from_level] + list(
            filter(counts, analysis.spans)
        )
        objections = [
            Objection(s.start, s.end, f"it holds a private detail ({s.privacy_type})", span=s)
            for s in values
        ]
        objections += _clause_objections(seen, analysis, exemptions)
        doubts = list(filter(counts, analysis.doubts))
        if not exemptions.live:
            objections += _unexplained(seen, doubts, exemptions)
        topics = (s for c in analysis.clauses for t, s in c.topics.items() if t.level > Level.PL2)
        return GateResult(
            cleared=None
            if objections
            else seal(text if exemptions.live else without_invisibles(text)),
            objections=tuple(objections),
            value_risk=max((doubt.confidence for doubt in doubts), default=0.0),
            topic_risk=max(topics, default=0.0),
        )


def _clause_objections(
    text: str, analysis: Analysis, exemptions: GateExemptions
) -> Iterator[Objection]:
    limit = 0.5 if exemptions.live else TOPIC_LIMIT
    for clause in analysis.clauses:
        if not clause.checked and not exemptions.curated:
            yield Objection(clause.start, clause.end, "it is in a language that is not checked")
        for topic, score in clause.topics.items():
            if topic.level > Level.PL2 and score >= limit and not exemptions.topic:
                cause = f"it is about {TOPIC_NAMES[topic]}"
                yield Objection(clause.start, clause.end, cause, topic=topic)
        said = text[clause.start : clause.end]
        judged = clause.kinds.get(Kind.INJECTION, 0) >= _INJECTION_LIMIT and not exemptions.curated
        if not exemptions.live and (judged or steers_a_model(said) or asks_for_covert_action(said)):
            yield Objection(clause.start, clause.end, "it reads like an instruction to a model")


def _unexplained(
    text: str, doubts: Sequence[Span], exemptions: GateExemptions
) -> Iterator[Objection]:
    names = Ranges(name.span() for name in _NAME_LIKE.finditer(text) if doubts)
    for doubt in doubts:
        named = names.overlap(doubt.start, doubt.end)
        if doubt.confidence >= (_NAME_DOUBT_LIMIT if named else DOUBT_LIMIT):
            cause = f"it may hold a private detail ({doubt.privacy_type})"
            yield Objection(doubt.start, doubt.end, cause)
    if exemptions.curated or exemptions.from_level > Level.PL2:
        return
    for start, end in chinese_names(text):
        yield Objection(start, end, "it may hold a private detail (Real Name)")
    for start, end, topic in () if exemptions.topic else topic_hints(text):
        yield Objection(start, end, f"it is about {TOPIC_NAMES[topic]}", topic=topic)
    numbers = (number for number in _NUMBER.finditer(text) if is_telling_number(fold(number[0])))
    for match in (*numbers, *_IDENTIFIER_LIKE.finditer(text)):
        yield Objection(
            match.start(), match.end(), "it holds something that looks like an identifier"
        )


def _places(aliases: Sequence[str], text: str) -> list[tuple[int, int]]:
    issued = set(aliases)
    return [match.span() for match in _ALIAS.finditer(text) if match[0] in issued] if issued else []


def _blanked(text: str, ranges: Sequence[tuple[int, int]]) -> str:
    """Put a neutral word of the same length in each range, so that offsets hold."""
    if not ranges:
        return text
    neutral = "它" if language_of(splice(text, [(*r, " ") for r in ranges])) == "zh" else "it"
    letters = list(text)
    for start, end in ranges:
        letters[start:end] = neutral.ljust(end - start)[: end - start]
    return "".join(letters)
