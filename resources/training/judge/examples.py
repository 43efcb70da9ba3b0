"""Turning remarks into labelled pieces, differently on every pass."""

import random
from collections.abc import Sequence

import numpy as np

from reticent.detect.judge import REASONS
from reticent.detect.network import WINDOW
from reticent.inference import Vocabulary
from reticent.text import language_of
from training.examples import IGNORED, Example
from training.judge.remarks import Remark

_BORROWED_A_PASS = 1500
_CLOSING = " .!,;。！，；"
_ENDINGS = {"en": ["", "", ".", ","], "zh": ["", "", "。", "，"]}


def labelled(remark: Remark, vocabulary: Vocabulary) -> Example:
    """Every piece carries the remark's labels, so the judge is a network like the others."""
    ids = vocabulary.cut(remark.text).ids[:WINDOW]
    reason = REASONS.index(remark.reason) if remark.reason else IGNORED
    return Example(ids, np.tile(np.array([remark.good, reason], np.int64), (len(ids), 1)))


class Examples:
    def __init__(
        self, own: Sequence[Remark], borrowed: Sequence[Remark], vocabulary: Vocabulary, seed: int
    ) -> None:
        self._own, self._borrowed, self._vocabulary = own, borrowed, vocabulary
        self._rng = random.Random(seed)

    def varied(self) -> list[Example]:
        remarks = [*self._own, *self._rng.sample(self._borrowed, _BORROWED_A_PASS)]
        return [labelled(self._restyled(remark), self._vocabulary) for remark in remarks]

    def _restyled(self, remark: Remark) -> Remark:
        """How a remark opens and closes depends on the cut, and must not sway the judge."""
        text = remark.text.rstrip(_CLOSING) or remark.text
        if self._rng.random() < 0.5:
            text = text[0].upper() + text[1:]
        return remark._replace(text=text + self._rng.choice(_ENDINGS[language_of(text)]))
