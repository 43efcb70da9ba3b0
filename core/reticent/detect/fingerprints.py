"""Recognising values that may not be stored, from keyed hashes alone."""

import hmac
from collections.abc import Iterator
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from reticent.text import Folded, fold

_Label = TypeVar("_Label")
_HEAD = 2


class Print(NamedTuple):
    digest: bytes
    bucket: int
    length: int


class Hasher:
    """Keyed, because a plain hash of a short value can be guessed."""

    def __init__(self, key: bytes) -> None:
        self._key = key
        self.bucket = lru_cache(maxsize=65_536)(lambda head: self.digest("head", head)[0])

    def digest(self, purpose: str, text: str) -> bytes:
        message = f"{purpose}\0{text}".encode(errors="surrogatepass")
        return hmac.digest(self._key, message, "sha256")[:16]

    def print_of(self, value: str) -> Print:
        folded = fold(value)
        return Print(self.digest("value", folded), self.bucket(folded[:_HEAD]), len(folded))


class Fingerprints(Generic[_Label]):
    """Finds any spelling of the values whose prints were added.

    One keyed byte of each value's start says which lengths to try, so that a text costs a few
    hashes a word however many prints there are.
    """

    def __init__(self, hasher: Hasher) -> None:
        self._hasher = hasher
        self._lengths: dict[int, frozenset[int]] = {}
        self._labels: dict[bytes, _Label] = {}

    def __bool__(self) -> bool:
        return bool(self._labels)

    def add(self, value: Print, label: _Label) -> None:
        self._labels[value.digest] = label
        self._lengths[value.bucket] = self._lengths.get(value.bucket, frozenset()) | {value.length}

    def find(self, folded: Folded) -> Iterator[tuple[int, int, _Label]]:
        for start, original_start in folded.starts.items() if self._labels else ():
            bucket = self._hasher.bucket(folded.text[start : start + _HEAD])
            for length in self._lengths.get(bucket, ()):
                if (end := start + length) in folded.ends:
                    label = self._labels.get(self._hasher.digest("value", folded.text[start:end]))
                    if label is not None:
                        yield original_start, folded.ends[end], label
