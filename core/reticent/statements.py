"""Facts and their rungs, as plain values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from reticent.taxonomy import TYPES, Kind, Level, Topic

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]

AS_STATED, SPECIFIC, GENERAL, NOTHING = range(4)
WORTH_PROPOSING = 0.7


@dataclass(frozen=True, slots=True)
class Value:
    """A private value, spelled as it stands in a statement."""

    text: str = field(repr=False)
    privacy_type: str
    level: Level
    confidence: float
    rule: str


@dataclass(frozen=True, slots=True)
class Statement:
    """One fact. `said` is the person's own words; `text` is the fact worded as a memory.

    `worth` is the probability that it is worth remembering, `doubt` that it holds a value which
    detection did not mark. `standalone` is false when it leans on the chat around it.

    Only a statement in which the picker found a memory has a `subject`. For an interest, `focus`
    is where in `said` the words stand that name it.
    """

    said: str = field(repr=False)
    text: str = field(repr=False)
    language: str
    kind: Kind
    worth: float
    values: tuple[Value, ...] = ()
    topics: Mapping[Topic, float] = field(default_factory=dict)
    doubt: float = 0.0
    standalone: bool = True
    checked: bool = True
    subject: str | None = None
    focus: tuple[int, int] | None = None

    def said_again(self, repeat: "Statement") -> "Statement":
        """As worth remembering as the better of the two, and as private as either."""
        topics = {t: max(self.topics.get(t, 0), repeat.topics.get(t, 0)) for t in Topic}
        return replace(
            max(self, repeat, key=lambda statement: (statement.is_picked, statement.worth)),
            values=tuple({value.text: value for value in self.values + repeat.values}.values()),
            topics={topic: score for topic, score in topics.items() if score},
            doubt=max(self.doubt, repeat.doubt),
        )

    @property
    def is_picked(self) -> bool:
        """By the picker, or by the person, who wrote it as a note."""
        return self.subject is not None or self.worth == 1

    @property
    def topic(self) -> Topic | None:
        """The most private thing that it is about, if any."""
        likely = [(t.level, 0, score, t) for t, score in self.topics.items() if score >= 0.5]
        found = [(v.level, 1, v.confidence, TYPES[v.privacy_type].topic) for v in self.values]
        return max(likely + found)[-1] if likely or found else None

    @property
    def level(self) -> Level:
        topic = self.topic
        return max([topic.level if topic else Level.PL1, *(v.level for v in self.values)])


@dataclass(frozen=True, slots=True)
class Rung:
    """One wording of a fact, at an abstraction level from `AS_STATED` to `GENERAL`.

    A `curated` rung is made wholly of Reticent's own words. `traits` names what it tells about
    who the person is, such as `region=north of England`, each with the bits that it gives away.
    """

    level: int
    text: str = field(repr=False)
    curated: bool = False
    traits: Mapping[str, float] = field(default_factory=dict, repr=False)
