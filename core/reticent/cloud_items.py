"""What `Vault.cloud` returns: immutable values, whose private text stays out of their reprs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from reticent.items import PublicItem
from reticent.values.taxonomy import Level

DEFAULT_USER = "default"


class EndpointKind(StrEnum):
    LANGMEM = "langmem"
    MEM0 = "mem0"
    MEM0_HOSTED = "mem0-hosted"
    MEMOBASE = "memobase"


@dataclass(frozen=True, slots=True)
class Provider:
    """A kind of endpoint. `receives` and `may_keep` are sentences for the person."""

    kind: EndpointKind
    title: str
    usual_url: str
    needs_key: bool
    receives: str
    may_keep: str


@dataclass(frozen=True, slots=True)
class EndpointPreview:
    """All that a new endpoint would get at its first sync."""

    provider: Provider
    items: tuple[PublicItem, ...]


@dataclass(frozen=True, slots=True)
class EndpointInfo:
    """`paused` is the reason for a pause, and `problem` what went wrong at the last sync.

    An endpoint that is `leaving` is removed as soon as its items are verified to be gone.
    """

    name: str
    provider: Provider
    url: str
    user_id: str = field(repr=False)
    has_key: bool
    paused: str | None
    leaving: bool
    problem: str | None
    synced_at: datetime | None
    retry_at: datetime | None
    held: int
    to_send: int
    to_delete: int


@dataclass(frozen=True, slots=True)
class EndpointSync:
    """What one sync did at one endpoint, and what is left. Deletions count once verified.

    `changed_there` items were deleted or altered by somebody else, and only a repair restores them.
    """

    name: str
    sent: int
    deleted: int
    to_send: int
    to_delete: int
    problem: str | None
    changed_there: int = 0


@dataclass(frozen=True, slots=True)
class SyncReport:
    """`held` maps the id of each item that the audit sent back to review to the reason."""

    endpoints: tuple[EndpointSync, ...]
    held: Mapping[str, str] = field(default_factory=dict)

    @property
    def sent(self) -> int:
        return sum(endpoint.sent for endpoint in self.endpoints)

    @property
    def deleted(self) -> int:
        return sum(endpoint.deleted for endpoint in self.endpoints)

    @property
    def problems(self) -> dict[str, str]:
        return {each.name: each.problem for each in self.endpoints if each.problem}

    @property
    def complete(self) -> bool:
        return not any(each.problem or each.to_send or each.to_delete for each in self.endpoints)


@dataclass(frozen=True, slots=True)
class ReceiptLine:
    """One endpoint's part in a forget. `waiting` says why `remaining` copies are not yet gone.

    `verified_at` is when the last copy was found gone, and `checked_at` the latest look since.
    """

    endpoint: str
    copies: int
    remaining: int
    verified_at: datetime | None
    checked_at: datetime | None
    waiting: str | None
    may_keep: str


@dataclass(frozen=True, slots=True)
class Receipt:
    """A forget, without its content. It lists only endpoints that were sent some of it.

    It is `wiped` once the vault's file was rebuilt, so that no page holds a stale copy.
    """

    id: str
    at: datetime
    items: int
    endpoints: tuple[ReceiptLine, ...]
    wiped: bool = True

    @property
    def done(self) -> bool:
        return self.wiped and not self.in_cloud

    @property
    def in_cloud(self) -> bool:
        return any(line.remaining for line in self.endpoints)


class Action(StrEnum):
    ADD = "add"
    DELETE = "delete"
    SEARCH = "search"


@dataclass(frozen=True, slots=True)
class SentEntry:
    """One request. Only an `add` has `text`, until its item is forgotten.

    A request that is not `confirmed` failed or got no answer, and may still have arrived.
    """

    at: datetime
    endpoint: str
    action: Action
    public_id: str | None
    text: str | None = field(repr=False)
    confirmed: bool


@dataclass(frozen=True, slots=True)
class CloudMemory:
    """A memory as an endpoint holds it, with secrets and forgotten values left out.

    `exposes` names the private types and topics in it, and `level` is the highest of them. It
    is not `checked` if it is too long or in a language that detection does not know.
    """

    endpoint: str
    remote_id: str = field(repr=False)
    text: str = field(repr=False)
    ours: bool
    level: Level = Level.PL1
    exposes: tuple[str, ...] = ()
    steers_a_model: bool = False
    checked: bool = True


@dataclass(frozen=True, slots=True)
class Altered:
    approved: PublicItem
    found: CloudMemory


@dataclass(frozen=True, slots=True)
class CloudCheck:
    """An endpoint against the vault. `come_back` and `doubled` hold public ids.

    It is not `complete` if the endpoint cannot list all of its `foreign` memories.
    """

    endpoint: str
    matching: int
    missing: tuple[PublicItem, ...]
    altered: tuple[Altered, ...]
    come_back: tuple[str, ...]
    doubled: tuple[str, ...]
    foreign: tuple[CloudMemory, ...]
    complete: bool

    @property
    def in_step(self) -> bool:
        return not (self.missing or self.altered or self.come_back or self.doubled)


@dataclass(frozen=True, slots=True)
class CloudSearch:
    """`query` is what the gate let out. `results` have their aliases restored, so they are for
    the person and never for a cloud model. `problems` is by endpoint name."""

    query: str = field(repr=False)
    results: tuple[CloudMemory, ...]
    problems: Mapping[str, str]
