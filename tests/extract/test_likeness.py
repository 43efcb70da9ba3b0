import pytest

from reticent.extract.likeness import loses_its_noun, restates, reverses


@pytest.mark.parametrize(
    ("sentence", "stretch", "same"),
    [
        ("Prefers lentils.", "I prefer lentils", True),
        ("Is learning Welsh.", "i'm learning Welsh", True),
        ("养了两只龟。", "我养了两只龟", True),
        ("Likes okra.", "I do not like okra", False),
        ("Loves polo.", "my cousin loves polo", False),
        ("Loves polo.", "I think my cousin loves polo", False),
    ],
)
def test_a_restatement_keeps_every_word_and_the_polarity(sentence, stretch, same):
    assert restates(sentence, stretch, (0, len(stretch))) is same


@pytest.mark.parametrize(
    ("sentence", "message", "is_lost"),
    [
        ("喜欢邻居。", "我喜欢邻居的花园", True),
        ("喜欢邻居的花园。", "我喜欢邻居的花园", False),
        ("学建筑。", "我是学建筑的，想转行", False),
    ],
)
def test_a_chinese_modifier_keeps_its_noun(sentence, message, is_lost):
    assert loses_its_noun(sentence, message) is is_lost


def test_a_quoted_i_is_not_restated():
    assert not restates("Loves polo.", 'He wrote "I love polo"', (10, 21))


@pytest.mark.parametrize(
    ("sentence", "message", "is_reversed"),
    [
        ("Prefers oak to pine.", "I prefer pine to oak for shelves", True),
        ("Prefers oak to pine.", "pine over oak, always", True),
        ("Prefers pine to oak.", "pine rather than oak", False),
    ],
)
def test_a_ranking_may_not_be_turned_round(sentence, message, is_reversed):
    assert reverses(sentence, message) is is_reversed
