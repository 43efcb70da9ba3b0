"""Taking stored facts through the pipeline, with its models run between two transactions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from reticent.compile.gate import Gate, GateExemptions
from reticent.compile.interests import weighed_as_interest
from reticent.compile.router import Decision
from reticent.compile.scoring import Scored, Weighed, open_rungs, score
from reticent.compile.utility import UtilityModel
from reticent.memory.compiling.aliasing import FactAliases
from reticent.memory.lookup import facts_numbered, sharing_of
from reticent.memory.sharing.gating import KeptAnalyses
from reticent.memory.workspace import Workspace
from reticent.models.loopback import LoopbackChat
from reticent.pipeline.knowledge import Knowledge
from reticent.pipeline.proposing import (
    RoutedFact,
    Suggestions,
    draft_ladders,
    query_bank,
    route_fact,
    suggestions_for,
)
from reticent.recall.vectors import unpack_vectors
from reticent.store.tables.facts import Fact, SearchEntry
from reticent.store.tables.values import Mention
from reticent.values.statements import Statement
from reticent.values.taxonomy import OFFERED

_PAST_RECALLS = 200


@dataclass(frozen=True, slots=True)
class ScoredFact:
    fact: Fact
    statement: Statement
    decision: Decision
    scored: list[Scored]


class Drafting:
    """Make it in a writing session, where it routes the facts and issues their aliases. Call
    `run_models` once the lock is released, and take the `drafts` in the next transaction."""

    def __init__(self, workspace: Workspace, session: Session, facts: Sequence[Fact]) -> None:
        self.analyses = KeptAnalyses(workspace)
        self._workspace, self._stamp = workspace, workspace.stamp(session)
        self._policy, self._gate = workspace.policy(session), self.analyses.gate(session)
        self._model = workspace.preferences(session).proposing_model
        self._utility = _utility_model(workspace, session)
        self._routed = _route(workspace, session, facts)
        self._own_choices = list(own_choices(facts).values())
        self._suggestions: Suggestions = {}
        self._ladders: dict[int, list[Weighed]] = {}

    def run_models(self) -> None:
        if self._model:
            chat = LoopbackChat(self._model.url, self._model.model)
            self._suggestions = suggestions_for(self._routed.values(), chat.suggest_json)
        self._draft_ladders()
        self._gate.prepare([*self._own_choices, *open_rungs(self._ladders.values())])

    def drafts(self, session: Session, gate: Gate) -> list[ScoredFact]:
        """Without what has changed since it was routed. That stays stale, for the next round."""
        if self._workspace.stamp(session) != self._stamp:
            return []
        knowledge = self._workspace.knowledge(session)

        def is_as_routed(fact: Fact) -> bool:
            then, now = self._routed[fact.number], _as_it_stands(fact, knowledge)
            return (then.statement, then.sharing) == (now, sharing_of(fact))

        facts = facts_numbered(session, self._routed)
        return self._scored([fact for fact in facts if fact.stale and is_as_routed(fact)], gate)

    def drafts_after_rollback(self, session: Session, gate: Gate) -> list[ScoredFact]:
        """For a preview, whose aliases were never committed. The models' answers still serve."""
        facts = facts_numbered(session, self._routed)
        self._routed = _route(self._workspace, session, facts)
        self._draft_ladders()
        return self._scored(facts, gate)

    def _draft_ladders(self) -> None:
        facts = list(self._routed.values())
        ladders = draft_ladders(facts, self._policy, self._utility, self._suggestions)
        self._ladders = dict(zip(self._routed, ladders, strict=True))

    def _scored(self, facts: Sequence[Fact], gate: Gate) -> list[ScoredFact]:
        scores = score([self._ladders[fact.number] for fact in facts], gate)
        routed = (self._routed[fact.number] for fact in facts)
        return [
            ScoredFact(fact, each.statement, each.decision, scored)
            for fact, each, scored in zip(facts, routed, scores, strict=True)
        ]


def own_choices(facts: Iterable[Fact]) -> dict[int, tuple[str, GateExemptions]]:
    """The texts on offer that the person chose or wrote, as the gate takes them, by fact."""
    chosen = (fact for fact in facts if fact.chosen and fact.state in OFFERED)
    return {
        fact.number: (fact.public_text or "", GateExemptions(**fact.exemptions)) for fact in chosen
    }


def _as_it_stands(fact: Fact, knowledge: Knowledge) -> Statement:
    """With every known value marked, and an interest weighed by today's sources."""
    sources = {excerpt.message.source for excerpt in fact.excerpts}
    conversations = sum(not source.inferred for source in sources)
    return weighed_as_interest(knowledge.applied_to(fact.statement), conversations)


def _route(workspace: Workspace, session: Session, facts: Sequence[Fact]) -> dict[int, RoutedFact]:
    policy, knowledge = workspace.policy(session), workspace.knowledge(session)
    routed, mentions = {}, set[tuple[int, int]]()
    for fact in facts:
        statement = _as_it_stands(fact, knowledge)
        spellings = {value.text: knowledge.learn(session, value) for value in statement.values}
        mentions.update((fact.number, spelling) for spelling in spellings.values())
        issuer = FactAliases(session, fact, spellings, policy, workspace.now())
        routed[fact.number] = route_fact(statement, policy, sharing_of(fact), issuer)
    session.execute(delete(Mention).where(Mention.fact_number.in_(routed)))
    if mentions:
        rows = [{"fact_number": fact, "spelling_id": spelling} for fact, spelling in mentions]
        session.execute(insert(Mention), rows)
    return routed


def _utility_model(workspace: Workspace, session: Session) -> UtilityModel:
    """By the shipped bank, and the facts that the person's recalls found. No query is stored."""
    recalled = select(SearchEntry.vector).join(Fact).where(Fact.times_recalled > 0)
    past = session.scalars(recalled.order_by(Fact.times_recalled.desc()).limit(_PAST_RECALLS)).all()
    embed = workspace.models.embed
    bank = query_bank(embed)
    return UtilityModel(embed, np.vstack([bank, unpack_vectors(past)]) if past else bank)
