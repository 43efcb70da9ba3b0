"""The small attackers, as weights that need only numpy to apply."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reticent.audit.attacks.attackers import EMBEDDING, LINEAR, NAIVE_BAYES, Attacker
from reticent.audit.attacks.statistics import Scores
from reticent.values.statements import Embed
from reticent.values.text import terms


@dataclass(frozen=True, slots=True)
class AttackerWeights:
    """Each model has a column for each label, and a row for each input and last for its bias."""

    labels: NDArray[np.str_]
    vocabulary: NDArray[np.str_]
    rarity: Scores
    bayes: Scores
    linear: Scores
    embedding: Scores

    def attackers(self, embed: Embed) -> Mapping[str, Attacker]:
        row_of = {term: row for row, term in enumerate(self.vocabulary.tolist())}

        def counted(text: str) -> Counter[int]:
            return Counter(row_of[term] for term in terms(text) if term in row_of)

        def by_bayes(texts: Sequence[str]) -> Scores:
            sums = [self.bayes[list(counted(text))].sum(axis=0) for text in texts]
            return _softmax(np.array(sums) + self.bayes[-1])

        def by_words(texts: Sequence[str]) -> Scores:
            sums = []
            for counts in map(counted, texts):
                weights = self.rarity[list(counts)] * list(counts.values())
                sums.append(weights @ self.linear[list(counts)] / (np.linalg.norm(weights) or 1))
            return _softmax(np.array(sums) + self.linear[-1])

        def by_meaning(texts: Sequence[str]) -> Scores:
            return _softmax(embed(texts) @ self.embedding[:-1] + self.embedding[-1])

        readers = {NAIVE_BAYES: by_bayes, LINEAR: by_words, EMBEDDING: by_meaning}
        return {name: Attacker(self.labels.tolist(), read) for name, read in readers.items()}


def _softmax(logits: Scores) -> Scores:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float64)
