"""From probabilities for single words to the ranges of words that best explain them."""

import numpy as np
from numpy.typing import NDArray

from reticent.models.inference import Floats


def likeliest_ranges(
    inside: Floats, edges: Floats, eagerness: float, possible: NDArray[np.bool_] | None = None
) -> list[tuple[int, int]]:
    """Viterbi, over the probability that each word is `inside` a range.

    `edges` has two columns, the probabilities that a word is a range's first and its last.
    `possible` has the same shape, and says where a range may begin and end at all.
    """
    inside = inside.clip(max=0.9999)
    gains = np.log(inside / (1 - inside)) + eagerness
    edges = (edges / inside[:, None]).clip(0.01, 0.99)
    costs = np.log(np.hstack([edges, 1 - edges]))
    if possible is not None:
        costs[:, :2][~possible] = -np.inf
    # The best score so far with no range open, and with one open since `start`.
    closed, still_open, start = 0.0, -np.inf, 0
    starts: dict[int, int] = {}
    for place, (gain, cost) in enumerate(zip(gains.tolist(), costs.tolist(), strict=True)):
        opens, closes, goes_on, stays_open = cost
        if closed + opens > still_open + goes_on:
            here, start = closed + opens + gain, place
        else:
            here = still_open + goes_on + gain
        still_open = here + stays_open
        if here + closes > closed:
            closed, starts[place + 1] = here + closes, start
    ranges, last = [], len(inside)
    while last > 0:
        if last in starts:
            ranges.append((starts[last], last))
        last = starts.get(last, last - 1)
    return ranges[::-1]
