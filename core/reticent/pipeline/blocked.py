"""Finding the values that a vault knows only by their fingerprints."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, Protocol

from reticent.detect.certainty import is_ordinary
from reticent.detect.fingerprints import Fingerprints, Hasher, Print
from reticent.detect.senses import in_private_sense, may_be_a_namesake, stands_as_secret
from reticent.values.taxonomy import BlockReason
from reticent.values.text import Folded

SECRETS = BlockReason.SECRET, BlockReason.GUESSED
# What a finding names as its rule, if a fingerprint found it.
BLOCKED_RULES = {why: f"a {why} value" for why in BlockReason}


class BlockedValue(NamedTuple):
    start: int
    end: int
    why: BlockReason
    privacy_type: str


class BlockedPrint(Protocol):
    """A fingerprint with its reason. One that the person asked for never expires."""

    @property
    def digest(self) -> bytes: ...
    @property
    def bucket(self) -> int: ...
    @property
    def length(self) -> int: ...
    @property
    def why(self) -> BlockReason: ...
    @property
    def privacy_type(self) -> str: ...
    @property
    def expires_at(self) -> datetime | None: ...


class _Label(NamedTuple):
    why: BlockReason
    privacy_type: str
    by_the_person: bool


class BlockedValues:
    """An ordinary word counts only in the sense for which it was blocked, unless the person blocked
    the word itself."""

    def __init__(self, hasher: Hasher) -> None:
        self._prints: Fingerprints[_Label] = Fingerprints(hasher)

    def __bool__(self) -> bool:
        return bool(self._prints)

    def add(self, row: BlockedPrint) -> None:
        label = _Label(row.why, row.privacy_type, row.expires_at is None)
        self._prints.add(Print(row.digest, row.bucket, row.length), label)

    def find(self, text: str, *, leaving: Folded | None = None) -> Iterator[BlockedValue]:
        """Give the folding of a text that is `leaving`: there a blocked number always counts."""
        found = self._prints.find(text, leaving or Folded(text)) if self else ()
        for start, end, label in found:
            if not leaving and may_be_a_namesake(text, start, end, label.privacy_type):
                continue
            if (leaving and text[start].isdigit()) or _counts(text, start, end, label):
                why = BlockReason.SECRET if label.why in SECRETS else label.why
                yield BlockedValue(start, end, why, label.privacy_type)


def _counts(text: str, start: int, end: int, label: _Label) -> bool:
    if label.why not in SECRETS:
        return in_private_sense(text, start, end, label.privacy_type)
    if label.by_the_person:
        return True
    # Before schema 0003, ordinary words were blocked like any other secret.
    ordinary = label.why is BlockReason.GUESSED or is_ordinary(text[start:end])
    return not ordinary or stands_as_secret(text, start, end)
