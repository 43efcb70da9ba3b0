"""The contract that every adapter keeps, and the traps of each kind."""

import uuid
from contextlib import closing

import pytest

from reticent.sync.adapters import base as adapter_module
from reticent.sync.adapters import langmem
from reticent.sync.adapters.failures import KeyRefusedError, RefusedError, UnansweredError
from reticent.sync.adapters.kinds import adapter_for
from reticent.values.cleared import seal
from tests.servers.clouds import KEY, HostedMem0Cloud, LangMemCloud, Mem0Cloud
from tests.servers.front import Fault

AWKWARD = 'Likes "<b>茶</b>" & 100% café 🙂, {a}\\n; =SUM(1)'


def connect(cloud, *, key=KEY, user_id=None):
    kind = adapter_for(cloud.kind)
    return closing(kind(cloud.url, kind.checked_user(user_id or cloud.user_id), key, 60))


def new_id():
    return str(uuid.uuid4())


@pytest.fixture
def adapter(any_cloud):
    with connect(any_cloud) as connected:
        yield connected


def test_added_text_is_stored_verbatim_where_the_vendors_package_finds_it(any_cloud, adapter):
    public_id = new_id()
    remote_id = adapter.add(public_id, seal(AWKWARD))
    (memory,) = adapter.listing().memories
    assert (memory.remote_id, memory.text, memory.tag) == (remote_id, AWKWARD, public_id)
    assert any_cloud.as_agents_see_it() == [AWKWARD]


def test_deleting_twice_succeeds_and_spares_the_others(any_cloud, adapter):
    theirs, ours = any_cloud.put("Likes chess."), adapter.add(new_id(), seal("Likes chess."))
    assert list(adapter.holds([ours, theirs])) == [True, True]
    adapter.delete(ours)
    adapter.delete(ours)
    assert list(adapter.holds([ours, theirs])) == [False, True]
    assert any_cloud.memories() == {theirs: "Likes chess."}


def test_another_users_memories_are_not_listed(any_cloud, adapter):
    with connect(any_cloud, user_id=f"{any_cloud.user_id}-2") as neighbour:
        remote_id = neighbour.add(new_id(), seal("Likes chess."))
        assert not adapter.listing().memories
        neighbour.delete(remote_id)


def test_a_wrong_key_is_told_apart(any_cloud):
    with connect(any_cloud, key="wrong") as adapter, pytest.raises(KeyRefusedError):
        adapter.listing()


@pytest.mark.parametrize("content", [b"", b"<html>", b"[]", b'{"results": 3, "items": 3}'])
def test_a_reply_of_another_shape_is_not_an_empty_list(any_cloud, adapter, content):
    any_cloud.fail(Fault(200, content=content))
    with pytest.raises(UnansweredError, match="not what this kind"):
        adapter.listing()


def test_a_search_ranks_or_says_that_it_cannot(any_cloud, adapter):
    for text in ("Likes chess.", "Drinks green tea."):
        adapter.add(new_id(), seal(text))
    found = adapter.search(seal("green tea"), 1)
    if any_cloud.kind in ("langmem", "memobase"):
        assert found is None
    else:
        assert [memory.text for memory in found] == ["Drinks green tea."]


def test_langgraph_is_read_past_its_first_page(langgraph_url, monkeypatch):
    monkeypatch.setattr(langmem, "_PAGE", 3)
    with closing(LangMemCloud(langgraph_url)) as cloud, connect(cloud) as adapter:
        keys = {cloud.put(f"Memory {number}") for number in range(7)}
        assert {memory.remote_id for memory in adapter.listing().memories} == keys


def test_a_whole_langgraph_namespace_can_be_given(langgraph_url):
    with closing(LangMemCloud(langgraph_url)) as cloud:
        with connect(cloud, user_id=f".memories.{cloud.user_id}") as same:
            same.add(new_id(), seal("Likes chess."))
        with connect(cloud, user_id=f".memories.{cloud.user_id}.notes") as below:
            key = below.add(new_id(), seal("Likes go."))
            assert [memory.text for memory in below.listing().memories] == ["Likes go."]
            assert cloud.as_agents_see_it() == ["Likes chess.", "Likes go."]
            assert list(below.holds([key])) == [True]
            below.delete(key)
        assert cloud.texts() == ["Likes chess."]


