from datetime import date

import pytest

from reticent.recall.periods import split_periods

TODAY = date(2031, 6, 10)


@pytest.mark.parametrize(
    ("query", "periods"),
    [
        ("what did I cook on 2030-02-03?", [("2030-02-03", "2030-02-03")]),
        ("the 3rd of May, 2029", [("2029-05-03", "2029-05-03")]),
        ("on Sept. 4", [("2030-09-04", "2030-09-04")]),
        ("books in February 2028", [("2028-02-01", "2028-02-29")]),
        ("TRİPS IN APRİL", [("2031-04-01", "2031-04-30")]),
        ("trips in March", [("2031-03-01", "2031-03-31")]),
        ("between 2 May 2030 and 9 July", [("2030-05-02", "2030-07-09")]),
        ("2 May 2030 and 9 July", [("2030-05-02", "2030-05-02"), ("2030-07-09", "2030-07-09")]),
        ("我在 2030 年 8 月 9 日说过什么", [("2030-08-09", "2030-08-09")]),
        ("2029年11月到2030年1月5号的安排", [("2029-11-01", "2030-01-05")]),
        ("what did I say yesterday", [("2031-06-09", "2031-06-09")]),
        ("what did I cook last night", [("2031-06-09", "2031-06-09")]),
        ("last week's plans", [("2031-06-02", "2031-06-09")]),
        ("上个月的安排", [("2031-05-01", "2031-06-09")]),
        ("the film from two weeks ago", [("2031-05-26", "2031-06-01")]),
        ("十二天前说的书", [("2031-05-29", "2031-05-29")]),
        ("trips last October", [("2030-10-01", "2030-10-31")]),
        ("trips last October 4", [("2030-10-04", "2030-10-04")]),
        ("my goals this year and last summer", []),
        ("what may I eat on a long march", []),
        ("order 2030-13-45 and 31 February", []),
    ],
)
def test_dates_in_a_query_become_periods(query, periods):
    found = split_periods(query, TODAY)[1]
    assert [(str(first), str(last)) for first, last in found] == periods


def test_the_rest_of_the_query_is_kept():
    rest, _ = split_periods("soup on 3 May and bread", TODAY)
    assert rest.split() == ["soup", "on", "and", "bread"]
