"""Conversations as every reader hands them to the vault."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


class Sharing(StrEnum):
    """The most that a source lets leave the vault."""

    ALLOWED = "allowed"
    MASKED = "masked"
    BLOCKED = "blocked"


@dataclass(frozen=True, slots=True)
class Message:
    """What the person said.

    `private` is set for a message that is marked private, do-not-store or ephemeral. `is_memory`
    is set for text that already is a memory (a note, a saved memory, custom instructions), which
    may speak of the person as "the user" or have no subject. `replying_to` is the end of the
    assistant's turn just before, without what is marked private. It is context, and never stored.
    `parts` has the text as it came, if that was in several parts.
    """

    text: str = field(repr=False)
    said_at: datetime | None = None
    private: bool = False
    is_memory: bool = False
    replying_to: str = field(default="", repr=False)
    parts: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True, slots=True)
class Conversation:
    """`origin` names the product or format, such as "ChatGPT". Titles are never read."""

    origin: str
    messages: tuple[Message, ...]
    outside_id: str | None = field(default=None, repr=False)
    sharing: Sharing = Sharing.ALLOWED
    inferred: bool = False
