"""The command line that the training commands share."""

import math
import random
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

import torch

from reticent.models.inference import MODELS
from training.shared.plan import Plan


def training_options(module: str, description: str | None, passes: int) -> ArgumentParser:
    parser = ArgumentParser(prog=f"python -m {module}", description=description)
    checkpoint = Path(tempfile.gettempdir(), f"{module.replace('.', '-')}.pt")
    parser.add_argument("--passes", type=int, default=passes, help="passes in the last stage")
    parser.add_argument("--minutes", type=float, default=math.inf, help="a limit for each stage")
    parser.add_argument("--rate", type=float, default=3e-4, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", type=Path, help="a checkpoint to go on from")
    parser.add_argument("--from-shipped", action="store_true", help="go on from the shipped model")
    parser.add_argument("--checkpoint", type=Path, default=checkpoint)
    parser.add_argument("--out", type=Path, default=MODELS, help="the folder of models")
    return parser


def seeded_plan(options: Namespace) -> Plan:
    """Seeds the random generators, so it comes before a network is made."""
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    return Plan(options.passes, options.minutes, options.rate, options.checkpoint)
