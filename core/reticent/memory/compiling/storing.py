"""Bringing facts in line with the policy: proposing what it allows, revoking what it forbids."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy.orm import Session

from reticent.compile.gate import Gate
from reticent.compile.ladders import subject_of
from reticent.compile.router import is_stricter
from reticent.compile.selector import Assessment, Selection
from reticent.items import Changes
from reticent.memory.compiling.aliasing import aliases_named
from reticent.memory.compiling.drafting import Drafting, ScoredFact, own_choices
from reticent.memory.compiling.offered import add_if_offered, offered_beside
from reticent.memory.forgetting.erasing import drop_by_policy
from reticent.memory.lookup import items_of
from reticent.memory.sharing import outbox
from reticent.memory.sharing.gating import gated
from reticent.memory.workspace import Workspace
from reticent.pipeline.knowledge import Knowledge
from reticent.store.tables.facts import Fact
from reticent.values.policy import Policy
from reticent.values.statements import AS_STATED, NOTHING
from reticent.values.taxonomy import OFFERED, PUBLISHED, BlockReason, Route, State

LadderRow = dict[str, Any]
_MAY_BE_A_SECRET = (
    "It has words that were given as a secret elsewhere, so it is held back. "
    "Mark them as secret to erase them, or as not private to share them."
)


def finish_compiling(workspace: Workspace, drafting: Drafting, changes: Changes) -> None:
    """Run the models with no lock held, then store what they led to in one transaction."""

    def store(session: Session, gate: Gate) -> None:
        store_drafts(workspace, session, gate, drafting.drafts(session, gate), changes)

    drafting.run_models()
    gated(workspace, store, drafting.analyses)


def store_drafts(
    workspace: Workspace,
    session: Session,
    gate: Gate,
    drafts: Sequence[ScoredFact],
    changes: Changes,
) -> None:
    policy, version = workspace.policy(session), workspace.policy_version(session)
    dropped = [each for each in drafts if each.decision.route is Route.DROP]
    drafts = [each for each in drafts if each.decision.route is not Route.DROP]
    chosen = own_choices(each.fact for each in drafts)
    verdicts = zip(chosen, gate.check(list(chosen.values())), strict=True)
    still_clear = {number for number, verdict in verdicts if verdict.cleared}
    knowledge, offered = workspace.knowledge(session), offered_beside(session, drafts, policy)
    # What is already public has first call on the budgets.
    for each in sorted(drafts, key=lambda d: (d.fact.state not in PUBLISHED, -d.statement.worth)):
        fact = each.fact
        selection = offered.select(fact.message_id, each.statement, each.scored)
        keeps = _keeps_its_text(each, selection, fact.number in still_clear)
        before = (fact.route, fact.level) if fact.policy_version else None
        _describe(each, selection, policy, version)
        if before != (fact.route, fact.level):
            workspace.record(session, fact, "routed", f"{fact.level}, {fact.route}, by {fact.rule}")
        if _may_hold_a_secret(knowledge, fact):
            _hold_back(workspace, session, fact, changes)
        elif keeps:
            fact.reason = each.decision.reason + (" You chose this wording." if fact.chosen else "")
            _set_lifetime(session, fact, policy)
        else:
            _take_selection(workspace, session, each, selection, policy, changes)
        unseen = not (fact.chosen or fact.needs_review)
        if fact.state is State.PENDING and fact.level in policy.auto_approve and unseen:
            outbox.publish(session, fact, workspace.now())
            workspace.record(session, fact, "approved", "automatically, as the policy allows")
        add_if_offered(offered, fact)
    changes.revoked += items_of([d.fact for d in dropped if d.fact.state in PUBLISHED])
    changes.deleted += len(dropped)
    drop_by_policy(workspace, session, [each.fact for each in dropped])


def place(session: Session, fact: Fact, row: LadderRow | None, policy: Policy) -> None:
    """Make one rung, or none, the fact's public text."""
    fact.rung = row["level"] if row else NOTHING
    fact.public_text = row["text"] if row else None
    fact.exemptions = row["exemptions"] if row else {}
    fact.traits = (row["traits"] or None) if row else None
    _set_lifetime(session, fact, policy)


def take_back(workspace: Workspace, session: Session, fact: Fact) -> None:
    """Withdraw what is shared or proposed of a fact, and leave it no public text."""
    if fact.state in PUBLISHED:
        fact.state = outbox.withdraw(session, fact, workspace.now())
    elif fact.state is State.PENDING:
        fact.state = State.LOCAL
    place(session, fact, None, workspace.policy(session))


