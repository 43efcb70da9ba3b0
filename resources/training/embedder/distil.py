"""Distilling the sentence encoder into one fixed vector for each piece."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from reticent.models.embedder import DIMENSIONS
from reticent.models.inference import CLOSE, OPEN, Vocabulary
from training.shared.base import Base
from training.shared.network import Encoder

_DEPTH = 12
_SMOOTHING = 1e-3


def piece_vectors(base: Base, texts: Sequence[str]) -> Tensor:
    """Each piece as the encoder reads it alone, weighted by rarity, less what all texts share."""
    encoder = Encoder(base.weights, _DEPTH).eval()
    framed = torch.tensor([[OPEN, piece, CLOSE] for piece in range(len(base.pieces))])
    with torch.no_grad():
        vectors = torch.cat([encoder(ids, False).mean(1) for ids in framed.split(256)])
    vocabulary = Vocabulary(base.pieces)
    cut = np.concatenate([vocabulary.cut(text).ids for text in texts])
    shares = torch.tensor(np.bincount(cut, minlength=len(vectors)) / len(cut)).float()[:, None]
    weights = _SMOOTHING / (_SMOOTHING + shares)
    usage = shares * weights / (shares * weights).sum()
    vectors = vectors - (vectors * usage).sum(0)
    # Evening out the axes halfway stops a few broad themes from deciding every comparison.
    _, spread, axes = torch.linalg.svd(vectors * usage.sqrt(), full_matrices=False)
    vectors = vectors @ axes[:DIMENSIONS].T / spread[:DIMENSIONS].sqrt()
    wordlike = torch.tensor([[any(map(str.isalnum, piece))] for piece, _ in base.pieces])
    return vectors * weights * wordlike
