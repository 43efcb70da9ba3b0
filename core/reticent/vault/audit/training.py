"""The attackers of a real vault. They are trained once in a process, on made-up text alone."""

from collections.abc import Iterator, Mapping
from functools import cache

from reticent.alias.names import label_of, numbered_alias
from reticent.audit.attackers import Attacker, train_attackers
from reticent.audit.linkage import Linker, pairs_of, train_linkers
from reticent.audit.people import (
    CONVERSATIONS,
    INJECTION,
    LANGUAGES,
    NOTHING,
    Line,
    Person,
    background,
    pool,
    population,
)
from reticent.audit.records import Mention, Record
from reticent.compile.ladders import build_ladder
from reticent.compile.wording import word
from reticent.recall.embedder import embed
from reticent.statements import SPECIFIC, Statement, Value
from reticent.taxonomy import TYPES, Kind

_LINKAGE_TEACHERS = 60


@cache
def attribute_attackers() -> Mapping[str, Attacker]:
    examples = [
        (text, line.label)
        for language in LANGUAGES
        for line in pool(language)
        for text in _wordings(line, language)
    ]
    return train_attackers([*examples, *background()], embed)


@cache
def linkers() -> Mapping[str, Linker]:
    people = population(_LINKAGE_TEACHERS)
    pairs = [
        pair
        for number, person in enumerate(people)
        for pair in pairs_of(list(_mentions(person, rotated=number % 4 < 2)), person.id)
    ]
    return train_linkers(pairs, embed)


def _wordings(line: Line, language: str) -> Iterator[str]:
    """An attacker can read Reticent's source, so it knows how a fact may come out."""
    yield line.text
    if line.label == INJECTION:
        return
    text = word(line.text, Kind.LASTING, [value for value, _ in line.values]).text
    yield text
    values = tuple(Value(v, kind, TYPES[kind].level, 1.0, "") for v, kind in line.values)
    if values:
        statement = Statement(line.text, text, language, Kind.LASTING, 1.0, values)
        # A general rung is worded to be true of many people, so it teaches only false alarms.
        rungs = build_ladder(statement)
        yield from (r.text for r in rungs if r.level == SPECIFIC or line.label == NOTHING)
        for value in values:
            text = text.replace(value.text, numbered_alias(label_of(value.privacy_type), 1))
        yield text


def _mentions(person: Person, *, rotated: bool) -> Iterator[Mention]:
    for number, line in enumerate(person.lines):
        conversation = str(number % CONVERSATIONS)
        for value, kind in line.values:
            handle = f"{value} {conversation if rotated else ''}"
            record = Record("", line.text.replace(value, numbered_alias(label_of(kind), 1)))
            yield Mention(record, handle, kind, value, conversation)
