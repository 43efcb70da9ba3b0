"""What a rule is, and how one is run over a text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import regex

from reticent.values.findings import Span
from reticent.values.taxonomy import TYPES

_SECONDS = 5
_SECONDS_A_CHARACTER = 1e-5
# One character for one, so that offsets hold: full-width forms, and other spaces and dashes.
_NARROW = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "，；（）？"}
    | dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f\u3000"), ord(" "))
    | dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2212"), ord("-"))
)

# `\b` sees no boundary between a Chinese character and a digit.
START = r"(?<![A-Za-z0-9])"
END = r"(?![A-Za-z0-9])"


def narrow(text: str) -> str:
    return text if text.isascii() else text.translate(_NARROW)


def finding(start: int, end: int, privacy_type: str, confidence: float, rule: str) -> Span:
    return Span(start, end, privacy_type, TYPES[privacy_type].level, confidence, rule)


def matches(pattern: regex.Pattern[str], text: str) -> Iterator[regex.Match[str]]:
    """Raises TimeoutError rather than pass over a text that takes too long."""
    return pattern.finditer(text, timeout=_SECONDS + _SECONDS_A_CHARACTER * len(text))


@dataclass(frozen=True, slots=True)
class Rule:
    """Finds the group `value`, or else the whole match, wherever `accepts` agrees.

    Every repeat in a pattern is bounded or possessive, which keeps the search linear.
    """

    name: str
    privacy_type: str
    pattern: regex.Pattern[str]
    accepts: Callable[[str], object] = bool
    confidence: float = 0.99

    def find(self, text: str) -> Iterator[Span]:
        group = self.pattern.groupindex.get("value", 0)
        for match in matches(self.pattern, text):
            if self.accepts(match[group]):
                yield finding(*match.span(group), self.privacy_type, self.confidence, self.name)
