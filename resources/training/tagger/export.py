# mypy: disable-error-code="misc"
"""Writing the tagger as int8 ONNX, and checking it against torch."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from reticent.models.inference import CLOSE, OPEN, open_session
from training.shared.export import quantised, to_onnx
from training.shared.network import Encoder, Network
from training.tagger.examples import Example

_LEAST_AGREEMENT = 0.97


class _Embedded(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, ids: Tensor) -> Tensor:
        return self.encoder.embed(ids[None])


class _Probabilities(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, embedded: Tensor) -> tuple[Tensor, ...]:
        return tuple(logits[0].softmax(-1) for logits in self.network.judge(embedded))


def pieces_onnx(encoder: Encoder) -> bytes:
    return to_onnx(_Embedded(encoder), ["embedded"])


def network_onnx(network: Network, examples: Sequence[Example]) -> bytes:
    module = _Probabilities(network)
    model = quantised(to_onnx(module, network.sizes, "embedded"))
    session, agreed = open_session(model), []
    for example in examples:
        with torch.no_grad():
            embedded = network.encoder.embed(torch.tensor([[OPEN, *example.ids, CLOSE]]))
            answers = session.run(None, {"embedded": embedded.numpy()})
            heads = zip(answers, module(embedded), strict=True)
        agreed += [found.argmax(-1) == wanted.numpy().argmax(-1) for found, wanted in heads]
    agreement = np.concatenate(agreed).mean()
    print(f"ONNX and torch agree on {agreement:.2%} of answers")
    if agreement < _LEAST_AGREEMENT:
        raise SystemExit("The exported network differs from the one in torch.")
    return model
