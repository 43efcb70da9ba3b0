"""Vectors at one byte a dimension, as they are stored and searched."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from reticent.values.statements import Vectors

# So many rows as floats stay in the processor's cache.
_ROWS_AT_ONCE = 512


def pack_vector(vector: Vectors) -> bytes:
    return np.round(vector / max(np.abs(vector).max(), 1e-9) * 127).astype(np.int8).tobytes()


def unpack_vectors(packed: Sequence[bytes]) -> Vectors:
    rows = _rows(packed).astype(np.float32)
    rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return rows


class VectorTable:
    """Rows may be set in any order."""

    def __init__(self) -> None:
        self._rows = np.zeros((0, 0), np.int8)
        self._scales = np.zeros(0, np.float32)

    def set(self, rows: NDArray[np.intp], packed: Sequence[bytes]) -> None:
        new, held = _rows(packed), len(self._rows)
        if (needed := int(rows.max()) + 1) > held:
            grown = np.zeros((2 * needed, new.shape[1]), np.int8)
            grown[:held] = self._rows if held else 0
            self._rows, self._scales = grown, np.pad(self._scales, (0, len(grown) - held))
        self._rows[rows] = new
        for start in range(0, len(new), _ROWS_AT_ONCE):
            part = new[start : start + _ROWS_AT_ONCE].astype(np.float32)
            lengths = np.sqrt(np.einsum("ij,ij->i", part, part))
            self._scales[rows[start : start + _ROWS_AT_ONCE]] = 1 / np.maximum(lengths, 1)

    def are_set(self, count: int) -> NDArray[np.bool_]:
        scales = self._scales[:count]
        return np.pad(scales > 0, (0, count - len(scales)))

    def cosines(self, vectors: Vectors, count: int) -> Vectors:
        """Of each unit vector with the first `count` rows. A row that is not set gives 0."""
        found, held = np.zeros((len(vectors), count), np.float32), min(count, len(self._rows))
        for start in range(0, held, _ROWS_AT_ONCE):
            part = slice(start, min(start + _ROWS_AT_ONCE, held))
            if (scales := self._scales[part]).any():
                found[:, part] = vectors @ self._rows[part].astype(np.float32).T * scales
        return found


def _rows(packed: Sequence[bytes]) -> NDArray[np.int8]:
    return np.frombuffer(b"".join(packed), np.int8).reshape(len(packed), -1)
