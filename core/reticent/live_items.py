"""What `Vault.live` takes and returns. Private text and keys stay out of their reprs."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from reticent.items import TakenBack
from reticent.values.taxonomy import Level, MaskStyle, Scope

DEFAULT_PORT = 8765
ANSWER_TOKENS = 1000
TOKEN_VARIABLE = "RETICENT_TOKEN"
PROXY_CONSENT = (
    "The proxy sends your messages to the upstream with private details masked, and without "
    "showing them to you first. Detection can miss things."
)


@dataclass(frozen=True, slots=True)
class MaskOptions:
    """`scope` replaces the policy's alias scopes, and `context` names the session or task.

    `mode` chooses the baseline, with numbered aliases that never rotate. Clauses on PL3 topics are
    withheld whole unless `withhold_topics` is false or, left unset, a `mode` is chosen. Clauses in
    a language that is not checked are withheld unless `allow_unchecked`.
    """

    scope: Scope | None = None
    context: str = field(default="", repr=False)
    from_level: Level = Level.PL2
    mode: MaskStyle | None = None
    withhold_topics: bool | None = None
    allow_unchecked: bool = False


@dataclass(frozen=True, slots=True)
class Replacement:
    """`start` and `end` are code points of the original. PL4 is never `restorable`."""

    start: int
    end: int
    alias: str
    privacy_type: str
    level: Level
    restorable: bool


@dataclass(frozen=True, slots=True)
class Masked:
    """`checked` is false if some of the text was in a language that is not checked."""

    text: str = field(repr=False)
    replacements: tuple[Replacement, ...]
    checked: bool
    taken_back: TakenBack = field(default_factory=TakenBack)


@dataclass(frozen=True, slots=True)
class Unmasked:
    """`unknown` lists aliases that were left as they stand: never issued, expired, or PL4."""

    text: str = field(repr=False)
    restored: int
    unknown: tuple[str, ...] = field(repr=False)


class TokenKind(StrEnum):
    """A `local_tool` token reads private facts over MCP. A `proxy` token only opens the proxy."""

    LOCAL_TOOL = "local_tool"
    PROXY = "proxy"


@dataclass(frozen=True, slots=True)
class TokenInfo:
    id: str
    name: str
    kind: TokenKind
    created_at: datetime
    last_used_at: datetime | None


@dataclass(frozen=True, slots=True)
class IssuedToken:
    """The vault keeps only a hash, so `secret` can be shown this once."""

    info: TokenInfo
    secret: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Caller:
    """`name` is its token's if it has one. Otherwise the client chose it, and it proves nothing."""

    name: str
    token: TokenInfo | None = None


@dataclass(frozen=True, slots=True)
class Activity:
    """One request of one client, as ids and counts.

    `channel` is `MCP` or `proxy`. `action` is `searched`, `listed`, `added`, `revoked`, `chatted`
    or `refused`. `read` and `written` are item ids, which may since have been forgotten. `private`
    says that real values were read, and `verified` that the name is that of a token.
    """

    at: datetime
    client: str
    verified: bool
    channel: str
    action: str
    read: tuple[str, ...]
    written: tuple[str, ...]
    private: bool
    masked: int
    detail: str


@dataclass(frozen=True, slots=True)
class Memory:
    id: str
    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Memories:
    """What an agent is told. It is `truncated` if more would have exceeded the token budget."""

    memories: tuple[Memory, ...]
    truncated: bool


@dataclass(frozen=True, slots=True)
class ClientConfiguration:
    """`text` goes in the place that `where` describes."""

    client: str
    where: str
    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class ProxySettings:
    """`upstream_url` is an OpenAI-compatible base, such as `https://api.openai.com/v1`.

    `memory_tokens` of approved memory are added to each request. Aliases are restored in the
    arguments of `allowed_tools` only. `allow_unchecked` lets images, audio, files and other
    languages through. With `remember`, what the person says goes to review.
    """

    upstream_url: str
    port: int = DEFAULT_PORT
    withhold_topics: bool = True
    memory_tokens: int = 0
    allowed_tools: tuple[str, ...] = ()
    allow_unchecked: bool = False
    remember: bool = True
