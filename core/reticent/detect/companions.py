"""The people with whom the person does things. In a harmless habit, the tagger can miss a name."""

from collections.abc import Iterator

import regex

from reticent.detect.lexicon import read_lexicon
from reticent.detect.rules import finding, matches
from reticent.values.findings import Span

_NAME = r"(?P<given>\p{Lu}\p{Ll}{2,20}+)(?: \p{Lu}[\p{L}'-]{1,30}+)?+"
# Whoever is in a film, or is an obsession, is a public figure.
_NOT_COMPANY = (
    r"(?:film|movie|serie|show|episode|interview|podcast|video|album|scene|one|anything|obsessed"
    r"|familiar|agree|start|along|compared)s?"
)
_COMPANION = regex.compile(
    rf"(?<=\bwith )(?<!{_NOT_COMPANY} with ){_NAME}(?<!['’]s)(?!['’]s| \p{{Lu}}\p{{Ll}})"
    rf"|(?<=^|[.,!?\n] ?){_NAME}(?= and (?:I|the user)\b)"
)


def companions(text: str) -> Iterator[Span]:
    for match in matches(_COMPANION, text):
        if match["given"] in read_lexicon("given_names.txt"):
            yield finding(*match.span(), "Third-Party Identifiable Info", 0.8, "a companion's name")
