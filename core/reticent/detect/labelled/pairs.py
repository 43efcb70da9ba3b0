"""Records that give a secret's name in one field and the secret in another."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

import regex

from reticent.detect.labelled.labels import Label
from reticent.detect.labelled.nesting import in_brackets
from reticent.detect.labelled.values import (
    Found,
    Range,
    is_code,
    is_real,
    line_before,
    quoted_at,
    words_at,
)

NAME_FIELD = regex.compile(
    r"(?i:\w{0,20}?(?:name|key)|id|field|label|type|variable|k)|名称|字段|键"
)
VALUE_FIELD = regex.compile(r"(?i:\w{0,20}?value|val|v|default|content|data)|值|内容")
_SIGN = r"""["']?[ ]?(?::|=>?)[ ]{0,20}"""
_NAMED = regex.compile(rf"""(?<!\w)(?:{NAME_FIELD.pattern}){_SIGN}["']?[\w /.-]{{0,60}}$""")
_ENDS_NAME = regex.compile(r"""["',;]|[ \t\r]*(?:\n|$)| (?=\w+[=:])""")
_VALUED = regex.compile(rf"(?<![\w-])(?:{VALUE_FIELD.pattern}){_SIGN}")
_EDGE = r"[{}<>]|\n[ \t]*(?:- |\n)"
_NEXT_EDGE, _LAST_EDGE = regex.compile(_EDGE), regex.compile(f"(?r){_EDGE}")
_REACH = 400
_CONTENT = r"\s{0,80}(?:<!\[CDATA\[)?(?P<value>[^<>\n]{1,2000}?)(?:\]\]>)?\s{0,80}</"
_SIBLING = regex.compile(
    rf":?</(?i:[\w:]{{0,20}}(?:name|key)|t[dh]|dt)>\s{{0,200}}"
    rf"<(?i:[\w:]{{0,20}}value|string|td|dd)\b[^<>]{{0,200}}>{_CONTENT}"
)
_OWN_CONTENT = regex.compile(rf"""["'][^<>]{{0,200}}(?<!/)>(?:\s{{0,200}}<value>)?{_CONTENT}""")


def paired(text: str, labels: Sequence[Label]) -> Iterator[Found]:
    for label in labels:
        for place in _values(text, label):
            if is_real(text[slice(*place)]):
                yield label, place


def _values(text: str, label: Label) -> list[Range]:
    if sibling := _SIBLING.match(text, label.end):
        return [sibling.span("value")]
    ends_name = _ENDS_NAME.match(text, label.end)
    if not (named := ends_name and _NAMED.search(line_before(text, label.start, 100))):
        return []
    own = regex.match(r"(?i)(?:name|key)=", named[0]) and _OWN_CONTENT.match(text, label.end)
    return _in_record(text, label) or ([own.span("value")] if own else [])


def _in_record(text: str, label: Label) -> list[Range]:
    low, high = max(label.start - _REACH, 0), label.end + _REACH
    last, following = (
        _LAST_EDGE.search(text, low, label.start),
        _NEXT_EDGE.search(text, label.end, high),
    )
    field = _VALUED.search(text, label.end, following.start() if following else high) or (
        _VALUED.search(text, last.end() if last else low, label.start)
    )
    if not field:
        return []
    if quoted := quoted_at(text, field.end()):
        return [quoted]
    if text.startswith(("{", "["), field.end()):
        leaves = takewhile(lambda leaf: leaf[0] < high, in_brackets(text, field.end()))
        return [(start, end) for start, end, is_secret in leaves if is_secret]
    words = words_at(text, field.end())
    return [words] if words and not is_code(text[slice(*words)]) else []
