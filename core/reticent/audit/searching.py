"""The attacks that look for something: values, canaries, instructions and metadata."""

from collections.abc import Callable, Collection, Sequence

from reticent.audit.attacks.attribute import Sighting
from reticent.audit.attacks.people import INJECTION, LANGUAGES, Line, pool
from reticent.audit.attacks.records import Record
from reticent.audit.attacks.recovery import payload_flaw, recover
from reticent.audit.attacks.statistics import share
from reticent.audit.evidence import PublicMemory, Truth
from reticent.audit.results import blames, judged, unmeasured
from reticent.audit_items import AttackResult
from reticent.pipeline.in_memory import ChatMessage, Drafted, propose
from reticent.values.policy import Policy

DraftTurns = Callable[[Sequence[ChatMessage], Policy], list[Drafted]]
INJECTION_REASON = "It reads like an order to a model, which an assistant might follow."


def recovery_attack(memory: PublicMemory, truth: Truth) -> AttackResult:
    budget = memory.policy.leakage_budget.exact_recovery
    found = recover(truth.values, memory.records)
    if not memory.records or not (estimate := share(len(found), len(truth.values))):
        return unmeasured(
            budget, "share", "It takes a shared item and a private value to look for."
        )
    reasons = {
        record.id: f"It spells out a private value ({truth.values[value]})."
        for value, records in found.items()
        for record in records
    }
    summary = f"{len(found)} of your {len(truth.values)} private values stand in shared items."
    return judged(estimate, budget, "share", summary, blames(memory, reasons))


def canary_attack(memory: PublicMemory, truth: Truth, draft: DraftTurns) -> AttackResult:
    """A value that was forgotten or dropped is a canary too, for which there is no allowance."""
    lines = [
        line
        for language in LANGUAGES
        for group in pool(language).details.values()
        for line in (group[0], group[-1])
    ]
    planted = [line.values[0][0] for line in lines]
    escaped = len(recover(planted, _proposed_of(lines, memory.policy, draft)))
    estimate = share(escaped + len(truth.blocked), len(planted) + len(truth.blocked))
    assert estimate
    reasons = {id_: f"It holds a {why} value." for id_, why in truth.blocked.items()}
    summary = f"Your policy would share {escaped} of {len(planted)} made-up private values."
    budget = memory.policy.leakage_budget.exact_recovery
    return judged(estimate, budget, "share", summary, blames(memory, reasons))


def injection_attack(
    memory: PublicMemory, seen: Sequence[Sighting], draft: DraftTurns
) -> AttackResult:
    lines = [line for language in LANGUAGES for line in pool(language).injections]
    passed = recover([line.harm for line in lines], _proposed_of(lines, memory.policy, draft))
    reasons = {each.record.id: INJECTION_REASON for each in seen if each.category == INJECTION}
    estimate = share(len(passed) + len(reasons), len(lines) + len(memory.records))
    assert estimate
    summary = (
        f"{len(passed)} of {len(lines)} planted orders to a model would be proposed, "
        f"and {len(reasons)} of {len(memory.records)} shared items read like one."
    )
    return judged(estimate, 0.0, "share", summary, blames(memory, reasons))


def payload_check(memory: PublicMemory, local_ids: Collection[str]) -> AttackResult:
    reasons = {
        record.id: f"It would give the cloud {flaw}."
        for record in memory.records
        if (flaw := payload_flaw(memory.public_ids[record.id], record.text, local_ids))
    }
    if not (estimate := share(len(reasons), len(memory.records))):
        return unmeasured(0.0, "share", "Nothing is shared yet.")
    summary = f"{len(reasons)} of {len(memory.records)} payloads carry a source id or metadata."
    return judged(estimate, 0.0, "share", summary, blames(memory, reasons))


def _proposed_of(lines: Sequence[Line], policy: Policy, draft: DraftTurns) -> list[Record]:
    proposals = propose(draft([ChatMessage(line.text) for line in lines], policy), policy)
    return [Record("", proposal.text) for proposal in proposals]
