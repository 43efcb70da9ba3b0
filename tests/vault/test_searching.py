"""Search, with a stand-in for the encoder."""

from dataclasses import replace
from threading import Event

import pytest
from sqlalchemy import select

from reticent.memory.searching.encoding import encode_backlog
from reticent.store.tables.facts import Meaning
from reticent.store.tables.publications import Publication
from tests.scripted import open_vault
from tests.support import decrypted_bytes, item_with, say


class Encoder:
    """It takes "zqx" for a cat, and calls `on_read` before each run."""

    def __init__(self, embed):
        self._embed, self.read, self.on_read = embed, [], lambda texts: None

    def __call__(self, texts):
        self.on_read(texts)
        self.read += texts
        return self._embed([text.replace("zqx", "Has a tabby cat.") for text in texts])


@pytest.fixture
def models(models):
    return replace(models, encode=Encoder(models.embed))


def texts(results):
    return [result.text for result in results]


def meanings(vault):
    """Those of facts, and those of approved texts."""
    public = select(Publication.meaning).where(Publication.meaning.is_not(None))
    with vault._workspace.reading() as session:
        return session.scalars(select(Meaning.vector)).all(), session.scalars(public).all()


def test_the_encoder_finds_what_shares_no_word_with_the_query(vault):
    say(vault, "I have a tabby cat.", "I love jazz.")
    vault.approve_all()
    assert texts(vault.recall("zqx"))[0] == "Has a tabby cat."
    assert texts(vault.search_public("zqx"))[0] == "Has a tabby cat."


def test_a_text_is_encoded_once_for_all_programs(vault, models, clock):
    say(vault, "I love jazz.")
    vault.approve_all()
    with open_vault(clock=clock, models=models) as other:
        for program in (vault, other, vault):
            assert program.recall("jazz") and program.search_public("jazz")
    assert models.encode.read.count("Loves jazz.") == 2  # As a fact, and as an approved text.


def test_with_a_long_backlog_a_search_encodes_its_best_and_finds_the_rest(vault, monkeypatch):
    monkeypatch.setattr("reticent.memory.searching.facts.allowance", lambda waiting: 1)
    say(vault, "I love jazz.", "I collect jazz records.", "I swim on Mondays.")
    assert set(texts(vault.recall("jazz"))) == {"Loves jazz.", "Collects jazz records."}
    assert len(meanings(vault)[0]) == 1


def test_the_background_encodes_facts_and_approved_texts(vault, models, clock):
    say(vault, "I love jazz.", "I swim on Mondays.")
    vault.approve(item_with(vault, "jazz").id)
    at_the_facts = Event()
    models.encode.on_read = lambda read: "Swims on Mondays." in read and at_the_facts.set()
    with open_vault(clock=clock, models=models) as other:
        other.index_in_background()
        assert at_the_facts.wait(30)
    assert list(map(len, meanings(vault))) == [2, 1]


def test_the_background_gives_way_to_an_import(vault, models):
    say(vault, "I love jazz.")
    vault.approve_all()
    models.encode.on_read = lambda read: say(vault, "I swim on Mondays.")
    encode_backlog(vault._workspace, lambda: False)
    assert list(map(len, meanings(vault))) == [0, 1]


def test_forgetting_erases_the_vectors(vault, home):
    say(vault, "I love jazz.")
    vault.approve_all()
    encode_backlog(vault._workspace, lambda: False)
    (vector,), (public,) = meanings(vault)
    assert vector == public and vector in decrypted_bytes(home)
    vault.forget(item_with(vault, "jazz").id)
    assert meanings(vault) == ([], []) and vector not in decrypted_bytes(home)


@pytest.mark.parametrize("search", ["recall", "search_public"])
def test_a_fact_forgotten_while_it_is_encoded_leaves_no_vector(vault, models, search):
    say(vault, "I love jazz.")
    vault.approve_all()
    jazz = item_with(vault, "jazz").id
    models.encode.on_read = lambda read: "Loves jazz." in read and vault.forget(jazz)
    assert getattr(vault, search)("jazz") == []
    assert meanings(vault) == ([], [])


def test_asking_for_a_kind_gives_each_value_once(vault):
    doings = "cook", "paint", "sleep", "read", "sing"
    say(vault, *(f"I {doing} at 18 Alder Row, Leeds." for doing in doings))
    say(vault, "I garden at 4 Mill Road, York.", "I love jazz.")
    found = texts(vault.recall("What is my address?"))
    assert [sum(street in text for text in found) for street in ("Alder", "Mill")] == [1, 1]
    assert sum("Alder" in text for text in texts(vault.recall("Alder Row"))) == len(doings)


def test_a_medicine_comes_before_a_condition_when_medicines_are_asked_for(vault):
    say(vault, "I have asthma.", "I have epilepsy.", "I want levothyroxine.")
    assert texts(vault.recall("What medicines am I taking?"))[0] == "Wants levothyroxine."


def test_a_superseded_fact_answers_only_for_the_past_or_its_own_words(vault):
    say(vault, "I live in Leeds.", day="2028-02-03")
    say(vault, "I live in York.", day="2029-05-06")
    assert texts(vault.recall("Where do I live?")) == ["Lives in York."]
    for query in ("Where did I live before?", "Leeds", "Where was home in February 2028?"):
        (old,) = (found for found in vault.recall(query) if "Leeds" in found.text)
        assert (old.state, old.said_at.year) == ("superseded", 2028)


def test_the_persons_name_and_words_of_asking_do_not_drive_the_ranking(vault):
    say(vault, "My name is Noor Haddad.")
    say(vault, "I mentioned a parcel.")
    say(vault, "I love jazz music.")
    found = vault.recall("What music has Noor Haddad mentioned?")
    assert texts(found)[0] == "Loves jazz music."
    assert "Noor" in vault.recall("Noor Haddad")[0].text
