"""What reaches an endpoint, and when."""

import hashlib
import threading
from contextlib import closing

import pytest

from reticent.errors import DetectionError
from reticent.memory.sharing.release import release
from reticent.progress import Progress
from reticent.store.tables.publications import Publication
from reticent.values.taxonomy import BlockReason, State
from tests.scripted import open_vault, without_detection
from tests.servers.clouds import KEY, HostedMem0Cloud
from tests.servers.front import SERVER_ERROR, Fault, rate_limit
from tests.support import exported, item_with, say
from tests.sync.memories import (
    JAZZ,
    TEA,
    TRAINS,
    actions_of,
    adds,
    approved,
    state_of,
    synced,
)


def test_an_endpoint_follows_approving_downgrading_and_revoking(vault, any_cloud):
    theirs = any_cloud.put("Likes chess.")
    vault.add("I love gardening.")
    jazz, tea = synced(vault, any_cloud, JAZZ, TEA)
    assert any_cloud.texts() == sorted(["Likes chess.", jazz.text, tea.text])
    assert any_cloud.memories()[vault.history(jazz.id).cloud_ids["cloud"]] == jazz.text
    assert (state_of(vault, jazz), vault.cloud.holders()[jazz.id]) == (State.SYNCED, ("cloud",))

    vaguer = vault.downgrade(jazz.id)
    assert vault.revoke(tea.id)[0].state is State.REVOKING
    any_cloud.requests.clear()
    report = vault.cloud.sync()
    assert (report.sent, report.deleted, report.complete) == (1, 2, True)
    assert [r.deletes for r in any_cloud.requests if r.adds or r.deletes] == [True, True, False]
    assert any_cloud.texts() == sorted(["Likes chess.", vaguer.text])
    assert theirs in any_cloud.memories()
    assert (state_of(vault, tea), vault.history(tea.id).cloud_ids) == (State.REVOKED, {})
    assert actions_of(vault, tea)[-3:] == ["synced", "revoked", "deleted"]


def test_a_request_holds_the_text_and_a_random_id_and_no_more(vault, cloud):
    (jazz,) = synced(vault, cloud, JAZZ)
    (request,) = filter(adds, cloud.requests)
    public_id = vault.export()[0].id
    digest = hashlib.sha256(public_id.encode()).hexdigest()
    tags = {"topic": f"reticent_{digest[:4]}", "sub_topic": digest[4:16], "reticent_id": public_id}
    assert request.body == {"content": jazz.text, "attributes": tags}
    assert jazz.id not in str(cloud.requests)


def test_an_item_that_was_never_sent_is_revoked_at_once(vault, cloud):
    cloud.join(vault)
    jazz = approved(vault, JAZZ)
    cloud.fail(rate_limit(0), adds)
    assert not vault.cloud.sync().complete
    assert vault.revoke(jazz.id)[0].state is State.REVOKED


def test_an_expired_item_is_deleted(vault, cloud, clock):
    vault.set_policy(vault.policy().changed(retention={"public_days": 2}))
    (jazz,) = synced(vault, cloud, JAZZ)
    clock.advance(days=3)
    assert vault.cloud.sync().deleted == 1
    assert (cloud.texts(), state_of(vault, jazz)) == ([], State.EXPIRED)


def test_a_superseded_item_is_deleted(vault, cloud):
    cloud.join(vault)
    say(vault, "My favourite colour is blue.", day="2026-01-01")
    blue = item_with(vault, "blue")
    vault.approve(blue.id)
    assert vault.cloud.sync().sent == 1
    say(vault, "My favourite colour is green.", day="2026-02-01")
    vault.cloud.sync()
    assert (cloud.texts(), state_of(vault, blue)) == ([], State.SUPERSEDED)


def test_an_item_that_is_about_to_be_forgotten_is_not_sent(vault, cloud):
    cloud.join(vault)
    jazz = approved(vault, JAZZ)
    vault.forget_soon(jazz.id, 10)
    assert (vault.cloud.has_work(), vault.cloud.sync().sent) == (False, 0)
    vault.undo_forget(jazz.id)
    assert (vault.cloud.has_work(), vault.cloud.sync().sent) == (True, 1)


