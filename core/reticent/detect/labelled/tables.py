"""Columns and rows that a secret's name heads: CSV, tabs, Markdown and aligned text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from reticent.detect.labelled.labels import Label
from reticent.detect.labelled.values import (
    Found,
    Range,
    is_field_name,
    is_real,
    line_before,
    said_at,
)

_DELIMITERS = (r"\t", r"[|│]", ";", "[,，]", " {2,}+")
_CELLS = [
    regex.compile(
        rf"""(?:^|{each}) *+(?:"(?P<cell>(?:[^"]|"")*+)"|(?P<cell>(?:(?!{each}).)*+))""", regex.M
    )
    for each in _DELIMITERS
]
_HEADER_CELL = regex.compile(r"(?:[\w#*`()/.-]{1,40}+ ?){0,4}+")
_RULER = regex.compile(r"[-+=|:─┼ \t\r]+")
_ENDS_CELL = regex.compile(r"""["*`]{0,2}(?: ?[\t|│;,，\r\n]|  |$)""")
_LONGEST_HEADER = 1000


class _Row(NamedTuple):
    """`column` is the one that holds the label."""

    start: int
    end: int
    pattern: regex.Pattern[str]
    cells: list[Range]
    column: int


def tabled(text: str, labels: Sequence[Label]) -> Iterator[Found]:
    read_to: dict[int, int] = {}
    for label in labels:
        if not (row := _row_with(text, label)):
            continue
        if place := _beside(text, row, label):
            yield label, place
        if row.start >= read_to.get(row.column, 0) and _is_header(text, row):
            for place in _column(text, row):
                read_to[row.column] = place[1]
                if is_real(text[slice(*place)]):
                    yield label, place


def _row_with(text: str, label: Label) -> _Row | None:
    """The label's line, cut by the first delimiter that leaves the label at the end of a cell."""
    if not _ENDS_CELL.match(text, label.end):
        return None
    start = label.start - len(line_before(text, label.start, _LONGEST_HEADER))
    end = _line_end(text, label.end, _LONGEST_HEADER)
    if text[start - 1 : start] not in "\n" or text[end : end + 1] not in "\n":
        return None
    for pattern in _CELLS:
        cells = _cells(text, pattern, start, end)
        for column, (first, last) in enumerate(cells if len(cells) > 1 else ()):
            fills = not text[label.end : last].strip("*`") and _HEADER_CELL.fullmatch(
                text, first, last
            )
            if first <= label.start < last and fills:
                return _Row(start, end, pattern, cells, column)
    return None


def _line_end(text: str, at: int, reach: int) -> int:
    end = text.find("\n", at, at + reach)
    return end if end >= 0 else min(at + reach, len(text))


def _cells(text: str, pattern: regex.Pattern[str], start: int, end: int) -> list[Range]:
    # With a space before it, a line that opens with its delimiter has an empty first cell.
    padding = " " * (text[start : start + 1] != " ")
    found = pattern.finditer(padding + text[start:end])
    starts = ((start - len(padding) + cell.start("cell"), cell["cell"]) for cell in found)
    return [(at, at + len(content.rstrip())) for at, content in starts]


def _is_header(text: str, row: _Row) -> bool:
    """Arguments in code end their lines with a comma, and a sentence has longer parts."""
    names = [text[a:b] for a, b in row.cells]
    trails = not names[-1] and text[row.cells[-1][0] - 1] == ","
    if trails or sum(map(bool, names)) < 2 or not all(map(_HEADER_CELL.fullmatch, names)):
        return False
    if row.start == 0:
        return True
    # Under a row like it, it is one more row. A sentence may have as many commas by chance.
    start = text.rfind("\n", 0, row.start - 1) + 1
    above = text[start : row.start - 1]
    if above.startswith("+") or (", " in above and "|" not in above):
        return True
    return len(_cells(text, row.pattern, start, row.start - 1)) != len(names)


def _beside(text: str, row: _Row, label: Label) -> Range | None:
    """In a table of two columns, with the names down the first."""
    filled = [cell for cell in row.cells if cell[0] < cell[1]]
    if len(filled) != 2 or filled[0] != row.cells[row.column]:
        return None
    value, between = text[slice(*filled[1])], text[filled[0][1] : filled[1][0]]
    is_sentence = between in (", ", "; ", "，") or (label.weak and between.isspace())
    if is_sentence or is_field_name(value):
        return None
    return filled[1] if said_at(text, filled[1][0]) == filled[1] else None


def _column(text: str, header: _Row) -> Iterator[Range]:
    at, width = header.end, len(header.cells)
    while at < len(text):
        start, at = at + 1, _line_end(text, at + 1, len(text))
        if _RULER.fullmatch(text, start, at):
            continue
        cells = _cells(text, header.pattern, start, at)
        if len(cells) <= max(header.column, 1) or abs(len(cells) - width) > width // 3:
            return
        yield cells[header.column]
