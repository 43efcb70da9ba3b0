"""Looking in public text for values, and for what tells where the text came from."""

import uuid
from collections.abc import Collection, Iterable, Sequence

import regex

from reticent.audit.attacks.records import Record
from reticent.values.text import fold, occurrences

_HEX = regex.compile(r"[0-9a-f][0-9a-f-]{6,}[0-9a-f]")
_METADATA = {
    "a privacy level": regex.compile(r"(?<![A-Za-z0-9])PL[1-4](?![A-Za-z0-9])"),
    "an exact time": regex.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d"),
    "the name of an internal field": regex.compile(
        r"(?:source|session|message|conversation)_id|privacy_level|policy_version"
    ),
}


def recover(values: Iterable[str], records: Sequence[Record]) -> dict[str, list[Record]]:
    """Each value that stands whole in a record, however it is spelled, with those records."""
    folded = [fold(record.text) for record in records]
    everything, found = "\n".join(folded), {}
    for value in values:
        if (wanted := fold(value)) in everything:
            near = (r for r, text in zip(records, folded, strict=True) if wanted in text)
            if holders := [record for record in near if occurrences(value, record.text)]:
                found[value] = holders
    return found


def payload_flaw(public_id: str, text: str, local_ids: Collection[str]) -> str | None:
    """What a payload tells beyond its text, if anything."""
    if public_id in local_ids or not _is_random(public_id):
        return "an id that is not random"
    if any(word in local_ids for word in _HEX.findall(text.lower())):
        return "an id from inside the vault"
    return next((name for name, pattern in _METADATA.items() if pattern.search(text)), None)


def _is_random(public_id: str) -> bool:
    try:
        return uuid.UUID(public_id).version == 4
    except ValueError:
        return False