def test_items_revoked_during_a_sync_are_not_sent_or_are_deleted_by_it(vault, cloud):
    cloud.join(vault)
    ids = [approved(vault, topic).id for topic in (JAZZ, TEA, TRAINS)]

    def revoke_all(request):
        # This also shows that no write transaction is open during a request.
        if request.adds:
            vault.revoke(ids)

    cloud.fault = revoke_all
    assert vault.cloud.sync().complete
    assert (sum(map(adds, cloud.requests)), cloud.texts()) == (1, [])
    assert vault.count(State.REVOKED) == 3
    assert [entry.action for entry in vault.cloud.sent_log()] == ["delete", "add"]


def test_pausing_stops_a_sync_that_is_under_way(vault, cloud):
    cloud.join(vault)
    for topic in (JAZZ, TEA, TRAINS):
        approved(vault, topic)
    cloud.fault = lambda request: vault.cloud.pause("cloud") if request.adds else None
    (result,) = vault.cloud.sync().endpoints
    assert (len(cloud.texts()), result.to_send, "paused" in result.problem) == (1, 2, True)


def test_what_is_approved_after_a_syncs_audit_waits_for_the_next(vault, cloud):
    jazz, _ = synced(vault, cloud, JAZZ, TRAINS)
    vault.revoke(jazz.id)

    def approve_meanwhile(request):
        if request.deletes:
            approved(vault, TEA)

    cloud.fault = approve_meanwhile
    assert (vault.cloud.sync().sent, vault.cloud.has_work()) == (0, True)
    assert vault.cloud.sync().sent == 1


def test_an_approved_text_that_fails_the_gate_is_not_sent(vault, cloud):
    cloud.join(vault)
    approved(vault, JAZZ)
    with vault._workspace.writing() as session:
        session.query(Publication).one().text = "Writes from ada@example.org."
    assert "gate held back" in vault.cloud.sync().problems["cloud"]
    assert not any(map(adds, cloud.requests))


def test_when_detection_fails_nothing_is_sent_and_deletions_still_go(vault, cloud, clock):
    (jazz,) = synced(vault, cloud, JAZZ)
    approved(vault, TEA)
    vault.revoke(jazz.id)
    with without_detection("a later one", clock=clock) as broken, pytest.raises(DetectionError):
        broken.cloud.sync()
    assert cloud.texts() == []


def test_what_this_detector_read_at_the_approval_is_not_read_again(vault, cloud, clock):
    cloud.join(vault)
    jazz = approved(vault, JAZZ)
    with without_detection(clock=clock) as broken:
        assert (broken.cloud.sync().complete, cloud.texts()) == (True, [jazz.text])


def test_a_value_learned_after_the_approval_still_stops_it_at_the_gate(vault):
    approved(vault, JAZZ)
    with without_detection() as broken, (workspace := broken._workspace).writing() as session:
        assert len(release(workspace, session)) == 1
        workspace.knowledge(session).block(session, "jazz", BlockReason.SECRET, "Password")
        assert release(workspace, session) == []


def test_an_analysis_that_cannot_be_read_is_made_again_and_goes_with_its_approval(vault):
    jazz = approved(vault, JAZZ)
    with vault._workspace.writing() as session:
        publication = session.query(Publication).one()
        publication.analysis = publication.analysis[:-9]
    assert exported(vault) == [jazz.text]
    vault.revoke(jazz.id)
    with vault._workspace.reading() as session:
        assert session.query(Publication).one().analysis is None


def test_a_sync_with_nothing_to_add_needs_no_detector(vault, cloud, clock):
    jazz, tea = synced(vault, cloud, JAZZ, TEA)
    vault.revoke(jazz.id)
    with without_detection("a later one", clock=clock) as broken:
        assert broken.cloud.sync().complete
    assert cloud.texts() == [tea.text]


