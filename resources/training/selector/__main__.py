"""Train the estimates, and compare their frontier with the rule-based selector's.

    cd resources && python -m training.selector

They learn from people who say one half of the pool, against the linear and embedding attackers.
Naive Bayes judges them, on people who say the other half.
"""

from collections.abc import Mapping, Sequence
from statistics import mean
from typing import NamedTuple

from reticent.audit.attacks.attackers import NAIVE_BAYES
from reticent.audit.attacks.people import background, population
from reticent.audit.attacks.statistics import Estimate
from reticent.audit.experiments.baselines import Memory
from reticent.audit.experiments.caching import remembering
from reticent.audit.experiments.leakage import Adversary, attack, train_adversary
from reticent.audit.experiments.subjects import Subject, made_up
from reticent.audit.experiments.systems import DEFAULT, draft, memory_of
from reticent.pipeline.in_memory import Drafted, propose
from reticent.pipeline.models import Models
from training.selector.estimates import Estimates, kept_words

_TEACHERS, _JUDGES_TEACHERS, _UNSEEN = 80, 80, 200
_BUDGETS = (0.55, 0.6, 0.7, 0.85)
_embed = remembering(Models().embed)
Drafts = Mapping[Subject, Sequence[Drafted]]


class Point(NamedTuple):
    usefulness: float
    attribute: Estimate


def main() -> None:
    teachers = _drafts(_TEACHERS, seed=1, half=0)
    taught = train_adversary(_memories(teachers, None, 1), _embed)
    estimates = Estimates(
        [each for drafts in teachers.values() for each in drafts],
        [*(m.text for s in teachers for m in s.messages), *(text for text, _ in background())],
        {name: each for name, each in taught.attackers.items() if name != NAIVE_BAYES},
        _embed,
    )
    shown, unseen = _drafts(_JUDGES_TEACHERS, seed=2, half=1), _drafts(_UNSEEN, seed=3, half=1)
    points: dict[str, list[Point]] = {"rules": [], "learned": []}
    for name, learned in (("rules", None), ("learned", estimates)):
        for budget in _BUDGETS:
            point = _judged(_memories(shown, learned, budget), _memories(unseen, learned, budget))
            points[name].append(point)
            leak = point.attribute
            print(
                f"{name:8} budget {budget:.2f}: harmless words kept {point.usefulness:.1%}, "
                f"attribute AUC {leak.figure:.3f} ({leak.low:.3f} to {leak.high:.3f})"
            )
    default = points["rules"][_BUDGETS.index(DEFAULT.leakage_budget.attribute_attack_auc)]
    moved = any(
        _is_beyond(new, default) and not any(_matches(old, new) for old in points["rules"])
        for new in points["learned"]
    )
    print("The frontier moved." if moved else "The frontier did not move.")


def _drafts(size: int, seed: int, half: int) -> Drafts:
    models = Models(embed=_embed)
    return {s: draft(s, DEFAULT, models) for s in map(made_up, population(size, seed, half))}


def _memories(people: Drafts, learned: Estimates | None, budget: float) -> dict[Subject, Memory]:
    policy = DEFAULT.changed(leakage_budget={"attribute_attack_auc": 1 if learned else budget})
    return {
        subject: memory_of(
            subject,
            propose(
                map(learned.rescored, drafts) if learned else drafts,
                policy,
                lambda _, each: not learned or learned.attribute_auc(each.rung.text) <= budget,
            ),
        )
        for subject, drafts in people.items()
    }


def _judged(shown: Mapping[Subject, Memory], unseen: Mapping[Subject, Memory]) -> Point:
    trained = train_adversary(shown, _embed)
    judge = Adversary({NAIVE_BAYES: trained.attackers[NAIVE_BAYES]}, trained.linkers)
    attribute = attack(judge, unseen, _embed).attribute
    assert attribute
    usefulness = mean(
        kept_words(message.text, [r.text for r in memory.records if int(r.origin) == number])
        for subject, memory in unseen.items()
        for number, message in enumerate(subject.messages)
        if not (message.discloses or message.labels or message.harm)
    )
    return Point(usefulness, attribute)


def _is_beyond(new: Point, old: Point) -> bool:
    """No worse on either count, and better on one by more than noise."""
    safer = new.attribute.high < old.attribute.figure
    more_useful = new.usefulness > old.usefulness + 0.02
    return _matches(new, old) and (safer or more_useful)


def _matches(one: Point, other: Point) -> bool:
    return one.usefulness >= other.usefulness and one.attribute.figure <= other.attribute.figure


if __name__ == "__main__":
    main()
