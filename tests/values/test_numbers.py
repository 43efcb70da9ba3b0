import pytest
from hypothesis import given
from hypothesis import strategies as st

from reticent.values.numbers import numbers_in


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("two hundred and five", 205),
        ("1,200万", 12_000_000),
        ("1.2万亿", 1.2e12),
        ("3万5千", 35_000),
        ("2万3000", 23_000),
        ("三十多万", 300_000),
        ("一万零五", 10_005),
        ("两万四", 24_000),
        ("五k", 5000),
        ("一八零", 180),
    ],
)
def test_figures_words_and_units_combine(written, value):
    assert [number.value for number in numbers_in(written)] == [pytest.approx(value)]


@pytest.mark.parametrize(("written", "value"), [("三四千", 4000), ("七八十", 80), ("三四", 4)])
def test_of_two_neighbouring_amounts_the_higher_counts(written, value):
    assert [number.value for number in numbers_in(written)] == [value]


@given(st.text("零一两九十百千万亿多015.,k ", max_size=12))
def test_any_run_of_numerals_gives_amounts_or_nothing(text):
    assert all(number.value >= 0 for number in numbers_in(text))
