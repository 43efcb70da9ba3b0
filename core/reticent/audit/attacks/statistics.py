"""Shares and AUCs, with 95% intervals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]
Flags = NDArray[np.bool_]
Rows = NDArray[np.intp]

CHANCE = 0.5
_Z = 1.96
_RESAMPLES = 200


@dataclass(frozen=True, slots=True)
class Estimate:
    figure: float
    low: float
    high: float
    trials: int
    attacker: str | None = None


def share(hits: int, trials: int) -> Estimate | None:
    """With Wilson's interval."""
    if not trials:
        return None
    rate, spread = hits / trials, _Z**2 / trials
    middle = (rate + spread / 2) / (1 + spread)
    half = _Z * sqrt(rate * (1 - rate) / trials + spread / (4 * trials)) / (1 + spread)
    return Estimate(rate, max(0.0, middle - half), min(1.0, middle + half), trials)


def auc(scores: Scores, truth: Flags) -> float:
    """The chance that a true case outscores a false one, ties counting half. NaN without both."""
    true, false = scores[truth], np.sort(scores[~truth])
    if not len(true) or not len(false):
        return float("nan")
    below = false.searchsorted(true, "left") + false.searchsorted(true, "right")
    return float(below.sum() / (2 * len(true) * len(false)))


def advantage(area: float) -> float:
    """An attacker who is reliably wrong need only swap their answers."""
    return CHANCE + abs(area - CHANCE)


def resampled_auc(
    area: Callable[[Rows], float], groups: Sequence[object], attacker: str
) -> Estimate | None:
    """`area` of all cases, with an interval from redrawing whole groups, such as users."""
    whole = area(np.arange(len(groups)))
    if np.isnan(whole):
        return None
    members: dict[object, list[int]] = {}
    for row, group in enumerate(groups):
        members.setdefault(group, []).append(row)
    rows = [np.array(each) for each in members.values()]
    draws = np.random.default_rng(0).integers(len(rows), size=(_RESAMPLES, len(rows)))
    areas = [area(np.concatenate([rows[n] for n in draw])) for draw in draws]
    low, high = map(float, np.nanpercentile([whole, *areas], [2.5, 97.5]))
    ends = sorted([advantage(low), advantage(high)])
    nearest = CHANCE if low <= CHANCE <= high else ends[0]
    return Estimate(advantage(whole), nearest, ends[1], len(groups), attacker)


def strongest_auc(
    scores: dict[str, Scores], truth: Flags, groups: Sequence[object]
) -> Estimate | None:
    """The AUC of whichever attacker does best."""
    best = max(scores, key=lambda name: advantage(auc(scores[name], truth)))
    return resampled_auc(lambda rows: auc(scores[best][rows], truth[rows]), groups, best)
