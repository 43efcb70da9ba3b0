from datetime import UTC, datetime

import pytest

from reticent.extract.dates import with_fixed_dates

SAID_AT = datetime(2031, 3, 4, tzinfo=UTC)


@pytest.mark.parametrize(
    ("written", "fixed"),
    [
        ("Bought a canoe last week.", "Bought a canoe in February 2031."),
        ("Bought a canoe yesterday.", "Bought a canoe in March 2031."),
        ("Took up fencing two years ago.", "Took up fencing in 2029."),
        ("Has rowed since last year.", "Has rowed since 2030."),
        ("Runs a relay next month.", "Runs a relay in April 2031."),
        ("Sold the van last October.", "Sold the van in October 2030."),
        ("Sold the van last January.", "Sold the van in January 2031."),
        ("Learned to sail last summer.", "Learned to sail."),
        ("Learned to sail a few months ago.", "Learned to sail."),
        ("Has recently taken up darts.", "Has taken up darts."),
        ("Is training for next year's regatta.", "Is training for regatta."),
        ("前年开始学二胡。", "2029年开始学二胡。"),
        ("上个月买了皮划艇。", "2031年2月买了皮划艇。"),
        ("三年前开始练剑道。", "2028年开始练剑道。"),
        ("二十三年前开始练剑道。", "2008年开始练剑道。"),
        ("最近在学篆刻。", "在学篆刻。"),
    ],
)
def test_a_relative_date_becomes_a_month_or_a_year_or_goes(written, fixed):
    assert with_fixed_dates(written, SAID_AT) == fixed


@pytest.mark.parametrize(
    "sentence",
    [
        "Swims every Monday.",
        "Spends the last week of each August camping.",
        "Reads USA Today.",
        "Loves Last Week Tonight.",
        "今年三十二岁。",
        "每周三打球。",
        "早上月饼配茶。",
    ],
)
def test_words_that_only_look_like_a_date_stay(sentence):
    assert with_fixed_dates(sentence, SAID_AT) == sentence


def test_without_the_messages_date_the_words_go():
    assert with_fixed_dates("Bought a canoe last week.", None) == "Bought a canoe."
    assert with_fixed_dates("去年开始学二胡。", None) == "开始学二胡。"
