"""Giving each rung its utility, and then the gate's verdict."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reticent.compile.candidates import Candidate
from reticent.compile.gate import Gate, GateExemptions, GateResult
from reticent.compile.utility import UtilityModel
from reticent.values.statements import AS_STATED, Statement


class Weighed(NamedTuple):
    candidate: Candidate
    utility: float


class Scored(NamedTuple):
    """An excluded candidate has no verdict."""

    candidate: Candidate
    utility: float
    verdict: GateResult | None


def weigh(
    ladders: Sequence[tuple[Statement, Sequence[Candidate]]], model: UtilityModel
) -> list[list[Weighed]]:
    # The vault can restore the first rung's aliases, so that rung is as useful as the fact.
    meanings = [
        (fact.text, [fact.text if c.rung.level == AS_STATED else c.rung.text for c in ladder])
        for fact, ladder in ladders
    ]
    return [
        list(map(Weighed, ladder, utilities))
        for (_, ladder), utilities in zip(ladders, model.estimate(meanings), strict=True)
    ]


def open_rungs(ladders: Iterable[Sequence[Weighed]]) -> list[tuple[str, GateExemptions]]:
    """What `score` will put before the gate."""
    return [
        (c.rung.text, c.exemptions)
        for ladder in ladders
        for c, _ in ladder
        if not c.excluded_because
    ]


def score(ladders: Sequence[Sequence[Weighed]], gate: Gate) -> list[list[Scored]]:
    verdicts = iter(gate.check(open_rungs(ladders)))
    return [
        [
            Scored(c, utility, None if c.excluded_because else next(verdicts))
            for c, utility in ladder
        ]
        for ladder in ladders
    ]
