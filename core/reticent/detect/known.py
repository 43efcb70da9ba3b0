"""Finding values that are already known, in any case, spacing or width, whole or in part."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from reticent.detect.senses import in_private_sense
from reticent.values.dates import MONTHS, WEEKDAYS
from reticent.values.findings import Span
from reticent.values.taxonomy import TYPES, Level
from reticent.values.text import HAN, Folded, fold, is_telling_number, name_parts, terms

KNOWN_VALUE = "a value that the vault knows"
_HEAD = 2
_HAN_FRAGMENT = 4
_DIGITS = regex.compile(r"\d{4,}")
_WORD = regex.compile(r"\p{Latin}[\p{Latin}\p{M}]{2,}")
# What was bought, visited or written about is also what the person likes, and tells nothing alone.
_ABOUT_ORDINARY_THINGS = ("Transaction Record", "Itinerary/Trajectory", "Communication Content")
_COMMON_WORDS = frozenset(
    regex.findall(
        r"\w+",
        """account airport and apartment apt avenue bank books boulevard building business cafe
        card care center centre city class clinic club coffee college community company court
        credit data day debit department design digital drive east energy express family first
        fitness flat floor food foods for games garden gear general global group health high
        hill home hospital hotel house inc institute international kitchen lane lead library
        life limited ltd main market media medical music national network new north office
        online order outdoor park place portal power project public research road room savings
        school science security senior service services shop smart software solutions south
        sports square state station store street studio suite systems tea team tech technical
        technology the training travel type unit united university water way west work works
        world writing yoga""",
    )
) | {name.lower() for name in (*MONTHS, *WEEKDAYS)}
# As a part of an address or of a company's name, these tell nothing.
_EVERYDAY_NAMES = frozenset(
    regex.findall(
        r"\w+",
        """art bill black brown can cook day faith grace green hall hill hope jack joy king long
        mark may park pat ray rich rose sky song summer sun white will wood young""",
    )
)


class KnownValues:
    def __init__(self) -> None:
        self._whole = _Phrases()
        self._parts = _Phrases()

    def add(self, value: str, privacy_type: str, level: Level, rule: str = KNOWN_VALUE) -> None:
        finding = Span(0, 0, privacy_type, level, 1.0, rule)
        for spelling in (value, *name_parts(value, privacy_type)):
            self._whole.add(spelling, finding)
        for part in _telling_parts(value, privacy_type):
            self._parts.add(part, finding)

    def add_whole(self, value: str, privacy_type: str, level: Level, rule: str) -> None:
        """Add a value whose parts tell nothing."""
        self._whole.add(value, Span(0, 0, privacy_type, level, 1.0, rule))

    def find(self, text: str, folded: Folded) -> list[Span]:
        return _meant(text, self._whole.find(folded))

    def find_parts(self, text: str, folded: Folded) -> list[Span]:
        """Fragments that give a value away, such as a card's last four digits."""
        # The capitalised word in what was said of a child is the child's name.
        return _meant(text, self._parts.find(folded), names=("Minor Info",))

    def phrases(self) -> list[str]:
        """Folded. A text whose folding holds none of these holds no value and no part."""
        return [phrase for phrase in (*self._whole.folded(), *self._parts.folded()) if phrase]


def _meant(text: str, spans: Iterator[Span], names: tuple[str, ...] = ()) -> list[Span]:
    def sense(span: Span) -> str:
        return "Real Name" if span.privacy_type in names else span.privacy_type

    return [span for span in spans if in_private_sense(text, span.start, span.end, sense(span))]


def is_distinct(value: str) -> bool:
    """Whether a value is long enough to be looked for everywhere."""
    folded = fold(value)
    if folded.isdigit():
        return is_telling_number(folded)
    return len(folded) >= (2 if HAN.search(folded) else 3) and bool(terms(value))


class _Phrases:
    """Grows a phrase at a time, which an automaton cannot, so imports keep a flat cost."""

    def __init__(self) -> None:
        self._lengths: dict[str, frozenset[int]] = {}
        self._findings: dict[str, Span] = {}

    def add(self, phrase: str, finding: Span) -> None:
        folded = fold(phrase)
        earlier = self._findings.get(folded)
        if earlier is None or earlier.level < finding.level:
            self._findings[folded] = finding
        head = folded[:_HEAD]
        self._lengths[head] = self._lengths.get(head, frozenset()) | {len(folded)}

    def folded(self) -> list[str]:
        return list(self._findings)

    def find(self, folded: Folded) -> Iterator[Span]:
        """A phrase that overlaps itself, as in 一二三一二三…, makes one span of the whole run."""
        runs: dict[tuple[str, int], int] = {}
        latest: dict[str, tuple[str, int]] = {}
        for phrase, start, end in self._places(folded):
            if phrase not in latest or runs[latest[phrase]] <= start:
                latest[phrase] = phrase, start
            runs[latest[phrase]] = end
        for (phrase, start), end in runs.items():
            f = self._findings[phrase]
            yield Span(start, end, f.privacy_type, f.level, 1.0, f.rule)

    def _places(self, folded: Folded) -> Iterator[tuple[str, int, int]]:
        for start, original_start in folded.starts.items():
            for head in {folded.text[start : start + 1], folded.text[start : start + _HEAD]}:
                for length in self._lengths.get(head, ()) if head else ():
                    end = start + length
                    if end in folded.ends and (phrase := folded.text[start:end]) in self._findings:
                        yield phrase, original_start, folded.ends[end]


def _telling_parts(value: str, privacy_type: str) -> Iterator[str]:
    digits = regex.sub(r"\D", "", fold(value))
    numbers = [*_DIGITS.findall(value), *([digits[-4:]] if len(digits) >= 8 else [])]
    yield from filter(is_telling_number, numbers)
    if privacy_type == "Email":
        yield from filter(is_distinct, [value.partition("@")[0]])
        return
    words = _WORD.findall(value)
    descriptive = TYPES[privacy_type].descriptive
    for word in words:
        named = word[0].isupper() and not (descriptive and value.startswith(word))
        common = word.lower() in _COMMON_WORDS or word.lower() in _EVERYDAY_NAMES
        if named and not common and is_distinct(word):
            yield word
    if privacy_type in _ABOUT_ORDINARY_THINGS:
        return
    yield from (f"{a} {b}" for a, b in pairwise(words) if len(terms(f"{a} {b}")) == 2)
    for run in regex.findall(r"[\p{Han}--[的了我和在是]]+", value, flags=regex.V1):
        yield from (run[i : i + _HAN_FRAGMENT] for i in range(len(run) - _HAN_FRAGMENT + 1))
