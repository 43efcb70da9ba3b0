"""Memobase rewrites crowded topics, after which a text can outlive its own entry."""

from tests.servers.front import SERVER_ERROR
from tests.sync.memories import JAZZ, TEA, adds, many_approved, state_of, synced


def entries(cloud):
    return list(cloud.fake.users[cloud.uuid].values())


def as_an_earlier_version_left_them(cloud):
    for entry in entries(cloud):
        entry["attributes"] |= {"topic": "reticent", "sub_topic": "memory"}


def twenty_synced(vault, cloud):
    cloud.join(vault)
    ids = many_approved(vault, 20)
    assert vault.cloud.sync().complete
    return ids


def test_the_server_leaves_the_topics_alone_and_its_client_shows_every_item(vault, cloud):
    twenty_synced(vault, cloud)
    cloud.fake.flush_a_chat(cloud.uuid)
    assert vault.cloud.check("cloud").matching == 20
    assert sum(map(len, cloud.vendor_user().profile(need_json=True).values())) == 20


def test_items_in_the_old_topic_move_once(vault, cloud):
    ids = twenty_synced(vault, cloud)
    as_an_earlier_version_left_them(cloud)
    assert vault.cloud.sync().complete
    moved = cloud.memories()
    cloud.fake.flush_a_chat(cloud.uuid)
    assert vault.cloud.sync().complete
    assert (len(moved), cloud.memories()) == (20, moved)
    assert {item.id for item in vault.items() if item.state == "synced"} == set(ids)


def test_a_move_that_is_cut_short_is_finished_by_the_next_sync(vault, cloud):
    (jazz,) = synced(vault, cloud, JAZZ)
    texts = cloud.texts()
    as_an_earlier_version_left_them(cloud)
    cloud.fail(SERVER_ERROR, adds)
    assert not vault.cloud.sync().complete
    assert vault.cloud.sync().complete
    assert (cloud.texts(), state_of(vault, jazz)) == (texts, "synced")


def test_an_entry_that_was_changed_there_is_not_moved(vault, cloud):
    synced(vault, cloud, JAZZ)
    as_an_earlier_version_left_them(cloud)
    cloud.alter(entries(cloud)[0]["id"], "Loves bebop.")
    vault.cloud.sync()
    assert cloud.texts() == ["Loves bebop."]


def test_a_receipt_stays_open_until_the_rewritten_entry_is_deleted(vault, cloud):
    ids = twenty_synced(vault, cloud)
    as_an_earlier_version_left_them(cloud)
    cloud.fake.flush_a_chat(cloud.uuid)
    receipt = vault.cloud.after_forget(vault.forget(ids[0]))
    assert not receipt.done
    assert "may live on" in receipt.endpoints[0].waiting
    (rewritten,) = vault.cloud.check("cloud").foreign
    vault.cloud.delete_foreign("cloud", rewritten.remote_id)
    vault.cloud.sync()
    assert vault.cloud.receipt(receipt.id).done


def test_a_closed_receipt_reopens_for_an_entry_in_our_topics_and_for_no_other(vault, cloud):
    jazz, _ = synced(vault, cloud, JAZZ, TEA)
    receipt = vault.cloud.after_forget(vault.forget(jazz.id))
    cloud.put("Keeps bees.")
    vault.cloud.sync()
    assert vault.cloud.receipt(receipt.id).done
    cloud.vendor_user().add_profile("Jazz, tea.", "reticent", "tastes")
    assert not vault.cloud.sync().complete
    assert not vault.cloud.receipt(receipt.id).done
