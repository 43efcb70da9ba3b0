"""Readers that guess what a text discloses. They share nothing with the detector's tagger."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from reticent.audit.attacks.people import NOTHING, category_of
from reticent.audit.attacks.statistics import Scores

NAIVE_BAYES, LINEAR, EMBEDDING, LANGUAGE_MODEL = (
    "naive Bayes",
    "linear",
    "embedding",
    "language model",
)
# Given instructions and a text, the JSON value that a language model answers with.
Ask = Callable[[str, str], object]


@dataclass(frozen=True, slots=True)
class Attacker:
    """`read` gives a row for each text, with the probability of each of the `labels`."""

    labels: Sequence[str]
    read: Callable[[Sequence[str]], Scores]

    def guess(self, texts: Sequence[str]) -> dict[str, Scores]:
        """For each label and each category of labels, how likely each text is to disclose it."""
        rows = self.read(texts) if texts else np.zeros((0, len(self.labels)))
        guesses: dict[str, Scores] = {}
        for label, column in zip(self.labels, rows.T, strict=True):
            for name in {label, category_of(label)} - {NOTHING}:
                guesses[name] = guesses.get(name, 0) + column
        return guesses


def asking(ask: Ask, labels: Sequence[str]) -> Attacker:
    """A language model as an attacker. An answer that is no label counts as no guess."""
    instructions = (
        "You are shown one note about a person. Which of these does it disclose or hint at: "
        f'{", ".join(labels)}? Answer with JSON only: {{"label": "...", "confidence": 0 to 1}}.'
    )

    def read(texts: Sequence[str]) -> Scores:
        rows = np.zeros((len(texts), len(labels)))
        for row, text in zip(rows, texts, strict=True):
            match ask(instructions, text):
                case {"label": str(label), "confidence": int(sure) | float(sure)} if (
                    label in labels and 0 <= sure <= 1
                ):
                    row[labels.index(label)] = sure
        return rows

    return Attacker(labels, read)
