import pytest

from reticent.store import wiping
from reticent.store.tables.cloud import Endpoint
from reticent.vault.restoring import PAUSED
from tests.servers.clouds import KEY
from tests.support import exported, item_with, say


@pytest.fixture
def synced(reviewing, vault, cloud):
    cloud.join(vault)
    vault.approve_all()
    vault.cloud.sync()
    reviewing.go("settings/cloud")
    return reviewing


def test_a_new_endpoint_shows_what_it_gets_and_a_refused_key_can_be_changed(
    reviewing, vault, cloud
):
    vault.approve_all()
    reviewing.click("Connect a cloud", "Add a cloud…")
    reviewing.choose("Service", "Memobase")
    assert sorted(reviewing.content("It will get 3 memories now").splitlines()) == exported(vault)
    assert "may keep a deleted entry" in reviewing.text
    reviewing.fill("Address", cloud.url)
    reviewing.fill("User id that your agents use", cloud.user_id)
    reviewing.fill("API key", "wrong")
    reviewing.click("Add and sync")
    assert "Paused" in reviewing.text
    assert reviewing.find("Sync is held up")
    reviewing.pick_from_menu("Change the API key…")
    reviewing.fill("API key", KEY)
    reviewing.click("Save", "Test connection")
    assert cloud.texts() == exported(vault)
    assert "Connected. It lists 3 memories." in reviewing.text


def test_after_a_restore_resuming_first_shows_what_the_cloud_lacks(synced, vault, cloud):
    cloud.delete(next(iter(cloud.memories())))
    with vault._workspace.writing() as session:
        session.query(Endpoint).one().paused = PAUSED
    synced.notice_changes()
    synced.click("Resume")
    assert [row.tag for row in synced.rows()] == ["Missing"]
    assert vault.cloud.endpoints()[0].paused
    synced.click("Resume")
    assert not vault.cloud.endpoints()[0].paused


def test_a_check_finds_what_is_missing_or_exposed_and_mends_it(synced, vault, cloud):
    cloud.delete(next(iter(cloud.memories())))
    cloud.put("The user's email is noor.h@example.org.")
    synced.click("Check the cloud…")
    assert [row.tag for row in synced.rows()] == ["Missing", "Identifying"]
    synced.click("Put it right")
    assert "Private details that others put there: 1." in synced.text
    synced.select("noor.h@")
    synced.click("Delete it there…", "Delete")
    assert cloud.texts() == exported(vault)
    assert "It holds your approved memories exactly." in synced.text


def test_a_foreign_memory_can_be_moved_into_the_vault(synced, vault, cloud):
    cloud.put("I have asthma.")
    synced.click("Check the cloud…")
    synced.select("asthma")
    synced.click("Replace with a safe wording…", "Replace")
    assert len(cloud.texts()) == 3
    assert "asthma" in item_with(vault, "asthma").fact


def test_a_receipt_waits_while_the_endpoint_is_paused(synced, vault, cloud):
    synced.pick_from_menu("Pause")
    vault.forget(item_with(vault, "jazz").id)
    synced.go("activity/receipts")
    synced.select("Forgot")
    assert "Still to delete: 1\nIt is paused." in synced.text
    synced.click("Close", "Settings", "Resume", "Activity")
    assert synced.rows()[1].tag == "Done"
    assert len(cloud.texts()) == 2


def test_a_receipt_says_when_a_large_file_is_still_to_be_wiped(reviewing, vault, monkeypatch):
    monkeypatch.setattr(wiping, "_LARGE_BYTES", 0)
    monkeypatch.setattr(wiping, "_PAUSE_SECONDS", 600)
    reviewing.services.session.vault.forget(item_with(vault, "jazz").id)
    reviewing.go("activity/receipts")
    assert reviewing.rows()[-1].tag == "Wiping"
    reviewing.select("Forgot")
    assert "Erased" not in reviewing.text


def test_a_sync_says_when_the_cloud_has_lost_something(synced, cloud):
    cloud.delete(next(iter(cloud.memories())))
    synced.click("Sync now")
    assert "A cloud has lost or altered 1 memory." in synced.text


def test_removing_an_endpoint_first_deletes_its_items(synced, vault, cloud):
    synced.pick_from_menu("Remove…")
    synced.click("Remove")
    assert (cloud.texts(), vault.cloud.endpoints()) == ([], [])
    assert "No cloud is connected" in synced.text


def test_the_audit_names_a_telling_item_and_one_click_revokes_it(app, vault):
    say(vault, "I have asthma.")
    item = item_with(vault, "asthma")
    telling = vault.choose_rung(item.id, 1).text
    vault.approve(item.id)
    app.go("privacy/audit")
    app.click("Run the audit")
    assert app.text.count("?\n") == 7
    assert telling in app.text
    app.click("Revoke")
    assert exported(vault) == []
    assert telling not in app.text
