"""The object that some exports put around their records: {"conversations": [...]}."""

import json
import re
from typing import NamedTuple

from reticent.ingest.fields import squash

LISTS = ("conversations", "results", "memories", "chats", "data", "items")

_KEY = re.compile(r'[{,]\s*+"([^"\\]*+)"\s*+:\s*+')
_SPACE = re.compile(r"\s*+")
_AFTER_A_LIST = re.compile(r'\]\s*+,(?=\s*+")')
_DECODER = json.JSONDecoder(strict=False)


class Opening(NamedTuple):
    """`fields` has all that stands before the records, and an empty list under `name`."""

    fields: dict[str, object]
    name: str
    end: int


def opening_of(text: str) -> Opening | None:
    """Of an envelope that cannot be parsed whole, because it is long or damaged."""
    fields: dict[str, object] = {}
    at = 0
    while key := _KEY.match(text, at):
        if squash(key[1]) in LISTS and text.startswith("[", key.end()):
            return Opening(fields | {key[1]: []}, squash(key[1]), key.end() + 1)
        try:
            fields[key[1]], at = _DECODER.raw_decode(text, key.end())
        except (ValueError, RecursionError):
            return None
        at = space.end() if (space := _SPACE.match(text, at)) else at
    return None


def closing_fields(text: str) -> dict[str, object]:
    """What stands after the records, given the end of the file."""
    for place in _AFTER_A_LIST.finditer(text):
        try:
            return dict(_DECODER.decode("{" + text[place.end() :]))
        except (ValueError, RecursionError):
            continue
    return {}
