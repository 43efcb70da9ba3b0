"""A beam search for the sentences that the decoder finds likeliest."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

import numpy as np

from reticent.models.inference import Floats, Indices
from reticent.models.writer.steps import END, MOST_STEPS, NEXT_FACT, Steps
from reticent.models.writer.window import Window

_BEAMS = 3
_TRIED = 6
# In log-probability. A wording this far behind the best is not worth checking.
_FURTHEST_BEHIND = 2.5


class Wording(NamedTuple):
    log_probability: float
    sentences: tuple[str, ...]


def best_wordings(
    next_steps: Callable[[Indices], Floats], steps: Steps, window: Window, stretch: range
) -> list[Wording]:
    beams: list[tuple[float, list[int]]] = [(0.0, [])]
    finished: dict[tuple[str, ...], Wording] = {}
    for _ in range(MOST_STEPS):
        scores = next_steps(np.array([steps.inputs(taken, stretch) for _, taken in beams]))
        longer = [
            (score + float(row[step]), [*taken, step])
            for (score, taken), row in zip(beams, scores, strict=True)
            for step in np.argpartition(-row, _TRIED)[:_TRIED].tolist()
            if _may_follow(step, taken, steps, window)
        ]
        longer.sort(reverse=True)
        best = max([s for s, _ in (*longer[:1], *finished.values())], default=0.0)
        beams = []
        for score, taken in longer[:_BEAMS]:
            if score < best - _FURTHEST_BEHIND:
                break
            if taken[-1] != END:
                beams.append((score, taken))
                continue
            sentences = _sentences(taken[:-1], steps, window)
            if same := finished.get(sentences):  # One word may be both listed and there to copy.
                score = float(np.logaddexp(score, same.log_probability))
            finished[sentences] = Wording(score, sentences)
        if not beams:
            break
    return sorted(finished.values(), reverse=True)[:_BEAMS]


def _may_follow(step: int, taken: list[int], steps: Steps, window: Window) -> bool:
    this_sentence = taken[len(taken) - [*taken[::-1], NEXT_FACT].index(NEXT_FACT) :]
    if step in (END, NEXT_FACT):
        return len(this_sentence) > 1
    word = steps.copied_word(step)
    is_repeat = word is not None and word in map(steps.copied_word, this_sentence)
    return not is_repeat and steps.text(step, window) is not None


def _sentences(taken: list[int], steps: Steps, window: Window) -> tuple[str, ...]:
    runs = [list(run) for is_break, run in groupby(taken, NEXT_FACT.__eq__) if not is_break]
    return tuple(steps.sentence(run, window) for run in runs)
