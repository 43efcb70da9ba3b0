"""The experiments embed the same texts many times over."""

from collections.abc import Sequence

import numpy as np

from reticent.models.embedder import DIMENSIONS
from reticent.values.statements import Embed, Vectors


def remembering(embed: Embed) -> Embed:
    known: dict[str, Vectors] = {}

    def recall_or_embed(texts: Sequence[str]) -> Vectors:
        new = list({text for text in texts if text not in known})
        known.update(zip(new, embed(new), strict=True))
        return np.array([known[text] for text in texts], np.float32).reshape(-1, DIMENSIONS)

    return recall_or_embed
