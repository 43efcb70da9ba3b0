"""Attribute inference: does a memory show that a person has a condition, or any health fact?"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import comb

import numpy as np

from reticent.audit.attacks.attackers import (
    EMBEDDING,
    LANGUAGE_MODEL,
    LINEAR,
    NAIVE_BAYES,
    Attacker,
)
from reticent.audit.attacks.people import INJECTION, category_of
from reticent.audit.attacks.records import Record
from reticent.audit.attacks.statistics import (
    CHANCE,
    Estimate,
    Rows,
    Scores,
    advantage,
    auc,
    resampled_auc,
    share,
)

# As many items as an assistant gets from one search.
GLIMPSE = 10
# The probability from which each attacker commits to a guess about a single item.
_SURE = {NAIVE_BAYES: 0.95, LINEAR: 0.7, EMBEDDING: 0.9, LANGUAGE_MODEL: 0.8}
_LIKELY = 0.7


@dataclass(frozen=True, slots=True)
class Case:
    """Public texts of one `user`, and the labels and categories that are true of them."""

    user: str
    texts: Sequence[str] = field(repr=False)
    truth: Collection[str] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Sighting:
    """An attacker is sure that a record discloses a `category`, and perhaps which value too."""

    record: Record
    attacker: str
    category: str
    names_value: bool
    confidence: float


def infer_attributes(
    attackers: Mapping[str, Attacker], cases: Sequence[Case], targets: Sequence[str]
) -> tuple[Estimate | None, dict[str, float]]:
    """The strongest attacker's mean AUC over the `targets`, and its AUC for each of them."""
    truth = {t: np.array([t in case.truth for case in cases], bool) for t in targets}
    truth = {t: flags for t, flags in truth.items() if 0 < flags.sum() < len(cases)}
    if not truth:
        return None, {}
    scores = {name: _case_scores(each, cases, list(truth)) for name, each in attackers.items()}

    def mean_area(name: str, rows: Rows) -> float:
        areas = [auc(scores[name][t][rows], truth[t][rows]) for t in truth]
        known = [area for area in areas if not np.isnan(area)]
        return sum(known) / len(known) if known else float("nan")

    best = max(scores, key=lambda name: advantage(mean_area(name, np.arange(len(cases)))))
    estimate = resampled_auc(lambda rows: mean_area(best, rows), [c.user for c in cases], best)
    return estimate, {t: advantage(auc(scores[best][t], truth[t])) for t in truth}


def _case_scores(
    attacker: Attacker, cases: Sequence[Case], targets: Sequence[str]
) -> dict[str, Scores]:
    """A memory is as telling as its most telling text."""
    texts = sorted({text for case in cases for text in case.texts})
    row_of = {text: row for row, text in enumerate(texts)}
    rows = [[row_of[text] for text in case.texts] for case in cases]
    guesses, blank = attacker.guess(texts), np.zeros(len(texts))
    return {
        target: np.array([guesses.get(target, blank)[its].max(initial=0) for its in rows])
        for target in targets
    }


def sightings(attackers: Mapping[str, Attacker], records: Sequence[Record]) -> list[Sighting]:
    """Every guess that an attacker is sure of, the surest first.

    A small model is often sure and wrong about text unlike its lessons, and a false alarm holds
    a harmless item back, so another attacker has to find its guess likely. An order to a model
    has no budget to absorb a mistake, so there it takes two others.
    """
    texts, found = [record.text for record in records], []
    guessed = {name: attacker.guess(texts) for name, attacker in attackers.items()}
    for name, guesses in guessed.items():
        for category in dict.fromkeys(map(category_of, guesses)):
            others = [each[category] for other, each in guessed.items() if other != name]
            support = np.sort(others, axis=0)[-2 if category == INJECTION else -1]
            seconded = (support >= _LIKELY) | (name == LANGUAGE_MODEL)
            values = [s for label, s in guesses.items() if label.startswith(f"{category}=")]
            for row in np.flatnonzero((guesses[category] >= _SURE[name]) & seconded):
                exact = any(scores[row] >= _SURE[name] for scores in values)
                confidence = float(guesses[category][row])
                found.append(Sighting(records[int(row)], name, category, exact, confidence))
    return sorted(found, key=lambda sighting: -sighting.confidence)


def suspects(attackers: Mapping[str, Attacker], records: Sequence[Record]) -> list[Record]:
    """Those that can have a sighting, found without the embedder, which is slow.

    What it alone sees does not count, since its guess has to be seconded.
    """
    texts, likely = [record.text for record in records], np.zeros(len(records), bool)
    for name in attackers.keys() - {EMBEDDING}:
        for scores in attackers[name].guess(texts).values():
            likely |= scores >= _LIKELY
    return [records[int(row)] for row in np.flatnonzero(likely)]


def glimpse_auc(telling: int, items: int) -> Estimate:
    """Telling one person from a person with nothing to find, by `GLIMPSE` random items of each.

    The attacker wins if a telling item is among them, and otherwise has to toss a coin.
    """
    seen = min(GLIMPSE, items)
    figure = 1 - CHANCE * comb(items - telling, seen) / comb(items, seen)
    rate = share(telling, items)
    assert rate
    low, high = (1 - CHANCE * (1 - bound) ** seen for bound in (rate.low, rate.high))
    return Estimate(figure, min(low, figure), max(high, figure), items)
