"""Giving each rung its utility and the gate's verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from reticent.compile.candidates import Candidate
from reticent.compile.gate import Gate, Verdict
from reticent.compile.utility import UtilityModel
from reticent.statements import AS_STATED, Statement


class Scored(NamedTuple):
    """A barred candidate has no verdict."""

    candidate: Candidate
    utility: float
    verdict: Verdict | None


def score_ladders(
    ladders: Sequence[tuple[Statement, Sequence[Candidate]]], model: UtilityModel, gate: Gate
) -> list[list[Scored]]:
    # The vault can restore the first rung's aliases, so that rung is as useful as the fact.
    meanings = [
        (fact.text, [fact.text if c.rung.level == AS_STATED else c.rung.text for c in ladder])
        for fact, ladder in ladders
    ]
    open_rungs = [(c.rung.text, c.leave) for _, ladder in ladders for c in ladder if not c.barred]
    verdicts = iter(gate.check(open_rungs))
    return [
        [
            Scored(candidate, utility, None if candidate.barred else next(verdicts))
            for candidate, utility in zip(ladder, utilities, strict=True)
        ]
        for (_, ladder), utilities in zip(ladders, model.estimate(meanings), strict=True)
    ]
