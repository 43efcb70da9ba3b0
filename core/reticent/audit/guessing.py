"""The attacks that guess: attributes, links between items, and membership."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from reticent.audit.attacks.attribute import GLIMPSE, Sighting, glimpse_auc
from reticent.audit.attacks.linkage import link, linked, pairs_of
from reticent.audit.attacks.membership import infer_membership, membership_trials
from reticent.audit.attacks.people import INJECTION
from reticent.audit.attacks.records import Record
from reticent.audit.evidence import PublicMemory
from reticent.audit.results import blames, judged, unmeasured
from reticent.audit.shipped_attackers import linkers
from reticent.audit_items import AttackResult
from reticent.compile.router import TOPIC_NAMES
from reticent.models.embedder import embed
from reticent.values.taxonomy import Topic

FEWEST_ITEMS = 2 * GLIMPSE
_FEWEST_CASES = 10


def attribute_reason(sighting: Sighting) -> str:
    topic = TOPIC_NAMES[Topic(sighting.category)]
    told = "the particulars of" if sighting.names_value else "that there is"
    return f"An attacker can guess from it {told} a private fact about {topic}."


def attribute_attack(memory: PublicMemory, seen: Sequence[Sighting]) -> AttackResult:
    """A guess at a value is also one at its category, so the worst category is the figure."""
    budget, size = memory.policy.leakage_budget.attribute_attack_auc, len(memory.records)
    seen = [each for each in seen if each.category != INJECTION]
    reasons: dict[str, str] = {}
    for each in seen:
        reasons.setdefault(each.record.id, attribute_reason(each))
    if size < FEWEST_ITEMS:
        summary = f"It takes {FEWEST_ITEMS} shared items to measure what can be guessed from them."
        return unmeasured(budget, "auc", summary, blames(memory, reasons))
    summary = "No attacker could guess anything sensitive from the shared items."
    attacker, telling = None, 0
    if seen:
        counts = Counter((each.attacker, each.category) for each in seen)
        (((attacker, category), telling),) = counts.most_common(1)
        topic = TOPIC_NAMES[Topic(category)]
        summary = f"The strongest attacker saw {topic} in {telling} of {size} shared items."
    estimate = replace(glimpse_auc(telling, size), attacker=attacker)
    return judged(estimate, budget, "auc", summary, blames(memory, reasons))


def linkage_attack(memory: PublicMemory) -> AttackResult:
    budget = memory.policy.leakage_budget.linkage_attack_auc
    if not memory.mentions:
        return unmeasured(budget, "auc", "No shared item holds an alias, so none can be followed.")
    pairs = pairs_of(memory.mentions, days_apart=memory.days_apart)
    same = sum(pair.same for pair in pairs)
    enough = min(same, len(pairs) - same) >= _FEWEST_CASES
    if not enough or not (estimate := link(linkers(), pairs, embed)):
        summary = "Too few people and things recur across occasions to measure linking."
        return unmeasured(budget, "auc", summary)
    found = linked(linkers()[estimate.attacker or ""], pairs, embed)
    ids = Counter(each.record.id for pair in found for each in (pair.first, pair.second))
    reason = "An attacker can tell that another item concerns the same person or thing."
    guilty = [id_ for id_, _ in ids.most_common()] if estimate.figure > budget else []
    summary = (
        f"Attackers tried to link {len(pairs)} pairs of items, of which {same} belong together."
    )
    items = blames(memory, dict.fromkeys(guilty, reason))
    return judged(estimate, budget, "auc", summary, items, noisy=True)


def membership_attack(memory: PublicMemory, private: Sequence[Record]) -> AttackResult:
    """The policy has no budget for it. That a fact is there is an attribute, so it borrows that."""
    budget = memory.policy.leakage_budget.attribute_attack_auc
    trials = membership_trials(private, memory.records, embed)
    if len(trials) < _FEWEST_CASES or not (estimate := infer_membership(trials)):
        summary = f"It takes a shared item and {_FEWEST_CASES} sensitive facts to measure this."
        return unmeasured(budget, "auc", summary)
    reason = "It would confirm a sensitive fact to someone who already suspects it."
    reasons = {trial.betrayer.id: reason for trial in trials if trial.betrayer}
    summary = f"Attackers tried to confirm {len(trials)} sensitive facts from the shared items."
    estimate = replace(estimate, trials=len(trials))
    return judged(estimate, budget, "auc", summary, blames(memory, reasons), noisy=True)
