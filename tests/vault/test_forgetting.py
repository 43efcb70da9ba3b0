import random
import re

import pytest
from sqlalchemy import select

from reticent.errors import InputError, NotFoundError
from reticent.store.tables.facts import Fact
from tests.benchmarks import big_vault
from tests.scripted import open_vault
from tests.support import decrypted_bytes, exported, item_with, say, stored

CHAT = ["I love jazz. I live at 18 Alder Row, Leeds.", "I bake sourdough every weekend."]


@pytest.mark.parametrize("words", ["jazz", "Alder"])
def test_forgotten_text_leaves_the_pages_and_no_import_brings_it_back(vault, home, words):
    say(vault, *CHAT, day="2026-01-01")
    vault.approve_all()
    assert stored(home, words)
    vault.forget(item_with(vault, words).id)
    assert not stored(home, words)
    say(vault, *CHAT, day="2026-01-01")
    assert say(vault, *CHAT, day="2026-02-02").forgotten_before == 1
    assert not stored(home, words)
    assert "Bakes sourdough every weekend." in exported(vault)


def test_a_reworded_repeat_stays_forgotten(vault):
    say(vault, "I love jazz.")
    vault.forget(item_with(vault, "jazz").id)
    say(vault, "I really like jazz!")
    assert vault.items() == []


def test_forgetting_a_person_takes_every_spelling_and_spares_others(vault, home):
    say(
        vault,
        "My colleague Annika Lindqvist is moving to another team.",
        "I had lunch with Annika yesterday.",
        "Is it rude not to reply to LINDQVIST?",
        "I love jazz.",
    )
    assert len(vault.preview_forget_about("Annika Lindqvist").items) >= 2
    vault.forget_about("Annika Lindqvist")
    assert not stored(home, "Annika")
    assert not stored(home, "Lindqvist")
    assert [item.text for item in vault.items()] == ["Loves jazz."]


def test_forgetting_a_term_reaches_inflections_transcripts_and_old_policies(vault, home):
    say(vault, "I collect typewriters.", "Thanks for the typewriter tips!", "I love jazz.")
    vault.mark_private("typewriter")
    vault.forget_about("typewriter")
    say(vault, "I bought a typewriter yesterday.")
    assert not stored(home, "typewriter")
    assert [item.text for item in vault.items()] == ["Loves jazz."]


def test_a_forgotten_value_stays_blocked_at_the_gate(vault):
    say(vault, "I love jazz.")
    vault.forget_about("Marmalade")
    assert vault.check_edit(item_with(vault, "jazz").id, "Loves marmalade.")


def test_a_word_that_would_match_everything_is_refused(vault):
    with pytest.raises(InputError, match="too much"):
        vault.forget_about("the")


def test_forgetting_a_source_keeps_facts_that_others_also_state(vault, home):
    say(vault, "I really love jazz.", "I bake sourdough every weekend.", day="2026-01-01")
    say(vault, "I love jazz.", day="2026-02-01")
    source = vault.history(item_with(vault, "sourdough").id).sources[0].source_id
    vault.forget_source(source)
    (item,) = vault.items()
    assert [quote.said_at.month for quote in vault.history(item.id).sources] == [2]
    assert not stored(home, "sourdough")


def test_forgetting_a_withheld_fact_takes_the_request_with_it(vault, home):
    say(vault, "I collect stamps.", day="2026-01-01")
    say(vault, "Please forget that I collect stamps.", day="2026-02-01")
    vault.forget(item_with(vault, "stamps").id)
    assert not stored(home, "stamps")


def test_a_delayed_forget_can_be_undone(vault, clock):
    say(vault, "I love jazz.")
    vault.approve_all()
    jazz = item_with(vault, "jazz").id
    vault.forget_soon(jazz, 5)
    assert (vault.items(), vault.export(), vault.recall("jazz")) == ([], [], [])
    vault.undo_forget(jazz)
    clock.advance(seconds=6)
    assert exported(vault) == ["Loves jazz."]


def test_a_delayed_forget_completes_at_the_next_opening(vault, home, clock):
    say(vault, "I love jazz.")
    jazz = item_with(vault, "jazz").id
    vault.forget_soon(jazz, 5)
    vault.close()
    clock.advance(seconds=6)
    with open_vault(clock=clock) as reopened, pytest.raises(NotFoundError):
        reopened.undo_forget(jazz)
    assert not stored(home, "jazz")


def test_another_open_vault_sees_the_forget(vault, clock):
    say(vault, "I love jazz.")
    with open_vault(clock=clock) as other:
        assert other.recall("jazz")
        vault.forget_about("jazz")
        say(other, "I play jazz piano.")
        assert other.recall("jazz") == []


def test_no_stale_copy_survives_in_pages_that_were_split(home, models):
    rng = random.Random(1)
    with big_vault.build(home, 2000, models) as vault:
        with vault._workspace.writing() as session:
            facts = session.scalars(select(Fact).where(Fact.number > 100)).all()
            for fact in [*facts, *rng.sample(facts, len(facts)), *rng.sample(facts, len(facts))]:
                fact.text, fact.reason = f"CANARY{fact.number}X", "x" * rng.randint(1, 600)
                session.flush()
        gone = rng.sample(facts, 900)
        vault.forget(fact.id for fact in gone)
    left = set(map(int, re.findall(rb"CANARY(\d+)X", decrypted_bytes(home))))
    assert left == {fact.number for fact in facts} - {fact.number for fact in gone}
