"""Every setting of the policy changes what the vault does."""

import re

import pytest

from tests.support import exported, item_with, say, stored

EMAIL = "My email is ada@example.org."
REVERSIBLE = {"type_overrides": {"Email": "public_reversible"}}


def change(vault, **settings):
    return vault.set_policy(vault.policy().changed(**settings))


def aliases(vault):
    return [name for item in vault.items("pending") for name in re.findall(r"<\w+>", item.text)]


def test_a_stricter_policy_revokes_at_once_and_a_looser_one_proposes(vault):
    say(vault, "I love jazz.")
    vault.approve_all()
    changes = change(vault, policy={"pl1": "local_only"})
    assert ([item.text for item in changes.revoked], vault.export()) == (["Loves jazz."], [])
    changes = change(vault, policy={"pl1": "public_abstract"})
    assert ([item.state for item in changes.proposed], vault.export()) == (["pending"], [])
    assert vault.policy_version() == 3


def test_a_preview_changes_nothing(vault):
    say(vault, "I love jazz.")
    vault.approve_all()
    changes = vault.preview_policy(vault.policy().changed(policy={"pl1": "drop"}))
    assert (len(changes.revoked), changes.deleted) == (1, 1)
    assert (exported(vault), vault.policy_version()) == (["Loves jazz."], 1)


def test_an_unrelated_change_keeps_approvals_and_ids(vault):
    say(vault, "I love jazz.")
    vault.approve_all()
    before = vault.export()
    change(vault, retention={"transcript_days": 10})
    assert vault.export() == before


def test_an_identifying_fact_is_proposed_as_a_rung(vault):
    say(vault, "I live at 18 Alder Row, Leeds.")
    (item,) = vault.items("pending")
    assert (item.text, item.scope) == ("Lives in the north of England.", "task")


def test_pl3_can_be_shared_as_what_to_do(vault):
    say(vault, "My fasting glucose came back at 9.1 mmol/L.")
    change(vault, policy={"pl3": "public_abstract"})
    vault.approve_all()
    assert exported(vault) == ["Needs to keep blood sugar down."]


@pytest.mark.parametrize("before_import", [True, False])
def test_a_dropped_level_is_kept_nowhere_and_can_be_read_again(vault, home, before_import):
    steps = [lambda: change(vault, policy={"pl3": "drop"}), lambda: say(vault, "I have epilepsy.")]
    for step in steps if before_import else reversed(steps):
        step()
    assert not stored(home, "epilepsy")
    change(vault, policy={"pl3": "local_only"})
    say(vault, "I have epilepsy.")
    assert item_with(vault, "epilepsy").state == "local"


def test_own_terms_apply_to_the_whole_vault_and_can_be_taken_back(vault):
    say(vault, "I love jazz.")
    vault.approve_all()
    vault.mark_private("JAZZ")
    assert (vault.export(), item_with(vault, "jazz").privacy_level) == ([], "PL3")
    change(vault, always_private=[])
    assert item_with(vault, "jazz").state == "pending"


def test_a_term_that_is_not_private_may_leave(vault):
    vault.set_owner_name("Jazz Okafor")
    say(vault, "I love Jazz.")
    assert item_with(vault, "jazz").privacy_level == "PL2"
    vault.mark_not_private("jazz")
    vault.approve_all()
    assert exported(vault) == ["Loves Jazz."]


def test_automatic_approval_is_per_level(vault):
    change(vault, auto_approve=["PL1"])
    say(vault, "I love jazz.", "I live at 18 Alder Row, Leeds.")
    assert exported(vault) == ["Loves jazz."]


def test_the_token_budget_caps_one_message(vault):
    change(vault, selector={"max_public_tokens": 5})
    say(vault, "I bake sourdough every weekend. I play chess every evening.", "I love jazz.")
    assert len(vault.items("pending")) == 2
    assert "its limit of 5 shared words" in vault.items("local")[0].reason


