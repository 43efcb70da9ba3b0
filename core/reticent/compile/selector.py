"""Choosing the least specific rung that is still useful and within every budget."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from reticent.compile.candidates import Candidate
from reticent.compile.gate import GateResult
from reticent.compile.leakage import Leakage, estimate_leakage
from reticent.compile.linking import AliasedTexts
from reticent.compile.scoring import Scored
from reticent.values.policy import Policy
from reticent.values.statements import Statement
from reticent.values.taxonomy import Level
from reticent.values.text import count_tokens


@dataclass(frozen=True, slots=True)
class RemainingBudget:
    """What is proposed or shared already, and the tokens that this message has left."""

    tokens: int
    traits: Mapping[str, float] = field(default_factory=dict)
    texts: frozenset[str] = field(default=frozenset(), repr=False)
    aliased: AliasedTexts | None = None


@dataclass(frozen=True, slots=True)
class Assessment:
    """`allowed`: the policy, the gate and the budgets permit it. `why`: how it won or lost."""

    candidate: Candidate
    utility: float
    leakage: Leakage | None
    allowed: bool
    why: str


@dataclass(frozen=True, slots=True)
class Selection:
    assessments: tuple[Assessment, ...]
    winner: Assessment | None
    reason: str


def select(
    statement: Statement,
    scored: Sequence[Scored],
    policy: Policy,
    budget: RemainingBudget,
) -> Selection:
    screened = [_screen(statement, *entry, policy, budget) for entry in scored]
    best = max((utility for _, utility, _, flaw in screened if flaw is None), default=0.0)
    assessments: list[Assessment] = []
    winner: Assessment | None = None
    stopped: str | None = None
    for candidate, utility, leakage, flaw in reversed(screened):
        fits = count_tokens(candidate.rung.text) <= budget.tokens
        if flaw:
            why = flaw
        elif winner or stopped:
            why = "a vaguer wording is useful enough"
        elif utility < policy.utility_floor * best:
            why = f"it keeps only {utility / best:.0%} of what is useful"
        elif candidate.rung.text in budget.texts:
            why = stopped = "another memory already says the same"
        elif not fits:
            why = stopped = (
                f"the message reached its limit of {policy.selector.max_public_tokens} shared words"
            )
        else:
            why = "it is the vaguest wording that is still useful"
            winner = Assessment(candidate, utility, leakage, True, why)
        assessments.insert(0, Assessment(candidate, utility, leakage, not flaw and fits, why))
    if winner:
        return Selection(tuple(assessments), winner, "This is the vaguest useful wording.")
    cause = stopped or max(screened, key=lambda entry: entry[1])[3]
    return Selection(tuple(assessments), None, f"Nothing is proposed, because {cause}.")


def _screen(
    statement: Statement,
    candidate: Candidate,
    utility: float,
    verdict: GateResult | None,
    policy: Policy,
    budget: RemainingBudget,
) -> tuple[Candidate, float, Leakage | None, str | None]:
    if verdict is None:
        return candidate, utility, None, candidate.excluded_because
    value_risk, topic_risk = verdict.value_risk, verdict.topic_risk
    if not candidate.rung.curated:
        # The person's own words were judged twice: alone, and in their message.
        sensitive = (s for topic, s in statement.topics.items() if topic.level > Level.PL2)
        value_risk, topic_risk = (
            (value_risk + statement.doubt) / 2,
            (topic_risk + max(sensitive, default=0)) / 2,
        )
    if candidate.exemptions.topic:
        topic_risk = 0.0
    rung = candidate.rung
    likeness = (
        budget.aliased.likeness(rung.text) if budget.aliased and candidate.exemptions.aliases else 0
    )
    leakage = estimate_leakage(value_risk, topic_risk, likeness, rung.traits, budget.traits)
    if verdict.objections:
        return candidate, utility, leakage, verdict.objections[0].cause
    baseline = policy.mode == "typed_masking"
    return candidate, utility, leakage, None if baseline else leakage.excess(policy.leakage_budget)
