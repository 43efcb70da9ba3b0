"""Reading the picker's sentences, whose format sentences/README.md describes."""

import re
import zlib
from pathlib import Path
from typing import NamedTuple

from reticent.taxonomy import HARMLESS_SUBJECTS

SENTENCES = Path(__file__).parent.parent / "sentences"
_ROLES = {"K": "lasting", "E": "event", "I": "interest", "W": "identifying", "H": "harmful"}
_SHORT_NAMES = {
    "answers": "style of answers",
    "film": "film and stage",
    "crafts": "art and crafts",
    "garden": "gardening",
    "tech": "technology",
    "social": "social life",
}
_MARK = re.compile(r"«([KEIWH])(?: ([a-z]+))?\|([^«»]+)»")
_HELD_OUT_ONE_IN = 25


class Stretch(NamedTuple):
    text: str
    role: str = "nothing"
    subject: str | None = None


Sentence = tuple[Stretch, ...]


def text_of(sentence: Sentence) -> str:
    return "".join(stretch.text for stretch in sentence)


def is_held_out(sentence: Sentence) -> bool:
    return zlib.crc32(text_of(sentence).encode()) % _HELD_OUT_ONE_IN == 0


def parse(line: str) -> Sentence:
    """Raises ValueError if the line breaks the format."""
    stretches, position = [], 0
    for mark in _MARK.finditer(line):
        subject = _SHORT_NAMES.get(mark[2], mark[2])
        if subject not in ((None,) if mark[1] in "WH" else HARMLESS_SUBJECTS):
            raise ValueError("wrong subject")
        stretches += [Stretch(line[position : mark.start()])]
        stretches += [Stretch(mark[3], _ROLES[mark[1]], subject)]
        position = mark.end()
    stretches.append(Stretch(line[position:]))
    if any(re.search("[«»]", stretch.text) for stretch in stretches):
        raise ValueError("broken markup")
    return tuple(stretch for stretch in stretches if stretch.text)
