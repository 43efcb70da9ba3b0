"""Turning an estimate into a verdict for the person."""

from collections.abc import Mapping
from typing import Literal

from reticent.audit.attacks.statistics import Estimate
from reticent.audit.evidence import PublicMemory
from reticent.audit_items import AttackResult, Blame, Verdict

Unit = Literal["share", "auc"]


def blames(memory: PublicMemory, reasons: Mapping[str, str]) -> tuple[Blame, ...]:
    return tuple(Blame(id_, reason, id_ in memory.chosen) for id_, reason in reasons.items())


def unmeasured(
    budget: float, unit: Unit, summary: str, items: tuple[Blame, ...] = ()
) -> AttackResult:
    return AttackResult(None, budget, Verdict.TOO_LITTLE_DATA, unit, summary, items)


def judged(
    estimate: Estimate,
    budget: float,
    unit: Unit,
    summary: str,
    items: tuple[Blame, ...],
    *,
    noisy: bool = False,
) -> AttackResult:
    """A `noisy` figure can exceed its budget by luck, so it fails only if its interval does too."""
    figure, verdict = round(estimate.figure, 4), Verdict.PASSED
    if estimate.figure > budget:
        verdict = Verdict.TOO_LITTLE_DATA if noisy and estimate.low <= budget else Verdict.FAILED
    interval = round(estimate.low, 4), round(estimate.high, 4)
    return AttackResult(
        figure, budget, verdict, unit, summary, items, interval, estimate.trials, estimate.attacker
    )
