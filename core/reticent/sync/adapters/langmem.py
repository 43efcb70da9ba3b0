"""LangMem's memories, in the store of a LangGraph server."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from pydantic import BaseModel, TypeAdapter

from reticent.cloud_items import EndpointKind, Provider
from reticent.errors import InputError
from reticent.sync.adapters.base import Adapter, Listing, Memory, all_pages
from reticent.sync.adapters.wire import shaped
from reticent.values.cleared import Cleared

_ITEMS = "/store/items"
_PAGE = 500


class _Item(BaseModel):
    namespace: list[str]
    key: str
    value: Any
    score: float | None = None


class _Items(BaseModel):
    items: list[_Item]


_FOUND = TypeAdapter(_Items)


class LangMem(Adapter):
    provider = Provider(
        EndpointKind.LANGMEM,
        "LangMem (LangGraph store)",
        usual_url="http://127.0.0.1:2024",
        needs_key=False,
        receives="Each approved text and a random id, in the namespace memories/USER.",
        may_keep="Threads keep their own copies of memories that an agent has read, an agent may "
        "have derived other memories from them, and the server's backups may hold them.",
    )
    idempotent = True

    @staticmethod
    def checked_user(user_id: str) -> str:
        """No label may hold a period, so one at the start can mark a whole namespace."""
        if user_id.startswith("."):
            if not all(label.strip() and label != "*" for label in user_id.split(".")[1:]):
                raise InputError("Write a whole namespace like .chat.alex.notes.")
        elif "." in user_id:
            raise InputError("LangGraph allows no period in a user id.")
        return user_id

    @staticmethod
    def _authorization(api_key: str) -> dict[str, str]:
        return {"x-api-key": api_key}

    @property
    def _namespace(self) -> list[str]:
        user, *whole = self._user_id.split(".")
        return whole or ["memories", user]

    def add(self, public_id: str, text: Cleared) -> str:
        # LangMem's store manager fails on any shorter shape.
        value = {"kind": "Memory", "content": {"content": text.text}}
        body = {"namespace": self._namespace, "key": public_id, "value": value}
        self._wire.send("PUT", _ITEMS, body=body)
        return public_id

    def delete(self, remote_id: str) -> None:
        body = {"namespace": self._namespace, "key": remote_id}
        self._wire.send("DELETE", _ITEMS, body=body, may_be_missing=True)

    def holds(self, remote_ids: Sequence[str]) -> Iterator[bool]:
        for key in remote_ids:
            params = {"namespace": ".".join(self._namespace), "key": key}
            yield self._wire.send("GET", _ITEMS, params=params, may_be_missing=True) is not None

    def listing(self, public_ids: Collection[str] = ()) -> Listing:
        offset = 0

        def page(index: int) -> tuple[list[Memory], bool]:
            nonlocal offset
            items = self._find(limit=_PAGE, offset=offset)
            offset += len(items)
            # A server may cap the size of a page, so only an empty one is the last.
            return self._memories(items), bool(items)

        return all_pages(page)

    def search(self, query: Cleared, limit: int) -> list[Memory] | None:
        items = self._find(query=query.text, limit=limit)
        # Without an index the server ignores the query.
        return self._memories(items) if any(item.score is not None for item in items) else None

    def _find(self, **terms: object) -> list[_Item]:
        body = {"namespace_prefix": self._namespace, **terms}
        return shaped(_FOUND, self._wire.send("POST", f"{_ITEMS}/search", body=body)).items

    def _memories(self, items: list[_Item]) -> list[Memory]:
        mine = (item for item in items if item.namespace == self._namespace)
        return [Memory(item.key, _text_of(item.value), item.key) for item in mine]


def _text_of(value: object) -> str:
    """Other programs store values of any shape, and all of one may be private."""
    while isinstance(value, dict) and set(value) - {"kind"} == {"content"}:
        value = value["content"]
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