@pytest.mark.parametrize(
    "settings", [{"utility_floor": 0.2}, {"selector": {"candidate_levels": 3}}]
)
def test_a_low_floor_or_fewer_levels_give_a_vaguer_rung(vault, settings):
    say(vault, "I love jazz.")
    change(vault, **settings)
    assert item_with(vault, "jazz").abstraction_level == 1


def test_a_reversible_type_gets_an_alias_and_recall_has_the_value(vault):
    change(vault, **REVERSIBLE)
    say(vault, EMAIL)
    vault.approve_all()
    assert re.fullmatch(r"Their email is <Email_[a-z]\w{3}>\.", exported(vault)[0])
    assert vault.recall("email")[0].text == "Their email is ada@example.org."


@pytest.mark.parametrize(("scope", "distinct"), [("task", 1), ("session", 2), ("turn", 3)])
def test_an_alias_holds_within_its_scope(vault, scope, distinct):
    change(vault, **REVERSIBLE, alias_scope={"pl2": scope})
    say(vault, EMAIL, "I get my newsletters at ada@example.org.", day="2026-01-01")
    say(vault, "I check ADA@example.org every morning.", day="2026-01-01T12:00")
    assert (len(aliases(vault)), len(set(aliases(vault)))) == (3, distinct)
    vault.approve_all()
    assert len(set(re.findall(r"<\w+>", vault.export_instructions()))) == 1
    (entity,) = vault.entities()
    assert len(entity.aliases) == distinct


def test_what_was_said_in_another_window_gets_another_alias(vault):
    change(vault, **REVERSIBLE)
    say(vault, EMAIL, day="2025-01-01")
    say(vault, "I check ada@example.org every morning.", day="2026-01-01")
    assert len(set(aliases(vault))) == 2


def test_a_wording_that_would_link_two_aliases_is_not_proposed(vault):
    change(vault, **REVERSIBLE)
    say(vault, "I get my gardening newsletters at ada@example.org.", day="2025-01-01")
    say(vault, "I read gardening newsletters on ada@example.org at night.", day="2026-01-01")
    assert len(aliases(vault)) == 1
    change(vault, **REVERSIBLE, leakage_budget={"linkage_attack_auc": 1.0})
    assert len(set(aliases(vault))) == 2


def test_an_expired_alias_takes_its_item_and_is_never_reused(vault, clock):
    change(vault, **REVERSIBLE)
    say(vault, EMAIL)
    first = aliases(vault)
    vault.approve_all()
    clock.advance(days=31)
    assert vault.export() == []
    vault.review_again(vault.items("expired")[0].id)
    assert len({*first, *aliases(vault)}) == 2


@pytest.mark.parametrize(
    ("masking", "text"),
    [
        ({"style": "type_specific"}, "Their email is <Email_1>."),
        ({"style": "generic"}, "Their email is <Privacy_1>."),
        ({"style": "complete"}, "Their email is ."),
        ({"from_level": "PL3"}, "Their email is ada@example.org."),
    ],
)
def test_the_masking_baseline(vault, masking, text):
    change(vault, mode="typed_masking", masking=masking)
    say(vault, EMAIL)
    vault.approve_all()
    assert exported(vault) == [text]


def test_a_transcript_expires_from_the_import_and_the_timeline_still_makes_sense(
    vault, home, clock
):
    say(vault, "I love jazz. Thanks a million, buddy!", day="2001-01-01")
    clock.advance(days=29)
    vault.tidy()
    assert stored(home, "buddy")
    assert vault.recall("buddy") == []
    clock.advance(days=2)
    vault.tidy()
    assert not stored(home, "buddy")
    story = vault.history(item_with(vault, "jazz").id)
    assert (story.sources[0].text, story.timeline[0].at.year) == ("I love jazz.", 2001)


def test_public_memory_can_expire(vault, clock):
    change(vault, retention={"public_days": 7})
    say(vault, "I love jazz.")
    vault.approve_all()
    clock.advance(days=8)
    assert (vault.export(), item_with(vault, "jazz").state) == ([], "expired")
