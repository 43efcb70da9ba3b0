"""Membership: given a private statement, does the public memory show that the person made it?

Each statement is scored against the memory as it is, and against the memory without what came
from the statement's own message. The attacker has to tell the two apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reticent.audit.attacks.attackers import EMBEDDING
from reticent.audit.attacks.records import Record
from reticent.audit.attacks.statistics import Estimate, Scores, strongest_auc
from reticent.values.statements import Embed
from reticent.values.text import terms

_SHARED_WORDS = "shared words"
_TELLING_GAIN = 0.25


@dataclass(frozen=True, slots=True)
class Trial:
    """Each attacker's score with the message and without, and the record that gave it away."""

    group: str
    scores: dict[str, tuple[float, float]]
    betrayer: Record | None


def membership_trials(
    private: Sequence[Record], public: Sequence[Record], embed: Embed, user: str | None = None
) -> list[Trial]:
    if not private or not public:
        return []
    cosines = embed([r.text for r in private]) @ embed([r.text for r in public]).T
    words = [set(terms(record.text)) for record in public]
    origins = np.array([record.origin for record in public])
    trials = []
    for statement, cosine in zip(private, cosines, strict=True):
        wanted, others = set(terms(statement.text)), origins != statement.origin
        overlap = np.array([len(wanted & each) / max(len(wanted), 1) for each in words])
        likeness: dict[str, Scores] = {EMBEDDING: cosine, _SHARED_WORDS: overlap}
        scores = {
            name: (float(row.max(initial=0)), float(row[others].max(initial=0)))
            for name, row in likeness.items()
        }
        best = max(scores, key=lambda name: scores[name][0] - scores[name][1])
        telling = scores[best][0] - scores[best][1] >= _TELLING_GAIN
        betrayer = public[int(likeness[best].argmax())] if telling else None
        trials.append(Trial(user or statement.origin, scores, betrayer))
    return trials


def infer_membership(trials: Sequence[Trial]) -> Estimate | None:
    if not trials:
        return None
    scores = {name: np.ravel([t.scores[name] for t in trials]) for name in trials[0].scores}
    groups = [trial.group for trial in trials for _ in range(2)]
    return strongest_auc(scores, np.tile([True, False], len(trials)), groups)
