import numpy as np
import pytest

from reticent.models.embedder import DIMENSIONS, embed

FACTS = [
    "Loves jazz.",
    "Their sister has asthma.",
    "Prefers trains to planes.",
    "每天早上喝一杯咖啡。",
    "Has a dog called Biscuit.",
    "房贷还剩八十万。",
]


def test_any_text_becomes_a_unit_row():
    vectors = embed(["tea", "", "?!", "🙂\ud800", "茶 " * 9000])
    assert vectors.shape == (5, DIMENSIONS) and vectors.dtype == np.float32
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert embed([]).shape == (0, DIMENSIONS)


@pytest.mark.parametrize(
    ("query", "fact"),
    [
        ("What music do I like?", 0),
        ("姐姐的病", 1),
        ("railway travel", 2),
        ("coffee habit", 3),
        ("我的宠物", 4),
        ("mortgage", 5),
    ],
)
def test_a_query_lies_nearest_to_its_fact_in_either_language(query, fact):
    assert (embed(FACTS) @ embed([query])[0]).argmax() == fact


def test_a_vector_does_not_depend_on_the_batch():
    assert np.array_equal(embed(FACTS)[2], embed([FACTS[2]])[0])
