"""Which clauses of a sentence belong in one fact.

A picked memory is one fact. The rest of a sentence is cut only where that frees a fact which makes
sense alone, or where a clause has to go.
"""

from itertools import groupby

import regex

from reticent.compile.units import LIKELY, Unit
from reticent.compile.wording import word
from reticent.taxonomy import Kind, Level, Topic
from reticent.text import count_tokens, language_of

_SHORT_TOKENS = {"en": 30, "zh": 40}
_LONGEST_TOKENS = 90
_CONDITION = regex.compile(
    r"""\W*(?:(?:and|but|so)\ )?
        (?:if|when|whenever|unless|once|until|before|after|while|whether)\b.*,$
      | .{0,3}(?:如果|要是|假如|万一|每当|一旦|只要|除非|无论|不管|即使|哪怕)
      | .*(?:的话|的时候|[时后前])，$""",
    regex.I | regex.X,
)
_INTRODUCTION = regex.compile(
    r"""\W*(?:(?:and|but|so)\ )?(?:as|since|because|although|though|given|even|despite)\b.*,$
      | .{0,2}(?:因为|由于|虽然|尽管|既然|作为|身为|鉴于|考虑到|为了|对于|关于|至于|比起|除了|自从
        |不仅|不但)""",
    regex.I | regex.X,
)
_EXPLAINS = regex.compile(r"(?:because|since|as|although|though|so)\b|因为|所以|毕竟")
_FIRST_PERSON = regex.compile(r"\b(?:I|i|[Mm]y|me|[Ww]e|[Oo]ur)\b|我")


def group(sentence: list[Unit]) -> list[Unit]:
    units: list[Unit] = []
    for memory, run in groupby(sentence, lambda clause: clause.memory):
        clauses = list(run)
        whole = sum(clauses[1:], clauses[0])
        if memory and units and _ends_in_a_condition(units[-1]):
            units[-1:] = _group_by_wording([units[-1], whole])
        elif memory and not whole.withheld and len({clause.level for clause in clauses}) == 1:
            units.append(whole)
        else:
            units += _group_by_wording(clauses)
    return units


def _group_by_wording(clauses: list[Unit]) -> list[Unit]:
    units = clauses[:1]
    for clause in clauses[1:]:
        if _belong_together(units[-1], clause):
            units[-1] += clause
        else:
            units.append(clause)
    return units


def _belong_together(before: Unit, after: Unit) -> bool:
    length = count_tokens(before.said) + count_tokens(after.said)
    if length > _LONGEST_TOKENS:
        return False
    conditional = _ends_in_a_condition(before)
    if before.withheld or after.withheld:
        # Without its condition the rest would say something else, so it goes as well.
        return conditional and before.withheld and after.level is Level.PL1
    if conditional:
        return True
    first_is_fact, second_is_fact = _is_fact(before), _is_fact(after, follows=before)
    if before.level != after.level:
        freer_is_fact = first_is_fact if before.level < after.level else second_is_fact
        return not freer_is_fact or not _has_substance(before)
    if _INTRODUCTION.match(_last_clause(before)):
        return True
    if first_is_fact and second_is_fact:
        short = length <= _SHORT_TOKENS[language_of(before.said)]
        shares_subject = language_of(after.said) == "zh" and "我" not in after.said[:4]
        return short and bool(shares_subject or _EXPLAINS.match(after.said))
    if first_is_fact:
        return _is_memorable(after) and length <= 2 * _SHORT_TOKENS[language_of(before.said)]
    if second_is_fact:
        return _is_memorable(before) or not _FIRST_PERSON.search(before.said)
    return True


def _last_clause(unit: Unit) -> str:
    return unit.text[unit.clauses[-1].start : unit.end]


def _ends_in_a_condition(unit: Unit) -> bool:
    return bool(_CONDITION.match(_last_clause(unit)))


def _is_memorable(unit: Unit) -> bool:
    return unit.worth >= LIKELY


def _is_fact(unit: Unit, follows: Unit | None = None) -> bool:
    if follows and not _FIRST_PERSON.search(unit.said):
        # Its subject is that of the clause before, which may be somebody else.
        ours = _FIRST_PERSON.search(follows.said) and follows.topic_score(Topic.PEOPLE) < LIKELY
        if not ours:
            return False
    return _is_memorable(unit) and word(unit.said, Kind.LASTING).standalone


def _has_substance(unit: Unit) -> bool:
    """False for an opening such as "Outside of work," which only a topic score sets apart."""
    return bool(unit.spans) or unit.level is Level.PL3 or _is_fact(unit)
