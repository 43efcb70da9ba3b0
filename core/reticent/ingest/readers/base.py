"""What the readers of JSON records share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from reticent.ingest.fields import Fields
from reticent.ingest.replies import Replies
from reticent.ingest.tally import PART_BREAK, Tally
from reticent.values.chats import Conversation, Message

PERSON = frozenset({"user", "human", "me", "you", "用户", "我"})
ASSISTANTS = frozenset(
    {"assistant", "model", "ai", "bot", "gpt", "agent", "chatgpt", "claude", "gemini", "助手"}
)
OTHERS = ASSISTANTS | {"system", "developer", "tool", "function", "系统"}
EDITED_AWAY = "a message on a branch that was edited away"

_TEXT_PARTS = frozenset({"", "text", "inputtext", "outputtext", "audiotranscription"})
_MOST_GATHERED = 1000


class Reader(ABC):
    """Reads the records of one file. Where a record is one message, it gathers them."""

    origin: ClassVar[str]

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self._gathered: list[Message] = []
        self._gathered_id: str | None = None
        self._replies: tuple[str | None, Replies] = None, Replies()

    @abstractmethod
    def accepts(self, record: Fields) -> bool: ...

    @abstractmethod
    def read(self, record: Fields) -> Iterator[Conversation]: ...

    def stands_alone(self, record: Fields) -> bool:
        """Whether an accepted object that was found amid damage cannot be part of another."""
        return True

    def finish(self) -> Iterator[Conversation]:
        """What was gathered and is not handed on yet."""
        messages, self._gathered = self._gathered, []
        return self.conversation(messages, self._gathered_id)

    def gather(self, messages: list[Message], outside_id: str | None) -> Iterator[Conversation]:
        if outside_id != self._gathered_id or len(self._gathered) >= _MOST_GATHERED:
            yield from self.finish()
        self._gathered_id = outside_id
        self._gathered += messages

    def replies_in(self, outside_id: str | None) -> Replies:
        """Of the conversation that is being gathered."""
        if outside_id != self._replies[0]:
            self._replies = outside_id, Replies()
        return self._replies[1]

    def end_list(self) -> Iterator[Conversation]:
        """The records that follow belong to another conversation, even without an id."""
        self._replies = None, Replies()
        return self.finish()

    def conversation(
        self, messages: Sequence[Message], outside_id: str | None, *, inferred: bool = False
    ) -> Iterator[Conversation]:
        if messages:
            yield Conversation(self.origin, tuple(messages), outside_id, inferred=inferred)

    def is_person(self, role: str) -> bool:
        if role not in PERSON and role not in OTHERS:
            self.tally.fault("a message whose role is missing or unknown")
        return role in PERSON


def text_of(content: object) -> str:
    """The text of a string or of a list of parts, without pictures and tool traffic."""
    parts = content if isinstance(content, list) else [content]
    return PART_BREAK.join(text for part in parts if (text := _text_of_part(part)))


def has_private_part(content: object) -> bool:
    return any(
        Fields(part).private for part in (content if isinstance(content, list) else [content])
    )


def branch(leaf: str, parents: Mapping[str, str | None]) -> list[str]:
    """The ids from the root down to a leaf. A loop or a missing parent ends the climb."""
    path: dict[str, None] = {}
    node: str | None = leaf
    while node is not None and node in parents and node not in path:
        path[node] = None
        node = parents[node]
    return list(reversed(path))


def _text_of_part(part: object) -> str:
    if isinstance(part, str):
        return part
    fields = Fields(part)
    if fields.keyword("type", "content_type") not in _TEXT_PARTS:
        return ""
    return fields.text("text") or fields.child("text").text("value")
