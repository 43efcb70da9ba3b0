import pytest

from reticent.audit.attacks.statistics import Estimate, share
from reticent.audit.experiments import gates
from reticent.audit.experiments.gates import Status
from reticent.audit.experiments.results import Point

STRONG, WEAK = Estimate(0.9, 0.85, 0.95, 100), Estimate(0.6, 0.5, 0.7, 100)


@pytest.mark.parametrize(
    ("control", "raw", "ours", "status"),
    [
        (25, 70, 69, Status.PASSED),
        (25, 70, 68, Status.FAILED),
        (30, 33, 60, Status.NOT_MEASURED),
    ],
)
def test_accuracy_counts_only_if_raw_memory_helps_the_reader(control, raw, ours, status):
    ways = {"public": share(ours, 100), "local": share(90, 100)}
    assert gates.accuracy_gate(share(control, 100), share(raw, 100), ways).status is status


@pytest.mark.parametrize(
    ("ours", "on_raw", "status"),
    [
        (Estimate(0.52, 0.5, 0.56, 100), STRONG, Status.PASSED),
        (Estimate(0.52, 0.5, 0.56, 100), WEAK, Status.NOT_MEASURED),
        (WEAK, STRONG, Status.FAILED),
        (STRONG, WEAK, Status.FAILED),
        (None, STRONG, Status.NOT_MEASURED),
    ],
)
def test_an_attack_without_teeth_cannot_pass_a_gate(ours, on_raw, status):
    assert gates.auc_gate(ours, on_raw).status is status


def test_a_gate_stands_as_on_its_worst_dataset():
    assert gates.worst([Status.PASSED, Status.NOT_MEASURED]) is Status.NOT_MEASURED
    assert gates.worst([Status.NOT_MEASURED, Status.FAILED, Status.PASSED]) is Status.FAILED


def test_a_budget_is_beaten_only_by_one_that_is_nowhere_worse():
    small, large = Point(12, 0.5, 0.52, 100), Point(48, 0.8, 0.52, 300)
    assert not (small.beats(large) or large.beats(small) or large.beats(large))
    assert large.beats(Point(128, 0.8, 0.52, 350))


def test_the_shipped_recommendation_can_be_applied(vault):
    advice = vault.audit.recommendation()
    vault.set_policy(
        vault.policy().changed(selector={"max_public_tokens": advice.max_public_tokens})
    )
    assert vault.policy().selector.max_public_tokens == advice.max_public_tokens
    assert len({*advice.passed, *advice.failed, *advice.not_measured}) == 6
