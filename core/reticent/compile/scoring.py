"""Giving each rung its utility, and then the gate's verdict."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reticent.compile.candidates import Candidate
from reticent.compile.gate import Gate, Leave, Verdict
from reticent.compile.utility import UtilityModel
from reticent.values.statements import AS_STATED, Statement


class Weighed(NamedTuple):
    candidate: Candidate
    utility: float


class Scored(NamedTuple):
    """A barred candidate has no verdict."""

    candidate: Candidate
    utility: float
    verdict: Verdict | None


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


def open_rungs(ladders: Iterable[Sequence[Weighed]]) -> list[tuple[str, Leave]]:
    """What `score` will put before the gate."""
    return [(c.rung.text, c.leave) for ladder in ladders for c, _ in ladder if not c.barred]


def score(ladders: Sequence[Sequence[Weighed]], gate: Gate) -> list[list[Scored]]:
    verdicts = iter(gate.check(open_rungs(ladders)))
    return [
        [Scored(c, utility, None if c.barred else next(verdicts)) for c, utility in ladder]
        for ladder in ladders
    ]
