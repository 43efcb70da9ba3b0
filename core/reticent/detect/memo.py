"""Remembering the analyses of texts already seen, without the texts."""

import hashlib
import secrets
import threading
from collections import OrderedDict

from reticent.values.findings import Analysis

_CAPACITY = 30_000


class Memo:
    """Holds at most `capacity` clauses and findings, and drops the longest unused first."""

    def __init__(self, capacity: int = _CAPACITY) -> None:
        self._room = capacity
        self._secret = secrets.token_bytes(16)
        self._analyses: OrderedDict[bytes, Analysis] = OrderedDict()
        self._lock = threading.Lock()

    def key(self, text: str, *settings: object) -> bytes:
        content = ascii((text, *settings)).encode()
        return hashlib.blake2b(content, key=self._secret, digest_size=16).digest()

    def get(self, key: bytes) -> Analysis | None:
        with self._lock:
            if key in self._analyses:
                self._analyses.move_to_end(key)
            return self._analyses.get(key)

    def put(self, key: bytes, analysis: Analysis) -> None:
        with self._lock:
            if key not in self._analyses:
                self._analyses[key] = analysis
                self._room -= _size(analysis)
            while self._room < 0:
                self._room += _size(self._analyses.popitem(last=False)[1])


def _size(analysis: Analysis) -> int:
    return 1 + len(analysis.spans) + len(analysis.doubts) + len(analysis.clauses)
