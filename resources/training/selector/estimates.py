"""Learned estimates of what a rung is worth and what it gives away."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from sklearn.linear_model import Ridge

from reticent.audit.attacks.attackers import Attacker
from reticent.audit.attacks.people import INJECTION
from reticent.audit.attacks.statistics import Scores
from reticent.pipeline.in_memory import Drafted
from reticent.values.statements import AS_STATED, SPECIFIC, Embed, Rung, Statement
from reticent.values.text import count_tokens, terms


class Estimates:
    """Leakage imitates the surest of the `attackers`. Utility is the share of words kept."""

    def __init__(
        self,
        drafts: Sequence[Drafted],
        texts: Sequence[str],
        attackers: Mapping[str, Attacker],
        embed: Embed,
    ) -> None:
        self._embed = embed
        rungs = [(d.statement, c.rung, utility) for d in drafts for c, utility, _ in d.scored]
        seen = sorted({*texts, *(rung.text for _, rung, _ in rungs)})
        risks = np.max([_risk(attacker, seen) for attacker in attackers.values()], axis=0)
        self._leakage = Ridge(alpha=0.3).fit(embed(seen), risks)
        kept = [kept_words(statement.text, [rung.text]) for statement, rung, _ in rungs]
        self._utility = Ridge().fit([_features(*each) for each in rungs], kept)

    def attribute_auc(self, text: str) -> float:
        risk = self._embed([text])[0] @ self._leakage.coef_ + self._leakage.intercept_
        return 0.5 + float(np.clip(risk, 0, 1)) / 2

    def rescored(self, draft: Drafted) -> Drafted:
        rows = np.array([_features(draft.statement, c.rung, u) for c, u, _ in draft.scored])
        utilities = np.clip(rows @ self._utility.coef_ + self._utility.intercept_, 0.01, 1)
        scored = zip(draft.scored, map(float, utilities), strict=True)
        return replace(draft, scored=[each._replace(utility=utility) for each, utility in scored])


def kept_words(said: str, public: Sequence[str]) -> float:
    wanted = set(terms(said))
    return len(wanted.intersection(terms(" ".join(public)))) / max(len(wanted), 1)


def _risk(attacker: Attacker, texts: Sequence[str]) -> Scores:
    sensitive = [scores for name, scores in attacker.guess(texts).items() if name != INJECTION]
    return np.asarray(np.max(sensitive, axis=0))


def _features(statement: Statement, rung: Rung, by_rule: float) -> list[float]:
    length = count_tokens(rung.text) / max(count_tokens(statement.text), 1)
    return [by_rule, min(length, 2), rung.level == AS_STATED, rung.level == SPECIFIC, rung.curated]
