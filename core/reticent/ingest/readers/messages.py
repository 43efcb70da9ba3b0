"""OpenAI-style messages: a conversation a record, or a message a record."""

from collections.abc import Iterator

from reticent.chats import Conversation, Message
from reticent.ingest.fields import Fields
from reticent.ingest.readers.base import OTHERS, PERSON, Reader, has_private_part, text_of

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
        when, private = conversation.get(*_WHEN), conversation.private
        return [m for turn in turns for m in self.read_turn(Fields(turn), when, private=private)]

    def read_turn(self, turn: Fields, when: object, *, private: bool) -> list[Message]:
        if not self.is_person(_role(turn)):
            return []
        content = turn.get(*_CONTENT)
        if not isinstance(content, str | list | dict | None):
            self.tally.fault("a message whose content is not text")
            return []
        private = private or turn.private or has_private_part(content)
        return self.tally.message(text_of(content), turn.get(*_WHEN) or when, private=private)


class LooseMessageReader(MessagesReader):
    def accepts(self, record: Fields) -> bool:
        known = _role(record) in PERSON or _role(record) in OTHERS
        # An account or a member of a team may have the role "user" too.
        return (known or record.has("role")) and record.has(*_CONTENT, "tool_calls")

    def read(self, record: Fields) -> Iterator[Conversation]:
        messages = self.read_turn(record, None, private=False)
        return self.gather(
            messages, record.identifier("conversation_id", "session_id", "thread_id")
        )


def _role(turn: Fields) -> str:
    return turn.keyword(*_ROLE) or turn.child("author").keyword("role") or turn.keyword("type")
