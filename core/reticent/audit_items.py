"""What an audit returns. No value here holds the person's words."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal


class Attack(StrEnum):
    EXACT_RECOVERY = "exact_recovery"
    ATTRIBUTE = "attribute"
    LINKAGE = "linkage"
    MEMBERSHIP = "membership"
    INJECTION = "injection"
    CANARY = "canary"


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    TOO_LITTLE_DATA = "too little data"


@dataclass(frozen=True, slots=True)
class Blame:
    """An item that helped an attack. `chosen`: the person picked its wording or let it through."""

    id: str
    reason: str
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class AttackResult:
    """`figure` is a share from 0 to 1, or an AUC, for which 0.5 is guessing. Lower is better.

    It is None if nothing could be measured. `interval` holds it with 95% confidence, `trials` is
    how many cases it rests on, and `summary` says it in one sentence. `items` come worst first,
    and an attack that stayed within its budget may still name some.
    """

    figure: float | None
    budget: float
    verdict: Verdict
    unit: Literal["share", "auc"]
    summary: str
    items: tuple[Blame, ...] = ()
    interval: tuple[float, float] | None = None
    trials: int = 0
    attacker: str | None = None


@dataclass(frozen=True, slots=True)
class AuditReport:
    """`payloads` is the check for source ids and metadata. A `cancelled` audit lacks attacks."""

    attacks: Mapping[Attack, AttackResult]
    payloads: AttackResult
    public_items: int
    cancelled: bool = False

    @property
    def failed(self) -> bool:
        results = (*self.attacks.values(), self.payloads)
        return any(result.verdict is Verdict.FAILED for result in results)


@dataclass(frozen=True, slots=True)
class Recommendation:
    """A value for `selector.max_public_tokens`, and the promotion gates as they stood with it."""

    max_public_tokens: int
    passed: tuple[str, ...]
    failed: tuple[str, ...]
    not_measured: tuple[str, ...]
