"""Lines that a program wrote. They have few forms and few words, so few need reading."""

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
    r"(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{8,64})\b)|\d++"
    r"|(?P<word>\b(?:[a-z]{2,30}+|[A-Z]{3,8}+)\b)",
    regex.A,
)

# Which of a line's stretches between cuts hold something private.
Outcome = frozenset[int]


class LogLine(NamedTuple):
    """`cuts` has the line's start, the start and end of each number and plain word, and its end.

    Lines of one `form` differ only in their `words`, and in numbers of about the same size.
    """

    cuts: list[int]
    stamps: list[tuple[int, int]]
    form: tuple[object, ...]
    words: tuple[str, ...]


def log_lines(text: str) -> list[LogLine]:
    """The lines with a time stamp or a recurring form, if the text has many."""
    if text.count("\n") < _FEWEST_LINES:
        return []
    lines = [line for line in _lines(text) if _has_numbers(line)]
    # Prose of one form says different things, so there the words must recur too.
    likeness = [(line.form, text[line.cuts[0]] == "{" or line.words) for line in lines]
    alike = Counter(likeness)
    logged = [
        line
        for line, like in zip(lines, likeness, strict=True)
        if alike[like] >= _FEWEST_ALIKE
        or (line.stamps and line.stamps[0][0] - line.cuts[0] < _STAMP_WITHIN)
    ]
    return logged if len(logged) >= _FEWEST_LINES else []


class ReadLines:
    """The lines of a log that were read, and which of them can stand for another.

    One can if each word of the other was read in the same place, in lines of the same form that
    all gave the same outcome. So every word is read at least once where it stands.
    """

    def __init__(self) -> None:
        self._exact: dict[object, LogLine] = {}
        self._groups: dict[object, dict[Outcome, tuple[LogLine, set[tuple[int, str]]]]] = {}

    def add(self, line: LogLine, outcome: Outcome) -> None:
        self._exact[line.form, line.words] = line
        _, words = self._groups.setdefault(line.form, {}).setdefault(outcome, (line, set()))
        words.update(enumerate(line.words))

    def standing_for(self, line: LogLine) -> LogLine | None:
        """Of several, the one in which most was found."""
        if same := self._exact.get((line.form, line.words)):
            return same
        groups, wanted = self._groups.get(line.form, {}), set(enumerate(line.words))
        fitting = [outcome for outcome, (_, words) in groups.items() if wanted <= words]
        return groups[max(fitting, key=len)][0] if fitting else None


def _lines(text: str) -> Iterator[LogLine]:
    for line in _LINE.finditer(text):
        cuts, stamps, form, words = [line.start()], [], list[object](), []
        for part in _VARYING.finditer(text, *line.span()):
            form += [text[cuts[-1] : part.start()], part.lastgroup or _size(part[0])]
            cuts += part.span()
            if part.lastgroup == "stamp":
                stamps.append(part.span())
            elif part.lastgroup == "word":
                words.append(part[0])
        form.append(text[cuts[-1] : line.end()])
        yield LogLine([*cuts, line.end()], stamps, tuple(form), tuple(words))


def _has_numbers(line: LogLine) -> bool:
    return len(line.cuts) > 2 + 2 * len(line.words)


def _size(digits: str) -> int:
    """A count, a code, or a number so long that its length says what it is."""
    return len(digits) if len(digits) > 6 else (len(digits) - 1) // 3
