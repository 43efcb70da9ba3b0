"""The compiler run in memory, on text that is nobody's: probes, made-up people and benchmarks.

It takes the same steps as an import, except that it merges only repeats with the same gist, and
neither supersedes nor forgets.
"""

import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from reticent.alias.names import label_of, numbered_alias, random_alias, rotating_label
from reticent.chats import Sharing
from reticent.compile.candidates import Candidate, Masked, candidates_for
from reticent.compile.gate import Gate
from reticent.compile.ladders import expected_queries
from reticent.compile.linking import AliasedTexts
from reticent.compile.repeats import gist
from reticent.compile.router import route, route_of_type
from reticent.compile.scoring import Scored, score_ladders
from reticent.compile.selector import Room, select
from reticent.compile.utility import UtilityModel
from reticent.detect.fingerprints import Hasher
from reticent.extract.extractor import Extractor
from reticent.extract.message import Said, Screened
from reticent.extract.network_writer import shipped_writer
from reticent.findings import Analyse, Analysis, Span
from reticent.policy import Policy
from reticent.statements import Embed, Statement, Value
from reticent.taxonomy import Level, MaskStyle, Route, Scope
from reticent.text import count_tokens, fold
from reticent.vault.steps.knowledge import Knowledge

Keeps = Callable[[Statement, Candidate], bool]


@dataclass(frozen=True, slots=True)
class Turn:
    """A message. Each conversation counts as a session and a task of its own."""

    text: str = field(repr=False)
    conversation: int = 0


@dataclass(frozen=True, slots=True)
class Drafted:
    """A fact from turn number `turn`. `aliases` maps each of its values to an alias."""

    turn: int
    statement: Statement
    scored: Sequence[Scored]
    aliases: dict[str, str] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Proposal:
    text: str = field(repr=False)
    source: Drafted


class Rehearsal:
    """`analyse` reads the messages, the facts and the rungs."""

    def __init__(self, analyse: Analyse, embed: Embed) -> None:
        self._analyse = analyse
        self._extractor = Extractor(shipped_writer(), shipped_writer(), analyse)
        self._utility = UtilityModel(embed, embed(expected_queries()))

    def draft(self, turns: Sequence[Turn], policy: Policy, owner: str = "") -> list[Drafted]:
        """Every fact in one person's turns, with its rungs scored and checked."""
        known, aliases = Knowledge(Hasher(secrets.token_bytes()), owner, policy), _Aliases(policy)
        analyses = self._analyse([turn.text for turn in turns])
        for turn, analysis in zip(turns, analyses, strict=True):
            for span in analysis.spans:
                known.watch_for(turn.text[span.start : span.end], span.privacy_type, span.level)
        ladders, sources = [], []
        for number, said in _distinct_statements(self._extractor, turns, analyses, policy):
            statement = known.applied_to(said)
            decision, masked, names = route(statement, policy), None, {}
            if statement.values and decision.route is Route.PUBLIC_REVERSIBLE:
                names = aliases.name(statement.values, number, turns[number].conversation)
                masked = Masked.of(statement.text, names, aliases.from_level)
            if decision.is_public:
                ladder = candidates_for(statement, decision, policy, Sharing.ALLOWED, masked)
                ladders.append((statement, ladder))
                sources.append((number, statement, names))
        scores = score_ladders(ladders, self._utility, Gate(self._analyse, known))
        return [
            Drafted(number, statement, scored, names)
            for (number, statement, names), scored in zip(sources, scores, strict=True)
        ]


def propose(
    drafts: Iterable[Drafted], policy: Policy, keeps: Keeps = lambda statement, rung: True
) -> list[Proposal]:
    """What the selector picks from the rungs that `keeps` leaves it."""
    spent: Counter[int] = Counter()
    traits: dict[str, float] = {}
    proposals: dict[str, Proposal] = {}
    drafts = sorted(drafts, key=lambda d: -d.statement.worth)
    aliased = AliasedTexts({name: fold(v) for d in drafts for v, name in d.aliases.items()})
    for each in drafts:
        if scored := [entry for entry in each.scored if keeps(each.statement, entry.candidate)]:
            taken = frozenset(c.rung.text for c, *_ in scored if c.rung.text in proposals)
            tokens = policy.selector.max_public_tokens - spent[each.turn]
            room = Room(tokens, traits, taken, aliased)
            if winner := select(each.statement, scored, policy, room).winner:
                rung = winner.candidate.rung
                spent[each.turn] += count_tokens(rung.text)
                traits |= rung.traits
                aliased.add(rung.text)
                proposals[rung.text] = Proposal(rung.text, each)
    return list(proposals.values())


def _distinct_statements(
    extractor: Extractor, turns: Sequence[Turn], analyses: Sequence[Analysis], policy: Policy
) -> Iterable[tuple[int, Statement]]:
    messages = []
    for number, (turn, analysis) in enumerate(zip(turns, analyses, strict=True)):
        dropped = [
            *(s for s in analysis.spans if _is_dropped(s, policy)),
            *analysis.suspected_secrets,
        ]
        screened = Screened(turn.text, analysis, [(span.start, span.end) for span in dropped])
        follows = number and turns[number - 1].conversation == turn.conversation
        messages.append(Said(screened, pretending=None if follows else False))
    found: dict[str, tuple[int, Statement]] = {}
    for number, extraction in enumerate(extractor.extract(messages)):
        for passage in extraction.passages:
            statement, key = passage.statement, gist(passage.statement.text)
            first, earlier = found.get(key, (number, None))
            found[key] = first, earlier.said_again(statement) if earlier else statement
    return found.values()


def _is_dropped(span: Span, policy: Policy) -> bool:
    return route_of_type(span.privacy_type, span.level, policy)[0] is Route.DROP


class _Aliases:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._baseline = policy.mode == "typed_masking"
        self._issued: dict[tuple[str, int | None], str] = {}
        self._types: dict[str, str] = {}
        self.from_level = policy.masking.from_level if self._baseline else Level.PL2

    def name(self, values: Iterable[Value], turn: int, conversation: int) -> dict[str, str]:
        masked = (value for value in values if value.level >= self.from_level)
        return {value.text: self._alias(value, turn, conversation) for value in masked}

    def _alias(self, value: Value, turn: int, conversation: int) -> str:
        style, scope = self._policy.masking.style, self._policy.scope_for(value.level)
        kind = self._types.setdefault(fold(value.text), value.privacy_type)
        if not self._baseline:
            context = {Scope.PERSISTENT: None, Scope.TURN: turn}.get(
                scope or Scope.TURN, conversation
            )
            fresh = random_alias(rotating_label(kind))
        elif style is MaskStyle.COMPLETE:
            return ""
        else:
            context = None
            fresh = numbered_alias(label_of(kind, style), len(self._issued) + 1)
        return self._issued.setdefault((fold(value.text), context), fresh)
