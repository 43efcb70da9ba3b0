"""What detection says about a text. Offsets are code points, and no value is held here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from reticent.values.taxonomy import TYPES, Kind, Level, Topic

TAGGER = "tagger"
_SECRET_DOUBT = 0.3


@dataclass(frozen=True, slots=True)
class Span:
    """A private value. `rule` names what found it: `TAGGER`, or a rule in a few plain words."""

    start: int
    end: int
    privacy_type: str
    level: Level
    confidence: float
    rule: str

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


@dataclass(frozen=True, slots=True)
class Clause:
    """One clause with the probability of each kind and each topic.

    `sentence` counts sentences from the start of the text. A clause is not `checked` when it is
    in a language that the model was not trained for.
    """

    start: int
    end: int
    sentence: int
    kinds: Mapping[Kind, float]
    topics: Mapping[Topic, float]
    checked: bool = True


@dataclass(frozen=True, slots=True)
class Analysis:
    """Sorted, disjoint `spans`; `doubts` are stretches that scored too low to be spans."""

    spans: tuple[Span, ...]
    doubts: tuple[Span, ...]
    clauses: tuple[Clause, ...]

    @property
    def checked(self) -> bool:
        return all(clause.checked for clause in self.clauses)

    @property
    def suspected_secrets(self) -> list[Span]:
        """A secret that is stored cannot be taken back, so for these a doubt is enough."""
        return [
            doubt
            for doubt in self.doubts
            if doubt.level is Level.PL4
            and doubt.confidence >= _SECRET_DOUBT
            and not TYPES[doubt.privacy_type].descriptive
        ]


Analyse = Callable[[Sequence[str]], list[Analysis]]
