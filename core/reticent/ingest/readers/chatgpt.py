"""ChatGPT's data export."""

import re
from collections.abc import Iterator

from reticent.ingest.dates import read_date
from reticent.ingest.fields import Fields
from reticent.ingest.marks import remove_marked
from reticent.ingest.notes import read_notes
from reticent.ingest.readers.base import EDITED_AWAY, Reader, branch, has_private_part, text_of
from reticent.ingest.replies import Replies
from reticent.values.chats import Conversation, Message

_CITATION = re.compile("\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue206]")
_FENCED = re.compile(r"```(.*?)```", re.S)


class ChatGptReader(Reader):
    origin = "ChatGPT"

    def accepts(self, record: Fields) -> bool:
        is_chat = record.has("current_node") or (record.has("title") and record.has("create_time"))
        return (is_chat or isinstance(record.get("mapping"), dict)) and not record.has("messages")

    def read(self, record: Fields) -> Iterator[Conversation]:
        mapping = record.get("mapping")
        if not isinstance(mapping, dict):
            self.tally.fault("a conversation that was exported without its messages")
            return
        typed: list[Message] = []
        saved: list[Message] = []
        chat_is_private = prompt_is_private = record.private
        prompt, replies = "", Replies()
        for message in self._current_branch(mapping, record.identifier("current_node")):
            content = message.child("content")
            kind, role = content.keyword("content_type"), message.child("author").keyword("role")
            when = message.get("create_time") or record.get("create_time")
            if kind in ("usereditablecontext", "modeleditablecontext"):
                # They belong to the account: a private chat says nothing about them.
                if not chat_is_private:
                    yield from self._standing_context(message, when)
            elif role == "assistant" and message.keyword("recipient") == "bio":
                private = prompt_is_private or message.private or bool(remove_marked(prompt).marked)
                saved += self.tally.message(_text(content), when, private=private, is_memory=True)
            elif role == "assistant":
                if _is_shown(message):
                    private = message.private or has_private_part(content.get("parts"))
                    replies.add(_text(content), private=private)
            elif self.is_person(role) and not _is_hidden(message):
                prompt = _text(content)
                marked = message.private or has_private_part(content.get("parts"))
                prompt_is_private = chat_is_private or marked
                typed += replies.attach(self.tally.message(prompt, when, private=prompt_is_private))
        outside_id = record.identifier("conversation_id", "id")
        yield from self.conversation(typed, outside_id)
        yield from self.conversation(saved, outside_id and f"{outside_id}/memories", inferred=True)

    def _current_branch(self, mapping: dict[str, object], leaf: str | None) -> list[Fields]:
        nodes = {key: Fields(node) for key, node in mapping.items()}
        parents = {key: node.identifier("parent") for key, node in nodes.items()}
        messages = {key: node.child("message") for key, node in nodes.items()}
        if not any(parents.values()):
            return [message for message in messages.values() if message]
        if leaf is None or leaf not in nodes:
            inner = set(parents.values())
            leaves = [key for key in reversed(nodes) if key not in inner] or list(nodes)
            leaf = max(leaves, key=lambda key: _written_at(messages[key]))
        path = branch(leaf, parents)
        others = (messages[key].child("author") for key in nodes.keys() - path)
        if left_out := sum(author.keyword("role") == "user" for author in others):
            if parents[path[0]] is None and nodes[path[0]]:
                self.tally.leave_out(EDITED_AWAY, left_out)
            else:
                self.tally.fault("a message cut off from its conversation", left_out)
        return [messages[key] for key in path if messages[key]]

    def _standing_context(self, message: Fields, when: object) -> Iterator[Conversation]:
        content = message.child("content")
        data = message.child("metadata").child("user_context_message_data")
        instructions = [
            memory
            for text in (
                data.text("about_user_message") or _unwrap(content.text("user_profile")),
                data.text("about_model_message") or _unwrap(content.text("user_instructions")),
            )
            for memory in read_notes(text, self.tally, when, private=message.private)
        ]
        saved = read_notes(content.text("model_set_context"), self.tally, when)
        yield from self.conversation(instructions, "custom-instructions")
        yield from self.conversation(saved, "saved-memories", inferred=True)


def _text(content: Fields) -> str:
    return _CITATION.sub("", text_of(content.get("parts", "text")))


def _is_hidden(message: Fields) -> bool:
    return message.child("metadata").flag("is_visually_hidden_from_conversation")


def _is_shown(reply: Fields) -> bool:
    """False for reasoning and for calls to tools."""
    is_text = reply.child("content").keyword("content_type") in ("", "text", "multimodaltext")
    return is_text and reply.keyword("recipient") in ("", "all") and not _is_hidden(reply)


def _written_at(message: Fields) -> float:
    moment, _ = read_date(message.get("create_time"))
    return moment.timestamp() if moment else 0.0


def _unwrap(text: str) -> str:
    """ChatGPT puts the person's words in a fence, behind a preamble of its own."""
    return (
        "\n".join(_FENCED.findall(text)) or text if text.startswith("The user provided") else text
    )
