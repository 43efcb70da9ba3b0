"""How long a network trains, in what precision, and where it is saved meanwhile."""

from pathlib import Path
from typing import NamedTuple

import torch

# With these units bfloat16 is the fastest way to train on a CPU, and without them the slowest.
HAS_BFLOAT16 = torch.cpu._is_amx_tile_supported()


class Plan(NamedTuple):
    """Training ends after `passes` or `minutes`, whichever comes first."""

    passes: int
    minutes: float
    rate: float
    checkpoint: Path


def save(network: torch.nn.Module, checkpoint: Path) -> None:
    torch.save(network.state_dict(), checkpoint.with_suffix(".new"))
    checkpoint.with_suffix(".new").replace(checkpoint)
