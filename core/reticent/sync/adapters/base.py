"""What every kind of endpoint can do. Text goes out only as `Cleared`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from reticent.cloud_items import Provider
from reticent.sync.adapters.failures import UnansweredError
from reticent.sync.adapters.wire import Wire
from reticent.values.cleared import Cleared

TAG = "reticent_id"
_MOST_PAGES = 1000
_MOST_CHARACTERS = 100_000_000


@dataclass(frozen=True, slots=True)
class Memory:
    """Untrusted. `tag` is the public id that it claims to have been sent under.

    A `misplaced` one lies where the server may rewrite it, and should be sent again.
    """

    remote_id: str = field(repr=False)
    text: str = field(repr=False)
    tag: str | None = field(repr=False)
    misplaced: bool = False


@dataclass(frozen=True, slots=True)
class Listing:
    """`unaccounted` counts entries without a tag in a place that only Reticent writes to. The
    server may have made them out of our items, so any text that we sent may be in them."""

    memories: Sequence[Memory]
    complete: bool = True
    unaccounted: int = 0

    def by_tag(self) -> dict[str, list[Memory]]:
        copies: dict[str, list[Memory]] = {}
        for memory in self.memories:
            if memory.tag:
                copies.setdefault(memory.tag, []).append(memory)
        return copies


@dataclass(frozen=True, slots=True)
class Queued:
    """A write that was accepted and not yet carried out. `ticket` is for asking after it."""

    ticket: str | None = field(repr=False)


class Adapter(ABC):
    """One user's memories at one endpoint. Every failure is one of `sync.failures`."""

    provider: ClassVar[Provider]
    # Whether sending an item twice leaves one copy.
    idempotent: ClassVar[bool] = False
    has_search: ClassVar[bool] = True

    def __init__(self, url: str, user_id: str, api_key: str | None, timeout: float) -> None:
        self._user_id = user_id
        self._wire = Wire(url, self._authorization(api_key) if api_key else {}, timeout)

    def close(self) -> None:
        self._wire.close()

    @staticmethod
    def checked_user(user_id: str) -> str:
        """The user's id as this kind of endpoint needs it."""
        return user_id

    @staticmethod
    @abstractmethod
    def _authorization(api_key: str) -> dict[str, str]: ...

    @abstractmethod
    def add(self, public_id: str, text: Cleared) -> str | Queued:
        """Store the text verbatim. Returns its id there."""

    def is_queued(self, ticket: str) -> bool:
        return False

    @abstractmethod
    def delete(self, remote_id: str) -> None:
        """Succeeds also when there is no such memory."""

    @abstractmethod
    def holds(self, remote_ids: Sequence[str]) -> Iterator[bool]:
        """Ask for each memory by its id."""

    @abstractmethod
    def listing(self, public_ids: Collection[str] = ()) -> Listing:
        """The user's memories. Even an incomplete listing has every copy of `public_ids`."""

    def search(self, query: Cleared, limit: int) -> list[Memory] | None:
        """The best matches, or None if this server cannot rank."""
        return None

    def searchable(self, public_ids: Collection[str]) -> Sequence[Memory]:
        """What a search can still find of these, where it may read other data than `listing`."""
        return ()


def all_pages(page: Callable[[int], tuple[Iterable[Memory], bool]]) -> Listing:
    """`page(index)` gives some memories, and whether more follow."""
    found: dict[str, Memory] = {}
    previous: list[Memory] = []
    room = _MOST_CHARACTERS
    for index in range(_MOST_PAGES):
        memories, more = page(index)
        current = list(memories)
        found |= {memory.remote_id: memory for memory in current}
        room -= sum(len(m.text) + len(m.remote_id) + len(m.tag or "") for m in current)
        if room < 0:
            raise UnansweredError("The server's reply is too large.")
        if not more:
            return Listing(list(found.values()))
        if current and current == previous:
            break
        previous = current
    raise UnansweredError("The server's list of memories never ends.")


def tag_in(attributes: object) -> str | None:
    tag = attributes.get(TAG) if isinstance(attributes, dict) else None
    return tag if isinstance(tag, str) else None
