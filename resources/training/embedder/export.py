# mypy: disable-error-code="misc"
"""Writing the embedder as ONNX, and checking it against torch."""

import numpy as np
import torch
from torch import Tensor, nn

from reticent.models.inference import open_session
from training.shared.export import to_onnx
from training.shared.network import Table


class _Sum(nn.Module):
    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.table = Table(vectors)

    def forward(self, ids: Tensor) -> Tensor:
        return self.table(ids).sum(0)


def embedder_onnx(vectors: Tensor) -> bytes:
    model, ids = to_onnx(_Sum(vectors), ["vector"]), np.arange(0, len(vectors), 997)
    found = torch.from_numpy(open_session(model).run(None, {"ids": ids})[0])
    if torch.cosine_similarity(found, vectors[ids].sum(0), dim=0) < 0.999:
        raise SystemExit("The exported embedder differs from the one in torch.")
    return model
