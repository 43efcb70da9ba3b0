"""Lines that a program wrote. They differ mostly in their numbers, so few need reading."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import regex

_FEWEST_LINES = 20
_FEWEST_ALIKE = 3
_STAMP_WITHIN = 100
_LINE = regex.compile(r"[^\n]+")
_STAMP = (
    r"(?:\d{4}[-/]\d\d[-/]\d\d[T ]|\d\d/[A-Z][a-z]{2}/\d{4}:|[A-Z][a-z]{2} [ \d]\d )?"
    r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d)?"
)
_VARYING = regex.compile(
    rf"(?P<stamp>{_STAMP})|(?P<hex>\b(?=\d{{0,64}}[a-f])(?=[a-f]{{0,64}}\d)"
    r"(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{8,64})\b)|\d++",
    regex.A,
)


class LogLine(NamedTuple):
    """`cuts` has the line's start, the start and end of each number in it, and its end.

    Lines of one `form` have the same words, and numbers of about the same size in the same places.
    """

    cuts: list[int]
    stamps: list[tuple[int, int]]
    form: tuple[object, ...]


def log_lines(text: str) -> list[LogLine]:
    """The lines with a time stamp or a recurring form, if the text has many."""
    if text.count("\n") < _FEWEST_LINES:
        return []
    lines = [line for line in _lines(text) if len(line.cuts) > 2]
    alike = Counter(line.form for line in lines)
    logged = [
        line
        for line in lines
        if alike[line.form] >= _FEWEST_ALIKE
        or (line.stamps and line.stamps[0][0] - line.cuts[0] < _STAMP_WITHIN)
    ]
    return logged if len(logged) >= _FEWEST_LINES else []


def _lines(text: str) -> Iterator[LogLine]:
    for line in _LINE.finditer(text):
        cuts, stamps, form = [line.start()], [], list[object]()
        for number in _VARYING.finditer(text, *line.span()):
            form += [text[cuts[-1] : number.start()], number.lastgroup or _size(number[0])]
            cuts += number.span()
            if number["stamp"]:
                stamps.append(number.span())
        yield LogLine([*cuts, line.end()], stamps, (*form, text[cuts[-1] : line.end()]))


def _size(digits: str) -> int:
    """A count, a code, or a number so long that its length says what it is."""
    return len(digits) if len(digits) > 6 else (len(digits) - 1) // 3
