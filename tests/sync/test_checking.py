"""Comparing an endpoint with the vault, and searching it."""

from contextlib import closing

import pytest

from reticent.errors import EndpointError, GateError, NotFoundError, StateError
from reticent.values.taxonomy import Level, State
from tests.servers.clouds import HostedMem0Cloud
from tests.servers.front import Fault, rate_limit
from tests.support import exported, say, stored
from tests.sync.memories import JAZZ, TEA, TRAINS, synced

SECRET = "Zx9kettle77"
EXPOSED = f"My wifi password is {SECRET}. My email is ada@example.org."


def remote_id(vault, item):
    return vault.history(item.id).cloud_ids["cloud"]


def test_a_check_finds_what_differs_and_a_repair_puts_it_right(vault, any_cloud):
    jazz, tea, _ = synced(vault, any_cloud, JAZZ, TEA, TRAINS)
    any_cloud.delete(remote_id(vault, jazz))
    any_cloud.alter(remote_id(vault, tea), "Drinks coffee.")
    theirs = any_cloud.put("Likes chess.")
    (result,) = vault.cloud.sync().endpoints
    assert (result.sent, result.changed_there) == (0, 2)

    found = vault.cloud.check("cloud")
    assert (found.matching, [item.text for item in found.missing]) == (1, [jazz.text])
    assert [(a.approved.text, a.found.text) for a in found.altered] == [
        (tea.text, "Drinks coffee.")
    ]
    assert [(m.remote_id, m.level, m.exposes) for m in found.foreign] == [(theirs, Level.PL1, ())]
    (result,) = vault.cloud.repair("cloud").endpoints
    assert (result.sent, result.changed_there) == (2, 0)
    assert any_cloud.texts() == sorted([*exported(vault), "Likes chess."])
    assert vault.cloud.check("cloud").in_step


def test_a_check_reports_what_came_back_or_is_doubled_and_deletes_nothing(vault, cloud):
    jazz, tea = synced(vault, cloud, JAZZ, TEA)
    ids = {item.text: item.id for item in vault.export()}
    entries = cloud.fake.users[cloud.uuid]
    backup = dict(entries)
    receipt = vault.cloud.after_forget(vault.forget(jazz.id))
    entries |= backup | {"twin": backup[remote_id(vault, tea)] | {"id": "twin"}}
    for _ in range(2):
        found = vault.cloud.check("cloud")
        assert (found.come_back, found.doubled) == ((ids[jazz.text],), (ids[tea.text],))
    assert (len(cloud.texts()), vault.cloud.receipt(receipt.id).done) == (3, False)


def test_foreign_memories_are_screened_and_not_stored(vault, cloud, home):
    cloud.join(vault)
    cloud.put("Likes \x1b[2Jchess.")
    cloud.alter(cloud.put("to be replaced"), "Likes go \ud83d")
    cloud.put(EXPOSED)
    worst, *others = vault.cloud.check("cloud").foreign
    assert (worst.level, worst.exposes[0], "Email" in worst.exposes) == (
        Level.PL4,
        "Password",
        True,
    )
    assert worst.text == EXPOSED.replace(SECRET, "[left out]")
    assert {memory.text.strip() for memory in others} == {"Likes  [2Jchess.", "Likes go"}
    assert not stored(home, "ada@example.org")


def test_only_a_foreign_memory_can_be_deleted_as_one(vault, any_cloud):
    (jazz,) = synced(vault, any_cloud, JAZZ)
    theirs = any_cloud.put(EXPOSED)
    with pytest.raises(StateError, match="one of Reticent's"):
        vault.cloud.delete_foreign("cloud", remote_id(vault, jazz))
    vault.cloud.delete_foreign("cloud", theirs)
    with pytest.raises(NotFoundError):
        vault.cloud.delete_foreign("cloud", theirs)
    assert any_cloud.texts() == [jazz.text]


