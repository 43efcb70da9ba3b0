"""Before a sync: sending back to review the new items that would break a budget."""

from collections import Counter
from collections.abc import Collection, Sequence

from sqlalchemy import exists, func, select

from reticent.audit import evidence
from reticent.audit.attacks.attribute import Sighting, glimpse_auc, sightings, suspects
from reticent.audit.attacks.people import INJECTION
from reticent.audit.attacks.records import Record
from reticent.audit.guessing import FEWEST_ITEMS, attribute_reason, linkage_attack
from reticent.audit.searching import INJECTION_REASON, payload_check
from reticent.audit.shipped_attackers import attribute_attackers
from reticent.audit_items import Verdict
from reticent.memory.lookup import chunks
from reticent.memory.sharing import outbox
from reticent.memory.sharing.outbox import LIVE
from reticent.memory.workspace import Workspace
from reticent.store.tables.cloud import Delivery, Endpoint
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.values.taxonomy import State

_UNSENT = ~exists().where(Delivery.publication_id == Publication.id)


def hold_back(workspace: Workspace) -> dict[str, str]:
    """Returns the reason for each held item, by its id. Call `settle` first.

    Approving a held item again is a deliberate choice, so it is not held twice. Values are the
    gate's business, and the masking baseline has no budgets.
    """
    with workspace.reading() as session:
        waiting = select(Publication.id).join(Fact).where(LIVE, _UNSENT, ~Fact.chosen)
        if (
            workspace.policy(session).mode == "typed_masking"
            or not session.scalar(select(exists().where(~Endpoint.removed)))
            or not session.scalar(waiting.limit(1))
            or (session.scalar(select(func.count(Publication.id)).where(LIVE)) or 0) < FEWEST_ITEMS
        ):
            return {}
        memory, local_ids = evidence.public_memory(workspace, session), evidence.local_ids(session)
    holdable = memory.unsent - memory.chosen
    seen = _sightings(memory.records, holdable)
    budget = memory.policy.leakage_budget.attribute_attack_auc
    reasons = over_budget(seen, len(memory.records), holdable, budget)
    for result in (linkage_attack(memory), payload_check(memory, local_ids)):
        if result.verdict is Verdict.FAILED:
            reasons |= {blame.id: blame.reason for blame in result.items if blame.id in holdable}
    return _return_to_review(workspace, memory, reasons) if reasons else {}


def _sightings(records: Sequence[Record], holdable: Collection[str]) -> list[Sighting]:
    """The older items count towards the budget, so they are read only if a new one tells."""
    attackers = attribute_attackers()
    new = [record for record in records if record.id in holdable]
    if not sightings(attackers, suspects(attackers, new)):
        return []
    return sightings(attackers, suspects(attackers, records))


def over_budget(
    seen: Sequence[Sighting], items: int, holdable: Collection[str], budget: float
) -> dict[str, str]:
    """The orders to a model, and the most telling items until the rest are within the budget."""
    held = {
        each.record.id: INJECTION_REASON
        for each in seen
        if each.category == INJECTION and each.record.id in holdable
    }
    left = [each for each in seen if each.category != INJECTION]
    while left := [each for each in left if each.record.id not in held]:
        counts = Counter((each.attacker, each.category) for each in left)
        broken = {k for k, n in counts.items() if glimpse_auc(n, items - len(held)).figure > budget}
        guilty = (s for s in left if (s.attacker, s.category) in broken and s.record.id in holdable)
        if (worst := next(guilty, None)) is None:
            break
        held[worst.record.id] = attribute_reason(worst)
    return held


def _return_to_review(
    workspace: Workspace, memory: evidence.PublicMemory, reasons: dict[str, str]
) -> dict[str, str]:
    held = {}
    with workspace.writing() as session:
        # The person may have changed an item since it was judged.
        for ids in chunks(memory.public_ids[id_] for id_ in reasons):
            judged = select(Fact).join(Publication).where(Publication.id.in_(ids), LIVE, _UNSENT)
            for fact in session.scalars(judged).all():
                outbox.withdraw(session, fact, workspace.now())
                held[fact.id] = reasons[fact.id]
                fact.state, fact.chosen = State.PENDING, True
                fact.reason = f"Held before a sync. {held[fact.id]} Approve it to send it anyway."
                workspace.record(session, fact, "held", held[fact.id])
    return held
