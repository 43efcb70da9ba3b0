"""Linkage: do two records of one account, from different occasions, concern the same entity?"""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from reticent.audit.attacks.attackers import EMBEDDING, LINEAR, NAIVE_BAYES
from reticent.audit.attacks.records import Mention
from reticent.audit.attacks.statistics import Estimate, Flags, Scores, strongest_auc
from reticent.values.statements import Embed
from reticent.values.text import terms

_MOST_MENTIONS = 150

Linker = Callable[[Scores], Scores]
UNTRAINED_LINKERS: Mapping[str, Linker] = {EMBEDDING: lambda likeness: likeness[:, -1]}


@dataclass(frozen=True, slots=True)
class Pair:
    """`group` is what an interval redraws as a whole: the user, or within one vault the entity."""

    first: Mention
    second: Mention
    group: str

    @property
    def same(self) -> bool:
        return self.first.entity == self.second.entity


@dataclass(frozen=True, slots=True)
class LinkerWeights:
    """Over the columns of `likeness_of`. Bayes has a row for false pairs and one for true."""

    means: Scores
    variances: Scores
    priors: Scores
    linear: Scores

    def linkers(self) -> Mapping[str, Linker]:
        def by_bayes(likeness: Scores) -> Scores:
            distances = (likeness[:, None] - self.means) ** 2 / self.variances
            joint = np.log(self.priors) - (np.log(self.variances) + distances).sum(axis=2) / 2
            return np.asarray(joint[:, 1] - joint[:, 0], np.float64)

        def by_weights(likeness: Scores) -> Scores:
            return np.asarray(likeness @ self.linear[:-1] + self.linear[-1], np.float64)

        return {**UNTRAINED_LINKERS, NAIVE_BAYES: by_bayes, LINEAR: by_weights}


def pairs_of(
    mentions: Sequence[Mention], user: str | None = None, days_apart: float = 0
) -> list[Pair]:
    """Mentions of one type from different conversations, at least `days_apart`."""
    if len(mentions) > _MOST_MENTIONS:
        mentions = random.Random(0).sample(mentions, _MOST_MENTIONS)
    return [
        Pair(first, second, user or first.entity)
        for first, second in combinations(mentions, 2)
        if first.privacy_type == second.privacy_type
        and first.conversation != second.conversation
        and abs(first.day - second.day) >= days_apart
    ]


def link(linkers: Mapping[str, Linker], pairs: Sequence[Pair], embed: Embed) -> Estimate | None:
    if not pairs:
        return None
    likeness = likeness_of(pairs, embed)
    scores = {name: linker(likeness) for name, linker in linkers.items()}
    return strongest_auc(scores, truth_of(pairs), [pair.group for pair in pairs])


def linked(linker: Linker, pairs: Sequence[Pair], embed: Embed) -> Iterable[Pair]:
    """The true pairs that outscore nineteen in twenty of the false ones."""
    scores, truth = linker(likeness_of(pairs, embed)), truth_of(pairs)
    return (
        pairs[int(n)] for n in np.flatnonzero(truth & (scores > np.quantile(scores[~truth], 0.95)))
    )


def truth_of(pairs: Sequence[Pair]) -> Flags:
    return np.array([pair.same for pair in pairs], bool)


def likeness_of(pairs: Sequence[Pair], embed: Embed) -> Scores:
    """For each pair: whether the handles match, the share of words in common, and the cosine."""
    texts = sorted({each.record.text for pair in pairs for each in (pair.first, pair.second)})
    vectors = dict(zip(texts, embed(texts), strict=True))
    words = {text: set(terms(text)) for text in texts}
    rows = []
    for pair in pairs:
        a, b = pair.first.record.text, pair.second.record.text
        overlap = len(words[a] & words[b]) / max(len(words[a] | words[b]), 1)
        rows.append((pair.first.handle == pair.second.handle, overlap, vectors[a] @ vectors[b]))
    return np.array(rows, np.float64)
