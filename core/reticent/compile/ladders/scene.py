"""One statement, ready to be asked what it holds, of whom, and in what mood."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from reticent.compile.ladders.data import Entry, as_sentence, in_language
from reticent.compile.ladders.lexicon import Hit, Lexicon, lexicon, plain
from reticent.compile.ladders.mood import Mood, mood_of
from reticent.compile.ladders.owner import SELF, UNKNOWN, mentions, owner_of
from reticent.values.statements import GENERAL, SPECIFIC, Rung, Statement
from reticent.values.taxonomy import Kind

OTHERS_NAME = "Third-Party Identifiable Info"
_YEAR_OLD = re.compile(
    r"\b(?:my|our) \w+ (?:year|month) (old)(?='|,| (?:is|has|was|and|who)\b|\W*$)"
)
# Each hit is read in its context, so a pasted list must not be read to its end.
_MOST_HITS = 12
Span = tuple[int, int]


def trait(name: str, wording: str, share: float) -> dict[str, float]:
    """What a rung tells of a person, with the bits it costs when `share` of people fit it."""
    return {f"{name}={in_language(wording, 'en')}": round(-math.log2(share), 1)}


class Scene:
    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.language = statement.language
        self.text = plain(statement.said.encode(errors="replace").decode())

    def spans(self, *types: str) -> list[Span]:
        """Where the values of some types stand in what was said."""
        return [
            (start, start + len(value.text))
            for value in self.statement.values
            if value.privacy_type in types and (start := self.statement.said.find(value.text)) >= 0
        ]

    def find(self, words: Lexicon) -> list[Hit]:
        """Listed words outside names and accounts, where Paris or Baker would mislead."""
        names = self.spans("Real Name", OTHERS_NAME, "Email", "Account ID/Username")
        return [hit for hit in words.find(self.text) if not overlaps(hit, names)][:_MOST_HITS]

    @cached_property
    def roles(self) -> list[Hit]:
        known = lexicon("people", "roles")
        # "My six-year-old" is a child, though no word says so.
        children = [
            Hit(*match.span(1), known.find("child")[0].entry)
            for match in _YEAR_OLD.finditer(self.text)
        ]
        return sorted([*known.find(self.text), *children], key=lambda hit: hit.start)

    @cached_property
    def _people(self) -> list[Hit]:
        return mentions(self.text, self.roles, self.spans(OTHERS_NAME))

    def owner(self, start: int, end: int) -> Entry:
        if found := owner_of(self.text, self._people, start, end):
            return found
        # People leave out "I" in notes, but a question or a fragment may be about anybody.
        asks = self.statement.kind is Kind.INTEREST or self.text.endswith("?")
        others_near = self.spans("Relationship Info", "Minor Info")
        elsewhere = any(other_end <= start for _, other_end in others_near)
        return SELF if self.statement.standalone and not asks and not elsewhere else UNKNOWN

    def mood(self, start: int, end: int) -> Mood:
        return mood_of(self.text, start, end)

    def holds(self, start: int, end: int) -> bool:
        """Whether a range is said of the person, and of the present."""
        return self.owner(start, end) is SELF and self.mood(start, end) is Mood.CURRENT

    def rung(
        self, level: int, wording: str, *fills: str, traits: Mapping[str, float] | None = None
    ) -> Rung:
        """A curated rung from a wording, whose `{}` are filled by other wordings."""
        parts = [in_language(fill, self.language) for fill in fills]
        text = in_language(wording, self.language).format(*parts)
        return Rung(level, as_sentence(text, self.language), curated=True, traits=traits or {})

    def rungs_of(self, entry: Entry) -> Iterator[Rung]:
        """The rungs that an entry spells out in full."""
        if wording := entry.get("specific"):
            traits = trait(entry["trait"], wording, entry["share"]) if "trait" in entry else {}
            yield self.rung(SPECIFIC, wording, traits=traits)
        if "general" in entry:
            yield self.rung(GENERAL, entry["general"])

    def listed(self, file: str, section: str) -> Iterator[Rung]:
        """The rungs of the first entry of a section that holds for the person."""
        for hit in self.find(lexicon(file, section)):
            if self.holds(hit.start, hit.end):
                yield from self.rungs_of(hit.entry)
                return


def overlaps(hit: Hit, spans: list[Span]) -> bool:
    return any(hit.start < end and start < hit.end for start, end in spans)