def test_two_vaults_syncing_at_once_send_each_item_once(vault, cloud, clock):
    cloud.join(vault)
    for topic in (JAZZ, TEA, TRAINS):
        approved(vault, topic)
    with open_vault(clock=clock) as other:
        threads = [threading.Thread(target=each.cloud.sync) for each in (vault, other)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    assert (sum(map(adds, cloud.requests)), cloud.texts()) == (3, exported(vault))


def test_a_cancelled_sync_keeps_what_it_did(vault, cloud):
    cloud.join(vault)
    for topic in (JAZZ, TEA, TRAINS):
        approved(vault, topic)
    seen = []
    progress = Progress(lambda *step: (seen.append(step), progress.cancel.set()))
    (result,) = vault.cloud.sync(progress).endpoints
    assert (seen, result.sent, result.to_send) == ([(1, 3)], 1, 2)
    assert (vault.cloud.sync().sent, cloud.texts()) == (2, exported(vault))


def test_one_failing_endpoint_does_not_hold_up_another(vault, cloud):
    with closing(HostedMem0Cloud()) as broken:
        broken.join(vault, "broken")
        broken.fault = lambda request: SERVER_ERROR
        cloud.join(vault)
        jazz = approved(vault, JAZZ)
        assert list(vault.cloud.sync().problems) == ["broken"]
        assert vault.cloud.holders() == {jazz.id: ("cloud",)}
        broken.heal()
        assert vault.cloud.sync().complete
        assert vault.cloud.revoke_everything().deleted == 2
        assert (broken.texts(), cloud.texts(), state_of(vault, jazz)) == ([], [], State.REVOKED)


def test_one_refused_item_does_not_hold_up_the_others(vault, cloud):
    cloud.join(vault)
    approved(vault, JAZZ)
    tea = approved(vault, TEA)
    cloud.fault = lambda request: Fault(422) if b"jazz" in request.content else None
    (result,) = vault.cloud.sync().endpoints
    assert (cloud.texts(), result.to_send) == ([tea.text], 1)
    assert result.problem == "The server refused the request with status 422."


def test_retries_back_off(vault, cloud, clock):
    cloud.join(vault)
    approved(vault, JAZZ)
    cloud.fault = lambda request: SERVER_ERROR
    for longest in (1, 2, 4, 8):
        vault.cloud.sync()
        clock.advance(seconds=longest * 0.7)
        assert not vault.cloud.has_work()
        clock.advance(seconds=longest * 0.3)
        assert vault.cloud.has_work()


def test_retry_after_binds_even_a_sync_that_the_person_asks_for(vault, cloud, clock):
    cloud.join(vault)
    approved(vault, JAZZ)
    cloud.fail(rate_limit(120))
    vault.cloud.sync()
    clock.advance(seconds=119)
    assert "rate limit" in vault.cloud.sync(patience=0.5).problems["cloud"]
    assert (len(cloud.requests), vault.cloud.has_work()) == (1, False)
    clock.advance(seconds=2)
    assert vault.cloud.sync().sent == 1


def test_a_refused_key_pauses_the_endpoint_until_it_is_changed(vault, cloud):
    cloud.join(vault)
    vault.cloud.update_key("cloud", "expired")
    approved(vault, JAZZ)
    vault.cloud.sync()
    assert "paused" in vault.cloud.sync().problems["cloud"]
    assert "API key" in vault.cloud.endpoints()[0].paused
    assert (len(cloud.requests), vault.cloud.has_work()) == (1, False)
    vault.cloud.update_key("cloud", KEY)
    assert vault.cloud.sync().sent == 1


def test_a_new_key_does_not_end_the_persons_own_pause(vault, cloud):
    cloud.join(vault)
    approved(vault, JAZZ)
    vault.cloud.pause("cloud", "Restored from a backup.")
    vault.cloud.update_key("cloud", KEY)
    assert vault.cloud.sync().problems == {"cloud": "It is paused. Restored from a backup."}
    assert cloud.requests == []
    vault.cloud.resume("cloud")
    assert vault.cloud.sync().sent == 1


def test_removing_an_endpoint_waits_until_its_items_are_gone(vault, cloud):
    (jazz,) = synced(vault, cloud, JAZZ)
    cloud.fault = lambda request: SERVER_ERROR
    assert not vault.cloud.remove_endpoint("cloud", revoke=True)
    assert vault.cloud.endpoints()[0].leaving
    approved(vault, TEA)
    cloud.heal()
    assert vault.cloud.sync().complete
    assert (cloud.texts(), vault.cloud.endpoints()) == ([], [])
    assert state_of(vault, jazz) is State.APPROVED


def test_items_at_an_endpoint_added_under_another_address_are_not_sent_twice(vault, cloud):
    jazz, tea = synced(vault, cloud, JAZZ, TEA)
    assert vault.cloud.remove_endpoint("cloud", revoke=False)
    vault.revoke(tea.id)
    url = f"{cloud.url}/api/v1"
    vault.cloud.add_endpoint("again", cloud.kind, url, api_key=KEY, user_id=cloud.user_id)
    assert vault.cloud.sync().complete
    assert (cloud.texts(), sum(map(adds, cloud.requests))) == ([jazz.text], 2)
