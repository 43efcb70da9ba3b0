"""What a writer is given and what it gives back. Offsets are code points of the turn's text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from reticent.values.taxonomy import Level

Range = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Turn:
    """A message with its secrets blanked, after the end of the assistant's `question`.

    `pretending` says that a role play or a run of translations is under way.
    """

    text: str = field(repr=False)
    question: str = field(default="", repr=False)
    pretending: bool = False


@dataclass(frozen=True, slots=True)
class Draft:
    """One way to write the facts of a stretch, with the writer's own probability for it."""

    sentences: tuple[str, ...] = field(repr=False)
    likelihood: float = 1.0


class Stretch(NamedTuple):
    """Words that state a fact, with the `likelihood` that they do."""

    start: int
    end: int
    likelihood: float
    drafts: tuple[Draft, ...]


class Writing(NamedTuple):
    """`topics` are the pastimes that the message only asks about."""

    stretches: tuple[Stretch, ...] = ()
    topics: tuple[Range, ...] = ()
    pretends_on: bool = False


@dataclass(frozen=True, slots=True)
class Judgement:
    """What a sentence is, read beside the message that it is said to come from.

    `said` is the probability that the message says it, of the person and with this polarity.
    `lasting` is that it is no mere event, and `privacy` that it is of each level or above.
    A sentence `restates` its stretch if it only turns the person's "I ..." into a memory.
    """

    said: float
    lasting: float
    privacy: dict[Level, float]
    subject: str
    restates: bool = False


class Writer(Protocol):
    """Its sentences are untrusted: each one is checked before it becomes a fact."""

    def write(self, turn: Turn) -> Writing: ...


class Checker(Protocol):
    @property
    def closed_list(self) -> frozenset[str]:
        """The words that a sentence may hold although its source does not."""

    def judge(self, turn: Turn, sentences: Sequence[tuple[str, Range]]) -> list[Judgement]: ...

    def confidence(self, stretch: Stretch, draft: Draft, judgement: Judgement) -> float:
        """The probability that a sentence is a true and well-formed fact."""


class WriterModel(Checker, Protocol):
    """A writer that is also the check on itself, and on any other."""

    @property
    def version(self) -> str:
        """Messages that a writer of another version read can be read again."""

    def write(self, turn: Turn, *, drafting: bool = True) -> Writing:
        """Without `drafting` it finds only the topics, and whether a pretence goes on."""
