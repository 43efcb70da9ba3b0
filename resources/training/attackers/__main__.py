"""Train the attackers of `reticent audit` on made-up text, and save their weights.

cd resources && python -m training.attackers
"""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np

from reticent.alias.names import label_of, numbered_alias
from reticent.audit.attacks.linkage import LinkerWeights, pairs_of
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
from reticent.audit.attacks.weights import AttackerWeights
from reticent.audit.experiments.training import train_attackers, train_linkers
from reticent.audit.shipped_attackers import ATTACKERS, LINKERS
from reticent.compile.ladders import build_ladder
from reticent.extract.network_writer import shipped_writer
from reticent.extract.writer import Turn
from reticent.models.embedder import EMBEDDER, embed
from reticent.models.inference import checksum
from reticent.values.statements import SPECIFIC, Statement, Value
from reticent.values.taxonomy import TYPES, Kind

_FOLDER = Path(__file__).parents[2] / "reticent_resources" / "audit"
_LINKAGE_TEACHERS = 60


def main() -> None:
    examples = (
        (text, line.label)
        for language in LANGUAGES
        for line in pool(language)
        for text in _wordings(line, language)
    )
    _save(ATTACKERS, train_attackers(examples, embed))
    pairs = [
        pair
        for number, person in enumerate(population(_LINKAGE_TEACHERS))
        for pair in pairs_of(list(_mentions(person, rotated=number % 4 < 2)), person.id)
    ]
    linking = train_linkers(pairs, embed)
    if linking is None:
        raise SystemExit("Nobody in the pool is mentioned twice, so linking cannot be learned.")
    _save(LINKERS, linking)


def _save(name: str, weights: AttackerWeights | LinkerWeights) -> None:
    arrays = {
        field: array.astype(np.float32) if array.dtype.kind == "f" else array
        for field, array in asdict(weights).items()
    }
    np.savez_compressed(_FOLDER / name, embedder=checksum(EMBEDDER), **arrays)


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


if __name__ == "__main__":
    main()
