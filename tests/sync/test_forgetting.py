"""A forget is done only once each endpoint was read back."""

import json
from contextlib import closing

import pytest

from reticent.errors import NotFoundError
from reticent.sync import reconciling
from reticent.values.taxonomy import State
from tests.servers.clouds import HostedMem0Cloud
from tests.servers.front import Fault, rate_limit
from tests.support import stored
from tests.sync.memories import JAZZ, TEA, approved, many_approved, state_of, synced


def test_a_forget_is_verified_and_leaves_no_text_in_the_log(vault, any_cloud, home):
    jazz, tea = synced(vault, any_cloud, JAZZ, TEA)
    receipt_id = vault.forget(jazz.id)
    assert not vault.cloud.receipt(receipt_id).done
    receipt = vault.cloud.after_forget(receipt_id)
    (line,) = receipt.endpoints
    assert (receipt.done, receipt.items, line.copies, line.waiting) == (True, 1, 1, None)
    assert line.may_keep == vault.cloud.endpoints()[0].provider.may_keep
    assert vault.cloud.receipts() == [receipt]
    assert any_cloud.as_agents_see_it() == [tea.text]
    assert {entry.text for entry in vault.cloud.sent_log()} == {None, tea.text}
    assert not stored(home, "jazz")


def test_offline_a_forget_is_final_here_and_waits_for_the_cloud(vault, cloud, home):
    (jazz,) = synced(vault, cloud, JAZZ)
    cloud.close()
    (line,) = vault.cloud.after_forget(vault.forget(jazz.id)).endpoints
    assert (line.remaining, line.verified_at) == (1, None)
    assert "cannot be reached" in line.waiting
    assert not stored(home, "jazz")


def test_forgetting_sends_nothing_that_merely_waits(vault, cloud):
    (jazz,) = synced(vault, cloud, JAZZ)
    approved(vault, TEA)
    assert vault.cloud.after_forget(vault.forget(jazz.id)).done
    assert cloud.texts() == []


def test_a_deletion_that_did_nothing_is_not_believed(vault, cloud):
    (jazz,) = synced(vault, cloud, JAZZ)
    cloud.fault = lambda request: Fault(200, content=b'{"errno": 0}') if request.deletes else None
    receipt = vault.cloud.after_forget(vault.forget(jazz.id))
    assert "still returns" in receipt.endpoints[0].waiting
    cloud.heal()
    assert vault.cloud.sync().complete
    assert (vault.cloud.receipt(receipt.id).done, cloud.texts()) == (True, [])


def test_a_deletion_that_only_hides_from_the_list_is_not_believed(vault):
    with closing(HostedMem0Cloud()) as cloud:
        (jazz,) = synced(vault, cloud, JAZZ)
        (memory,) = cloud.fake.memories.values()
        by_id = Fault(200, content=json.dumps(memory).encode())
        cloud.fault = lambda request: by_id if request.method == "GET" else None
        receipt = vault.cloud.after_forget(vault.forget(jazz.id))
        assert (cloud.texts(), receipt.done) == ([], False)


def test_a_deletion_that_search_still_finds_is_not_believed(vault):
    with closing(HostedMem0Cloud()) as cloud:
        (jazz,) = synced(vault, cloud, JAZZ)
        cloud.fake.stale_index = dict(cloud.fake.memories)
        cloud.requests.clear()
        receipt = vault.cloud.after_forget(vault.forget(jazz.id))
        assert (cloud.texts(), "still returns" in receipt.endpoints[0].waiting) == ([], True)
        assert "jazz" not in str(cloud.requests)
        cloud.fake.stale_index.clear()
        assert vault.cloud.sync().complete
        assert vault.cloud.receipt(receipt.id).done


def test_a_server_that_refuses_to_search_is_verified_by_its_list_and_by_id(vault):
    with closing(HostedMem0Cloud()) as cloud:
        (jazz,) = synced(vault, cloud, JAZZ)
        cloud.fault = lambda request: Fault(400) if "search" in request.path else None
        assert vault.cloud.after_forget(vault.forget(jazz.id)).done


