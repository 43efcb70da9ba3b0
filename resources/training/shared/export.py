"""Writing networks as int8 ONNX files."""

import hashlib
import io
import json
import tempfile
from collections.abc import Iterable
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from reticent.models.inference import MANIFEST
from training.shared.network import WIDTH


def to_onnx(module: nn.Module, outputs: Iterable[str], source: str = "ids") -> bytes:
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


def weights_of(model: bytes) -> dict[str, Tensor]:
    """The weights that a quantised model was made from, but for rounding."""
    graph = onnx.load_from_string(model).graph
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
    named = (name for name in stored if name.endswith((".weight", ".bias")))
    weights = {name.removeprefix("network."): stored[name] for name in named}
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
