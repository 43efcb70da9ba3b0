"""Memobase. Items are profile entries, since its blobs are rewritten by a language model."""

import hashlib
import re
import uuid
from collections.abc import Collection, Iterator, Sequence
from http import HTTPStatus
from typing import Any

from pydantic import BaseModel, TypeAdapter

from reticent.cloud_items import EndpointKind, Provider
from reticent.sync.adapters.base import TAG, Adapter, Listing, Memory, tag_in
from reticent.sync.adapters.failures import (
    BusyError,
    KeyRefusedError,
    RefusedError,
    UnansweredError,
)
from reticent.sync.adapters.wire import RemoteId, path_part, shaped
from reticent.values.cleared import Cleared

_PREFIX = "/api/v1"
# Earlier versions put every item under the bare name.
_OUR_TOPIC = re.compile(r"reticent(?:_[0-9a-f]{4})?")


class _Envelope(BaseModel):
    errno: int
    data: Any = None


class _Created(BaseModel):
    id: RemoteId


class _Profile(BaseModel):
    id: RemoteId
    content: str
    attributes: Any = None


class _Profiles(BaseModel):
    profiles: list[_Profile]


_ENVELOPE, _CREATED = TypeAdapter(_Envelope), TypeAdapter(_Created)
_PROFILES = TypeAdapter(_Profiles)


class Memobase(Adapter):
    provider = Provider(
        EndpointKind.MEMOBASE,
        "Memobase",
        usual_url="http://127.0.0.1:8019",
        needs_key=True,
        receives="Each approved text and a random id, as an entry in the user's profile.",
        may_keep="Memobase's database log and cache snapshots may keep a deleted entry, and if "
        "another app sends chats for this user, its model may have merged it into other entries.",
    )

    # Profiles have none, short of asking the server's language model.
    has_search = False

    def __init__(self, url: str, user_id: str, api_key: str | None, timeout: float) -> None:
        super().__init__(url.removesuffix(_PREFIX) + _PREFIX, user_id, api_key, timeout)
        self._profile = f"/users/profile/{user_id}"
        self._user_exists = False

    @staticmethod
    def checked_user(user_id: str) -> str:
        try:
            return str(uuid.UUID(user_id))
        except ValueError:
            # The id that Memobase's own client derives from a name.
            return str(uuid.uuid5(uuid.NAMESPACE_DNS, f"{user_id}memobase_client"))

    @staticmethod
    def _authorization(api_key: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {api_key}"}

    def add(self, public_id: str, text: Cleared) -> str:
        if not self._user_exists:
            if self._call("GET", f"/users/{self._user_id}", may_be_missing=True) is None:
                self._call("POST", "/users", {"id": self._user_id})
            self._user_exists = True
        body = {"content": text.text, "attributes": _place_of(public_id) | {TAG: public_id}}
        return shaped(_CREATED, self._call("POST", self._profile, body)).id

    def delete(self, remote_id: str) -> None:
        self._call("DELETE", f"{self._profile}/{path_part(remote_id)}", may_be_missing=True)

    def holds(self, remote_ids: Sequence[str]) -> Iterator[bool]:
        # There is no request for one entry.
        listed = {memory.remote_id for memory in self.listing().memories} if remote_ids else set()
        return (remote_id in listed for remote_id in remote_ids)

    def listing(self, public_ids: Collection[str] = ()) -> Listing:
        profiles = shaped(_PROFILES, self._call("GET", self._profile)).profiles
        unaccounted = sum(_is_in_our_topics(p) and not tag_in(p.attributes) for p in profiles)
        return Listing(list(map(_memory, profiles)), unaccounted=unaccounted)

    def _call(
        self, method: str, path: str, body: object = None, *, may_be_missing: bool = False
    ) -> Any:
        """Most failures arrive as HTTP 200, with the status in `errno`."""
        reply = shaped(_ENVELOPE, self._wire.send(method, path, body=body))
        if not reply.errno:
            return reply.data
        if may_be_missing and reply.errno == HTTPStatus.NOT_FOUND:
            return None
        if reply.errno in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            raise KeyRefusedError("The server refused the API key.")
        if reply.errno == HTTPStatus.TOO_MANY_REQUESTS:
            raise BusyError(None)
        if HTTPStatus.BAD_REQUEST <= reply.errno < HTTPStatus.INTERNAL_SERVER_ERROR:
            raise RefusedError(f"The server refused the request with error {reply.errno}.")
        raise UnansweredError(f"The server failed with error {reply.errno}.")


def _place_of(public_id: str) -> dict[str, str]:
    """The server rewrites a topic of more than 15 entries, and its client shows one entry for each
    sub-topic. Spread over 65,536 topics, even 100,000 items come nowhere near that."""
    digest = hashlib.sha256(public_id.encode(errors="replace")).hexdigest()
    return {"topic": f"reticent_{digest[:4]}", "sub_topic": digest[4:16]}


def _is_in_our_topics(profile: _Profile) -> bool:
    topic = profile.attributes.get("topic") if isinstance(profile.attributes, dict) else None
    return isinstance(topic, str) and _OUR_TOPIC.fullmatch(topic) is not None


def _memory(profile: _Profile) -> Memory:
    tag = tag_in(profile.attributes)
    place = _place_of(tag) if tag else {}
    misplaced = any(profile.attributes.get(key) != name for key, name in place.items())
    return Memory(profile.id, profile.content, tag, misplaced)
