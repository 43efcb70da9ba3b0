"""The sentence encoder, which reads a text whole and so finds it by a question in other words."""

import io
from collections.abc import Sequence

import numpy as np

from reticent.models.inference import (
    CLOSE,
    MODELS,
    OPEN,
    Floats,
    embeddings_session,
    open_session,
    read_model_file,
    shared,
    shipped_vocabulary,
)

ENCODER = "encoder.onnx"
# The vectors of Reticent's own questions, which would take seconds to make at each start.
PHRASES = "phrases.npz"
DIMENSIONS = 384
# With its frame, the longest text that the model was trained on.
_PIECES = 126

_session = shared(lambda: open_session(read_model_file(ENCODER)))


def encode(texts: Sequence[str]) -> Floats:
    """One unit row for each text. Of a long text, the start and the end are read."""
    known = _phrases()
    rows = [known[text] if text in known else read_text(text) for text in texts]
    vectors = np.array(rows, np.float32).reshape(-1, DIMENSIONS)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def read_text(text: str) -> Floats:
    # One text a run: int8 scales are set by the whole input, so a batch would change the answers.
    ids = shipped_vocabulary().ids_of(text)
    if len(ids) > _PIECES:
        ids = np.concatenate((ids[: _PIECES // 2], ids[-_PIECES // 2 :]))
    framed = np.concatenate(([OPEN], ids, [CLOSE]), dtype=np.int64)
    (embedded,) = embeddings_session(MODELS).run(None, {"ids": framed})
    return np.asarray(_session().run(None, {"embedded": embedded})[0], np.float32)


@shared
def _phrases() -> dict[str, Floats]:
    with np.load(io.BytesIO(read_model_file(PHRASES))) as stored:
        return dict(zip(stored["texts"].tolist(), stored["vectors"], strict=True))
