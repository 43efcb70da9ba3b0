"""The picker, which finds the stretches of one sentence that would make good memories."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from reticent.detect.boundaries import can_close, can_open, is_word_break
from reticent.detect.network import EDGES, Network
from reticent.detect.ranges import likeliest_ranges
from reticent.findings import Pick
from reticent.inference import MODELS, Floats, Pieces, shared
from reticent.taxonomy import HARMLESS_SUBJECTS, Kind

PICKER_MODEL = "picker.onnx"

# The classes of each head, in the model's order. Changing one means training again.
ROLES = ("nothing", "lasting", "event", "interest", "identifying", "harmful")
HEADS = {"roles": len(ROLES), "edges": len(EDGES), "subjects": len(HARMLESS_SUBJECTS)}
_LASTING, _EVENT, _INTEREST, _IDENTIFYING, _HARMFUL = range(1, len(ROLES))

_EAGERNESS = 0.8
_NO_CHANCE = 0.3


class Picked(NamedTuple):
    """`whole` is what the picker makes of the entire sentence as one memory."""

    picks: list[Pick]
    whole: Pick


class Picker:
    def __init__(self, folder: Path = MODELS) -> None:
        self._network = Network(PICKER_MODEL, HEADS, folder)

    def pick(
        self, text: str, start: int, end: int, off_limits: Sequence[tuple[int, int]] = ()
    ) -> Picked:
        """The memories in the sentence from `start` to `end`, and the interests outside them."""
        sentence = text[start:end]
        pieces, (roles, edges, subjects) = self._network.label(sentence)

        def as_pick(first: int, last: int, *wanted: int) -> Pick:
            scores = roles[first:last].mean(0)
            return Pick(
                start + int(pieces.starts[first]),
                start + int(pieces.ends[last - 1]),
                Kind(ROLES[max(wanted, key=scores.__getitem__)]),
                worth=round(float(scores[list(wanted)].sum()), 3),
                risk=round(float(scores[[_IDENTIFYING, _HARMFUL]].sum()), 3),
                subject=HARMLESS_SUBJECTS[subjects[first:last].sum(0).argmax()],
            )

        memorable, interesting = roles[:, _LASTING] + roles[:, _EVENT], roles[:, _INTEREST].copy()
        for low, high in off_limits:
            barred = (low < start + pieces.ends) & (start + pieces.starts < high)
            memorable[barred] = interesting[barred] = 0
        picks = []
        for first, last in _stretches(sentence, pieces, memorable, edges, can_open, can_close):
            picks.append(as_pick(first, last, _LASTING, _EVENT))
            interesting[first:last] = 0
        for first, last in _stretches(sentence, pieces, interesting, edges):
            picks.append(as_pick(first, last, _INTEREST))
        whole = as_pick(0, len(pieces.ids), _LASTING, _EVENT)
        return Picked(sorted(picks, key=lambda pick: pick.start), whole)


def _stretches(
    sentence: str,
    pieces: Pieces,
    inside: Floats,
    edges: Floats,
    opens: Callable[[str, int], bool] = is_word_break,
    closes: Callable[[str, int], bool] = is_word_break,
) -> Iterator[tuple[int, int]]:
    if inside.max(initial=0) < _NO_CHANCE:
        return
    _, first, last, both = edges.T
    possible = [
        (opens(sentence, start), closes(sentence, end))
        for start, end in zip(pieces.starts.tolist(), pieces.ends.tolist(), strict=True)
    ]
    limits = np.stack([first + both, last + both], axis=1)
    yield from likeliest_ranges(inside.clip(1e-6), limits, _EAGERNESS, np.array(possible))


shipped_picker = shared(Picker)
