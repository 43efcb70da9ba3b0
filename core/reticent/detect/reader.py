"""Giving the tagger a text in the portions that it reads best.

It reads a sentence in the light of its neighbours, so impersonal prose dulls it to a private
sentence in the middle. Each sentence is therefore read alone as well, and so is a phrase that
is the value of a field in data.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import regex

from reticent.detect.clauses import split_clauses
from reticent.detect.logs import LogLine, Outcome, ReadLines, log_lines
from reticent.models.inference import Floats, Indices, Pieces, checksum, shipped_vocabulary
from reticent.models.piece_network import WINDOW
from reticent.models.tagger import HEADS, KINDS, TAGGER_MODEL, TOPICS, Tagging, shipped_network
from reticent.values.taxonomy import Kind, Level
from reticent.values.words import FIRST_PERSON

_LIKELY = 0.5
_SURE = 0.97
_IMPERSONAL_AROUND = 0.8
_NEIGHBOURING_PIECES = 40
_IMPERSONAL = KINDS.index(Kind.IMPERSONAL)
_PERSONAL = [KINDS.index(Kind.LASTING), KINDS.index(Kind.EVENT)]
_HARMFUL = [place for place, topic in enumerate(TOPICS) if topic and topic.level > Level.PL2]
_FIRST_PERSON = regex.compile(FIRST_PERSON)
_CODE = regex.compile(r"[=<>{}\\|^_]|\w[(\[]")
_PROSE = regex.compile(r"(?:\b[\p{L}'’]{1,20}+ ){3}\p{L}|\p{Han}{4}")
_FIELD = regex.compile(r'(?:":[ ]?|\w=)"(?P<said>[^"\n]{4,2000}+)"')
_PHRASE = regex.compile(r"(?:\b[\p{L}'’]{1,20}+ ){2}\p{L}|\p{Han}{4}")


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

    def read(self, text: str, *, in_context: bool = True) -> Tagging:
        """A second look, without `in_context`, reads sentences only alone and passes over logs."""
        reading = self._read_sentences(text, in_context)
        for field in _FIELD.finditer(text):
            place = _within(reading.pieces, *field.span("said"))
            if 0 < place.stop - place.start <= WINDOW and _PHRASE.search(field["said"]):
                _add_field(reading, place, self._alone(reading.pieces.ids[place]))
        return reading

    def _read_sentences(self, text: str, in_context: bool) -> Tagging:
        pieces = shipped_vocabulary().cut(text)
        sentences = list(_sentences(text, pieces))
        if len(sentences) <= 1 and len(pieces.ids) <= WINDOW:
            return Tagging(pieces, *(head.copy() for head in self._alone(pieces.ids)))
        reading = _blank(pieces)
        lines = _fitting(pieces, log_lines(text))
        logged = np.zeros(len(pieces.ids), np.bool_)
        for _, place in lines:
            logged[place] = True
        if in_context:
            self._read_log(reading, lines)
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

    def _read_log(self, reading: Tagging, lines: Sequence[tuple[LogLine, slice]]) -> None:
        """Reads only the lines that bring something new."""
        pieces, read = reading.pieces, ReadLines()
        for line, place in lines:
            if first := read.standing_for(line):
                _copy_line(reading, first, line)
                continue
            wanted = np.arange(place.start, place.stop)
            for start, end in line.stamps:
                wanted = wanted[(pieces.starts[wanted] < start) | (pieces.ends[wanted] > end)]
            for head, answer in zip(reading[1:], self._alone(pieces.ids[wanted]), strict=True):
                head[wanted] = answer
            read.add(line, _outcome(reading, line, place))


def _fitting(pieces: Pieces, lines: Sequence[LogLine]) -> list[tuple[LogLine, slice]]:
    placed = ((line, _within(pieces, line.cuts[0], line.cuts[-1])) for line in lines)
    return [(line, place) for line, place in placed if 0 < place.stop - place.start <= WINDOW]


def _sentences(text: str, pieces: Pieces) -> Iterator[tuple[int, int]]:
    """A sentence that overflows a window gives its clauses instead."""
    for _, run in groupby(split_clauses(text), lambda clause: clause.sentence):
        clauses = [(clause.start, clause.end) for clause in run]
        whole = clauses[0][0], clauses[-1][1]
        place = _within(pieces, *whole)
        yield from [whole] if place.stop - place.start <= WINDOW else clauses


def _within(pieces: Pieces, start: int, end: int) -> slice:
    return slice(pieces.ends.searchsorted(start, "right"), pieces.starts.searchsorted(end))


def _blank(pieces: Pieces) -> Tagging:
    """The reading of an impersonal text with nothing private in it."""
    reading = Tagging(pieces, *(np.zeros((len(pieces.ids), n), np.float32) for n in HEADS.values()))
    reading.types[:, 0] = reading.edges[:, 0] = reading.topics[:, 0] = 1
    reading.kinds[:, _IMPERSONAL] = 1
    return reading


def _add_alone(reading: Tagging, place: slice, alone: Sequence[Floats], own: bool) -> None:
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


def _add_field(reading: Tagging, place: slice, alone: Sequence[Floats]) -> None:
    """The data around a field would drown its topic, so its values are taken as well."""
    types, edges, _, topics = alone
    if topics[:, _HARMFUL].mean(0).max() >= _LIKELY and 1 - types[:, 0].min() >= _SURE:
        reading.topics[place] = np.maximum(reading.topics[place], topics)
        surer = types[:, 0] < np.minimum(reading.types[place, 0], _LIKELY)
        reading.types[place][surer], reading.edges[place][surer] = types[surer], edges[surer]


def _outcome(reading: Tagging, line: LogLine, place: slice) -> Outcome:
    private = reading.types[place, 0] < _LIKELY
    private |= reading.topics[place][:, _HARMFUL].max(1) >= _LIKELY
    return frozenset(np.searchsorted(line.cuts, reading.pieces.ends[place][private]).tolist())


def _copy_line(reading: Tagging, first: LogLine, line: LogLine) -> None:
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
