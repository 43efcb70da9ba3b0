"""Training the tagger, calibrating it and scoring it on the held-out messages."""

import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from reticent.detect.tagger import HEADS
from reticent.inference import CLOSE, OPEN, PAD, UNKNOWN_ID
from training.examples import Example, Examples
from training.network import TaggerNetwork

_BATCH_PIECES = 640
_HEAD_WEIGHTS = (1.0, 1.0, 0.35, 0.35)
_LAYER_DECAY = 0.88
_HEAD_RATE = 4
_WARM_UP_STEPS = 60
_HIDDEN_PIECES = 0.03
_IGNORED = -100


def batches(examples: Sequence[Example]) -> Iterator[tuple[Tensor, Tensor]]:
    """Half-size batches of examples alike in length, so that little is spent on padding."""
    ordered = sorted(examples, key=lambda example: -len(example.ids))
    while ordered:
        length = len(ordered[0].ids)
        count = max(1, round(_BATCH_PIECES / 2 / (length + 2)))
        group, ordered = ordered[:count], ordered[count:]
        ids = np.full((len(group), length + 2), PAD)
        labels = np.full((len(group), length, len(HEADS)), _IGNORED)
        for row, example in enumerate(group):
            ids[row, : len(example.ids) + 2] = [OPEN, *example.ids, CLOSE]
            labels[row, : len(example.ids)] = example.labels
        yield torch.from_numpy(ids), torch.from_numpy(labels)


def fit(
    network: TaggerNetwork, examples: Examples, passes: int, rate: float, checkpoint: Path
) -> None:
    """Trains with a rate that falls to zero, and saves the weights as it goes."""
    layers = reversed(network.encoder.layers)
    groups = [(layer.parameters(), _LAYER_DECAY**depth) for depth, layer in enumerate(layers)]
    groups.append(([*network.neighbours.parameters(), *network.heads.parameters()], _HEAD_RATE))
    optimiser = torch.optim.AdamW(
        [{"params": parameters, "lr": rate * share} for parameters, share in groups],
        betas=(0.9, 0.98),
        weight_decay=0.05,
        fused=True,
    )
    halves = [half for _ in range(passes) for half in _shuffled(examples.varied())]
    steps = len(halves) // 2
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1, 1.4 * (1 - step / steps))
    )
    network.train()
    started, losses = time.monotonic(), []
    for step in range(steps):
        # Two lengths a step, because length and subject go together.
        for ids, labels in halves[2 * step : 2 * step + 2]:
            loss = _loss(network, ids, labels)
            loss.backward()
            losses.append(loss.item())
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if (step + 1) % 100 == 0 or step + 1 == steps:
            seconds = time.monotonic() - started
            print(f"step {step + 1}/{steps}  loss {2 * np.mean(losses):.3f}  {seconds:.0f} s")
            losses.clear()
            torch.save(network.state_dict(), checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)


def _shuffled(examples: Sequence[Example]) -> list[tuple[Tensor, Tensor]]:
    made = list(batches(examples))
    random.shuffle(made)
    return made


def _loss(network: TaggerNetwork, ids: Tensor, labels: Tensor) -> Tensor:
    # Hiding a few pieces teaches the model to read an unfamiliar word from its context.
    hidden = (torch.rand(ids.shape) < _HIDDEN_PIECES) & (ids > UNKNOWN_ID)
    heads = zip(network(ids.masked_fill(hidden, UNKNOWN_ID)), labels.unbind(-1), strict=True)
    losses = [
        functional.cross_entropy(logits.flatten(0, 1), wanted.flatten(), reduction="sum")
        for logits, wanted in heads
    ]
    return torch.stack(losses) @ torch.tensor(_HEAD_WEIGHTS) / _BATCH_PIECES


def calibrate(network: TaggerNetwork, held_out: Sequence[Example]) -> None:
    """Divides each head by the temperature that best explains the held-out labels."""
    network.eval()
    with torch.no_grad():
        answers = [(network(ids), labels) for ids, labels in batches(held_out)]
        sizes = list(HEADS.values())
        weights, biases = network.heads.weight.split(sizes), network.heads.bias.split(sizes)
        for head, name in enumerate(HEADS):
            logits = torch.cat([outputs[head].flatten(0, 1) for outputs, _ in answers])
            wanted = torch.cat([labels[..., head].flatten() for _, labels in answers])
            loss, temperature = min(
                (functional.cross_entropy(logits / tried, wanted).item(), tried)
                for tried in np.arange(0.7, 2.5, 0.05).tolist()
            )
            weights[head].div_(temperature)
            biases[head].div_(temperature)
            print(f"{name}: held-out loss {loss:.4f} at temperature {temperature:.2f}")
