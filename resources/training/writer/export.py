# mypy: disable-error-code="misc"
"""Writing the writer's networks as int8 ONNX."""

import io

import torch
from torch import Tensor, nn

from reticent.models.inference import read_model_file
from reticent.models.writer.network import DECODER_MODEL, READER_MODEL
from training.shared.export import quantised, weights_of
from training.shared.network import WIDTH
from training.writer.network import DECODER_WIDTH, LABELS, Decoder, Reader, Writer


class _Probabilities(nn.Module):
    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader

    def forward(self, *given: Tensor) -> tuple[Tensor, ...]:
        tags, words, labels = self.reader(*given)
        heads = (logits.softmax(-1) for logits in labels[0].split(LABELS, -1))
        return tags[0].softmax(-1), words[0], *heads


class _NextStep(nn.Module):
    def __init__(self, decoder: Decoder) -> None:
        super().__init__()
        self.decoder = decoder

    def forward(self, words: Tensor, places: Tensor, told: Tensor) -> Tensor:
        return self.decoder(words, places, told, wanted=slice(-1, None))[:, 0]


def writer_onnx(writer: Writer) -> dict[str, bytes]:
    def numbers(*shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.int64)

    for_reader = {
        "embedded": (torch.zeros(1, 9, WIDTH), {1: "pieces"}),
        "roles": (numbers(1, 9), {1: "pieces"}),
        "groups": (numbers(1, 9), {1: "pieces"}),
        "features": (numbers(1, 5, 4), {1: "words"}),
        "own": (torch.zeros(1, 5, WIDTH), {1: "words"}),
    }
    for_decoder = {
        "words": (torch.zeros(1, 5, DECODER_WIDTH), {1: "words"}),
        "places": (numbers(1, 5), {1: "words"}),
        "told": (numbers(3, 7, 2), {0: "beams", 1: "steps"}),
    }
    return {
        READER_MODEL: _exported(_Probabilities(writer.reader), for_reader),
        DECODER_MODEL: _exported(_NextStep(writer.decoder), for_decoder),
    }


def shipped_weights() -> dict[str, Tensor]:
    """The inverse of `writer_onnx`, but for rounding. A graph names a matrix by who calls it."""
    graphs = (weights_of(read_model_file(name)) for name in (READER_MODEL, DECODER_MODEL))
    return {
        name.replace("reader.layers", "reader.encoder.layers").replace("feed.feed", "feed"): weight
        for weights in graphs
        for name, weight in weights.items()
    }


def _exported(module: nn.Module, inputs: dict[str, tuple[Tensor, dict[int, str]]]) -> bytes:
    written = io.BytesIO()
    torch.onnx.export(
        module.eval(),
        tuple(sample for sample, _ in inputs.values()),
        written,
        input_names=list(inputs),
        dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
        opset_version=17,
        dynamo=False,
    )
    return quantised(written.getvalue())
