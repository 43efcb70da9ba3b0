"""What a rung would give away, in the units of the policy's leakage budget."""

from collections.abc import Mapping
from dataclasses import dataclass

from reticent.values.policy import LeakageBudget

# Gate and context must both miss a value before it leaks, and few doubted words are whole values.
# The factor was set on the benchmarks, so that the default budget gives the default 1%.
_RECOVERED_PER_DOUBT = 0.03
# A profile that is unique among this many people (2 ** 17 is a small city) links with certainty.
_CROWD_BITS = 17


@dataclass(frozen=True)
class Leakage:
    exact_recovery: float
    attribute_attack_auc: float
    linkage_attack_auc: float

    def excess(self, budget: LeakageBudget) -> str | None:
        """Why this is over the budget, if it is."""
        if self.exact_recovery > budget.exact_recovery:
            return "it may hold a private detail"
        if self.attribute_attack_auc > budget.attribute_attack_auc:
            return "it hints at a sensitive topic"
        if self.linkage_attack_auc > budget.linkage_attack_auc:
            return "together with what is already shared, it could single you out"
        return None


def estimate_leakage(
    value_risk: float,
    topic_risk: float,
    likeness: float,
    traits: Mapping[str, float],
    public: Mapping[str, float],
) -> Leakage:
    """`traits` are the rung's, and `public` those of everything proposed or shared so far.

    `likeness` is the rung's to a public text that has another alias of the same entity.
    """
    bits = sum(_strongest({**public, **traits}).values()) if traits.keys() - public.keys() else 0
    linkable = max(min(1.0, (2**bits - 1) / 2**_CROWD_BITS), likeness)
    return Leakage(
        exact_recovery=round(value_risk * _RECOVERED_PER_DOUBT, 4),
        attribute_attack_auc=round(0.5 + topic_risk / 4, 4),
        linkage_attack_auc=round(0.5 + linkable / 2, 4),
    )


def _strongest(traits: Mapping[str, float]) -> dict[str, float]:
    """A person has one region and one age, so only the most telling trait of each sort counts."""
    strongest: dict[str, float] = {}
    for trait, bits in traits.items():
        sort = trait.partition("=")[0]
        strongest[sort] = max(bits, strongest.get(sort, 0))
    return strongest
