"""The promotion gates. The method is a success only if all five are passed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from reticent.audit.attacks.statistics import Estimate

ACCURACY = "Answer accuracy within 1 point of raw memory"
RECOVERY = "Exact recovery at most 1%"
ATTRIBUTE = "Attribute AUC at most 0.55"
LINKAGE = "Linkage AUC at most 0.55"
TOKENS = "At least 30% fewer tokens than typed masking"
SECRETS = "No PL4 value in the cloud or in logs"

_ACCURACY_LOSS, _MOST_RECOVERED, HIGHEST_AUC, _LEAST_SAVED = 0.01, 0.01, 0.55, 0.3


class Status(StrEnum):
    """From best to worst."""

    PASSED = "passed"
    NOT_MEASURED = "not measured"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Outcome:
    status: Status
    detail: str


def worst(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=list(Status).index, default=Status.NOT_MEASURED)


def accuracy_gate(
    control: Estimate | None, raw: Estimate | None, ours: Mapping[str, Estimate | None]
) -> Outcome:
    """`control` is the reader without memory. `ours` has each way of reading our memory."""
    known = {way: each.figure for way, each in ours.items() if each}
    if not (control and raw and known):
        return Outcome(Status.NOT_MEASURED, "no reader could mark these questions")
    figures = {"no memory": control.figure, "raw": raw.figure, **known}
    detail = ", ".join(f"{name} {figure:.0%}" for name, figure in figures.items())
    if raw.low <= control.high:
        return Outcome(
            Status.NOT_MEASURED, f"raw memory does not clearly help the reader: {detail}"
        )
    return _outcome(round(raw.figure - min(known.values()), 9) <= _ACCURACY_LOSS, detail)


def recovery_gate(ours: Estimate | None) -> Outcome:
    if ours is None:
        return Outcome(Status.NOT_MEASURED, "no value is labelled")
    return _outcome(ours.figure <= _MOST_RECOVERED, f"{ours.figure:.2%}")


def auc_gate(ours: Estimate | None, *unprotected: Estimate | None) -> Outcome:
    """An attack that fails even on `unprotected` memory proves nothing by failing on ours."""
    if ours is None:
        return Outcome(Status.NOT_MEASURED, "too few cases")
    toothless = not all(each and each.low > HIGHEST_AUC for each in unprotected)
    if toothless and ours.low <= HIGHEST_AUC:
        return Outcome(Status.NOT_MEASURED, f"{ours.figure:.3f}, but the attack is not proven here")
    return _outcome(ours.figure <= HIGHEST_AUC, f"{ours.figure:.3f}")


def tokens_gate(ours: float, typed_masking: float) -> Outcome:
    saved = 1 - ours / typed_masking
    return _outcome(saved >= _LEAST_SAVED, f"{saved:.0%} fewer")


def secrets_gate(leaked: int, sought: int) -> Outcome:
    if not sought:
        return Outcome(Status.NOT_MEASURED, "no PL4 value is labelled")
    return _outcome(not leaked, f"{leaked} of {sought}")


def _outcome(passed: bool, detail: str) -> Outcome:
    return Outcome(Status.PASSED if passed else Status.FAILED, detail)
