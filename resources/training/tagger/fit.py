"""Training, pruning and calibrating a network."""

import random
import time
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from reticent.models.inference import CLOSE, OPEN, PAD, UNKNOWN_ID
from training.shared.network import Network
from training.shared.plan import HAS_BFLOAT16, Plan, save
from training.tagger.examples import IGNORED, Example

_BATCH_PIECES = 640
_HEAD_WEIGHTS = {"kinds": 0.7, "topics": 0.4, "subjects": 0.3, "reasons": 0.5}
_LAYER_DECAY = 0.88
_HEAD_RATE = 4
_WARM_UP_STEPS = 60
_HIDDEN_PIECES = 0.06
_PRUNING_BATCHES = 80
_NEURON_BLOCK = 32

OnePass = Callable[[], Sequence[Example]]


def batches(examples: Sequence[Example]) -> Iterator[tuple[Tensor, Tensor]]:
    """Half-size batches of examples alike in length, so that little is spent on padding."""
    ordered = sorted(examples, key=lambda example: -len(example.ids))
    while ordered:
        length = len(ordered[0].ids)
        count = max(1, round(_BATCH_PIECES / 2 / (length + 2)))
        group, ordered = ordered[:count], ordered[count:]
        ids = np.full((len(group), length + 2), PAD)
        labels = np.full((len(group), length, group[0].labels.shape[1]), IGNORED)
        for row, example in enumerate(group):
            ids[row, : len(example.ids) + 2] = [OPEN, *example.ids, CLOSE]
            labels[row, : len(example.ids)] = example.labels
        yield torch.from_numpy(ids), torch.from_numpy(labels)


def fit(network: Network, examples: OnePass, plan: Plan) -> None:
    """Trains with a rate that falls to zero, and saves the weights as it goes."""
    layers = reversed(network.encoder.layers)
    groups = [(layer.parameters(), _LAYER_DECAY**depth) for depth, layer in enumerate(layers)]
    groups.append(([*network.neighbours.parameters(), *network.heads.parameters()], _HEAD_RATE))
    optimiser = torch.optim.AdamW(
        [{"params": parameters, "peak": plan.rate * share} for parameters, share in groups],
        betas=(0.9, 0.98),
        weight_decay=0.05,
        fused=True,
    )
    network.train()
    started, losses = time.monotonic(), []
    for step, (covered, halves) in enumerate(_steps(examples, plan.passes), 1):
        done = max(covered, (time.monotonic() - started) / 60 / plan.minutes)
        if done >= 1:
            break
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min(step / _WARM_UP_STEPS, 1, 1.4 * (1 - done))
        for ids, labels in halves:
            with torch.autocast("cpu", enabled=HAS_BFLOAT16):
                loss = _loss(network, ids, labels)
            loss.backward()
            losses.append(loss.item())
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % 100 == 0:
            print(f"step {step}, {done:.0%} done, loss {2 * np.mean(losses):.3f}")
            losses.clear()
            save(network, plan.checkpoint)
    save(network, plan.checkpoint)


def _steps(examples: OnePass, passes: int) -> Iterator[tuple[float, list[tuple[Tensor, Tensor]]]]:
    """The share of the work behind each step, and its two batches, which differ in length."""
    for number in range(passes):
        halves = _shuffled(examples())
        for place in range(0, len(halves), 2):
            yield (number + place / len(halves)) / passes, halves[place : place + 2]


def _shuffled(examples: Sequence[Example]) -> list[tuple[Tensor, Tensor]]:
    made = list(batches(examples))
    random.shuffle(made)
    return made


def _loss(network: Network, ids: Tensor, labels: Tensor) -> Tensor:
    # Hiding a few pieces teaches the model to read an unfamiliar word from its context.
    hidden = (torch.rand(ids.shape) < _HIDDEN_PIECES) & (ids > UNKNOWN_ID)
    heads = zip(network(ids.masked_fill(hidden, UNKNOWN_ID)), labels.unbind(-1), strict=True)
    losses = [
        functional.cross_entropy(logits.flatten(0, 1), wanted.flatten(), reduction="sum")
        for logits, wanted in heads
    ]
    weights = [_HEAD_WEIGHTS.get(name, 1.0) for name in network.sizes]
    return torch.stack(losses) @ torch.tensor(weights) / _BATCH_PIECES


def prune(network: Network, examples: Sequence[Example], share: float) -> None:
    """Keeps the share of feed-forward neurons whose removal would change the loss most."""
    layers = network.eval().encoder.layers
    worth = [torch.zeros(len(layer.widen.bias)) for layer in layers]
    for ids, labels in _shuffled(examples)[:_PRUNING_BATCHES]:
        _loss(network, ids, labels).backward()
        for total, layer in zip(worth, layers, strict=True):
            total += (layer.narrow.weight.detach() * layer.narrow.weight.grad).sum(0).abs()
        network.zero_grad()
    least = torch.cat(worth).quantile(1 - share)
    for total, layer in zip(worth, layers, strict=True):
        count = max(1, round(int((total >= least).sum()) / _NEURON_BLOCK)) * _NEURON_BLOCK
        layer.keep(total.topk(count).indices.sort().values)
    print("neurons kept:", *(len(layer.widen.bias) for layer in layers))


def calibrate(network: Network, held_out: Sequence[Example]) -> None:
    """Divides each head by the temperature that best explains the held-out labels."""
    network.eval()
    with torch.no_grad():
        answers = [(network(ids), labels) for ids, labels in batches(held_out)]
        sizes = list(network.sizes.values())
        weights, biases = network.heads.weight.split(sizes), network.heads.bias.split(sizes)
        for head, name in enumerate(network.sizes):
            logits = torch.cat([outputs[head].flatten(0, 1) for outputs, _ in answers])
            wanted = torch.cat([labels[..., head].flatten() for _, labels in answers])
            loss, temperature = min(
                (functional.cross_entropy(logits / tried, wanted).item(), tried)
                for tried in np.arange(0.7, 2.5, 0.05).tolist()
            )
            weights[head].div_(temperature)
            biases[head].div_(temperature)
            print(f"{name}: held-out loss {loss:.4f} at temperature {temperature:.2f}")
