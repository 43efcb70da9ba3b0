"""Mem0, self-hosted and hosted. The two share a memory's shape and little else.

Mem0 picks its own ids, so each item carries its public id as its `run_id` and in its metadata.
Nothing is ever updated, which would write the text to the server's log, or deleted by a filter,
which the self-hosted server partly ignores.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from pydantic import BaseModel, TypeAdapter

from reticent.cloud_items import EndpointKind, Provider
from reticent.sync.adapters.base import TAG, Adapter, Listing, Memory, Queued, all_pages, tag_in
from reticent.sync.adapters.failures import RefusedError
from reticent.sync.adapters.wire import RemoteId, path_part, shaped
from reticent.values.cleared import Cleared

_RECEIVES = (
    "Each approved text and a random id, under the user id, with inference off. "
    "Mem0 passes the text to its embedding provider."
)
_LIST_CAP = 1000
_HOSTED_PAGE = 200


class _Record(BaseModel):
    id: RemoteId
    memory: str | None = None
    metadata: Any = None
    run_id: str | None = None
    session_id: str | None = None


class _Records(BaseModel):
    results: list[_Record]
    next: Any = None

    def memories(self) -> list[Memory]:
        return [
            Memory(r.id, r.memory or "", tag_in(r.metadata) or r.run_id or r.session_id)
            for r in self.results
        ]


class _Added(BaseModel):
    status: str | None = None
    event_id: RemoteId | None = None
    results: list[_Record] | None = None


class _Event(BaseModel):
    status: str


_RECORDS, _ADDED, _EVENT = TypeAdapter(_Records), TypeAdapter(_Added), TypeAdapter(_Event)


def _verbatim(user_id: str, public_id: str, text: Cleared) -> dict[str, object]:
    return {
        "messages": [{"role": "user", "content": text.text}],
        "user_id": user_id,
        "run_id": public_id,
        "metadata": {TAG: public_id},
        "infer": False,
    }


class Mem0(Adapter):
    provider = Provider(
        EndpointKind.MEM0,
        "Mem0 (self-hosted)",
        usual_url="http://127.0.0.1:8888",
        needs_key=True,
        receives=_RECEIVES,
        may_keep="Mem0 keeps the full text of a deleted memory in its history, which only a reset "
        "of the whole server clears; its database log and embedding provider may keep it too.",
    )

    @staticmethod
    def _authorization(api_key: str) -> dict[str, str]:
        return {"X-API-Key": api_key}

    def add(self, public_id: str, text: Cleared) -> str:
        reply = self._wire.send("POST", "/memories", body=_verbatim(self._user_id, public_id, text))
        added = shaped(_RECORDS, reply).results
        if not added:
            raise RefusedError("The server accepted a memory and did not store it.")
        return added[0].id

    def delete(self, remote_id: str) -> None:
        self._wire.send("DELETE", f"/memories/{path_part(remote_id)}", may_be_missing=True)

    def holds(self, remote_ids: Sequence[str]) -> Iterator[bool]:
        for remote_id in remote_ids:
            path = f"/memories/{path_part(remote_id)}"
            yield self._wire.send("GET", path, may_be_missing=True) is not None

    def listing(self, public_ids: Collection[str] = ()) -> Listing:
        listed = self._list()
        if len(listed) < _LIST_CAP:
            return Listing(listed)
        # The list has no second page, so the items that matter are looked up one by one.
        listed += [memory for public_id in public_ids for memory in self._list(run_id=public_id)]
        return Listing(list({memory.remote_id: memory for memory in listed}.values()), False)

    def search(self, query: Cleared, limit: int) -> list[Memory]:
        body = {"query": query.text, "filters": {"user_id": self._user_id}, "top_k": limit}
        return shaped(_RECORDS, self._wire.send("POST", "/search", body=body)).memories()

    def _list(self, **scope: str) -> list[Memory]:
        params = {"user_id": self._user_id, "top_k": str(_LIST_CAP), "show_expired": "true"}
        reply = self._wire.send("GET", "/memories", params=params | scope)
        return shaped(_RECORDS, reply).memories()


class HostedMem0(Adapter):
    provider = Provider(
        EndpointKind.MEM0_HOSTED,
        "Mem0 (hosted)",
        usual_url="https://api.mem0.ai",
        needs_key=True,
        receives=_RECEIVES,
        may_keep="Mem0 may keep a deleted memory's text in its history and event records, which "
        "its API cannot purge, and in memories or profiles that it merged or derived from it.",
    )

    @staticmethod
    def _authorization(api_key: str) -> dict[str, str]:
        return {"Authorization": f"Token {api_key}"}

    def add(self, public_id: str, text: Cleared) -> str | Queued:
        body = _verbatim(self._user_id, public_id, text)
        reply = shaped(_ADDED, self._wire.send("POST", "/v3/memories/add/", body=body))
        if reply.status == "FAILED":
            raise RefusedError("The server could not store a memory.")
        return reply.results[0].id if reply.results else Queued(reply.event_id)

    def is_queued(self, ticket: str) -> bool:
        reply = self._wire.send("GET", f"/v1/event/{path_part(ticket)}/", may_be_missing=True)
        return reply is not None and shaped(_EVENT, reply).status in ("PENDING", "RUNNING")

    def delete(self, remote_id: str) -> None:
        # Not `delete_linked`: what an item superseded there may be somebody else's.
        self._wire.send("DELETE", f"/v1/memories/{path_part(remote_id)}/", may_be_missing=True)

    def holds(self, remote_ids: Sequence[str]) -> Iterator[bool]:
        for remote_id in remote_ids:
            path = f"/v1/memories/{path_part(remote_id)}/"
            yield self._wire.send("GET", path, may_be_missing=True) is not None

    def listing(self, public_ids: Collection[str] = ()) -> Listing:
        body = {"filters": {"user_id": self._user_id}, "show_expired": True, "include_merged": True}

        def page(index: int) -> tuple[list[Memory], bool]:
            params = {"page": index + 1, "page_size": _HOSTED_PAGE}
            reply = self._wire.send("POST", "/v3/memories/", body=body, params=params)
            records = shaped(_RECORDS, reply)
            # `next` is an address of the server's choosing, so the key is never sent there.
            return records.memories(), bool(records.next and records.results)

        return all_pages(page)

    def search(self, query: Cleared, limit: int) -> list[Memory]:
        return self._search({"query": query.text, "top_k": limit})

    def searchable(self, public_ids: Collection[str]) -> list[Memory]:
        # The deleted text is not sent again. Without a threshold, any word finds everything.
        everything = {"query": "memory", "top_k": _LIST_CAP, "threshold": 0}
        if len(found := self._search(everything)) < _LIST_CAP:
            return found
        return [memory for id_ in public_ids for memory in self._search(everything, run_id=id_)]

    def _search(self, terms: dict[str, object], **scope: str) -> list[Memory]:
        body = terms | {"filters": {"user_id": self._user_id, **scope}}
        reply = self._wire.send("POST", "/v3/memories/search/", body=body)
        return shaped(_RECORDS, reply).memories()
