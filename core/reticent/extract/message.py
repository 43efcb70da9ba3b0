"""A message as extraction takes it in, and the facts that it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

import regex

from reticent.extract.writer import Range
from reticent.values.findings import Analysis
from reticent.values.statements import Statement
from reticent.values.text import splice, terms

_LAST_PAUSE = regex.compile(r"(?r), | ?[—–(（] ?")
_SPARED_TERMS = 4
_QUESTION_LENGTH = 220
_SHORT_ANSWER = 60
_UP_TO_A_QUESTION = regex.compile(r"(?s).*[?？]")
_SENTENCE_START = regex.compile(r"(?<=[.!?:] |[。！？\n])\S")


@dataclass(frozen=True, slots=True)
class Screened:
    """A text with its analysis. No writer sees the `withheld` ranges, or their clauses."""

    text: str = field(default="", repr=False)
    analysis: Analysis = field(default_factory=lambda: Analysis((), (), ()))
    withheld: Sequence[Range] = ()

    def hidden(self) -> list[Range]:
        """In "I booked the inn, using code X", only the part after the comma has to go."""
        covered = {position for start, end in self.withheld for position in range(start, end)}
        hidden = list(self.withheld)
        for clause in self.analysis.clauses if covered else ():
            first = next((at for at in range(clause.start, clause.end) if at in covered), None)
            if first is not None:
                pause = _LAST_PAUSE.search(self.text, clause.start, first)
                kept = terms(self.text[clause.start : pause.start()]) if pause else []
                start = pause.start() if pause and len(kept) >= _SPARED_TERMS else clause.start
                hidden.append((start, clause.end))
        return hidden


@dataclass(frozen=True, slots=True)
class Said:
    """A message in its conversation. `pretending` is None if it follows the one before it."""

    message: Screened
    question: Screened = field(default_factory=Screened)
    said_at: datetime | None = None
    is_memory: bool = False
    pretending: bool | None = False


@dataclass(frozen=True, slots=True)
class Passage:
    """A statement, and where the message says it."""

    start: int
    end: int
    statement: Statement


@dataclass(frozen=True, slots=True)
class Extraction:
    passages: Sequence[Passage] = ()
    pretends_on: bool = False


def question_for(message: str, assistants_turn: str) -> str:
    """The part of the assistant's turn that a message may lean on."""
    asking = _UP_TO_A_QUESTION.match(assistants_turn)
    if not asking and len(message) > _SHORT_ANSWER:
        return ""
    turn = asking[0] if asking else assistants_turn
    reach = _QUESTION_LENGTH if turn.isascii() else _QUESTION_LENGTH // 2
    if len(turn) <= reach:
        return turn.strip()
    start = _SENTENCE_START.search(turn, len(turn) - reach)
    return turn[start.start() if start else -reach :].strip()


def blanked(text: str, ranges: Sequence[Range]) -> str:
    """A line break and spaces stand for each range, so that offsets hold."""
    merged: list[Range] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1]:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return splice(text, [(a, b, "\n".ljust(b - a)) for a, b in merged if a < b])


def overlap(one: Range, other: Range) -> int:
    return max(min(one[1], other[1]) - max(one[0], other[0]), 0)
