"""From stored facts to routed ladders whose rungs are scored and checked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from reticent.alias.names import label_of
from reticent.chats import Sharing
from reticent.compile.candidates import Candidate, Masked, candidates_for
from reticent.compile.gate import Leave
from reticent.compile.ladders import expected_queries
from reticent.compile.router import Decision, route
from reticent.compile.scoring import Scored, score_ladders
from reticent.compile.utility import UtilityModel
from reticent.policy import Policy
from reticent.preferences import LocalModel
from reticent.recall.embedder import embed
from reticent.recall.index import unpack_vectors
from reticent.statements import Statement, Vectors
from reticent.store.tables.facts import Fact, SearchEntry
from reticent.store.tables.values import Mention
from reticent.taxonomy import Level, MaskStyle, Route, Scope
from reticent.vault.steps.aliasing import scoped_alias, stable_alias
from reticent.vault.steps.lookup import sharing_of
from reticent.vault.steps.workspace import Workspace

_PAST_RECALLS = 200


@dataclass(slots=True)
class Draft:
    fact: Fact
    statement: Statement
    decision: Decision
    sharing: Sharing
    spellings: set[int]
    masked: Masked | None = None
    scored: list[Scored] = field(default_factory=list)


def draft(workspace: Workspace, session: Session, facts: Sequence[Fact]) -> list[Draft]:
    drafts = _routed(workspace, session, facts)
    mentions = {(each.fact.number, spelling) for each in drafts for spelling in each.spellings}
    session.execute(delete(Mention).where(Mention.fact_number.in_([f.number for f in facts])))
    if mentions:
        rows = [{"fact_number": fact, "spelling_id": spelling} for fact, spelling in mentions]
        session.execute(insert(Mention), rows)
    policy, model = workspace.policy(session), workspace.preferences(session).proposing_model
    ladders = [(each.statement, _ladder(workspace, each, policy, model)) for each in drafts]
    utility, gate = UtilityModel(embed, _expected_queries(session)), workspace.gate(session)
    for each, scored in zip(drafts, score_ladders(ladders, utility, gate), strict=True):
        each.scored = scored
    return drafts


def model_work(workspace: Workspace, session: Session, facts: Sequence[Fact]) -> Callable[[], None]:
    """Call the result once the lock is released, and `draft` will find every answer ready."""
    drafts, gate = _routed(workspace, session, facts), workspace.gate(session)
    policy, model = workspace.policy(session), workspace.preferences(session).proposing_model
    chosen = [(f.public_text, Leave(**f.leave)) for f in facts if f.chosen and f.public_text]

    def run() -> None:
        rungs = (rung for each in drafts for rung in _ladder(workspace, each, policy, model))
        gate.prepare([*chosen, *((c.rung.text, c.leave) for c in rungs if not c.barred)])

    return run


def _routed(workspace: Workspace, session: Session, facts: Sequence[Fact]) -> list[Draft]:
    policy, knowledge = workspace.policy(session), workspace.knowledge(session)
    drafts = []
    for fact in facts:
        statement, sharing = knowledge.applied_to(fact.statement), sharing_of(fact)
        spellings = {value.text: knowledge.learn(session, value) for value in statement.values}
        each = Draft(
            fact, statement, route(statement, policy, sharing), sharing, set(spellings.values())
        )
        if spellings and each.decision.route is Route.PUBLIC_REVERSIBLE:
            each.masked = _masked(workspace, session, each, spellings, policy, sharing)
        drafts.append(each)
    return drafts


def _ladder(
    workspace: Workspace, each: Draft, policy: Policy, model: LocalModel | None
) -> list[Candidate]:
    statement, decision, suggested = each.statement, each.decision, []
    if model and decision.level > Level.PL1 and statement.checked:
        suggested = workspace.suggested_rungs(model.url, model.model, statement.text)
    return candidates_for(statement, decision, policy, each.sharing, each.masked, suggested)


@cache
def _query_bank() -> Vectors:
    return embed(expected_queries())


def _expected_queries(session: Session) -> Vectors:
    """The shipped bank, and the facts that the person's recalls found. Queries are not stored."""
    recalled = select(SearchEntry.vector).join(Fact).where(Fact.times_recalled > 0)
    past = session.scalars(recalled.order_by(Fact.times_recalled.desc()).limit(_PAST_RECALLS)).all()
    return np.vstack([_query_bank(), unpack_vectors(past)]) if past else _query_bank()


def _masked(
    workspace: Workspace,
    session: Session,
    draft: Draft,
    spellings: dict[str, int],
    policy: Policy,
    sharing: Sharing,
) -> Masked:
    baseline, style, now = policy.mode == "typed_masking", policy.masking.style, workspace.now()
    lowest = policy.masking.from_level if baseline and sharing is Sharing.ALLOWED else Level.PL2
    # By when it was said, or one import would put years of chats under one alias.
    said_on = (draft.fact.said_at or draft.fact.imported_at).toordinal()
    contexts = {
        Scope.TASK: f"window {said_on // policy.aliases.task_days}",
        Scope.TURN: draft.fact.message_id,
        Scope.SESSION: draft.fact.excerpts[0].message.source_id,
    }
    names = {}
    for value in draft.statement.values:
        if value.level < lowest:
            continue
        spelling, scope = spellings[value.text], policy.scope_for(value.level) or Scope.TURN
        if not baseline:
            name = scoped_alias(session, spelling, scope, contexts.get(scope, ""), policy, now).name
        elif style is MaskStyle.COMPLETE:
            name = ""
        else:
            name = stable_alias(session, spelling, label_of(value.privacy_type, style), now).name
        names[value.text] = name
    return Masked.of(draft.statement.text, names, lowest)
