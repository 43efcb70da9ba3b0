"""How useful a rung would be to an assistant, judged against the questions it can expect."""

from collections.abc import Sequence

import numpy as np

from reticent.values.statements import Embed, Vectors

_RELEVANT_QUERIES = 8
_SHARPNESS = 10.0


class UtilityModel:
    """A rung is useful when the queries that would find the fact find it too (coverage), and when
    it still says what the fact says (fidelity). The fact itself scores 1."""

    def __init__(self, embed: Embed, queries: Vectors) -> None:
        self._embed = embed
        self._queries = queries

    def estimate(self, ladders: Sequence[tuple[str, Sequence[str]]]) -> list[list[float]]:
        """For each (fact, rungs), the utility of each rung."""
        wanted_texts = [text for fact, rungs in ladders for text in (fact, *rungs)]
        rows = {text: row for row, text in enumerate(dict.fromkeys(wanted_texts))}
        vectors = self._embed(list(rows))[[rows[text] for text in wanted_texts]]
        relevance = vectors @ self._queries.T
        estimates, fact = [], 0
        for _, texts in ladders:
            rungs = slice(fact + 1, fact + 1 + len(texts))
            asked = np.argsort(-relevance[fact])[:_RELEVANT_QUERIES]
            wanted = np.maximum(relevance[fact, asked], 1e-3)
            found = np.maximum(relevance[rungs][:, asked], 1e-3)
            weights = np.exp(_SHARPNESS * wanted)
            coverage = np.clip(found / wanted, 0, 1) @ weights / weights.sum()
            fidelity = np.clip(vectors[rungs] @ vectors[fact], 0.01, 1)
            estimates.append([round(float(u), 3) for u in fidelity * (1 + coverage) / 2])
            fact = rungs.stop
        return estimates
