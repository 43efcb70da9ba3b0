import pytest

from reticent.detect.codenames import code_names
from reticent.values.findings import Clause
from reticent.values.taxonomy import Kind, Topic


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("We are late with Project Osprey.", ["Project Osprey"]),
        ("We are late with Project Osprey Milestone 3.", ["Project Osprey"]),
        ("My team is reading Project Hail Mary.", []),
    ],
)
def test_a_code_name_may_have_a_numbered_part_but_is_not_the_start_of_a_title(text, found):
    clause = Clause(0, len(text), 0, {Kind.LASTING: 1.0}, dict.fromkeys(Topic, 0.5))
    assert [text[span.start : span.end] for span in code_names(text, [clause])] == found
