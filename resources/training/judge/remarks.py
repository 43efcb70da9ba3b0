"""The judge's labelled remarks: its own, and those that the picker's sentences hold."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from reticent.detect.judge import REASONS
from training.picker.sentences import Sentence, text_of

REMARKS = Path(__file__).parent.parent / "remarks"
_REASONS = dict(zip("KEPTDFN", REASONS, strict=True))
_GOOD = ("lasting", "event")
_HELD_OUT_ONE_IN = 16


class Remark(NamedTuple):
    text: str
    good: bool
    reason: str | None = None


def parse(line: str) -> Remark:
    """Raises ValueError if the line breaks the format in remarks/README.md."""
    letter, _, text = line.partition(" ")
    if letter not in _REASONS or not text.strip():
        raise ValueError("no label or no text")
    return Remark(text.strip(), _REASONS[letter] in _GOOD, _REASONS[letter])


def is_held_out(remark: Remark) -> bool:
    return zlib.crc32(remark.text.encode()) % _HELD_OUT_ONE_IN == 0


def remarks_in(sentence: Sentence) -> Iterator[Remark]:
    """Its lasting facts, or the whole of a sentence in which no fact is marked.

    Its events are left out, because the picker's labels allow many that soon pass.
    """
    if all(stretch.role in ("nothing", "interest") for stretch in sentence):
        yield Remark(text_of(sentence), good=False)
    else:
        yield from (Remark(s.text, True, s.role) for s in sentence if s.role == "lasting")
