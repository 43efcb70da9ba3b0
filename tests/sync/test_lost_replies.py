"""Writes whose fate is unknown."""

from contextlib import closing

from reticent.values.taxonomy import State
from tests.servers.clouds import HostedMem0Cloud
from tests.servers.front import DROPPED, LATE_WRITE, LOST_REPLY
from tests.sync.memories import JAZZ, adds, approved, deletes, state_of, synced


def test_a_write_whose_reply_is_lost_is_found_and_not_repeated(vault, any_cloud):
    any_cloud.fail(LOST_REPLY, adds)
    any_cloud.join(vault)
    jazz = approved(vault, JAZZ)
    assert vault.cloud.sync().complete
    assert (any_cloud.texts(), sum(map(adds, any_cloud.requests))) == ([jazz.text], 1)
    assert vault.cloud.after_forget(vault.forget(jazz.id)).done


def test_a_write_that_never_arrived_is_repeated(vault, cloud):
    cloud.fail(DROPPED, adds)
    cloud.join(vault)
    jazz = approved(vault, JAZZ)
    assert not vault.cloud.sync().complete
    assert vault.cloud.sync().complete
    assert cloud.texts() == [jazz.text]
    assert [entry.confirmed for entry in vault.cloud.sent_log()] == [True, False]


def test_a_write_that_the_server_may_still_be_working_on_is_not_repeated(vault, cloud):
    cloud.fail(LATE_WRITE, adds)
    cloud.join(vault)
    jazz = approved(vault, JAZZ)
    vault.cloud.sync()
    assert "may still arrive" in vault.cloud.sync().problems["cloud"]
    cloud.land_late_writes()
    assert vault.cloud.sync().complete
    assert (cloud.texts(), sum(map(adds, cloud.requests))) == ([jazz.text], 1)


def test_a_write_that_lands_after_its_repeat_leaves_one_copy(vault, any_cloud, clock):
    any_cloud.fail(LATE_WRITE, adds)
    any_cloud.join(vault)
    jazz = approved(vault, JAZZ)
    vault.cloud.sync()
    clock.advance(minutes=2)
    assert vault.cloud.sync().sent == 1
    any_cloud.land_late_writes()
    clock.advance(minutes=2)
    assert vault.cloud.has_work()
    assert vault.cloud.sync().complete
    assert any_cloud.texts() == [jazz.text]


def test_an_item_revoked_before_its_write_lands_is_revoking_until_it_is_deleted(vault, any_cloud):
    any_cloud.fail(LATE_WRITE, adds)
    any_cloud.join(vault)
    jazz = approved(vault, JAZZ)
    vault.cloud.sync()
    vault.revoke(jazz.id)
    assert not vault.cloud.sync().complete
    assert state_of(vault, jazz) is State.REVOKING
    any_cloud.land_late_writes()
    assert vault.cloud.sync().complete
    assert (any_cloud.texts(), state_of(vault, jazz)) == ([], State.REVOKED)


def test_a_write_that_never_lands_is_given_up_on(vault, cloud, clock):
    cloud.fail(DROPPED, adds)
    cloud.join(vault)
    jazz = approved(vault, JAZZ)
    vault.cloud.sync()
    receipt = vault.cloud.after_forget(vault.forget(jazz.id))
    assert "may still arrive" in receipt.endpoints[0].waiting
    assert not vault.cloud.has_work()
    clock.advance(minutes=6)
    assert vault.cloud.has_work()
    vault.cloud.sync()
    assert vault.cloud.receipt(receipt.id).done


def test_a_queued_write_that_was_revoked_is_deleted_once_it_has_an_id(vault):
    with closing(HostedMem0Cloud()) as cloud:
        cloud.fake.queues = True
        cloud.join(vault)
        jazz = approved(vault, JAZZ)
        assert (vault.cloud.sync().sent, state_of(vault, jazz)) == (0, State.APPROVED)
        assert vault.revoke(jazz.id)[0].state is State.REVOKING
        cloud.fake.work_off_queue()
        assert cloud.texts() == [jazz.text]
        assert vault.cloud.sync().complete
        assert cloud.texts() == []


def test_a_write_is_neither_repeated_nor_given_up_while_the_server_says_it_is_queued(vault, clock):
    with closing(HostedMem0Cloud()) as cloud:
        cloud.fake.queues = True
        cloud.join(vault)
        jazz = approved(vault, JAZZ)
        vault.cloud.sync()
        clock.advance(hours=1)
        vault.cloud.sync()
        assert sum(map(adds, cloud.requests)) == 1
        receipt_id = vault.forget(jazz.id)
        clock.advance(hours=1)
        assert not vault.cloud.after_forget(receipt_id).done
        cloud.fake.work_off_queue()
        assert (vault.cloud.after_forget(receipt_id).done, cloud.texts()) == (True, [])


def test_a_deletion_whose_reply_is_lost_is_verified(vault, cloud):
    (jazz,) = synced(vault, cloud, JAZZ)
    cloud.fail(LOST_REPLY, deletes)
    assert vault.cloud.after_forget(vault.forget(jazz.id)).done
    assert cloud.texts() == []
