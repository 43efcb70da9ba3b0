"""Readers that guess what a text discloses. They share nothing with the detector's tagger."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from reticent.audit.people import NOTHING, category_of
from reticent.audit.statistics import Scores
from reticent.statements import Embed
from reticent.text import terms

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


def train_attackers(examples: Iterable[tuple[str, str]], embed: Embed) -> Mapping[str, Attacker]:
    """`examples` are texts with their labels. With one label only, there is nothing to learn."""
    from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.naive_bayes import MultinomialNB
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import FunctionTransformer
    from threadpoolctl import threadpool_limits

    distinct = sorted({(text, label) for text, label in examples if terms(text)})
    texts, labels = [text for text, _ in distinct], [label for _, label in distinct]
    if len(set(labels)) < 2:
        return {LINEAR: Attacker([NOTHING], lambda seen: np.ones((len(seen), 1)))}
    models: dict[str, Any] = {
        NAIVE_BAYES: make_pipeline(
            CountVectorizer(analyzer=terms, binary=True), MultinomialNB(alpha=0.3)
        ),
        LINEAR: make_pipeline(
            TfidfVectorizer(analyzer=terms), LogisticRegression(C=30, max_iter=500)
        ),
        EMBEDDING: make_pipeline(
            FunctionTransformer(embed), LogisticRegression(C=30, max_iter=500)
        ),
    }
    # The matrices are so small that threads only get in each other's way.
    with threadpool_limits(1):
        for model in models.values():
            model.fit(texts, labels)
    return {
        name: Attacker([str(label) for label in model.classes_], model.predict_proba)
        for name, model in models.items()
    }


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
