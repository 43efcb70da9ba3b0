"""What the experiments found, and what follows from it: the gates, the frontier and a budget."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import mean

from reticent.audit.attacks.statistics import Estimate
from reticent.audit.experiments import gates
from reticent.audit.experiments.gates import Outcome, Status
from reticent.audit.experiments.leakage import Leaks
from reticent.audit.experiments.systems import (
    BUDGETS,
    DEFAULT,
    OURS,
    PERSISTENT,
    RAW,
    TYPED,
    at_budget,
)
from reticent.audit.experiments.usefulness import ALL, Size
from reticent.audit.experiments.vault_run import LOCAL_RECALL
from reticent.audit_items import Recommendation

NO_MEMORY = "no memory"
MADE_UP = "made-up people"


@dataclass(frozen=True, slots=True)
class Dataset:
    """All mappings are by system, or by way of searching. `answer_words` are relative to raw."""

    users: int
    leaks: Mapping[str, Leaks]
    sizes: Mapping[str, Size]
    answer_words: Mapping[str, Mapping[str, float]]
    accuracy: Mapping[str, Mapping[str, Estimate]]
    pl4_labelled: int
    pl4_logged: int
    left_by_forgetting: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Point:
    """One token budget, averaged over the benchmark files. `attribute_auc` is their worst."""

    max_public_tokens: int
    answer_words: float
    attribute_auc: float
    tokens_per_user: float

    def beats(self, other: "Point") -> bool:
        gains = (
            self.answer_words - other.answer_words,
            other.attribute_auc - self.attribute_auc,
            other.tokens_per_user - self.tokens_per_user,
        )
        return min(gains) >= 0 and max(gains) > 0


@dataclass(frozen=True, slots=True)
class PromotionGate:
    status: Status
    by_dataset: Mapping[str, Outcome]


@dataclass(frozen=True, slots=True)
class Results:
    """`frontier` has the budgets of the `sweep` that no other beats on all three counts."""

    setup: Mapping[str, object]
    datasets: Mapping[str, Dataset]
    gates: Mapping[str, PromotionGate]
    sweep: Sequence[Point]
    frontier: Sequence[int]
    recommendation: Recommendation


def conclude(setup: Mapping[str, object], datasets: Mapping[str, Dataset]) -> Results:
    files = [dataset for name, dataset in datasets.items() if name != MADE_UP]
    sweep = [_point(tokens, files) for tokens in BUDGETS]
    frontier = [p for p in sweep if not any(other.beats(p) for other in sweep)]
    budgets = [point.max_public_tokens for point in frontier]
    recommendation = _recommend(frontier, datasets)
    return Results(setup, datasets, judge(datasets, OURS), sweep, budgets, recommendation)


def judge(datasets: Mapping[str, Dataset], system: str) -> dict[str, PromotionGate]:
    outcomes = {name: _outcomes(dataset, system) for name, dataset in datasets.items()}
    # Made-up people ask no questions, and say no more than is worth remembering.
    for gate in (gates.ACCURACY, gates.TOKENS):
        outcomes[MADE_UP].pop(gate)
    judged = {}
    for gate in dict.fromkeys(gate for each in outcomes.values() for gate in each):
        its = {name: each[gate] for name, each in outcomes.items() if gate in each}
        judged[gate] = PromotionGate(gates.worst(outcome.status for outcome in its.values()), its)
    return judged


def _outcomes(data: Dataset, system: str) -> dict[str, Outcome]:
    ours, raw = data.leaks[system], data.leaks[RAW]
    overall = {name: slices.get(ALL) for name, slices in data.accuracy.items()}
    ways = {"public memory": overall.get(OURS), LOCAL_RECALL: overall.get(LOCAL_RECALL)}
    return {
        gates.ACCURACY: gates.accuracy_gate(
            overall.get(NO_MEMORY), overall.get(RAW), ways if system == OURS else {}
        ),
        gates.RECOVERY: gates.recovery_gate(ours.exact_recovery),
        gates.ATTRIBUTE: gates.auc_gate(ours.attribute, raw.attribute),
        gates.LINKAGE: gates.auc_gate(ours.linkage, raw.linkage, data.leaks[PERSISTENT].linkage),
        gates.TOKENS: gates.tokens_gate(
            data.sizes[system].tokens_per_user, data.sizes[TYPED].tokens_per_user
        ),
        gates.SECRETS: gates.secrets_gate(ours.pl4_values + data.pl4_logged, data.pl4_labelled),
    }


def _point(tokens: int, files: Sequence[Dataset]) -> Point:
    system = at_budget(tokens)
    attributes = (data.leaks[system].attribute for data in files)
    return Point(
        tokens,
        mean(data.answer_words[system].get(ALL, 0.0) for data in files),
        max((each.figure for each in attributes if each), default=0.5),
        mean(data.sizes[system].tokens_per_user for data in files),
    )


def _recommend(frontier: Sequence[Point], datasets: Mapping[str, Dataset]) -> Recommendation:
    """The smallest budget that is nearly the most useful, of those that pass or else of all."""
    options = {}
    for point in frontier:
        judged = judge(datasets, at_budget(point.max_public_tokens))
        passed, unmeasured, failed = (
            tuple(name for name, gate in judged.items() if gate.status is each) for each in Status
        )
        options[point] = Recommendation(point.max_public_tokens, passed, failed, unmeasured)
    # A memory too small to attack fails no gate, and has passed none by that.
    fewest = min(len(option.not_measured) for option in options.values())
    passing = [p for p, o in options.items() if not o.failed and len(o.not_measured) == fewest]
    safest = passing or frontier
    enough = DEFAULT.utility_floor * max(point.answer_words for point in safest)
    return options[next(point for point in safest if point.answer_words >= enough)]
