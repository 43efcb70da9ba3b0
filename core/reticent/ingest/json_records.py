"""Streams the records of a JSON array or of JSON Lines, and finds its way again after damage.

Each record is left to the standard parser, and this only steps over what lies between records. No
library does that: ijson stops for good at the first fault, and json-repair completes a cut record,
so that one which lost its private mark would be imported.
"""

import json
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from reticent.ingest import limits
from reticent.ingest.envelopes import closing_fields, opening_of
from reticent.ingest.tally import Tally, UnreadableError

END_OF_LIST = object()
NOT_JSON = "a record that is not valid JSON"

_TOO_DEEP = "a record nested too deeply or with an endless number"
_MOST_OPEN_LISTS = 8
_LOOK_AHEAD = 1 << 20
_RETRY_ALLOWANCE = 200 * limits.MB
_BETWEEN = re.compile(r"(?:[\s,\ufeff\0\x1a\x1e]++|```\w*+|(?://|#)[^\n{]*+\n)*+")
_CANDIDATE = re.compile(r'(?<=\n)[{\[]|\{\s*+"')
_OPENERS = re.compile(r'(?:\[[ \t]*+|\{[ \t]*+"[^"\n]*+"[ \t]*+:[ \t]*+)++|.')
_CLOSERS = re.compile(r"[\]}\s,]++")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"\s*+[,\]]')
_ONE = re.compile(".")
_TRAILING_COMMA = re.compile(r",(?=\s*+[]}])")
_REST_OF_LINE = re.compile(r"[ \t]*+(?:\n|\Z)")
_END_OF_FILE = re.compile(r"\s*+\Z")
_STREAMED = ("conversations", "results")
_EDGE = 2000
_DECODER = json.JSONDecoder(strict=False)


class Damage(NamedTuple):
    """How a broken record began and, if it is an envelope, its fields other than the records."""

    opening: str
    envelope: dict[str, object]


# Given an object found after damage, and whether it fills a line: is it a record of its own?
Resumes = Callable[[object, bool, Damage], bool]


class _Broken(Exception):
    """Holds a reason, where the parser's own error would hold the text."""


