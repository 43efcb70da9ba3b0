"""The judge, which reads a remark with nothing around it, as its owner one day will."""

from pathlib import Path

from reticent.detect.network import Network
from reticent.inference import MODELS, shared

JUDGE_MODEL = "judge.onnx"

# The classes of each head, in the model's order. Learning why a remark is poor sharpens the
# verdict, which is all that is used.
VERDICTS = ("poor", "good")
REASONS = ("lasting", "event", "passing", "task", "dangling", "fragment", "nothing")
HEADS = {"verdicts": len(VERDICTS), "reasons": len(REASONS)}


class Judge:
    def __init__(self, folder: Path = MODELS) -> None:
        self._network = Network(JUDGE_MODEL, HEADS, folder)

    def merit(self, remark: str) -> float:
        """The probability that it makes sense alone, and still matters months later."""
        _, (verdicts, _) = self._network.label(remark.replace("**", ""))
        return round(float(verdicts[:, VERDICTS.index("good")].mean()), 3)


shipped_judge = shared(Judge)
