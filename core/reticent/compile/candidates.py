"""The rungs of one fact that the selector chooses from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from reticent.compile.gate import GateExemptions
from reticent.compile.ladders import build_ladder, is_placeholder
from reticent.compile.router import Decision
from reticent.values.chats import Sharing
from reticent.values.policy import Policy
from reticent.values.statements import (
    AS_STATED,
    NOTHING,
    SPECIFIC,
    WORTH_PROPOSING,
    Rung,
    Statement,
)
from reticent.values.taxonomy import Kind, Level, Route
from reticent.values.text import count_tokens, fold, occurrences, splice

_FEWEST_TOKENS = {"en": 2, "zh": 3}
_MOST_TOKENS = {"en": 45, "zh": 60}


@dataclass(frozen=True, slots=True)
class MaskedFact:
    """A fact as stated, with aliases for its values from `from_level` up."""

    text: str
    aliases: tuple[str, ...]
    from_level: Level

    @classmethod
    def of(cls, text: str, names: Mapping[str, str], from_level: Level) -> Self:
        """`names` has an alias for each value, or nothing for one that is to be removed."""
        replacements = []
        for value, name in names.items():
            places = [(text.index(value), text.index(value) + len(value))] if value in text else []
            replacements += [(*place, name) for place in (*places, *occurrences(value, text))]
        aliases = tuple(sorted({name for _, _, name in replacements if name}))
        return cls(" ".join(splice(text, replacements).split()), aliases, from_level)


@dataclass(frozen=True, slots=True)
class Candidate:
    """The selector may not propose one that is excluded. The person may still choose it."""

    rung: Rung
    exemptions: GateExemptions
    excluded_because: str | None


def candidates_for(
    statement: Statement,
    decision: Decision,
    policy: Policy,
    sharing: Sharing,
    masked: MaskedFact | None = None,
    suggested: Sequence[Rung] = (),
) -> list[Candidate]:
    """From most to least specific, one a level. `suggested` rungs replace the ladder's own."""
    topic = decision.is_public and decision.level >= Level.PL3
    rungs = {rung.level: rung for rung in (*build_ladder(statement), *suggested)}
    exemptions = {level: GateExemptions(topic, rung.curated) for level, rung in rungs.items()}
    if masked:
        rungs[AS_STATED] = Rung(AS_STATED, masked.text)
        exemptions[AS_STATED] = GateExemptions(
            topic, aliases=masked.aliases, from_level=masked.from_level
        )
    elif not statement.values and (
        decision.level is Level.PL1
        or (sharing is Sharing.ALLOWED and decision.level is Level.PL2)
        or decision.route is Route.PUBLIC_REVERSIBLE
    ):
        rungs[AS_STATED], exemptions[AS_STATED] = (
            Rung(AS_STATED, statement.text),
            GateExemptions(topic),
        )
    distinct = {fold(rungs[level].text): level for level in sorted(rungs, reverse=True)}
    candidates = []
    for rung in (rungs[level] for level in sorted(distinct.values())):
        excluded_because = _forbidden(rung, decision, policy)
        if not excluded_because and policy.mode != "typed_masking":
            excluded_because = _flaw(statement, rung, decision, is_suggested=rung in suggested)
        candidates.append(Candidate(rung, exemptions[rung.level], excluded_because))
    return candidates


def _forbidden(rung: Rung, decision: Decision, policy: Policy) -> str | None:
    if not decision.is_public:
        return "the policy keeps this fact on this computer"
    if policy.mode == "typed_masking":
        return None if rung.level == AS_STATED else "the masking baseline shares facts as stated"
    if rung.level <= NOTHING - policy.selector.candidate_levels:
        return "the policy considers only vaguer wordings"
    return None


def _flaw(
    statement: Statement, rung: Rung, decision: Decision, *, is_suggested: bool
) -> str | None:
    recurs = statement.worth >= WORTH_PROPOSING and rung.level == SPECIFIC
    if statement.kind is Kind.INTEREST and not recurs:
        return "it is an interest that a question showed, not something you said about yourself"
    restorable = decision.route is Route.PUBLIC_REVERSIBLE and bool(statement.values)
    if not restorable and statement.worth < WORTH_PROPOSING:
        if statement.kind is Kind.LASTING:
            return "it is not certain that you meant this"
        return "it is a passing detail that an assistant is unlikely to need"
    identifies = statement.sensitivity > Level.PL1
    # The gate can check a suggestion only for a detail that the detector has found.
    is_reworded = rung.curated or (is_suggested and bool(statement.values))
    if identifies and not is_reworded and not (restorable or decision.level is Level.PL3):
        return "it may hold a private detail"
    if statement.values and not identifies and (rung.curated or not (restorable or is_suggested)):
        return "it is unclear whether the detail in it is private"
    if is_placeholder(rung):
        return "it says too little to be useful"
    if not statement.standalone and not restorable and not (rung.curated and statement.values):
        return "it makes little sense away from its chat"
    language = statement.language
    if not _FEWEST_TOKENS[language] <= count_tokens(rung.text) <= _MOST_TOKENS[language]:
        return "it is too short or too long to be a good memory"
    return None
