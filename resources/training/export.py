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
from onnx import numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from reticent.inference import CLOSE, MANIFEST, OPEN, open_session
from training.examples import Example
from training.network import WIDTH, Encoder, Network, Table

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


class _Sum(nn.Module):
    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.table = Table(vectors)

    def forward(self, ids: Tensor) -> Tensor:
        return self.table(ids).sum(0)


def _to_onnx(module: nn.Module, outputs: Iterable[str], source: str = "ids") -> bytes:
    sample, axis = (torch.arange(9), 0) if source == "ids" else (torch.zeros(1, 9, WIDTH), 1)
    written = io.BytesIO()
    torch.onnx.export(
        module.eval(),
        (sample,),
        written,
        input_names=[source],
        output_names=list(outputs),
        dynamic_axes={source: {axis: "pieces"}},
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


def pieces_onnx(encoder: Encoder) -> bytes:
    return _to_onnx(_Embedded(encoder), ["embedded"])


def quantised(model: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "network.onnx")
        # Seven-bit weights cannot overflow on processors that lack VNNI.
        quantize_dynamic(
            onnx.load_from_string(model),
            path,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        return path.read_bytes()


def network_onnx(network: Network, examples: Sequence[Example]) -> bytes:
    module = _Probabilities(network)
    model = quantised(_to_onnx(module, network.sizes, "embedded"))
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


def weights_of(model: bytes) -> dict[str, Tensor]:
    """The inverse of `network_onnx`, but for rounding."""
    graph = onnx.load_from_string(model).graph
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
    weights = {n.removeprefix("network."): w for n, w in stored.items() if n.startswith("network.")}
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            layer = ".".join(node.name.split("/")[1:-1]).removeprefix("network.")
            matrix = node.input[1].removesuffix("_quantized")
            steps = stored[f"{matrix}_quantized"].float() - stored[f"{matrix}_zero_point"]
            weights[f"{layer}.weight"] = (steps * stored[f"{matrix}_scale"]).T.contiguous()
    return weights


def publish(folder: Path, contents: dict[str, bytes]) -> None:
    """Writes model files, and the checksums by which damage to them is noticed."""
    folder.mkdir(parents=True, exist_ok=True)
    manifest = folder / MANIFEST
    checksums = json.loads(manifest.read_bytes()) if manifest.exists() else {}
    for name, content in contents.items():
        (folder / name).write_bytes(content)
        checksums[name] = hashlib.sha256(content).hexdigest()
    manifest.write_text(json.dumps(checksums, indent=2, sort_keys=True) + "\n", encoding="utf-8")
