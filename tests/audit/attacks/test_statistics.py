import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reticent.audit.attacks.attribute import glimpse_auc
from reticent.audit.attacks.statistics import auc, share, strongest_auc


@given(st.lists(st.tuples(st.integers(0, 4), st.booleans()), min_size=2, max_size=30))
def test_auc_is_the_share_of_pairs_won(cases):
    cases += [(2, True), (2, False)]
    scores, truth = (np.array(column) for column in zip(*cases, strict=True))
    won = [(a > b) + (a == b) / 2 for a in scores[truth] for b in scores[~truth]]
    assert auc(scores, truth) == pytest.approx(np.mean(won))


def test_a_share_has_wilsons_interval():
    found = share(5, 100)
    assert (found.figure, found.low, found.high) == pytest.approx((0.05, 0.0215, 0.1118), abs=1e-4)
    assert share(0, 0) is None


def test_an_attacker_who_is_always_wrong_is_the_strongest():
    truth = np.array([True, False] * 20)
    found = strongest_auc({"blind": np.zeros(40), "wrong": 1.0 - truth}, truth, range(40))
    assert (found.attacker, found.figure, found.low) == ("wrong", 1.0, 1.0)


def test_an_interval_is_wider_when_the_same_cases_come_from_fewer_users():
    chance = np.random.default_rng(1)
    truth = np.tile([True, False], 200)
    users = np.repeat(np.arange(4), 100)
    scores = {"one": chance.normal(size=400) + truth * users}
    few, many = (strongest_auc(scores, truth, list(groups)) for groups in (users, range(400)))
    assert few.figure == many.figure
    assert few.high - few.low > 2 * (many.high - many.low)


def test_without_both_kinds_of_case_there_is_no_auc():
    assert strongest_auc({"one": np.ones(3)}, np.ones(3, bool), range(3)) is None


@pytest.mark.parametrize(("telling", "expected"), [(0, 0.5), (1, 0.55), (91, 1.0)])
def test_a_glimpse_finds_a_telling_item_as_often_as_it_is_drawn(telling, expected):
    assert glimpse_auc(telling, 100).figure == pytest.approx(expected)
