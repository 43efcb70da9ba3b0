"""Facts and their rungs, as plain values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from reticent.values.taxonomy import TYPES, Kind, Level, Topic

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]

AS_STATED, SPECIFIC, GENERAL, NOTHING = range(4)
WORTH_PROPOSING = 0.45
_TOPIC_OF_SUBJECT = {
    "health": Topic.HEALTH,
    "money": Topic.MONEY,
    "beliefs": Topic.BELIEF,
    "work": Topic.WORK,
    "family": Topic.PEOPLE,
}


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
    """One fact. `text` is worded as a memory, and is `standalone` unless it is a mere quotation.

    `said` is the stretch that it came from, followed in brackets by any words that it took from
    elsewhere in the message or from the assistant's question. `worth` is the probability that it
    is true and worth remembering, `doubt` that it holds a value which detection did not mark.
    `sensitivity` is the writer's opinion, which can make a fact more private and never less.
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
    sensitivity: Level = Level.PL1

    def said_again(self, repeat: "Statement") -> "Statement":
        """As worth remembering as the better of the two, and as private as either."""
        topics = {t: max(self.topics.get(t, 0), repeat.topics.get(t, 0)) for t in Topic}
        return replace(
            max(self, repeat, key=lambda statement: statement.worth),
            values=tuple({value.text: value for value in self.values + repeat.values}.values()),
            topics={topic: score for topic, score in topics.items() if score},
            doubt=max(self.doubt, repeat.doubt),
            sensitivity=max(self.sensitivity, repeat.sensitivity),
        )

    @property
    def topic(self) -> Topic | None:
        """The most private thing that it is about, if any."""
        likely = [(t.level, 0, score, t) for t, score in self.topics.items() if score >= 0.5]
        found = [(v.level, 1, v.confidence, TYPES[v.privacy_type].topic) for v in self.values]
        if likely or found:
            return max(likely + found)[-1]
        topic = _TOPIC_OF_SUBJECT.get(self.subject or "")
        return topic if topic and topic.level <= self.sensitivity else None

    @property
    def level(self) -> Level:
        topic = self.topic
        return max(
            [topic.level if topic else Level.PL1, self.sensitivity, *(v.level for v in self.values)]
        )


def stretch_of(said: str) -> str:
    """A statement's `said` as it stands in its message, without the words that it borrowed."""
    return (said.endswith("]") and said.rpartition(" [")[0]) or said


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
