"""Seeing through percent signs, entities, backslashes and invisible characters."""

import html
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate

import regex

from reticent.values.findings import Span

# A joiner belongs to an emoji or to a script that needs it, and tags to the three British flags.
_INVISIBLE = (
    r"(?!(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f])\u200d\p{Extended_Pictographic}"
    r"|(?<=[[\p{L}\p{M}]--[\p{Latin}\p{Han}\p{DI}]])[\u200c\u200d]"
    r"|(?<=[[\p{Emoji}]--[\x00-\x7f]])[\ufe0e\ufe0f]|\ufe0f\u20e3"
    r"|(?<=\U0001f3f4[\U000e0061-\U000e007a]{0,5})[\U000e0061-\U000e007a]{0,5}\U000e007f)"
    r"[\p{DI}\ufff9-\ufffb\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]"
)
_INVISIBLES = regex.compile(rf"(?=[^\t\n -~]){_INVISIBLE}", regex.V1)
_ESCAPE = regex.compile(
    r"(?=[^\t\n $'-*,-<>-\[\]-~!-#])(?:"
    r"(?P<bytes>(?:%[0-9A-Fa-f]{2})++|(?:\\x[0-9A-Fa-f]{2})++|(?:=[89A-F][0-9A-F]){2,}+)"
    r"|(?P<units>(?:[\\%]u[0-9A-Fa-f]{4})++)"
    r"|\\(?:u\{(?P<point>[0-9A-Fa-f]{1,6})\}|U(?P<point>00[0-9A-Fa-f]{6}))"
    r"|(?P<entity>&(?:#[0-9]{1,7}|#[Xx][0-9A-Fa-f]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});)"
    r"""|\\(?P<sign>["'/\\.@_+-]|n)"""
    r"|(?P<plus>\+(?<=[?&][\w.%-]{1,40}=[\w.%+-]{1,200}\+))"
    rf"|{_INVISIBLE})",
    regex.V1,
)
# In a Windows path or a formula, \n begins a name.
_NAME_AFTER_BACKSLASH = regex.compile(r"(?<=[A-Za-z]:(?:\\[^\\\s]{1,60}){0,12})\\n|\\n(?:eq?|u)\b")
_DEPTH = 3

_Change = tuple[int, int, str]


def without_invisibles(text: str) -> str:
    """Direction overrides and the like can make a text show other words than it holds."""
    return _INVISIBLES.sub("", text)


class Unescaped:
    """A text as it reads once decoded, with the way back to where each part was written."""

    def __init__(self, original: str) -> None:
        self.text = original
        self._layers: list[_Layer] = []
        while len(self._layers) < _DEPTH and (changes := list(_changes(self.text))):
            self._layers.append(_Layer(self.text, changes))
            self.text = self._layers[-1].text

    @property
    def differs(self) -> bool:
        return bool(self._layers)

    def written(self, start: int, end: int) -> tuple[int, int]:
        """The original range of a decoded one that is not empty."""
        for layer in reversed(self._layers):
            start, end = layer.written(start)[0], layer.written(end - 1)[1]
        return start, end


def in_any_encoding(text: str, find: Callable[[str], list[Span]]) -> list[Span]:
    """What `find` finds in a text, as it stands or once it is decoded."""
    found = find(text)
    if not (unescaped := Unescaped(text)).differs:
        return found
    for span in find(unescaped.text):
        start, end = unescaped.written(span.start, span.end)
        found.append(replace(span, start=start, end=end))
    return list(dict.fromkeys(found))


class _Layer:
    """One round of decoding. Each change gives one character or none."""

    def __init__(self, original: str, changes: list[_Change]) -> None:
        parts, position = [], 0
        for start, end, character in changes:
            parts += [original[position:start], character]
            position = end
        self.text = "".join([*parts, original[position:]])
        self._changes = changes
        self._places = list(accumulate(map(len, parts)))[::2]

    def written(self, offset: int) -> tuple[int, int]:
        if (number := bisect_right(self._places, offset) - 1) < 0:
            return offset, offset + 1
        start, end, character = self._changes[number]
        past = offset - self._places[number] - len(character)
        return (start, end) if past < 0 else (end + past, end + past + 1)


def _changes(text: str) -> Iterator[_Change]:
    for escape in _ESCAPE.finditer(text):
        start, end = escape.span()
        match escape.lastgroup:
            case "bytes":
                yield from _characters(
                    escape[0], start, 4 if text[start] == "\\" else 3, 2, "utf-8"
                )
            case "units":
                yield from _characters(escape[0], start, 6, 4, "utf-16-be")
            case "point":
                with suppress(ValueError):
                    yield start, end, chr(int(escape["point"], 16)).encode().decode()
            case "entity":
                if len(character := html.unescape(escape[0])) == 1:
                    yield start, end, character
            case "sign":
                if not _NAME_AFTER_BACKSLASH.match(text, start):
                    yield start, end, escape["sign"].replace("n", "\n")
            case "plus":
                yield start, end, " "
            case _:
                yield start, end, ""


def _characters(run: str, start: int, width: int, digits: int, codec: str) -> Iterator[_Change]:
    """A run of escapes, each `width` long and ending in `digits` hexadecimal digits."""
    content = bytes.fromhex(
        "".join(run[at - digits : at] for at in range(width, len(run) + 1, width))
    )
    faults = "surrogateescape" if codec == "utf-8" else "surrogatepass"
    for character in content.decode(codec, faults):
        end = start + len(character.encode(codec, faults)) * 2 // digits * width
        # "100%de" and the like are no escapes, and show it by not being valid.
        if not "\ud800" <= character <= "\udfff":
            yield start, end, character
        start = end
