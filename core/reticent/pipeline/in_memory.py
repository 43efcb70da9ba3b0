"""The pipeline on text that no vault holds: the audit's probes, made-up people and benchmarks.

Where a vault would store the facts, this merges those with the same gist. Superseding and
forgetting need a vault.
"""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from reticent.alias.names import numbered_alias, random_alias, rotating_label
from reticent.compile.candidates import Candidate
from reticent.compile.gate import Gate
from reticent.compile.repeats import gist
from reticent.compile.scoring import Scored, score
from reticent.compile.utility import UtilityModel
from reticent.detect.fingerprints import Hasher
from reticent.extract.extractor import Extractor
from reticent.pipeline.knowledge import Knowledge
from reticent.pipeline.models import Models
from reticent.pipeline.proposing import Offered, draft_ladders, query_bank, route_fact
from reticent.pipeline.reading import Arrival, read, unmarked
from reticent.pipeline.screening import Screen
from reticent.values.chats import Message, Sharing
from reticent.values.findings import Analyse
from reticent.values.policy import Policy
from reticent.values.statements import Statement, Value
from reticent.values.taxonomy import Scope
from reticent.values.text import fold

Keeps = Callable[[Statement, Candidate], bool]


@dataclass(frozen=True, slots=True)
class ChatMessage:
    """A message. Each conversation counts as a session and a task of its own."""

    text: str = field(repr=False)
    conversation: int = 0


@dataclass(frozen=True, slots=True)
class Drafted:
    """A fact from turn number `turn`. `aliases` maps each of its values to an alias."""

    turn: int
    statement: Statement
    scored: Sequence[Scored]
    aliases: Mapping[str, str] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Proposal:
    text: str = field(repr=False)
    source: Drafted


def draft_turns(
    turns: Sequence[ChatMessage], policy: Policy, models: Models, analyse: Analyse, owner: str = ""
) -> list[Drafted]:
    """Every fact in one person's turns that may be shared, with its rungs scored and checked."""
    known, arrivals = Knowledge(Hasher(secrets.token_bytes()), owner, policy), _arrivals(turns)
    read(arrivals, analyse, Screen(policy, known), Extractor(models.writer, models.writer, analyse))
    for each in arrivals:
        for span in each.analysis.spans:
            known.watch_for(each.content.text[span.start : span.end], span.privacy_type, span.level)
    issued: dict[tuple[str, int | None], str] = {}
    numbers, facts = [], []
    for number, statement in _distinct_statements(arrivals):
        issuer = _Issuer(issued, number, turns[number].conversation)
        fact = route_fact(known.applied_to(statement), policy, Sharing.ALLOWED, issuer)
        if fact.decision.is_public:
            numbers.append(number)
            facts.append(fact)
    ladders = draft_ladders(facts, policy, UtilityModel(models.embed, query_bank(models.embed)))
    scores = score(ladders, Gate(analyse, known))
    return [
        Drafted(number, fact.statement, scored, fact.aliases)
        for number, fact, scored in zip(numbers, facts, scores, strict=True)
    ]


def propose(
    drafts: Iterable[Drafted], policy: Policy, keeps: Keeps = lambda statement, rung: True
) -> list[Proposal]:
    """What the selector picks from the rungs that `keeps` leaves it."""
    drafts, proposals = sorted(drafts, key=lambda each: -each.statement.worth), []
    offered = Offered(policy, {name: fold(v) for d in drafts for v, name in d.aliases.items()})
    for each in drafts:
        ladder = [entry for entry in each.scored if keeps(each.statement, entry.candidate)]
        if ladder and (winner := offered.select(each.turn, each.statement, ladder).winner):
            rung = winner.candidate.rung
            offered.add(each.turn, rung.text, rung.traits)
            proposals.append(Proposal(rung.text, each))
    return proposals


def _arrivals(turns: Sequence[ChatMessage]) -> list[Arrival]:
    arrivals = []
    for before, turn in zip([None, *turns], turns, strict=False):
        follows, message = before and before.conversation == turn.conversation, Message(turn.text)
        pretending = None if follows else False
        arrivals.append(Arrival(message=message, content=unmarked(message), pretending=pretending))
    return arrivals


def _distinct_statements(arrivals: Sequence[Arrival]) -> Iterable[tuple[int, Statement]]:
    found: dict[str, tuple[int, Statement]] = {}
    for number, each in enumerate(arrivals):
        for passage in each.extraction.passages:
            statement, key = passage.statement, gist(passage.statement.text)
            first, earlier = found.get(key, (number, None))
            found[key] = first, earlier.said_again(statement) if earlier else statement
    return found.values()


@dataclass(frozen=True, slots=True)
class _Issuer:
    issued: dict[tuple[str, int | None], str] = field(repr=False)
    turn: int
    conversation: int

    def scoped(self, value: Value, scope: Scope) -> str:
        context = {Scope.PERSISTENT: None, Scope.TURN: self.turn}.get(scope, self.conversation)
        fresh = random_alias(rotating_label(value.privacy_type))
        return self.issued.setdefault((fold(value.text), context), fresh)

    def numbered(self, value: Value, label: str) -> str:
        fresh = numbered_alias(label, len(self.issued) + 1)
        return self.issued.setdefault((fold(value.text), None), fresh)
