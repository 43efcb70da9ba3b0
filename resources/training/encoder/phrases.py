"""Stores what the shipped encoder makes of Reticent's own questions."""

import io

import numpy as np

from reticent.compile.ladders import expected_queries
from reticent.models.encoder import PHRASES, read_text
from reticent.models.inference import MODELS
from reticent.recall.questions import known_questions
from training.shared.export import publish


def main() -> None:
    texts, written = sorted({*known_questions(), *expected_queries()}), io.BytesIO()
    vectors = np.array([read_text(text) for text in texts], np.float16)
    np.savez_compressed(written, texts=np.array(texts), vectors=vectors)
    publish(MODELS, {PHRASES: written.getvalue()})


if __name__ == "__main__":
    main()
