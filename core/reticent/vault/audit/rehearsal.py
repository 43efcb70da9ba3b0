"""The compiler run in memory, on text that is nobody's: probes, made-up people and benchmarks.

It takes the same steps as an import, except that it merges only repeats with the same gist, and
neither supersedes nor forgets.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from reticent.alias.names import label_of, numbered_alias, random_alias, rotating_label
from reticent.chats import Sharing
from reticent.compile.candidates import Candidate, Masked, candidates_for
from reticent.compile.facts import extract
from reticent.compile.gate import Gate, Verdict
from reticent.compile.ladders import expected_queries
from reticent.compile.repeats import gist
from reticent.compile.router import route, route_of_type
from reticent.compile.selector import Room, select
from reticent.compile.utility import UtilityModel
from reticent.detect.known import KnownValues, is_distinct
from reticent.detect.merge import merge_spans
from reticent.findings import Analyse, Analysis, Span
from reticent.policy import Policy
from reticent.statements import AS_STATED, Embed, Statement, Value
from reticent.taxonomy import Level, MaskStyle, Route, Scope
from reticent.text import Folded, count_tokens, fold, occurrences, splice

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
    scored: Sequence[tuple[Candidate, float, Verdict | None]]
    aliases: dict[str, str] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Proposal:
    text: str = field(repr=False)
    source: Drafted


class Rehearsal:
    def __init__(self, analyse: Analyse, embed: Embed) -> None:
        self._analyse = analyse
        self._utility = UtilityModel(embed, embed(expected_queries()))

    def draft(self, turns: Sequence[Turn], policy: Policy, owner: str = "") -> list[Drafted]:
        """Every fact in one person's turns, with its rungs scored and checked."""
        known, aliases = _Known(owner), _Aliases(policy)
        analyses = self._analyse([turn.text for turn in turns])
        for turn, analysis in zip(turns, analyses, strict=True):
            known.learn(turn.text, analysis.spans)
        facts = []
        for number, said in _distinct_statements(turns, analyses, policy):
            statement = known.applied_to(said)
            decision, masked, names = route(statement, policy), None, {}
            if statement.values and decision.route is Route.PUBLIC_REVERSIBLE:
                names = aliases.name(statement.values, number, turns[number].conversation)
                masked = _masked(statement.text, names, aliases.from_level)
            if decision.is_public:
                ladder = candidates_for(statement, decision, policy, Sharing.ALLOWED, masked)
                facts.append((number, statement, ladder, names))
        utilities = self._utility.estimate(
            [
                (s.text, [s.text if c.rung.level == AS_STATED else c.rung.text for c in ladder])
                for _, s, ladder, _ in facts
            ]
        )
        rungs = [
            (c.rung.text, c.leave) for _, _, ladder, _ in facts for c in ladder if not c.barred
        ]
        verdicts = iter(Gate(self._analyse, known).check(rungs))
        return [
            Drafted(
                number,
                statement,
                [
                    (candidate, utility, None if candidate.barred else next(verdicts))
                    for candidate, utility in zip(ladder, scores, strict=True)
                ],
                names,
            )
            for (number, statement, ladder, names), scores in zip(facts, utilities, strict=True)
        ]


def propose(
    drafts: Iterable[Drafted], policy: Policy, keeps: Keeps = lambda statement, rung: True
) -> list[Proposal]:
    """What the selector picks from the rungs that `keeps` leaves it."""
    spent: Counter[int] = Counter()
    traits: dict[str, float] = {}
    proposals: dict[str, Proposal] = {}
    for each in sorted(drafts, key=lambda d: -d.statement.worth):
        if scored := [entry for entry in each.scored if keeps(each.statement, entry[0])]:
            taken = frozenset(c.rung.text for c, *_ in scored if c.rung.text in proposals)
            room = Room(policy.selector.max_public_tokens - spent[each.turn], traits, taken)
            if winner := select(each.statement, scored, policy, room).winner:
                rung = winner.candidate.rung
                spent[each.turn] += count_tokens(rung.text)
                traits |= rung.traits
                proposals[rung.text] = Proposal(rung.text, each)
    return list(proposals.values())


def _distinct_statements(
    turns: Sequence[Turn], analyses: Sequence[Analysis], policy: Policy
) -> Iterable[tuple[int, Statement]]:
    found: dict[str, tuple[int, Statement]] = {}
    for number, (turn, analysis) in enumerate(zip(turns, analyses, strict=True)):
        dropped = [
            *(s for s in analysis.spans if _is_dropped(s, policy)),
            *analysis.suspected_secrets,
        ]
        for passage in extract(turn.text, analysis, [(s.start, s.end) for s in dropped]).passages:
            statement, key = passage.statement, gist(passage.statement.text)
            first, earlier = found.get(key, (number, None))
            found[key] = first, earlier.said_again(statement) if earlier else statement
    return found.values()


def _is_dropped(span: Span, policy: Policy) -> bool:
    return route_of_type(span.privacy_type, span.level, policy)[0] is Route.DROP


def _masked(text: str, names: dict[str, str], from_level: Level) -> Masked:
    replacements = []
    for value, name in names.items():
        start = text.index(value)
        places = [(start, start + len(value)), *occurrences(value, text)]
        replacements += [(*place, name) for place in places]
    aliases = tuple(sorted(filter(None, set(names.values()))))
    return Masked(" ".join(splice(text, replacements).split()), aliases, from_level)


class _Known:
    never_private: Sequence[str] = ()

    def __init__(self, owner: str) -> None:
        self._values = KnownValues()
        if owner:
            self._values.add(owner, "Real Name", Level.PL2)

    def learn(self, text: str, spans: Iterable[Span]) -> None:
        for span in spans:
            if is_distinct(value := text[span.start : span.end]):
                self._values.add(value, span.privacy_type, span.level)

    def traces(self, text: str) -> list[Span]:
        folded = Folded(text)
        return [*self._values.find(text, folded), *self._values.find_parts(folded)]

    def applied_to(self, statement: Statement) -> Statement:
        text = statement.text
        detected = [
            Span(at, at + len(v.text), v.privacy_type, v.level, v.confidence, v.rule)
            for v in statement.values
            if (at := text.find(v.text)) >= 0
        ]
        values = {
            value: Value(value, span.privacy_type, span.level, span.confidence, span.rule)
            for span in merge_spans([*detected, *self._values.find(text, Folded(text))])
            if fold(value := text[span.start : span.end])
        }
        return replace(statement, values=tuple(values.values()))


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
