# mypy: disable-error-code="misc"
"""Writing the models as int8 ONNX, and checking them against torch."""

import hashlib
import io
import json
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from reticent.detect.tagger import HEADS
from reticent.inference import CLOSE, MANIFEST, OPEN, open_session
from training.examples import Example
from training.network import Table, TaggerNetwork

_LEAST_AGREEMENT = 0.97


class _Probabilities(nn.Module):
    def __init__(self, network: TaggerNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        return tuple(logits[0].softmax(-1) for logits in self.network(ids[None], padded=False))


class _Sum(nn.Module):
    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.table = Table(vectors)

    def forward(self, ids: Tensor) -> Tensor:
        return self.table(ids).sum(0)


def _to_onnx(module: nn.Module, outputs: Iterable[str]) -> bytes:
    written = io.BytesIO()
    torch.onnx.export(
        module.eval(),
        (torch.arange(9),),
        written,
        input_names=["ids"],
        output_names=list(outputs),
        dynamic_axes={"ids": {0: "pieces"}},
        opset_version=17,
        dynamo=False,
    )
    return written.getvalue()


def embedder_onnx(vectors: Tensor) -> bytes:
    model, ids = _to_onnx(_Sum(vectors), ["vector"]), np.arange(0, len(vectors), 997)
    found = torch.from_numpy(open_session(model).run(None, {"ids": ids})[0])
    if torch.cosine_similarity(found, vectors[ids].sum(0), dim=0) < 0.999:
        raise SystemExit("The exported embedder differs from the one in torch.")
    return model


def tagger_onnx(network: TaggerNetwork, examples: Sequence[Example]) -> bytes:
    module = _Probabilities(network)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tagger.onnx")
        # Seven-bit weights cannot overflow on processors that lack VNNI.
        quantize_dynamic(
            onnx.load_from_string(_to_onnx(module, HEADS)),
            path,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        model = path.read_bytes()
    session, agreed = open_session(model), []
    for example in examples:
        ids = np.array([OPEN, *example.ids, CLOSE])
        with torch.no_grad():
            heads = zip(session.run(None, {"ids": ids}), module(torch.tensor(ids)), strict=True)
        agreed += [found.argmax(-1) == wanted.numpy().argmax(-1) for found, wanted in heads]
    agreement = np.concatenate(agreed).mean()
    print(f"ONNX and torch agree on {agreement:.2%} of answers")
    if agreement < _LEAST_AGREEMENT:
        raise SystemExit("The exported tagger differs from the one in torch.")
    return model


def publish(folder: Path, contents: dict[str, bytes]) -> None:
    """Writes model files, and the checksums by which damage to them is noticed."""
    folder.mkdir(parents=True, exist_ok=True)
    manifest = folder / MANIFEST
    checksums = json.loads(manifest.read_bytes()) if manifest.exists() else {}
    for name, content in contents.items():
        (folder / name).write_bytes(content)
        checksums[name] = hashlib.sha256(content).hexdigest()
    manifest.write_text(json.dumps(checksums, indent=2, sort_keys=True) + "\n", encoding="utf-8")
