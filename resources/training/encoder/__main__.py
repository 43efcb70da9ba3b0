# mypy: disable-error-code="misc"
"""Writes the sentence encoder as int8 ONNX, and checks it against torch."""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from reticent.compile.ladders import expected_queries
from reticent.models.encoder import ENCODER
from reticent.models.inference import (
    CLOSE,
    MODELS,
    OPEN,
    embeddings_session,
    open_session,
    read_vocabulary,
)
from training.shared.base import load_base
from training.shared.export import publish, quantised, to_onnx
from training.shared.network import FULL_DEPTH, Encoder

_LEAST_AGREEMENT = 0.98


class _Pooled(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, embedded: Tensor) -> Tensor:
        return self.encoder(embedded, None)[0].mean(0)


def main() -> None:
    parser = ArgumentParser(prog="python -m training.encoder", description=__doc__)
    parser.add_argument("--out", type=Path, default=MODELS, help="the folder of models")
    folder = parser.parse_args().out
    # Only the layers are written. The pieces' vectors are those that the folder already has.
    module = _Pooled(Encoder(load_base(["a"]).weights, FULL_DEPTH)).eval()
    model = quantised(to_onnx(module, ["vector"], "embedded"))
    session, vocabulary, agreed = open_session(model), read_vocabulary(folder), []
    for text in expected_queries()[::10]:
        ids = np.array([OPEN, *vocabulary.ids_of(text), CLOSE])
        (embedded,) = embeddings_session(folder).run(None, {"ids": ids})
        found = torch.from_numpy(session.run(None, {"embedded": embedded})[0])
        with torch.no_grad():
            agreed.append(float(torch.cosine_similarity(found, module(torch.tensor(embedded)), 0)))
    print(f"The mean cosine between ONNX and torch is {np.mean(agreed):.4f}")
    if np.mean(agreed) < _LEAST_AGREEMENT:
        raise SystemExit("The exported encoder differs from the one in torch.")
    publish(folder, {ENCODER: model})


if __name__ == "__main__":
    main()
