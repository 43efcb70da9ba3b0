import numpy as np
import pytest

from reticent.models.embedder import embed
from reticent.recall.index import FactIndex, Query
from reticent.recall.vectors import pack_vector
from reticent.recall.words import pack_words

FACTS = [
    "Loves jazz.",
    "Is allergic to peanuts.",
    "在北京长大。",
    "Drives a hatchback.",
    "喜欢游泳。",
]


@pytest.fixture(scope="module")
def index():
    index = FactIndex()
    rows = zip(range(1, 6), map(pack_words, FACTS), map(pack_vector, embed(FACTS)), strict=True)
    for row in rows:
        index.extend([(*row, "", None)])
        index.extend([(*row, "", None)])
    return index


@pytest.mark.parametrize(
    ("query", "best"),
    [("peanut", 1), ("北京", 2), ("what music do I enjoy", 0), ("swimming", 4)],
)
def test_a_query_finds_its_fact_by_words_or_meaning(index, query, best):
    assert next(iter(index.search(Query(query, embed([query])[0]), 3))) == best + 1


def test_a_fact_added_twice_is_held_once(index):
    assert list(index.nearest(embed(["Loves jazz."]), 5, 0.9)[0]) == [1]


def test_a_long_ranking_is_whole_and_in_order():
    vectors = np.random.default_rng(1).normal(size=(3000, 8)).astype(np.float32)
    index = FactIndex.of_texts(["jazz"] * len(vectors), vectors)
    numbers, scores = zip(*index.ranked(Query("jazz", np.eye(8)[0])), strict=True)
    assert len(set(numbers)) == len(vectors) and list(scores) == sorted(scores, reverse=True)


def test_an_empty_index_finds_nothing():
    assert FactIndex().search(Query("jazz", embed(["jazz"])[0]), 3) == {}
