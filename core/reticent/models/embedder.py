"""Texts to vectors whose dot product says how alike they are, across English and Chinese."""

from collections.abc import Sequence

import numpy as np

from reticent.models.inference import (
    Floats,
    open_session,
    read_model_file,
    shared,
    shipped_vocabulary,
)

DIMENSIONS = 256
EMBEDDER = "embedder.onnx"
_PIECES_AT_ONCE = 4096

Vectors = Floats

_session = shared(lambda: open_session(read_model_file(EMBEDDER)))


def embed(texts: Sequence[str]) -> Vectors:
    """One unit row for each text. Blank texts all get the same one."""
    vectors = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)
    for vector, text in zip(vectors, texts, strict=True):
        ids = shipped_vocabulary().ids_of(text)
        for start in range(0, len(ids), _PIECES_AT_ONCE):
            vector += _session().run(None, {"ids": ids[start : start + _PIECES_AT_ONCE]})[0]
    vectors[~vectors.any(axis=1), -1] = 1
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors
