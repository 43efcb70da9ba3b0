"""No model runs while the write lock is held, so a slow one keeps no other program waiting."""

from contextlib import closing
from dataclasses import replace

import pytest

from reticent.errors import GateError
from tests.scripted import open_vault
from tests.servers.clouds import MemobaseCloud
from tests.servers.language_model import proposing_model
from tests.support import exported, item_with, say

CHAT = "I love jazz.", "I live at 18 Alder Row, Leeds.", "My email is ada@example.org."
REVERSIBLE = {"policy": {"pl2": "public_reversible"}}


def jazz(vault):
    return item_with(vault, "jazz").id


def sync(vault):
    vault.downgrade(item_with(vault, "tea").id)
    with closing(MemobaseCloud()) as cloud:
        cloud.join(vault)
        assert vault.cloud.sync().sent == 1


ACTIONS = {
    "import": lambda vault: say(vault, "I work at 4 Mill Road, York."),
    "add": lambda vault: vault.add("I work at 4 Mill Road, York."),
    "approve": lambda vault: vault.approve(jazz(vault)),
    "approve all": lambda vault: vault.approve_all(),
    "edit": lambda vault: vault.edit(jazz(vault), "Loves live jazz."),
    "downgrade": lambda vault: vault.downgrade(jazz(vault)),
    "choose a rung": lambda vault: vault.choose_rung(jazz(vault), 1),
    "review again": lambda vault: vault.review_again(item_with(vault, "Alder").id),
    "change the policy": lambda vault: vault.set_policy(vault.policy().changed(**REVERSIBLE)),
    "preview a policy": lambda vault: vault.preview_policy(vault.policy().changed(**REVERSIBLE)),
    "change the name": lambda vault: vault.set_owner_name("Ivo Marsh"),
    "forget": lambda vault: vault.forget_source(vault.history(jazz(vault)).sources[0].source_id),
    "mask": lambda vault: vault.live.mask("My password is oak-7-heron. Ask Noor."),
    "sync": sync,
}


@pytest.mark.parametrize("action", ACTIONS)
def test_the_models_run_and_never_under_the_lock(vault, models, clock, action):
    say(vault, *CHAT, day="2026-01-01")
    say(vault, CHAT[0], "I love tea.", day="2026-02-01")
    vault.approve(item_with(vault, "tea").id)
    writers = []
    # Opened anew, it remembers no analysis that would spare it the tagger.
    with open_vault(clock=clock, models=models) as fresh, proposing_model(fresh) as language_model:
        models.tagger.on_read = models.writer.on_run = language_model.on_request = lambda: (
            writers.append(fresh._workspace.database._writers)
        )
        ACTIONS[action](fresh)
    assert set(writers) == {0}


def test_the_encoder_runs_for_a_search_and_never_under_the_lock(vault, models, clock):
    writers = []

    def encode(texts):
        writers.append(fresh._workspace.database._writers)
        return models.encode(texts)

    with open_vault(clock=clock, models=replace(models, encode=encode)) as fresh:
        say(fresh, *CHAT)
        fresh.approve_all()
        assert writers == []
        assert fresh.recall("jazz") and fresh.search_public("jazz")
    assert set(writers) == {0}


def while_the_tagger_reads(models, action):
    waiting = [action]
    models.tagger.on_read = lambda: waiting and waiting.pop()()


def test_a_term_marked_private_while_an_edit_is_read_still_stops_it(vault, models, clock):
    say(vault, "I love jazz.")
    with open_vault(clock=clock) as other:
        while_the_tagger_reads(models, lambda: other.mark_private("bebop"))
        with pytest.raises(GateError):
            vault.edit(jazz(vault), "Loves bebop.")


def test_a_policy_that_changes_while_rungs_are_read_is_the_one_that_counts(vault, models, clock):
    with open_vault(clock=clock) as other:
        say(other, "I love jazz.")
        strict = other.policy().changed(policy={"pl1": "local_only"})
        while_the_tagger_reads(models, lambda: other.set_policy(strict))
        vault.set_policy(vault.policy().changed(auto_approve=["PL1"]))
    assert (exported(vault), item_with(vault, "jazz").route) == ([], "local_only")


def test_a_value_learned_while_rungs_are_read_routes_the_fact_anew(vault, models, clock):
    with open_vault(clock=clock) as other:
        say(other, "I love the novels of Jane Austen.")
        while_the_tagger_reads(models, lambda: say(other, "My boss Jane Austen shouts."))
        vault.set_policy(vault.policy().changed(auto_approve=["PL1"]))
    assert not any("Austen" in text for text in exported(vault))
    assert item_with(vault, "novels").privacy_level == "PL2"
