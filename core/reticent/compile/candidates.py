"""The rungs of one fact that the selector chooses from."""

from collections.abc import Sequence
from dataclasses import dataclass

from reticent.chats import Sharing
from reticent.compile.cues import is_taste, is_turning_point, sounds_lasting
from reticent.compile.gate import Leave
from reticent.compile.ladders import build_ladder, is_placeholder, subject_of
from reticent.compile.repeats import core_terms
from reticent.compile.router import Decision
from reticent.policy import Policy
from reticent.statements import AS_STATED, NOTHING, Rung, Statement
from reticent.taxonomy import Kind, Level, Route
from reticent.text import count_tokens, fold, terms

_WORTH_WITH_BOTH = 0.4
_WORTH_WITH_ONE = 0.6
_WORTH_ALONE = 0.89
_FEWEST_TERMS = {"en": 3, "zh": 6}
_EMPTY_TERMS = frozenset(terms("decided right routine preferences things one way 决定 偏好 习惯"))
_FEWEST_TOKENS = {"en": 2, "zh": 3}
_MOST_TOKENS = {"en": 45, "zh": 60}


@dataclass(frozen=True, slots=True)
class Masked:
    """A fact as stated, with aliases for its values from `from_level` up."""

    text: str
    aliases: tuple[str, ...]
    from_level: Level


@dataclass(frozen=True, slots=True)
class Candidate:
    """`barred` says why the selector may not propose it. The person may still choose it."""

    rung: Rung
    leave: Leave
    barred: str | None


def candidates_for(
    statement: Statement,
    decision: Decision,
    policy: Policy,
    sharing: Sharing,
    masked: Masked | None = None,
    suggested: Sequence[Rung] = (),
) -> list[Candidate]:
    """From most to least specific, one a level. `suggested` rungs replace the ladder's own."""
    topic = decision.is_public and decision.level >= Level.PL3
    rungs = {rung.level: rung for rung in (*build_ladder(statement), *suggested)}
    leaves = {level: Leave(topic, rung.curated) for level, rung in rungs.items()}
    if masked:
        rungs[AS_STATED] = Rung(AS_STATED, masked.text)
        leaves[AS_STATED] = Leave(topic, aliases=masked.aliases, from_level=masked.from_level)
    elif not statement.values and (
        decision.level is Level.PL1
        or (sharing is Sharing.ALLOWED and decision.level is Level.PL2)
        or decision.route is Route.PUBLIC_REVERSIBLE
    ):
        rungs[AS_STATED], leaves[AS_STATED] = Rung(AS_STATED, statement.text), Leave(topic)
    distinct = {fold(rungs[level].text): level for level in sorted(rungs, reverse=True)}
    return [
        Candidate(rungs[level], leaves[level], _barred(statement, rungs[level], decision, policy))
        for level in sorted(distinct.values())
    ]


def _barred(statement: Statement, rung: Rung, decision: Decision, policy: Policy) -> str | None:
    if not decision.is_public:
        return "the policy keeps this fact on this computer"
    if policy.mode == "typed_masking":
        return None if rung.level == AS_STATED else "the masking baseline shares facts as stated"
    if rung.level <= NOTHING - policy.selector.candidate_levels:
        return "the policy considers only vaguer wordings"
    if statement.kind is Kind.INTEREST:
        return "it is an interest that a question showed, not something you said about yourself"
    restorable = decision.route is Route.PUBLIC_REVERSIBLE and bool(statement.values)
    if not restorable and not _is_worth_proposing(statement, rung):
        return "it is a passing detail that an assistant is unlikely to need"
    if is_placeholder(rung):
        return "it says too little to be useful"
    if not statement.standalone and not restorable and not (rung.curated and statement.values):
        return "it makes little sense away from its chat"
    language = statement.language
    if not _FEWEST_TOKENS[language] <= count_tokens(rung.text) <= _MOST_TOKENS[language]:
        return "it is too short or too long to be a good memory"
    return None


def _is_worth_proposing(statement: Statement, rung: Rung) -> bool:
    """The export is sparing: the tagger's score must be backed by wording or by a known subject."""
    if rung.curated and statement.values:
        return statement.worth >= _WORTH_WITH_ONE
    if statement.worth == 1:  # A note, which was written to be remembered.
        return True
    if not _says_something(statement) or (rung.curated and not sounds_lasting(statement.said)):
        return False
    worded = sounds_lasting(statement.said) or is_turning_point(statement.said)
    signs = worded + (subject_of(statement) != "other")
    if statement.kind is Kind.EVENT and not worded:
        return False
    return statement.worth >= (_WORTH_ALONE, _WORTH_WITH_ONE, _WORTH_WITH_BOTH)[signs]


def _says_something(statement: Statement) -> bool:
    """A taste needs one word for its subject. Anything else needs more to be understood."""
    subject = [term for term in core_terms(statement.text) if term not in _EMPTY_TERMS]
    return len(subject) >= (
        1
        if subject_of(statement) != "other" or is_taste(statement.text)
        else _FEWEST_TERMS[statement.language]
    )
