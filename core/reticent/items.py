"""What a `Vault` returns: immutable values, whose private text stays out of their reprs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from reticent.values.findings import Span
from reticent.values.read_report import ReadReport
from reticent.values.taxonomy import Level, Reach, Route, Scope, State


@dataclass(frozen=True, slots=True)
class Item:
    """`text` is exactly what the cloud would get or, where nothing is proposed, the `fact`."""

    id: str
    state: State
    text: str = field(repr=False)
    fact: str = field(repr=False)
    route: Route
    privacy_level: Level
    abstraction_level: int
    scope: Scope | None
    reason: str
    rule: str
    confidence: float
    subject: str
    said_at: datetime | None
    expires_at: datetime | None
    inferred: bool
    archived: bool
    redacted: bool
    asked_to_forget: bool


@dataclass(frozen=True, slots=True)
class PublicItem:
    """All that a cloud gets of an item."""

    id: str
    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class LadderRung:
    """`leakage` has the keys of the leakage budget, for rungs that the selector weighed."""

    level: int
    text: str = field(repr=False)
    utility: float
    leakage: Mapping[str, float] | None
    why: str


@dataclass(frozen=True, slots=True)
class Quote:
    """One message behind a fact: its transcript, or only the fact's own words once that is gone."""

    source_id: str
    origin: str
    said_at: datetime | None
    imported_at: datetime
    text: str = field(repr=False)
    said: str = field(repr=False)
    spans: tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Happening:
    """One point on a timeline. `detail` never holds the person's words."""

    at: datetime
    action: str
    detail: str
    policy_version: int | None = None
    item_id: str | None = None


@dataclass(frozen=True, slots=True)
class AliasInfo:
    name: str
    scope: Scope
    expires_at: datetime | None


@dataclass(frozen=True, slots=True)
class Provenance:
    """`cloud_ids` maps each endpoint's name to the item's id there."""

    item: Item
    sources: tuple[Quote, ...]
    policy_version: int
    detector_version: str
    ladder: tuple[LadderRung, ...]
    aliases: tuple[AliasInfo, ...]
    public_id: str | None
    cloud_ids: Mapping[str, str]
    timeline: tuple[Happening, ...]


@dataclass(frozen=True, slots=True)
class EntityInfo:
    """A person or thing, with each way in which it was spelled."""

    privacy_type: str
    spellings: tuple[str, ...] = field(repr=False)
    aliases: tuple[AliasInfo, ...]
    facts: int


@dataclass(frozen=True, slots=True)
class Overview:
    """Counts of items. Tokens are those of all facts, and of approved public text."""

    states: Mapping[State, int]
    levels: Mapping[Level, int]
    routes: Mapping[Route, int]
    published_levels: Mapping[Level, int]
    fact_tokens: int
    public_tokens: int


@dataclass(frozen=True, slots=True)
class Recalled:
    """A fact with its real values. It is for the person, never for a cloud model."""

    id: str
    text: str = field(repr=False)
    said_at: datetime | None
    state: State
    privacy_level: Level
    inferred: bool
    score: float


@dataclass(frozen=True, slots=True)
class Approval:
    """`held` maps the id of each item that the gate stopped to the reason."""

    approved: tuple[str, ...]
    held: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class ForgetPlan:
    """`items` would be erased. `related` ones, the closest first, go only if they are chosen."""

    items: tuple[Item, ...]
    related: tuple[Item, ...] = ()


@dataclass(frozen=True, slots=True)
class ForgetRequestInfo:
    """What a chat asked to forget, and the items that this withholds.

    A `doubtful` one was stored by a version that also took "Remember that ..." for one.
    """

    id: str
    reach: Reach
    subject: str = field(repr=False)
    origin: str
    said_at: datetime
    doubtful: bool
    confirmed: bool
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class TakenBack:
    """What something new did to memories that were stored before. False if it did nothing."""

    erased: int = 0
    redacted: int = 0
    withdrawn: int = 0

    def __bool__(self) -> bool:
        return bool(self.erased or self.redacted or self.withdrawn)

    def __str__(self) -> str:
        return f"{self.erased} erased, {self.redacted} redacted, {self.withdrawn} withdrawn"

    @property
    def sentence(self) -> str:
        return f"Older memories held something that this showed to be private: {self}."


@dataclass(slots=True)
class Changes:
    """What compiling did, or would do, to items. `withheld` counts those that chats asked for."""

    proposed: list[Item] = field(default_factory=list)
    revoked: list[Item] = field(default_factory=list)
    unproposed: int = 0
    deleted: int = 0
    redacted: int = 0
    withheld: int = 0
    removed_terms: tuple[str, ...] = field(default=(), repr=False)


@dataclass(slots=True)
class ImportSummary:
    """Counts of messages, then of facts. `dropped` counts values that were not kept."""

    read: ReadReport = field(default_factory=ReadReport)
    new_messages: int = 0
    known_messages: int = 0
    reread_messages: int = 0
    private_messages: int = 0
    new_facts: int = 0
    repeated_facts: int = 0
    proposed: int = 0
    dropped: int = 0
    forgotten_before: int = 0
    asked_to_forget: int = 0
    replaced: int = 0
    taken_back: TakenBack = field(default_factory=TakenBack)
    cancelled: bool = False