def test_a_forget_of_more_than_a_page_takes_all_of_it_and_what_has_expired(vault):
    ids = many_approved(vault, 230)
    with closing(HostedMem0Cloud()) as cloud:
        cloud.join(vault)
        assert vault.cloud.sync().sent == 230
        for memory in list(cloud.fake.memories.values())[::2]:
            memory["expired"] = True
        receipt_id = vault.forget(ids)
        assert vault.cloud.sync().deleted == 230
        assert (vault.cloud.receipt(receipt_id).done, cloud.texts()) == (True, [])


@pytest.mark.parametrize(("method", "status"), [("DELETE", 400), ("DELETE", 504), ("GET", 502)])
def test_items_that_always_fail_hold_up_neither_other_deletions_nor_sending(vault, method, status):
    ids = many_approved(vault, 12)
    with closing(HostedMem0Cloud()) as cloud:
        cloud.join(vault)
        vault.cloud.sync()
        stuck = {f"/v1/memories/{memory_id}/" for memory_id in list(cloud.memories())[:6]}
        cloud.fault = lambda r: Fault(status) if r.method == method and r.path in stuck else None
        receipt_id = vault.forget(ids)
        tea = approved(vault, TEA)
        assert vault.cloud.sync().sent == 1
        # The order is random, and a pass ends at a timeout.
        for _ in range(200):
            (line,) = vault.cloud.receipt(receipt_id).endpoints
            if line.remaining == len(stuck):
                break
            vault.cloud.sync()
        assert (line.remaining, line.waiting.startswith("The server")) == (len(stuck), True)
        cloud.heal()
        assert vault.cloud.sync().complete
        assert cloud.texts() == [tea.text]


def test_what_comes_back_is_deleted_by_a_later_sync(vault, cloud, clock):
    jazz, tea = synced(vault, cloud, JAZZ, TEA)
    backup = dict(cloud.fake.users[cloud.uuid])
    vault.revoke(tea.id)
    receipt = vault.cloud.after_forget(vault.forget(jazz.id))
    assert (receipt.done, vault.cloud.has_work()) == (True, False)

    cloud.fake.users[cloud.uuid] = backup
    clock.advance(minutes=2)
    assert vault.cloud.has_work()
    cloud.fault = lambda request: Fault(500) if request.deletes else None
    vault.cloud.sync()
    assert (vault.cloud.receipt(receipt.id).done, state_of(vault, tea)) == (False, State.REVOKING)
    cloud.heal()
    vault.cloud.sync()
    assert (vault.cloud.receipt(receipt.id).done, cloud.texts()) == (True, [])


def test_the_watch_after_a_deletion_thins_out_and_ends(vault, cloud, clock):
    (jazz,) = synced(vault, cloud, JAZZ)
    vault.cloud.after_forget(vault.forget(jazz.id))
    due = []
    for day in range(1, 40):
        clock.advance(days=1, seconds=day * day)
        if vault.cloud.has_work():
            due.append(day)
            vault.cloud.sync()
    assert due == [1, 2, 4, 8]


def test_a_receipt_stays_open_for_an_endpoint_that_was_removed_with_its_items(vault, cloud):
    (jazz,) = synced(vault, cloud, JAZZ)
    vault.cloud.remove_endpoint("cloud", revoke=False)
    receipt = vault.cloud.after_forget(vault.forget(jazz.id))
    assert "add it again" in receipt.endpoints[0].waiting
    cloud.join(vault)
    assert (vault.cloud.after_forget(receipt.id).done, cloud.texts()) == (True, [])


def test_a_forget_gets_through_a_rate_limit_that_cuts_every_sync_short(vault, monkeypatch):
    monkeypatch.setattr(reconciling, "BATCH", 3)
    ids = many_approved(vault, 15)
    with closing(HostedMem0Cloud()) as cloud:
        cloud.join(vault)
        assert vault.cloud.sync().sent == 15
        receipt_id = vault.forget(ids)
        cloud.requests.clear()
        cloud.fault = lambda request: None if len(cloud.requests) % 5 else rate_limit(0)
        for _ in range(12):
            vault.cloud.sync()
        assert (vault.cloud.receipt(receipt_id).done, cloud.texts()) == (True, [])


def test_an_unknown_receipt_is_one_sentence(vault):
    with pytest.raises(NotFoundError, match="No receipt has that id"):
        vault.cloud.receipt("nothing")