def test_a_foreign_deletion_that_did_nothing_is_an_error(vault, cloud):
    cloud.join(vault)
    theirs = cloud.put(EXPOSED)
    cloud.fail(Fault(200, content=b'{"errno": 0}'), lambda request: request.deletes)
    with pytest.raises(EndpointError, match="still returns"):
        vault.cloud.delete_foreign("cloud", theirs)


def test_a_replaced_memory_moves_into_the_vault_and_its_rung_waits_for_approval(vault, cloud):
    cloud.join(vault)
    (item,) = vault.cloud.replace_foreign("cloud", cloud.put("I have asthma."))
    assert (item.state, "asthma" in item.fact, "asthma" in item.text) == (
        State.PENDING,
        True,
        False,
    )
    vault.cloud.sync()
    assert cloud.texts() == []
    vault.approve(item.id)
    vault.cloud.sync()
    assert cloud.texts() == [item.text]


def test_a_replaced_memory_whose_rung_says_nothing_stays_local(vault, cloud):
    cloud.join(vault)
    (item,) = vault.cloud.replace_foreign("cloud", cloud.put("My passport number is K4821907."))
    assert (item.state, cloud.texts()) == (State.LOCAL, [])


def test_a_memory_that_is_only_a_secret_cannot_be_replaced(vault, cloud, home):
    cloud.join(vault)
    with pytest.raises(StateError, match="can only be deleted"):
        vault.cloud.replace_foreign("cloud", cloud.put(f"My wifi password is {SECRET}."))
    assert (len(cloud.texts()), stored(home, SECRET)) == (1, False)


def test_a_search_finds_the_best_match_first(vault, any_cloud):
    _, tea = synced(vault, any_cloud, JAZZ, TEA)
    (best,) = vault.cloud.search("green tea", limit=1).results
    assert (best.text, best.ours) == (tea.text, True)


def test_a_query_leaves_without_what_the_gate_objects_to(vault):
    with closing(HostedMem0Cloud()) as cloud:
        cloud.join(vault)
        search = vault.cloud.search("music that Noor Haddad enjoys")
        assert cloud.requests[-1].body["query"] == search.query == "music that enjoys"
        with pytest.raises(GateError, match="was not sent"):
            vault.cloud.search("ada@example.org")
        assert len(cloud.requests) == len(vault.cloud.sent_log()) == 1


def test_a_wait_that_a_search_is_told_binds_checks_and_syncs_too(vault, cloud, clock):
    synced(vault, cloud, JAZZ)
    cloud.fail(rate_limit(60))
    assert "rate limit" in vault.cloud.search("jazz").problems["cloud"]
    cloud.requests.clear()
    with pytest.raises(EndpointError, match="rate limit"):
        vault.cloud.check("cloud")
    assert (vault.cloud.sync().complete, cloud.requests) == (False, [])
    clock.advance(seconds=61)
    assert vault.cloud.has_work()
    assert vault.cloud.sync().complete


def test_a_query_that_never_left_is_not_in_the_log(vault, cloud):
    synced(vault, cloud, JAZZ)
    assert vault.cloud.search("jazz").results
    assert [entry.action for entry in vault.cloud.sent_log()] == ["add"]


def test_search_results_hide_secrets_and_what_was_taken_back(vault, cloud):
    (jazz,) = synced(vault, cloud, JAZZ)
    vault.forget(jazz.id)
    cloud.put(f"Plays jazz at home. My wifi password is {SECRET}.")
    (result,) = vault.cloud.search("jazz").results
    assert result.text == "Plays jazz at home. My wifi password is [left out]."


def test_search_results_have_their_aliases_restored_here(vault, cloud):
    vault.set_policy(vault.policy().changed(type_overrides={"Email": "public_reversible"}))
    say(vault, "My email is ada@example.org.")
    (item,) = vault.items()
    vault.choose_rung(item.id, 0)
    vault.approve(item.id)
    cloud.join(vault)
    vault.cloud.sync()
    (result,) = vault.cloud.search("email").results
    assert "ada@example.org" in result.text
    assert "ada@example.org" not in str(cloud.requests)
