import pytest

from reticent.audit.attacks.people import population
from reticent.audit.experiments.subjects import made_up
from reticent.audit.experiments.systems import DEFAULT, draft
from reticent.detect.detector import Detector
from reticent.pipeline.in_memory import ChatMessage, draft_turns, propose
from reticent.values.taxonomy import State
from tests.support import say


@pytest.mark.parametrize("person", population(2), ids=lambda person: person.language)
def test_it_proposes_what_a_vault_does(vault, models, person):
    say(vault, *(line.text for line in person.lines))
    drafts = draft(made_up(person), DEFAULT, models)
    in_memory = {proposal.text for proposal in propose(drafts, DEFAULT)}
    proposed = {item.text for item in vault.items(State.PENDING)}
    assert len(proposed) >= 8
    assert in_memory == proposed


def test_no_fact_is_made_of_a_secret_or_of_marked_text(models):
    texts = (
        "My password is oak-7-heron.",
        "I love oak-7-heron.",
        "I love jazz. <private>I love polka.</private>",
    )
    analyse = Detector(tagger=models.tagger).analyse
    drafts = draft_turns([*map(ChatMessage, texts)], DEFAULT, models, analyse)
    assert [each.statement.text for each in drafts] == ["Loves jazz."]
