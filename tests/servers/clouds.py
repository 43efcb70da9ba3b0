"""One user at each kind of endpoint, behind a `Front`, seen from outside Reticent.

Each has `memories()` (the text under each id), `put`, `alter` and `delete` as another program
would do them, and `as_agents_see_it()`, which reads through the vendor's own package.
"""

import uuid
from functools import cache

from tests.servers.front import Front
from tests.servers.langgraph import LangGraphUser, direct_client
from tests.servers.mem0 import Mem0Routes, import_mem0, open_library
from tests.servers.mem0_hosted import HostedMem0Fake
from tests.servers.memobase import MemobaseFake

KINDS = ("langmem", "mem0", "mem0-hosted", "memobase")
KEY = "key-Zq81-canary"


class _Cloud(Front):
    user_id = "someone"

    def texts(self):
        return sorted(self.memories().values())

    def join(self, vault, name="cloud"):
        vault.cloud.add_endpoint(name, self.kind, self.url, api_key=KEY, user_id=self.user_id)


class LangMemCloud(_Cloud):
    """The development server has no authentication, so the key is checked on the way to it."""

    kind = "langmem"

    def __init__(self, url):
        self._user = LangGraphUser(url)
        self._client = direct_client(url)
        self.user_id, self.memories = self._user.user_id, self._user.memories
        self.put, self.delete = self._user.put, self._user.delete
        super().__init__(self._forward)

    def close(self):
        super().close()
        self._user.close()
        self._client.close()

    def alter(self, key, text):
        self.put(text, key)

    def as_agents_see_it(self):
        from langgraph.store.base import BaseStore, SearchItem
        from langmem import create_search_memory_tool

        client = self._client

        class ServerStore(BaseStore):
            def batch(self, searches):
                return [self._search(each.namespace_prefix, each.limit) for each in searches]

            async def abatch(self, searches):
                return self.batch(searches)

            def _search(self, prefix, limit):
                body = {"namespace_prefix": prefix, "limit": limit}
                found = client.post("/store/items/search", json=body).json()["items"]
                return [SearchItem(**item) for item in found]

        tool = create_search_memory_tool(
            ("memories", self.user_id), store=ServerStore(), response_format="content_and_artifact"
        )
        _, found = tool.func(query="everything", limit=1000)
        return sorted(item.value["content"]["content"] for item in found)

    def _forward(self, request):
        if request.headers.get("x-api-key") != KEY:
            return 403, {"detail": "Forbidden"}
        headers = {"Content-Type": "application/json"}
        reply = self._client.request(
            request.method, request.target, content=request.content, headers=headers
        )
        is_json = reply.content and "json" in reply.headers.get("Content-Type", "")
        return reply.status_code, reply.json() if is_json else reply.text


_shared_library = cache(open_library)


class Mem0Cloud(_Cloud):
    kind = "mem0"

    def __init__(self):
        self.library, self.user_id = _shared_library(), f"user-{uuid.uuid4().hex[:12]}"
        super().__init__(Mem0Routes(self.library, KEY))

    def close(self):
        super().close()
        # The embedded store reads every point for each request, so none is left behind.
        for memory_id in self.memories():
            self.delete(memory_id)

    def memories(self):
        found = self.library.get_all(filters={"user_id": self.user_id}, top_k=100_000)
        return {memory["id"]: memory["memory"] for memory in found["results"]}

    def put(self, text):
        return self.library.add(text, user_id=self.user_id, infer=False)["results"][0]["id"]

    def alter(self, memory_id, text):
        self.library.update(memory_id, text)

    def delete(self, memory_id):
        self.library.delete(memory_id)

    def as_agents_see_it(self):
        filters = {"user_id": self.user_id}
        found = self.library.search("everything", filters=filters, top_k=1000, threshold=0)
        return sorted(memory["memory"] for memory in found["results"])


class HostedMem0Cloud(_Cloud):
    kind = "mem0-hosted"

    def __init__(self):
        self.fake = HostedMem0Fake(KEY)
        super().__init__(self.fake)

    def land_late_writes(self):
        super().land_late_writes()
        with self._lock:
            self.fake.work_off_queue()

    def vendor_client(self):
        return import_mem0().MemoryClient(KEY, host=self.url, client=direct_client(self.url))

    def memories(self):
        return {memory_id: memory["memory"] for memory_id, memory in self.fake.memories.items()}

    def put(self, text):
        memory = {"id": str(uuid.uuid4()), "memory": text, "user_id": self.user_id}
        self.fake.memories[memory["id"]] = memory
        return memory["id"]

    def alter(self, memory_id, text):
        self.fake.memories[memory_id]["memory"] = text

    def delete(self, memory_id):
        del self.fake.memories[memory_id]

    def as_agents_see_it(self):
        found = self.vendor_client().get_all(filters={"user_id": self.user_id})
        return sorted(memory["memory"] for memory in found["results"])


class MemobaseCloud(_Cloud):
    kind = "memobase"

    def __init__(self):
        from memobase.utils import string_to_uuid

        self.fake, self.uuid = MemobaseFake(KEY), string_to_uuid(self.user_id)
        super().__init__(self.fake)

    def vendor_user(self):
        from memobase import MemoBaseClient

        client = MemoBaseClient(project_url=self.url, api_key=KEY)
        # Its own transport would follow a proxy setting.
        direct = direct_client(self.url)
        direct.base_url, direct.headers = client.client.base_url, client.client.headers
        client._client = direct
        return client.get_or_create_user(self.uuid)

    def memories(self):
        return {key: entry["content"] for key, entry in self.fake.users.get(self.uuid, {}).items()}

    def put(self, text):
        return self.vendor_user().add_profile(text, "life", "note")

    def alter(self, profile_id, text):
        self.fake.users[self.uuid][profile_id]["content"] = text

    def delete(self, profile_id):
        assert self.vendor_user().delete_profile(profile_id)

    def as_agents_see_it(self):
        return sorted(profile.content for profile in self.vendor_user().profile())


def start_cloud(kind, langgraph_url):
    """`langgraph_url` is a function, so that the server starts only if it is needed."""
    if kind == "langmem":
        return LangMemCloud(langgraph_url())
    return {"mem0": Mem0Cloud, "mem0-hosted": HostedMem0Cloud, "memobase": MemobaseCloud}[kind]()