def test_pages_that_add_up_to_too_much_end_the_listing(monkeypatch):
    monkeypatch.setattr(adapter_module, "_MOST_CHARACTERS", 9000)
    with closing(HostedMem0Cloud()) as cloud, connect(cloud) as adapter:
        for number in range(430):
            cloud.put(f"Memory {number}")
        with pytest.raises(UnansweredError, match="too large"):
            adapter.listing()
        assert len(cloud.requests) == 1


def test_hosted_mem0_searches_for_each_item_when_one_search_cannot_show_all():
    with closing(HostedMem0Cloud()) as cloud, connect(cloud) as adapter:
        for number in range(1000):
            cloud.put(f"Memory {number}")
        adapter.add(public_id := new_id(), seal("Likes chess."))
        assert [memory.tag for memory in adapter.searchable([public_id])] == [public_id]


def test_hosted_mem0_is_read_past_its_first_page_and_with_what_has_expired():
    with closing(HostedMem0Cloud()) as cloud, connect(cloud) as adapter:
        ids = [cloud.put(f"Memory {number}") for number in range(430)]
        for memory_id in ids[::2]:
            cloud.fake.memories[memory_id]["expired"] = True
        assert [memory.remote_id for memory in adapter.listing().memories] == ids


def test_a_server_that_repeats_its_page_ends_the_listing():
    page = b'{"next": "more", "results": [{"id": "a", "memory": "Likes chess."}]}'
    with closing(HostedMem0Cloud()) as cloud, connect(cloud) as adapter:
        cloud.fault = lambda request: Fault(200, content=page)
        with pytest.raises(UnansweredError, match="never ends"):
            adapter.listing()
        assert len(cloud.requests) == 2


def test_an_item_beyond_mem0s_list_cap_is_still_found():
    with closing(Mem0Cloud()) as cloud, connect(cloud) as adapter:
        ids = [new_id() for _ in range(1005)]
        for public_id in ids:
            cloud.library.add("Likes chess.", user_id=cloud.user_id, run_id=public_id, infer=False)
        unlisted = set(ids) - {memory.tag for memory in adapter.listing().memories}
        listing = adapter.listing(unlisted)
        assert (len(unlisted), listing.complete) == (5, False)
        assert {memory.tag for memory in listing.memories} == set(ids)


def test_mem0_keeps_deleted_text_in_its_history_as_the_receipt_says():
    with closing(Mem0Cloud()) as cloud, connect(cloud) as adapter:
        remote_id = adapter.add(new_id(), seal("Likes chess."))
        adapter.delete(remote_id)
        assert "Likes chess." in str(cloud.library.history(remote_id))
        assert "history" in adapter.provider.may_keep


def test_hosted_mem0_gets_the_same_requests_from_its_own_client():
    public_id = new_id()
    with closing(HostedMem0Cloud()) as cloud, connect(cloud) as adapter:
        remote_id = adapter.add(public_id, seal("Likes chess."))
        adapter.listing()
        adapter.search(seal("chess"), 5)
        adapter.searchable([public_id])
        assert list(adapter.holds([remote_id])) == [True]
        adapter.delete(remote_id)
        ours, client = list(cloud.requests), cloud.vendor_client()
        cloud.requests.clear()
        scope, filters = {"user_id": "someone", "run_id": public_id}, {"user_id": "someone"}
        added = client.add(
            "Likes chess.", **scope, metadata={"reticent_id": public_id}, infer=False
        )
        their_id = added["results"][0]["id"]
        client.get_all(
            filters=filters, page=1, page_size=200, show_expired=True, include_merged=True
        )
        client.search("chess", filters=filters, top_k=5)
        client.search("memory", filters=filters, top_k=1000, threshold=0)
        client.get(their_id)
        client.delete(their_id)

    def essence(request, memory_id):
        target = request.target.replace(memory_id, "ID")
        body = request.content and request.body
        return request.method, target, body, request.headers["authorization"]

    assert [essence(r, remote_id) for r in ours] == [essence(r, their_id) for r in cloud.requests]


@pytest.mark.parametrize("remote_id", ["", "..", "a/../..", "a?user_id=someone"])
def test_an_id_that_would_change_the_path_is_never_sent(cloud, remote_id):
    with connect(cloud) as adapter, pytest.raises(RefusedError):
        adapter.delete(remote_id)
    assert cloud.requests == []


def test_memobases_failure_under_status_200_is_raised_without_the_echoed_text(cloud):
    with connect(cloud) as adapter:
        adapter.add(new_id(), seal("Likes chess."))
        cloud.fake.users.clear()
        with pytest.raises(UnansweredError) as raised:
            adapter.add(new_id(), seal("Likes chess."))
    assert str(raised.value) == "The server failed with error 500."
