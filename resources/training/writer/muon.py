# mypy: disable-error-code="misc"
"""Muon in float32. torch's own works in bfloat16, which most processors run ten times slower."""

import torch
from torch import Tensor

_MOMENTUM, _WEIGHT_DECAY = 0.95, 0.05
_ROUNDS = 4


class Muon(torch.optim.Optimizer):
    """Steps are as long as AdamW's at the same rate."""

    def __init__(self, matrices: list[Tensor], peak: float) -> None:
        super().__init__(matrices, {"peak": peak})

    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            moving = self.state[matrix].setdefault("moving", torch.zeros_like(matrix))
            moving.lerp_(matrix.grad, 1 - _MOMENTUM)
            update = _orthogonal(matrix.grad.lerp(moving, _MOMENTUM))
            matrix.data.mul_(1 - group["lr"] * _WEIGHT_DECAY)
            matrix.data.sub_(update, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Pushes every singular value towards one, by Newton-Schulz rounds."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(_ROUNDS):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
