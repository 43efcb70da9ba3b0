"""Facts that were judged before there was a writer keep their standing."""

import json

import pytest

from reticent.store.migrations.versions.writer import _converted
from reticent.values.statements import WORTH_PROPOSING


@pytest.mark.parametrize(
    ("state", "found", "is_proposable"),
    [
        ("approved", {"worth": 0.45}, True),
        ("pending", {"worth": 0.45, "subject": "music"}, True),
        ("rejected", {"worth": 0.8, "subject": "music"}, True),
        ("local", {"worth": 0.65, "subject": "music"}, False),
        ("local", {"worth": 0.9}, False),
    ],
)
def test_its_worth_gives_what_was_decided_then(state, found, is_proposable):
    detection = json.dumps({"said": "I love jazz.", "values": []} | found)
    worth = json.loads(_converted(state, "PL1", 0, detection))["worth"]
    assert (worth >= WORTH_PROPOSING) is is_proposable