class JsonRecords:
    """Yields objects, the strings of a list, and `END_OF_LIST`, setting `tally.line` for each."""

    def __init__(self, chunks: Iterator[str], tally: Tally, resumes: Resumes) -> None:
        self._chunks = chunks
        self._tally = tally
        self._resumes = resumes
        self._text = ""
        self._at = self._lines_counted_to = 0
        self._line = 1
        self._ended = False
        self._retry_allowance = _RETRY_ALLOWANCE
        self._open_lists = 0
        self._in_envelope = self._damaged = False

    def __iter__(self) -> Iterator[object]:
        while first := self._next_character():
            self._mark_line()
            if first == "[" and self._open_lists < _MOST_OPEN_LISTS:
                self._open_lists += 1
                self._at += 1
            elif first == "]" and self._open_lists:
                self._close_list()
                yield END_OF_LIST
            elif first in "]}" and self._damaged:
                self._skip(_CLOSERS)
                yield END_OF_LIST
            else:
                yield from self._record(first)
        if self._open_lists and not self._damaged:
            self._tally.fault("the rest of a JSON list that is cut short")

    def _record(self, first: str) -> Iterator[object]:
        try:
            if first != "{" and not (self._open_lists == 1 and _STRING.match(self._text, self._at)):
                raise _Broken(NOT_JSON)
            record, self._at = self._parse(may_enter=not self._in_envelope)
        except _Broken as broken:
            reason = str(broken)
        else:
            yield record
            return
        self._tally.fault(reason)
        self._damaged, self._in_envelope, self._open_lists = True, False, 0
        yield from self._resume()

    def _resume(self) -> Iterator[object]:
        """Yield the next whole record, and never a mere part of the broken one."""
        damage = self._damage()
        self._at += 1
        while self._find_candidate():
            self._mark_line()
            starts_line = self._text[self._at - 1] == "\n"
            try:
                record, end = self._parse(may_enter=False)
            except _Broken as broken:
                if starts_line:
                    self._tally.fault(str(broken))
                self._skip(_OPENERS if str(broken) == _TOO_DEEP else _ONE)
                continue
            fills_line = starts_line and _REST_OF_LINE.match(self._text, end) is not None
            if self._resumes(record, fills_line, damage):
                self._at = end
                yield from [*record, END_OF_LIST] if isinstance(record, list) else [record]
                return
            # A part that lost its own brackets may end on the envelope's, with all records inside.
            swallows = self._ended and _END_OF_FILE.match(self._text, end)
            self._retry_allowance -= end - self._at if swallows else 0
            self._at = self._at + 1 if swallows and self._retry_allowance > 0 else end

    def _damage(self) -> Damage:
        text = self._text[self._at : self._at + _EDGE]
        if (opening := opening_of(text)) is None:
            return Damage(text, {})
        closing = closing_fields(self._text[-_EDGE:]) if self._ended else {}
        return Damage(text, closing | opening.fields)

    def _parse(self, *, may_enter: bool) -> tuple[object, int]:
        """The value here and its end. Of a long envelope, only the opening is taken."""
        while True:
            try:
                return _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                stopped = len(self._text) if error.msg.startswith("Unterminated") else error.pos
                reason = NOT_JSON
            except (RecursionError, ValueError):
                stopped, reason = self._at, _TOO_DEEP
                self._retry_allowance -= 20_000
            if not self._ended and stopped > len(self._text) - 16:
                opening = opening_of(self._text[self._at : self._at + _LOOK_AHEAD])
                if may_enter and opening and opening.name in _STREAMED:
                    self._in_envelope = True
                    self._open_lists += 1
                    return opening.fields, self._at + opening.end
                if (held := len(self._text) - self._at) < limits.RECORD_CHARACTERS:
                    self._fill(min(2 * held + 1, limits.RECORD_CHARACTERS))
                    continue
                reason = f"a record of more than {limits.RECORD_CHARACTERS // limits.MB} MB"
            # Each failure costs the text parsed in vain, and the parser's count of lines.
            self._retry_allowance -= stopped - self._at + stopped // 100 + 2000
            if self._retry_allowance < 0:
                raise UnreadableError("the rest of a file with too much broken JSON")
            if reason != NOT_JSON or not self._drop_trailing_comma(stopped):
                raise _Broken(reason)

    def _drop_trailing_comma(self, stopped: int) -> bool:
        """Files edited by hand often have one, and there is no doubt what they mean."""
        comma = self._text.rfind(",", self._at, stopped + 1)
        if comma < 0 or self._text[comma + 1 : stopped].strip():
            return False
        if found := _TRAILING_COMMA.match(self._text, comma):
            self._text = f"{self._text[:comma]} {self._text[comma + 1 :]}"
            self._retry_allowance -= len(self._text) // 100
        return found is not None

    def _close_list(self) -> None:
        self._open_lists -= 1
        self._at += 1
        if self._in_envelope:
            # What is left of the envelope is made into a whole one with an empty list.
            self._in_envelope = False
            self._text = '{"conversations":[]' + self._text[self._at :]
            self._at = self._lines_counted_to = 0

    def _next_character(self) -> str:
        while True:
            self._fill(_LOOK_AHEAD // 2)
            self._skip(_BETWEEN)
            if self._at < len(self._text) or self._ended:
                return self._text[self._at : self._at + 1]

    def _skip(self, pattern: re.Pattern[str]) -> None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()

    def _find_candidate(self) -> bool:
        while not (found := _CANDIDATE.search(self._text, self._at)):
            if self._ended:
                self._at = len(self._text)
                return False
            self._at = max(self._at, len(self._text) - 100)
            self._fill(_LOOK_AHEAD)
        self._at = found.start()
        return True

    def _fill(self, wanted: int) -> None:
        """Hold at least so much text from here on, and let go of what was read."""
        if self._ended or (held := len(self._text) - self._at) >= wanted:
            return
        self._count_lines()
        behind = min(self._at, 1)  # One character stays, to tell whether a line starts here.
        pieces = [self._text[self._at - behind :]]
        while held < max(wanted, _LOOK_AHEAD) and not self._ended:
            chunk = next(self._chunks, None)
            self._ended = chunk is None
            pieces.append(chunk or "")
            held += len(pieces[-1])
            self._retry_allowance += len(pieces[-1])
        self._text = "".join(pieces)
        self._at = self._lines_counted_to = behind

    def _count_lines(self) -> None:
        self._line += self._text.count("\n", self._lines_counted_to, self._at)
        self._lines_counted_to = self._at

    def _mark_line(self) -> None:
        self._count_lines()
        self._tally.line = self._line
