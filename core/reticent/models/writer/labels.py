"""The classes that the writer's heads tell apart, in the order of their outputs."""

from enum import IntEnum

from reticent.values.taxonomy import HARMLESS_SUBJECTS, Level

LEVELS = (Level.PL1, Level.PL2, Level.PL3)
SUBJECTS = (*HARMLESS_SUBJECTS, "work", "family", "health", "money", "beliefs", "identity")


class Tag(IntEnum):
    """What a word of the message is part of."""

    NOTHING = 0
    FACT_START = 1
    FACT = 2
    TOPIC = 3


class Support(IntEnum):
    """What the message makes of a written sentence."""

    NOT_SAID = 0
    EVENT = 1
    LASTING = 2
