"""Memories from Mem0 and OpenMemory: listings, exported rows and the plugin's Markdown."""

import re
from collections.abc import Iterator

from reticent.ingest.fields import Fields
from reticent.ingest.front_matter import Document, split_front_matter
from reticent.ingest.readers.base import Reader
from reticent.ingest.tally import Tally
from reticent.values.chats import Conversation

_BLOCK_START = re.compile(r"^(?=---[ \t]*\nid:)", re.M)
_OUT_OF_USE = ("deleted", "archived", "paused")


class Mem0Reader(Reader):
    """A service's model wrote these memories, so they count as inferred."""

    origin = "Mem0"

    def accepts(self, record: Fields) -> bool:
        is_row = record.has("id") and record.has("state") and not record.has("role")
        return isinstance(record.get("memory"), str) or (is_row and record.has("content", "text"))

    def read(self, record: Fields) -> Iterator[Conversation]:
        return self.read_memory(record.text("memory", "content", "text"), record)

    def read_memory(self, text: str, record: Fields) -> Iterator[Conversation]:
        state = record.keyword("state")
        if (
            record.flag("deleted_at", "is_deleted", "deleted")
            or record.keyword("event") == "delete"
        ):
            state = "deleted"
        if state in _OUT_OF_USE:
            self.tally.leave_out(f"a memory that was {state}")
        elif record.keyword("role") == "assistant":
            self.tally.leave_out("a memory of what an assistant said")
        else:
            when = record.get("updated_at") or record.get("created_at")
            memory = self.tally.message(text, when, private=record.private, is_memory=True)
            yield from self.conversation(memory, record.identifier("id"), inferred=True)


def is_mem0_markdown(document: Document, name: str) -> bool:
    has_block = document.lines_of("id") or _BLOCK_START.search(document.body)
    is_stamped = document.lines_of("id") and document.lines_of("created_at")
    return bool(is_stamped or (has_block and name.startswith("mem0-export")))


def read_mem0_markdown(text: str, tally: Tally) -> Iterator[Conversation]:
    reader, line = Mem0Reader(tally), 1
    for block in _BLOCK_START.split(text):
        document, tally.line = split_front_matter(block), line
        line += block.count("\n")
        if document.fault:
            tally.fault(f"a memory with {document.fault}")
        elif document.fields:
            yield from reader.read_memory(document.body, document.fields)
