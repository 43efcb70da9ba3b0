import pytest

from reticent.detect.judge import shipped_judge
from tests.support import exported, say


@pytest.mark.parametrize(
    ("good", "poor"),
    [
        ("I paint watercolours of old bridges most weekends.", "I rinsed my watercolour brushes."),
        ("I never drink coffee after lunch.", "I am waiting for my coffee to cool down."),
        ("I much prefer slow trains to flying.", "I much prefer those to the other ones."),
        ("I do the crossword every evening.", "Whenever I sit down to my evening crossword,"),
        ("我每周末都去郊外骑车。", "我等会儿要骑车去取个快递。"),
        ("我看电影只看原声版。", "我需要你把这份片单再排一次序。"),
    ],
)
def test_on_one_subject_the_lasting_remark_is_good_and_the_other_is_poor(good, poor):
    assert shipped_judge().merit(good) > 0.5 > shipped_judge().merit(poor)


@pytest.mark.parametrize(
    ("said", "memories"),
    [
        ("My favourite colour is blue.", ["Their favourite colour is blue."]),
        ("I also keep bees on my allotment.", ["Keeps bees on their allotment."]),
        ("我也很喜欢听昆曲。", ["很喜欢听昆曲。"]),
        ("I will use my tablet to read it on the train.", []),
        ("谢谢，没有一直向我推荐那些吵闹的综艺节目。", []),
    ],
)
def test_only_what_lasts_and_reads_whole_is_proposed(vault, said, memories):
    say(vault, said)
    vault.approve_all()
    assert exported(vault) == memories


def test_an_everyday_word_in_a_company_name_holds_nothing_back(vault):
    say(vault, "I work at Halvorsen Coffee Works.", "I love strong black coffee.")
    vault.approve_all()
    assert "Loves strong black coffee." in exported(vault)
    assert "Halvorsen" not in str(exported(vault))
