"""The writer's training loop."""

import copy
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from reticent.models.inference import UNKNOWN_ID
from training.shared.plan import HAS_BFLOAT16, Plan, save
from training.writer.examples import Batch
from training.writer.muon import Muon
from training.writer.network import LABELS, Writer

_LOSSES = {"tags": 0.5, "support": 1.5, "level": 0.7, "subject": 0.3, "pretends": 1.0, "steps": 0.6}
_LAYER_DECAY = 0.9
_NEW_LAYERS_RATE = 7
_HIDDEN_LAYERS = re.compile(r"\.(layers|context|query|key|word|neighbours|pool)\.")
_WARM_UP_STEPS = 40
_HIDDEN_PIECES = 0.05
_AVERAGED_EVERY, _AVERAGE_RATE = 10, 0.08


def fit(writer: Writer, one_pass: Callable[[], list[Batch]], plan: Plan) -> None:
    """Trains with a rate that falls to zero.

    A checkpoint holds a running average of the weights, so it can be judged before the end.
    """
    average = copy.deepcopy(writer)
    optimisers = _optimisers(writer, plan.rate)
    working = copy.deepcopy(writer).train()
    working.reader.encoder.layers.to(torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
    pairs = zip(writer.parameters(), working.parameters(), strict=True)
    trained = [(exact, rounded) for exact, rounded in pairs if exact.requires_grad]
    # A thread for each batch keeps two cores busier than torch's own threads do.
    torch.set_num_threads(1)
    pool, learn = ThreadPoolExecutor(2), partial(_gradients, working)
    started, seen = time.monotonic(), []
    for step, (covered, batches) in enumerate(_steps(one_pass, plan.passes), 1):
        done = max(covered, (time.monotonic() - started) / 60 / plan.minutes)
        if done >= 1:
            break
        for group in (group for optimiser in optimisers for group in optimiser.param_groups):
            group["lr"] = group["peak"] * min(step / _WARM_UP_STEPS, 1, 1.5 * (1 - done))
        losses, gradients = zip(*pool.map(learn, batches), strict=True)
        for (exact, _), first, *others in zip(trained, *gradients, strict=True):
            exact.grad = sum(others, first).float()
        torch.nn.utils.clip_grad_norm_(writer.parameters(), 1.0)
        list(pool.map(lambda optimiser: optimiser.step(), optimisers))
        for exact, rounded in trained:
            rounded.data.copy_(exact.data)
        seen += losses
        if step % _AVERAGED_EVERY == 0:
            for mean, weight in zip(average.parameters(), writer.parameters(), strict=True):
                mean.data.lerp_(weight.data, _AVERAGE_RATE)
        if step % 50 == 0:
            print(f"step {step}, pass {covered * plan.passes:.1f}, {done:.0%}:", _report(seen))
            seen.clear()
            save(average, plan.checkpoint)
    save(writer, plan.checkpoint)


def _optimisers(writer: Writer, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the matrices that start from nothing, which it trains in far fewer steps."""
    layers = reversed(writer.reader.encoder.layers)
    groups = [([*layer.parameters()], _LAYER_DECAY**depth) for depth, layer in enumerate(layers)]
    new = {name: weight for name, weight in writer.named_parameters() if ".encoder." not in name}
    hidden = [n for n, w in new.items() if w.dim() == 2 and _HIDDEN_LAYERS.search(n)]
    matrices = [new.pop(name) for name in hidden]
    groups.append(([*new.values()], _NEW_LAYERS_RATE))
    others = [{"params": weights, "peak": rate * share} for weights, share in groups]
    return [
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.05, fused=True),
        # In two halves, one for each thread.
        *(Muon(matrices[half::2], rate * _NEW_LAYERS_RATE) for half in (0, 1)),
    ]


def _gradients(writer: Writer, batch: Batch) -> tuple[Tensor, tuple[Tensor, ...]]:
    losses = _losses(writer, batch)
    total = losses[0] @ torch.tensor([*_LOSSES.values()]) / 100
    weights = [weight for weight in writer.parameters() if weight.requires_grad]
    return losses.detach(), torch.autograd.grad(total, weights, materialize_grads=True)


def held_out_losses(writer: Writer, batches: list[Batch]) -> str:
    with torch.no_grad():
        return _report([_losses(writer.eval(), batch) for batch in batches])


def _report(losses: list[Tensor]) -> str:
    totals, counts = torch.stack(losses).sum(0)
    return ", ".join(f"{n} {mean:.3f}" for n, mean in zip(_LOSSES, totals / counts, strict=True))


def _steps(one_pass: Callable[[], list[Batch]], passes: int) -> Iterator[tuple[float, list[Batch]]]:
    """The share of the work behind each step, and its two batches, which differ in length."""
    for number in range(passes):
        batches = one_pass()
        for place in range(0, len(batches), 2):
            yield (number + place / len(batches)) / passes, batches[place : place + 2]


def _losses(writer: Writer, batch: Batch) -> Tensor:
    """Two rows: each loss summed, and the number of answers that it is summed over."""
    ids, positions, roles, groups, *wanted = batch.pieces.unbind(-1)
    if writer.training:
        # Hiding a few pieces teaches the model to read an unfamiliar word from its context.
        hidden = (torch.rand(ids.shape) < _HIDDEN_PIECES) & (ids > UNKNOWN_ID) & (groups == 0)
        ids = ids.masked_fill(hidden, UNKNOWN_ID)
    encoder = writer.reader.encoder
    embedded = encoder.norm(encoder.table(ids) + encoder.positions[positions])
    embedded = embedded.to(encoder.layers[0].mix.weight.dtype)
    own = encoder.embed(batch.features[..., 2])
    tags, words, labels = writer.reader(embedded, roles, groups, batch.features, own)
    pairs = [(tags, batch.tags), *zip(labels.split(LABELS, -1), wanted, strict=True)]
    if len(batch.owners):
        pairs.append((writer.decoder(words[batch.owners], batch.places, batch.told), batch.wanted))
    losses = torch.zeros(2, len(_LOSSES))
    for column, (logits, right) in enumerate(pairs):
        flat = logits.flatten(0, 1)
        losses[0, column] = functional.cross_entropy(flat, right.flatten(), reduction="sum")
        losses[1, column] = (right >= 0).sum()
    return losses
