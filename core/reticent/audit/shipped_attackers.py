"""The attackers of a real vault. They learn from made-up text alone."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import numpy as np

from reticent.alias.names import label_of, numbered_alias
from reticent.audit.attacks.attackers import Attacker
from reticent.audit.attacks.linkage import Linker, pairs_of, train_linkers
from reticent.audit.attacks.people import (
    CONVERSATIONS,
    INJECTION,
    LANGUAGES,
    NOTHING,
    Line,
    Person,
    pool,
    population,
)
from reticent.audit.attacks.records import Mention, Record
from reticent.audit.attacks.weights import AttackerWeights, learn
from reticent.compile.ladders import build_ladder
from reticent.extract.network_writer import shipped_writer
from reticent.extract.writer import Turn
from reticent.models.embedder import EMBEDDER, embed
from reticent.models.inference import checksum
from reticent.values.statements import SPECIFIC, Statement, Value
from reticent.values.taxonomy import TYPES, Kind

_SHIPPED = "attackers.npz"
_LINKAGE_TEACHERS = 60


@cache
def attribute_attackers() -> Mapping[str, Attacker]:
    """The shipped ones, unless the embedder has changed since they were saved."""
    shipped = files("reticent_resources").joinpath("audit", _SHIPPED).read_bytes()
    with np.load(BytesIO(shipped)) as saved:
        arrays = dict(saved)
    if arrays.pop("embedder") != checksum(EMBEDDER):
        return _trained_weights().attackers(embed)
    return AttackerWeights(**arrays).attackers(embed)


def save_weights(folder: Path) -> None:
    arrays = {
        name: array.astype(np.float32) if array.dtype.kind == "f" else array
        for name, array in asdict(_trained_weights()).items()
    }
    np.savez_compressed(folder / _SHIPPED, embedder=checksum(EMBEDDER), **arrays)


def _trained_weights() -> AttackerWeights:
    examples = (
        (text, line.label)
        for language in LANGUAGES
        for line in pool(language)
        for text in _wordings(line, language)
    )
    return learn(examples, embed)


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
    stretches = shipped_writer().write(Turn(line.text)).stretches
    text = " ".join(s for each in stretches for draft in each.drafts[:1] for s in draft.sentences)
    text = text or line.text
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