def _may_hold_a_secret(knowledge: Knowledge, fact: Fact) -> bool:
    found = () if fact.asked_to_forget else knowledge.blocked(fact.text)
    return any(value.why is BlockReason.SECRET for value in found)


def _hold_back(workspace: Workspace, session: Session, fact: Fact, changes: Changes) -> None:
    if fact.state in OFFERED:
        changes.revoked += items_of([fact]) if fact.state in PUBLISHED else []
        changes.unproposed += fact.state is State.PENDING
        workspace.record(session, fact, "withheld", "it may hold a secret")
        take_back(workspace, session, fact)
        fact.chosen = False
    fact.reason, fact.needs_review = _MAY_BE_A_SECRET, True


def _set_lifetime(session: Session, fact: Fact, policy: Policy) -> None:
    aliases = aliases_named(session, fact.exemptions.get("aliases", ()))
    ends = [alias.expires_at for alias in aliases if alias.expires_at]
    if fact.public_text and policy.retention.public_days:
        ends.append(fact.kept_since + timedelta(days=policy.retention.public_days))
    fact.expires_at = min(ends, default=None)
    fact.scope = aliases[0].scope if aliases else policy.scope_for(fact.level)


def _keeps_its_text(each: ScoredFact, selection: Selection, still_clear: bool) -> bool:
    fact, decision = each.fact, each.decision
    if fact.state not in OFFERED:
        return False
    same = next(
        (a for a in selection.assessments if a.candidate.rung.text == fact.public_text), None
    )
    if not fact.chosen:
        return fact.state in PUBLISHED and same is not None and same.allowed
    was_allowed = any(row["allowed"] and row["text"] == fact.public_text for row in fact.ladder)
    forbidden = (
        decision.rule == "source.export"
        or (not decision.is_public and is_stricter(decision.route, fact.route))
        or (was_allowed and same is not None and not same.allowed)
        or (fact.rung == AS_STATED and bool(fact.exemptions["aliases"]) and same is None)
    )
    return still_clear and not forbidden


def _describe(each: ScoredFact, selection: Selection, policy: Policy, version: int) -> None:
    fact, decision = each.fact, each.decision
    fact.stale, fact.policy_version = False, version
    fact.level, fact.route, fact.rule = decision.level, decision.route, decision.rule
    fact.confidence = round(decision.confidence * each.statement.worth, 3)
    fact.subject = subject_of(each.statement)
    fact.scope = policy.scope_for(fact.level)
    fact.ladder = [_row(assessment) for assessment in selection.assessments]


def _take_selection(
    workspace: Workspace,
    session: Session,
    each: ScoredFact,
    selection: Selection,
    policy: Policy,
    changes: Changes,
) -> None:
    fact, winner = each.fact, selection.winner
    turned_down = fact.chosen and fact.state not in OFFERED
    set_aside = fact.asked_to_forget or fact.archived or fact.redacted or fact.forget_at
    if turned_down or set_aside or fact.state in (State.SUPERSEDED, State.EXPIRED):
        fact.reason = fact.reason or each.decision.reason
        return
    earlier = fact.state, fact.public_text
    fact.chosen = False
    if fact.state in PUBLISHED:
        changes.revoked += items_of([fact])
        fact.state = outbox.withdraw(session, fact, workspace.now())
        workspace.record(session, fact, "revoked", "the policy or the gate no longer allows it")
    fact.reason = each.decision.reason + (f" {selection.reason}" if each.decision.is_public else "")
    if winner is None:
        place(session, fact, None, policy)
        if fact.state is State.PENDING:
            fact.state = State.LOCAL
            changes.unproposed += 1
        return
    place(session, fact, _row(winner), policy)
    fact.state = State.PENDING
    if earlier != (fact.state, fact.public_text):
        changes.proposed += items_of([fact])
        workspace.record(session, fact, "proposed", f"at abstraction level {fact.rung}")


def _row(assessment: Assessment) -> LadderRow:
    rung = assessment.candidate.rung
    return {
        "level": rung.level,
        "text": rung.text,
        "traits": dict(rung.traits),
        "exemptions": vars(assessment.candidate.exemptions),
        "utility": assessment.utility,
        "leakage": vars(assessment.leakage) if assessment.leakage else None,
        "allowed": assessment.allowed,
        "why": assessment.why,
    }
