"""OpenAI-style messages: a conversation a record, or a message a record."""

from collections.abc import Iterator

from reticent.ingest.fields import Fields
from reticent.ingest.readers.base import (
    ASSISTANTS,
    OTHERS,
    PERSON,
    Reader,
    has_private_part,
    text_of,
)
from reticent.ingest.replies import Replies
from reticent.values.chats import Conversation, Message

_ROLE = ("role", "from", "sender", "speaker", "author")
_CONTENT = ("content", "text", "value", "parts", "message")
_WHEN = ("timestamp", "created_at", "create_time", "date", "time", "datetime", "created")


class MessagesReader(Reader):
    origin = "Messages"

    def accepts(self, record: Fields) -> bool:
        return isinstance(record.get("messages"), list)

    def read(self, record: Fields) -> Iterator[Conversation]:
        messages = self.read_turns(record.items("messages"), record)
        return self.conversation(messages, record.identifier("id", "conversation_id", "uuid"))

    def read_turns(self, turns: list[object], conversation: Fields) -> list[Message]:
        when, private, replies = conversation.get(*_WHEN), conversation.private, Replies()
        read = (self.read_turn(Fields(turn), replies, when, private=private) for turn in turns)
        return [message for messages in read for message in messages]

    def read_turn(
        self, turn: Fields, replies: Replies, when: object, *, private: bool
    ) -> list[Message]:
        role, content = _role(turn), turn.get(*_CONTENT)
        private = private or turn.private or has_private_part(content)
        if role in ASSISTANTS:
            replies.add(text_of(content), private=private)
        if not self.is_person(role):
            return []
        if not isinstance(content, str | list | dict | None):
            self.tally.fault("a message whose content is not text")
            return []
        said_at = turn.get(*_WHEN) or when
        return replies.attach(self.tally.message(text_of(content), said_at, private=private))


class LooseMessageReader(MessagesReader):
    def accepts(self, record: Fields) -> bool:
        known = _role(record) in PERSON or _role(record) in OTHERS
        # An account or a member of a team may have the role "user" too.
        return (known or record.has("role")) and record.has(*_CONTENT, "tool_calls")

    def read(self, record: Fields) -> Iterator[Conversation]:
        chat = record.identifier("conversation_id", "session_id", "thread_id")
        return self.gather(self.read_turn(record, self.replies_in(chat), None, private=False), chat)


def _role(turn: Fields) -> str:
    return turn.keyword(*_ROLE) or turn.child("author").keyword("role") or turn.keyword("type")
