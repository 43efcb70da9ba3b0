"""The second half of the pipeline: from facts to the rung of each that is proposed."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Protocol

from reticent.alias.names import label_of
from reticent.compile.candidates import MaskedFact, candidates_for
from reticent.compile.ladders import expected_queries
from reticent.compile.linking import AliasedTexts
from reticent.compile.router import Decision, route
from reticent.compile.scoring import Scored, Weighed, weigh
from reticent.compile.selector import RemainingBudget, Selection, select
from reticent.compile.suggestions import AskJson, suggest_rungs
from reticent.compile.utility import UtilityModel
from reticent.values.chats import Sharing
from reticent.values.policy import Policy
from reticent.values.statements import Embed, Rung, Statement, Value, Vectors
from reticent.values.taxonomy import Level, MaskStyle, Route, Scope
from reticent.values.text import count_tokens

Suggestions = Mapping[str, Sequence[Rung]]


class AliasIssuer(Protocol):
    """For the values of one fact."""

    def scoped(self, value: Value, scope: Scope) -> str: ...

    def numbered(self, value: Value, label: str) -> str:
        """The masking baseline's alias, which never rotates."""


@dataclass(frozen=True, slots=True)
class RoutedFact:
    """`aliases` has one for each value that `masked` replaces."""

    statement: Statement
    decision: Decision
    sharing: Sharing
    masked: MaskedFact | None = None
    aliases: Mapping[str, str] = field(default_factory=dict, repr=False)


def route_fact(
    statement: Statement, policy: Policy, sharing: Sharing, issuer: AliasIssuer
) -> RoutedFact:
    """Give it the statement with every known value marked, from `Knowledge.applied_to`."""
    decision = route(statement, policy, sharing)
    if not statement.values or decision.route is not Route.PUBLIC_REVERSIBLE:
        return RoutedFact(statement, decision, sharing)
    is_baseline = policy.mode == "typed_masking"
    lowest = policy.masking.from_level if is_baseline and sharing is Sharing.ALLOWED else Level.PL2

    def alias_for(value: Value) -> str:
        if not is_baseline:
            return issuer.scoped(value, policy.scope_for(value.level) or Scope.TURN)
        if policy.masking.style is MaskStyle.COMPLETE:
            return ""
        return issuer.numbered(value, label_of(value.privacy_type, policy.masking.style))

    aliases = {value.text: alias_for(value) for value in statement.values if value.level >= lowest}
    masked = MaskedFact.of(statement.text, aliases, lowest)
    return RoutedFact(statement, decision, sharing, masked, aliases)


def suggestions_for(facts: Iterable[RoutedFact], ask: AskJson) -> Suggestions:
    """A language model's rungs for the private facts, by their texts."""
    private = (f.statement for f in facts if f.decision.level > Level.PL1 and f.statement.checked)
    return {text: suggest_rungs(ask, text) for text in dict.fromkeys(s.text for s in private)}


def draft_ladders(
    facts: Sequence[RoutedFact],
    policy: Policy,
    utility: UtilityModel,
    suggestions: Suggestions | None = None,
) -> list[list[Weighed]]:
    ladders = []
    for fact in facts:
        statement, suggested = fact.statement, (suggestions or {}).get(fact.statement.text, ())
        rungs = candidates_for(
            statement, fact.decision, policy, fact.sharing, fact.masked, suggested
        )
        ladders.append((statement, rungs))
    return weigh(ladders, utility)


@lru_cache(2)
def query_bank(embed: Embed) -> Vectors:
    """The shipped questions, against which the use of a rung or an approved text is estimated."""
    return embed(expected_queries())


class Offered:
    """What is proposed or shared already, which uses up the budgets of what comes next.

    `entities` says whom or what each alias stands for.
    """

    def __init__(self, policy: Policy, entities: Mapping[str, Hashable]) -> None:
        self._policy = policy
        self._tokens: Counter[Hashable] = Counter()
        self._traits: dict[str, float] = {}
        self._texts: set[str] = set()
        self._aliased = AliasedTexts(entities)

    def add(self, message: Hashable, text: str, traits: Mapping[str, float]) -> None:
        self._tokens[message] += count_tokens(text)
        self._traits |= traits
        self._texts.add(text)
        self._aliased.add(text)

    def select(self, message: Hashable, fact: Statement, ladder: Sequence[Scored]) -> Selection:
        """It adds nothing, since the winner may give way to the person's own choice."""
        taken = frozenset(c.rung.text for c, *_ in ladder if c.rung.text in self._texts)
        tokens = self._policy.selector.max_public_tokens - self._tokens[message]
        return select(
            fact, ladder, self._policy, RemainingBudget(tokens, self._traits, taken, self._aliased)
        )
