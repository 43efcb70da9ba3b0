"""What the writer reads at once: the assistant's question, and some or all of a message."""

from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np
import regex

from reticent.models.inference import CLOSE, OPEN, Indices, Vocabulary
from reticent.models.writer.words import WORD
from reticent.values.text import HAN

SHAPES = 16
PLACES = 9
_NEAR = 3
_BETWEEN_HAN = regex.compile(r"\p{Han}[ \u3000]+\p{Han}")
_UNSPACED = regex.compile(r"\p{Han}[A-Za-z]|[A-Za-z]\p{Han}")
_BESIDE_HAN = regex.compile(
    r"(?<=\p{Han})[ \u3000](?= ?[\p{L}\p{N}])|(?<=[\p{L}\p{N}])[ \u3000](?= ?\p{Han})"
)
_SHAPE = regex.compile(r"(\p{Ll}+$)|(\p{Lu}\P{Lu}*$)|(\p{L}\P{Ll}*$)|(\p{N})|(\p{L})|(.)", regex.S)


class Role(IntEnum):
    """Whose a piece is. A `FACT` is a written sentence that is being checked."""

    ASSISTANT = 0
    PERSON = 1
    PRETENDING = 2
    FACT = 3


@dataclass(frozen=True, slots=True)
class Window:
    """The first `asked` words are the question's. `spans` places each word in its own text.

    `features` has a row for each word: its first and last piece, its own piece, and its shape.
    """

    ids: Indices = field(repr=False)
    roles: Indices
    words: list[str] = field(repr=False)
    spans: list[tuple[int, int]]
    features: Indices = field(repr=False)
    asked: int

    def words_within(self, start: int, end: int) -> range:
        """The message's words that touch a range of its characters."""
        own = range(self.asked, len(self.words))
        inside = [i for i in own if self.spans[i][0] < end and self.spans[i][1] > start]
        return range(inside[0], inside[-1] + 1) if inside else range(0)

    def places(self, stretch: range) -> Indices:
        """Where each word stands in relation to the stretch whose facts are being written."""
        edges = [stretch.start - _NEAR, stretch.start, stretch.stop, stretch.stop + _NEAR]
        places = np.digitize(np.arange(len(self.words)), edges) + 1
        places[stretch.start], places[stretch.stop - 1] = 6, 7 if len(stretch) > 1 else 8
        places[: self.asked] = 0
        return places.astype(np.int64)


def make_window(vocabulary: Vocabulary, question: str, text: str, pretending: bool) -> Window:
    person = Role.PRETENDING if pretending else Role.PERSON
    ids, roles = [OPEN], [person]
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    features: list[tuple[int, int, int, int]] = []
    for role, said in ((Role.ASSISTANT, question), (person, text)):
        said = _with_pauses(said)
        asked, pieces = len(words), vocabulary.cut(said)
        found = [match.span() for match in WORD.finditer(said)] if len(pieces.ids) else []
        firsts = np.searchsorted(pieces.ends, [start for start, _ in found], "right")
        lasts = np.searchsorted(pieces.starts, [end for _, end in found]) - 1
        for (start, end), first, last in zip(found, firsts, lasts, strict=True):
            word, first = said[start:end], min(first, len(pieces.ids) - 1)
            own, shape = pieces.ids[first], _shape(word)
            if HAN.match(word):  # One piece may hold several characters, and each is a word.
                own = vocabulary.ids_of(word)[0]
                shape = 7 + 3 * min(start - pieces.starts[first], 2)
                shape += min(pieces.ends[first] - end, 2)
            words.append(word)
            features.append((len(ids) + first, len(ids) + max(first, last), own, shape))
        spans += found
        if len(pieces.ids):
            ids += [*pieces.ids.tolist(), CLOSE]
            roles += [role] * (len(pieces.ids) + 1)
    table = np.array(features, np.int64).reshape(-1, 4)
    return Window(np.array(ids, np.int64), np.array(roles, np.int64), words, spans, table, asked)


def _with_pauses(text: str) -> str:
    """Chinese is often typed with spaces for commas, and the pieces would lose them.

    A space beside a Latin word is a pause only for someone who does not space all such words.
    """
    is_unspaced = _BETWEEN_HAN.search(text) or _UNSPACED.search(text)
    return _BESIDE_HAN.sub("，", text) if is_unspaced else text


def _shape(word: str) -> int:
    match = _SHAPE.match(word)
    return (match and match.lastindex) or 0
