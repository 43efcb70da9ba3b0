"""Values further down under a label: in JSON, XML, YAML and lists."""

from collections.abc import Iterator, Sequence

import regex

from reticent.detect.labelled.assignments import ASSIGNS
from reticent.detect.labelled.labels import Label, stays_secret
from reticent.detect.labelled.values import (
    QUOTED,
    Found,
    Range,
    is_real,
    line_before,
    quoted_at,
    said_at,
)

_DEEPEST = 40
_JSON = regex.compile(
    rf"\s{{0,200}}+(?:(?:{QUOTED}|(?P<bare>[\w.+-]++))(?P<key>\s?(?::|=>?))?|(?P<sign>[][{{}},]))"
)
_BRACKET = regex.compile(r"\s{0,200}+(?=[\[{])")
_NEXT_LINE = regex.compile(rf"\r?\n\s{{0,200}}+{QUOTED}(?!\s?:)")
_OPENS_TAG = regex.compile(r"<(?:[\w.-]{1,40}:)?$")
_REST_OF_TAG = regex.compile(r"(?:\s[^<>]{0,400})?>")
_VALUE_ATTRIBUTE = regex.compile(rf"\s(?i:value|val|text)\s?=\s?{QUOTED}")
_XML = regex.compile(
    r"(?s)<!\[CDATA\[(?P<text>.{0,4000}?)\]\]>|<!--.{0,4000}?-->|(?P<text>[^<]++)"
    r"|<(?P<closes>/)?(?P<tag>[\w:.-]++)[^<>]{0,400}?(?P<empty>/)?>"
)
_OPENS_BLOCK = regex.compile(r"(?P<literal>[|>][+-]?)?[ \t\r]*+\n(?:[ \t\r]*+\n)?")
_HEADING = regex.compile(
    r"(?!.*\b(?i:if|elif|while|for|class|case|with|not|about|of|on|an?)\b)"
    r"[\s#*>\"'-]*(?:[\w'’-]+ ){0,4}\p{Han}{0,8}"
)
_LINE = regex.compile(
    r"(?P<indent>[ \t]*+)(?P<bullet>(?:[-*•]|\d{1,3}[.)]) +)?"
    r"""(?:["']?(?P<key>[^\n:="']{1,40}?)["']?(?::(?!//)| ?=| -(?= ))[ \t]*)?(?P<rest>[^\n]*+)\n?"""
)


def nested(text: str, labels: Sequence[Label]) -> Iterator[Found]:
    reach = 0
    for label in labels:
        # A label within what was just read starts no second reading, which keeps the time linear.
        if label.start < reach:
            continue
        for start, end, is_secret in _leaves(text, label):
            reach = end
            if is_secret and is_real(text[start:end]):
                yield label, (start, end)


def _leaves(text: str, label: Label) -> Iterator[tuple[int, int, bool]]:
    before = line_before(text, label.start)
    if _OPENS_TAG.search(before) and (tag := _REST_OF_TAG.match(text, label.end)):
        if attribute := _VALUE_ATTRIBUTE.search(text, *tag.span()):
            yield *attribute.span("value"), True
        if not tag[0].endswith("/>"):
            yield from _in_element(text, tag.end(), text[label.start : label.end])
        return
    link = ASSIGNS.match(text, label.end)
    if link and (bracket := _BRACKET.match(text, link.end())):
        yield from in_brackets(text, bracket.end())
    elif link and (opening := _NEXT_LINE.match(text, link.end())) and before.endswith('"'):
        yield *opening.span("value"), True
    elif (block := _OPENS_BLOCK.match(text, link.end() if link else label.end)) and (
        _HEADING.fullmatch(before) and (link or not before.strip("#* "))
    ):
        depth = len(before) - len(before.lstrip(" \t-"))
        yield from _in_block(text, block.end(), depth, label, literal=bool(block["literal"]))


def in_brackets(text: str, at: int) -> Iterator[tuple[int, int, bool]]:
    keys: list[str] = []
    while (token := _JSON.match(text, at)) and len(keys) < _DEEPEST:
        at, group = token.end(), "bare" if token["bare"] else "value"
        if token["sign"] in ("[", "{"):
            keys.append("")
        elif token["sign"] in ("]", "}"):
            keys.pop()
            if not keys:
                return
        elif token["key"]:
            keys[-1] = token[group]
        elif not token["sign"]:
            is_literal = group == "value" or token[group].isdigit()
            yield *token.span(group), is_literal and stays_secret([key for key in keys if key])


def _in_element(text: str, at: int, name: str) -> Iterator[tuple[int, int, bool]]:
    """Nothing unless it is closed, since `<password>` alone is a placeholder."""
    tags: list[str] = []
    leaves = []
    while (token := _XML.match(text, at)) and len(tags) < _DEEPEST:
        at = token.end()
        if content := (token["text"] or "").strip():
            start = token.start("text") + token["text"].index(content)
            leaves.append((start, start + len(content), stays_secret(tags)))
        elif token["closes"] and not tags:
            yield from leaves if token["tag"].lower().endswith(name.lower()) else ()
            return
        elif token["closes"]:
            tags.pop()
        elif token["tag"] and not token["empty"]:
            tags.append(token["tag"])
    yield at, at, False


def _in_block(
    text: str, at: int, depth: int, label: Label, *, literal: bool
) -> Iterator[tuple[int, int, bool]]:
    """The lines that are indented or listed under a label, or else the one line after it."""
    keys: list[tuple[int, str]] = []
    is_list = not label.weak and (label.word.endswith("s") or not label.word.isascii())
    first = at
    while (line := _LINE.match(text, at)) and line[0].strip() and len(keys) < _DEEPEST:
        indent = len(line["indent"]) + bool(line["bullet"])
        is_next = at == first and not line["key"] and not label.weak
        if indent <= depth and not (is_list or is_next):
            return
        at = line.end()
        if literal:
            yield line.end("indent"), line.start() + len(line[0].rstrip()), True
            continue
        keys = [*(each for each in keys if each[0] < indent), (indent, line["key"] or "")]
        place = _whole_line(text, line)
        yield *(place or line.span("rest")), bool(place) and stays_secret([key for _, key in keys])


def _whole_line(text: str, line: regex.Match[str]) -> Range | None:
    start = line.start("rest")
    if not (place := said_at(text, start)):
        return None
    value, after = text[slice(*place)], text[place[1] : line.end()].strip()
    is_advice = " " in value and not value.islower() and not value[0].isdigit()
    if quoted_at(text, start) or (not is_advice and (not after or after[0] in "#/,(")):
        return place
    return None
