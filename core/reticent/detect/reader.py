"""Giving the tagger a text in the portions that it reads best.

It reads a sentence in the light of its neighbours, so impersonal prose dulls it to a private
sentence in the middle. Each sentence is therefore read alone as well.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import regex
from numpy.typing import NDArray

from reticent.detect.clauses import split_clauses
from reticent.detect.logs import LogLine, log_lines
from reticent.detect.network import WINDOW
from reticent.detect.tagger import HEADS, KINDS, TAGGER_MODEL, TOPICS, Reading, shipped_network
from reticent.inference import Floats, Indices, Pieces, checksum, shipped_vocabulary
from reticent.taxonomy import Kind, Level

_LIKELY = 0.5
_SURE = 0.98
_IMPERSONAL_AROUND = 0.8
_NEIGHBOURING_PIECES = 40
_IMPERSONAL = KINDS.index(Kind.IMPERSONAL)
_PERSONAL = [KINDS.index(Kind.LASTING), KINDS.index(Kind.EVENT)]
_HARMFUL = [place for place, topic in enumerate(TOPICS) if topic and topic.level > Level.PL2]
_FIRST_PERSON = regex.compile(r"\b(?:I|i(?= ?['’a-z])|[Ii]m|(?i:my|me|we|our))\b|我|本人", regex.A)
_CODE = regex.compile(r"[=<>{}\\|^_]|\w[(\[]")
_PROSE = regex.compile(r"(?:\b[\p{L}'’]{1,20}+ ){3}\p{L}|\p{Han}{4}")


class ShippedTagger:
    """Its network loads on first use."""

    @property
    def version(self) -> str:
        return f"tagger {checksum(TAGGER_MODEL)[:8]}"

    def reader(self) -> "SentenceReader":
        return SentenceReader()


class SentenceReader:
    """Keeps the sentences that it read alone, so an edited text costs only those that changed."""

    def __init__(self) -> None:
        self._seen: dict[bytes, list[Floats]] = {}

    def read(self, text: str, *, in_context: bool = True) -> Reading:
        pieces = shipped_vocabulary().cut(text)
        sentences = list(_sentences(text, pieces))
        if len(sentences) <= 1 and len(pieces.ids) <= WINDOW:
            return Reading(pieces, *self._alone(pieces.ids))
        reading = _blank(pieces)
        logged = self._read_log(reading, log_lines(text))
        if in_context:
            labels = shipped_network().label(pieces.ids[~logged])
            for head, answer in zip(reading[1:], labels, strict=True):
                head[~logged] = answer
        for start, end in sentences:
            place, said = _within(pieces, start, end), text[start:end]
            own = bool(_FIRST_PERSON.search(said))
            is_code = _CODE.search(said) and not _PROSE.search(said)
            if place.stop - place.start <= WINDOW and (own or not (is_code or logged[place].any())):
                _add_alone(reading, place, self._alone(pieces.ids[place]), own)
        return reading

    def _alone(self, ids: Indices) -> list[Floats]:
        if (key := ids.tobytes()) not in self._seen:
            self._seen[key] = shipped_network().label(ids)
        return self._seen[key]

    def _read_log(self, reading: Reading, lines: Sequence[LogLine]) -> NDArray[np.bool_]:
        """Reads the first line of each form for all of them. Returns which pieces are done."""
        pieces, firsts = reading.pieces, dict[object, LogLine]()
        done = np.zeros(len(pieces.ids), np.bool_)
        for line in lines:
            place = _within(pieces, line.cuts[0], line.cuts[-1])
            if not 0 < place.stop - place.start <= WINDOW:
                continue
            done[place] = True
            if (first := firsts.setdefault(line.form, line)) is not line:
                _copy_line(reading, first, line)
                continue
            wanted = np.arange(place.start, place.stop)
            for start, end in line.stamps:
                wanted = wanted[(pieces.starts[wanted] < start) | (pieces.ends[wanted] > end)]
            for head, answer in zip(reading[1:], self._alone(pieces.ids[wanted]), strict=True):
                head[wanted] = answer
        return done


def _sentences(text: str, pieces: Pieces) -> Iterator[tuple[int, int]]:
    """A sentence that overflows a window gives its clauses instead."""
    for _, run in groupby(split_clauses(text), lambda clause: clause.sentence):
        clauses = [(clause.start, clause.end) for clause in run]
        whole = clauses[0][0], clauses[-1][1]
        place = _within(pieces, *whole)
        yield from [whole] if place.stop - place.start <= WINDOW else clauses


def _within(pieces: Pieces, start: int, end: int) -> slice:
    return slice(pieces.ends.searchsorted(start, "right"), pieces.starts.searchsorted(end))


def _blank(pieces: Pieces) -> Reading:
    """The reading of an impersonal text with nothing private in it."""
    reading = Reading(pieces, *(np.zeros((len(pieces.ids), n), np.float32) for n in HEADS.values()))
    reading.types[:, 0] = reading.edges[:, 0] = reading.topics[:, 0] = 1
    reading.kinds[:, _IMPERSONAL] = 1
    return reading


def _add_alone(reading: Reading, place: slice, alone: Sequence[Floats], own: bool) -> None:
    """Out of context the tagger raises more false alarms, so it is believed only in part: about
    a harmful topic, and about values that it missed where the person speaks of themselves."""
    types, edges, kinds, topics = alone
    if not len(types):
        return
    if kinds[:, _IMPERSONAL].mean() < _LIKELY and topics[:, _HARMFUL].max() >= _LIKELY:
        reading.topics[place] = np.maximum(reading.topics[place], topics)
    missed = reading.types[place, 0].min() > _LIKELY
    if own and missed and kinds[:, _PERSONAL].sum(1).mean() > _LIKELY:
        before = reading.kinds[max(place.start - _NEIGHBOURING_PIECES, 0) : place.start]
        after = reading.kinds[place.stop : place.stop + _NEIGHBOURING_PIECES]
        around = np.concatenate([before, after])[:, _IMPERSONAL]
        buried = around.sum() >= _IMPERSONAL_AROUND * len(around)
        if 1 - types[:, 0].min() >= (_LIKELY if buried else _SURE):
            reading.types[place], reading.edges[place] = types, edges


def _copy_line(reading: Reading, first: LogLine, line: LogLine) -> None:
    pieces = reading.pieces
    place = _within(pieces, line.cuts[0], line.cuts[-1])

    def counterparts(offsets: Floats) -> Indices:
        found = pieces.ends.searchsorted(np.interp(offsets, line.cuts, first.cuts), "right")
        return np.minimum(found, len(pieces.ids) - 1)

    # Numbers fall into other pieces, so each piece opens like its start and closes like its end.
    opening = counterparts(pieces.starts[place] + 0.01)
    closing = counterparts(pieces.ends[place] - 0.01)
    for head in (reading.types, reading.kinds, reading.topics):
        head[place] = head[opening]
    _, opens, closes, both = reading.edges.T
    opens[place], closes[place] = opens[opening] + both[opening], closes[closing] + both[closing]
