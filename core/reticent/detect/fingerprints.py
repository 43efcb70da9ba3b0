"""Recognising values that may not be stored, from keyed hashes alone."""

import hmac
from collections.abc import Iterator
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar
from unicodedata import normalize

import regex

from reticent.values.text import Folded, fold

_Label = TypeVar("_Label")
_HEAD = 2
_SIGNS_AFTER = regex.compile(r"[+#＋＃]{1,2}(?![\p{Latin}+#])|&(?=\p{Lu}\b)")
_DOT_BEFORE = regex.compile(r"(?<![\p{Latin}\p{N}.])\.(?=\p{Latin})")


def signs_around(text: str, start: int, end: int) -> str:
    """What folding loses of C++, C# and .NET, which are other things than C and a net."""
    after = _SIGNS_AFTER.match(text, end)
    dotted = start > 0 and _DOT_BEFORE.match(text, start - 1)
    return "." * bool(dotted) + (normalize("NFKC", after[0]) if after else "")


def signs_of(term: str) -> str:
    word = regex.search(r"[\p{L}\p{N}](?:.*[\p{L}\p{N}])?", term, regex.S)
    return signs_around(term, *word.span()) if word else ""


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

    def print_of(self, value: str, signs: str = "") -> Print:
        """With `signs`, the print fits only where they stand around the value."""
        folded = fold(value)
        return Print(self.digest("value", folded + signs), self.bucket(folded[:_HEAD]), len(folded))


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

    def find(self, text: str, folded: Folded) -> Iterator[tuple[int, int, _Label]]:
        for start, original_start in folded.starts.items() if self._labels else ():
            bucket = self._hasher.bucket(folded.text[start : start + _HEAD])
            for length in self._lengths.get(bucket, ()):
                if (end := start + length) in folded.ends:
                    place = original_start, folded.ends[end]
                    label = self._label(folded.text[start:end], signs_around(text, *place))
                    if label is not None:
                        yield *place, label

    def _label(self, folded: str, signs: str) -> _Label | None:
        signed = self._labels.get(self._hasher.digest("value", folded + signs))
        if signed is not None or not signs or len(folded) == 1:
            return signed
        return self._labels.get(self._hasher.digest("value", folded))
