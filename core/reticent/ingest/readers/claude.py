"""Claude's data export: conversations, memories and the instructions of projects."""

import re
from collections.abc import Iterator

from reticent.ingest.fields import Fields
from reticent.ingest.front_matter import split_front_matter
from reticent.ingest.notes import read_notes
from reticent.ingest.readers.base import (
    ASSISTANTS,
    EDITED_AWAY,
    PERSON,
    Reader,
    branch,
    has_private_part,
    text_of,
)
from reticent.ingest.replies import Replies
from reticent.values.chats import Conversation, Message

# A long paste becomes an attachment without a name, or with this one.
_PASTE_NAME = re.compile(r"(?:paste(?:d[ _-]?\w*)?(?:-\d+)?(?:\.txt)?)?", re.I)


class ClaudeReader(Reader):
    origin = "Claude"

    def accepts(self, record: Fields) -> bool:
        return record.has("chat_messages")

    def read(self, record: Fields) -> Iterator[Conversation]:
        if not isinstance(record.get("chat_messages"), list):
            self.tally.fault("a conversation that was exported without its messages")
        messages: list[Message] = []
        chat_is_private, replies = record.private, Replies()
        for turn in self._current_branch(record):
            role = turn.keyword("sender", "role")
            private = chat_is_private or turn.private or has_private_part(turn.get("content"))
            if role in ASSISTANTS:
                replies.add(text_of(turn.get("content") or turn.get("text")), private=private)
            elif self.is_person(role):
                when = turn.get("created_at") or record.get("created_at")
                said = self.tally.message(self._text(turn), when, private=private)
                messages += replies.attach(said)
        return self.conversation(messages, record.identifier("uuid"))

    def _current_branch(self, record: Fields) -> list[Fields]:
        listed = [Fields(turn) for turn in record.items("chat_messages")]
        turns = {turn.text("uuid"): turn for turn in listed}
        parents = {key: turn.identifier("parent_message_uuid") for key, turn in turns.items()}
        roots = {parent for parent in parents.values() if parent not in turns}
        # Without one sound tree there is no telling which messages were replaced.
        if len(turns) < len(listed) or len(roots) != 1 or not turns.keys() & parents.values():
            return listed
        leaf = record.text("current_leaf_message_uuid")
        path = branch(leaf if leaf in turns else listed[-1].text("uuid"), parents)
        others = (turns[key].keyword("sender") for key in turns.keys() - path)
        self.tally.leave_out(EDITED_AWAY, sum(sender in PERSON for sender in others))
        return [turns[key] for key in path]

    def _text(self, turn: Fields) -> str:
        texts = [text_of(turn.get("content") or turn.get("text"))]
        for attachment in map(Fields, turn.items("attachments")):
            if _PASTE_NAME.fullmatch(attachment.text("file_name")):
                texts.append(attachment.text("extracted_content"))
            else:
                self.tally.leave_out("an attached file")
        return "\n\n".join(filter(None, texts))


class ClaudeMemoryReader(Reader):
    origin = "Claude"

    def accepts(self, record: Fields) -> bool:
        return record.has("conversations_memory", "project_memories", "memory_files") or (
            record.has("prompt_template") and record.has("uuid")
        )

    def read(self, record: Fields) -> Iterator[Conversation]:
        when = record.get("updated_at", "created_at")
        if record.has("prompt_template"):
            # A project's `is_private` is about sharing it with a team, so it is no mark here.
            if not record.flag("is_starter_project"):
                instructions = read_notes(record.text("prompt_template"), self.tally, when)
                yield from self.conversation(instructions, record.identifier("uuid"))
            return
        for name in ("conversations_memory", "project_memories", "memory_files"):
            for entry in _entries(record.get(name)):
                fields = Fields(entry)
                text = entry if isinstance(entry, str) else fields.text("content", "text", "memory")
                document = split_front_matter(text)
                private = record.private or fields.private or document.fields.private
                written = fields.get("updated_at") or when
                memories = read_notes(document.body, self.tally, written, private=private)
                yield from self.conversation(memories, name, inferred=True)


def _entries(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else [value]
