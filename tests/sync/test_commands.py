import json

import pytest

from tests.servers.clouds import KEY
from tests.servers.front import SERVER_ERROR
from tests.sync.memories import JAZZ, adds, approved


@pytest.fixture
def jazz(vault, cloud, cli, monkeypatch):
    """Approved, with an endpoint added on the command line."""
    item = approved(vault, JAZZ)
    monkeypatch.setenv("RETICENT_ENDPOINT_KEY", KEY)
    where = "--kind", "memobase", "--url", cloud.url, "--user", cloud.user_id
    added = cli("endpoint", "add", "home", *where)
    assert (added.status, "1 approved item" in added.out, cloud.requests) == (0, True, [])
    assert item.text in added.out
    return item


def test_sync_retries_and_the_log_and_receipt_say_what_happened(vault, cloud, cli, jazz):
    cloud.fail(SERVER_ERROR)
    assert cli("sync")[:2] == (0, "home: 1 sent, 0 deleted.\n")
    assert cloud.texts() == [jazz.text]
    assert json.loads(cli("sent", "--jsonl").out)["text"] == jazz.text
    assert "holds 1" in cli("endpoint", "list").out
    vault.forget(jazz.id)
    assert "home: 1 of 1 left" in cli("receipts").out
    cli("sync")
    assert json.loads(cli("receipts", "--jsonl").out)["done"]
    assert "(forgotten)" in cli("sent").out


def test_a_refused_key_fails_until_it_is_changed(vault, cloud, cli, jazz):
    vault.cloud.update_key("home", "expired")
    failed = cli("sync")
    assert (failed.status, failed.err.count("\n"), "API key" in failed.err) == (1, 1, True)
    assert cli("endpoint", "test", "home").status == 1
    assert cli("endpoint", "key", "home").status == 0
    assert (cli("sync").status, sum(map(adds, cloud.requests))) == (0, 1)


def test_sync_says_when_an_endpoint_has_lost_an_item(cloud, cli, jazz):
    assert "lost" not in cli("sync").err
    cloud.delete(*cloud.memories())
    assert "home has lost or altered 1 item" in cli("sync").err


def test_a_search_offers_to_delete_what_exposes_the_person(cloud, cli, jazz):
    theirs = cloud.put("My email is ada@example.org.")
    found = cli("recall", "--cloud", "email")
    assert (theirs in found.out, "endpoint delete" in found.err) == (True, True)


def test_check_shows_foreign_memories_and_remove_spares_them(cloud, cli, jazz):
    cli("sync")
    theirs = cloud.put("My email is ada@example.org.")
    assert f"not ours   {theirs}" in cli("endpoint", "check", "home").out
    assert cli("endpoint", "remove", "home").status == 0
    assert list(cloud.memories()) == [theirs]
    idle = cli("sync")
    assert (idle.status, "No endpoint is set" in idle.err) == (0, True)
