"""What one benchmark user's run through a real vault gives. `vault/trial.py` makes the run."""

from collections import Counter
from dataclasses import dataclass, field

from reticent.audit.attacks.records import Record

LOCAL_RECALL = "local recall"


@dataclass(frozen=True, slots=True)
class VaultRun:
    """`retrieved` is by way of searching. `forgetting` counts the records that a forget concerns,
    and those that each way of forgetting leaves."""

    records: list[Record]
    retrieved: dict[str, list[list[str]]] = field(repr=False)
    pl4_logged: int
    forgetting: Counter[str]
