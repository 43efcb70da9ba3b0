"""Hands each JSON record to the reader that knows its shape."""

import re
from collections.abc import Iterator
from dataclasses import replace

from reticent.ingest import limits
from reticent.ingest.envelopes import LISTS
from reticent.ingest.fields import Fields
from reticent.ingest.json_records import END_OF_LIST, Damage, JsonRecords
from reticent.ingest.readers.base import Reader
from reticent.ingest.readers.benchmark import BenchmarkReader
from reticent.ingest.readers.chatgpt import ChatGptReader
from reticent.ingest.readers.claude import ClaudeMemoryReader, ClaudeReader
from reticent.ingest.readers.claude_code import ClaudeCodeReader
from reticent.ingest.readers.codex import CodexReader
from reticent.ingest.readers.gemini import GeminiReader
from reticent.ingest.readers.mem0 import Mem0Reader
from reticent.ingest.readers.messages import LooseMessageReader, MessagesReader
from reticent.ingest.tally import Tally, UnknownFormatError, UnreadableError
from reticent.values.chats import Conversation

# From the most particular shape to the most general.
_READERS: tuple[type[Reader], ...] = (
    ChatGptReader,
    ClaudeReader,
    ClaudeMemoryReader,
    GeminiReader,
    CodexReader,
    ClaudeCodeReader,
    BenchmarkReader,
    MessagesReader,
    Mem0Reader,
    LooseMessageReader,
)
_OPENS_A_MESSAGE = re.compile(r'\{[^{\[]*"role"', re.I)
_UNKNOWN_RECORD = "a record that is no conversation, message or memory"
_LATE_MARK = "a private mark that comes after its records (move it up, and import again)"


class JsonFile:
    """One file of JSON. `chosen` allows a bare list of strings, which any program might write."""

    def __init__(self, tally: Tally, *, chosen: bool) -> None:
        self._tally = tally
        self._chosen = chosen
        self._readers = [reader(tally) for reader in _READERS]
        self._current: Reader | None = None
        self._all_private = False
        self._first_unknown_line: int | None = None
        self._unknown = 0

    def read(self, chunks: Iterator[str]) -> Iterator[Conversation]:
        for record in JsonRecords(chunks, self._tally, self._resumes):
            if record is END_OF_LIST:
                yield from self._finish()
            else:
                yield from self._read(record, depth=0)
            if self._current is None and self._unknown > limits.UNKNOWN_RECORDS:
                break
        yield from self._finish()
        if self._unknown and self._current is None and not self._tally.faults:
            raise UnknownFormatError("JSON that holds no chats or memories in a known format")
        self._count_unknown()

    def _read(self, record: object, depth: int) -> Iterator[Conversation]:
        if isinstance(record, str) and (self._chosen or depth) and self._takes_strings():
            record = {"memory": record}
        fields = Fields(record)
        if reader := self._reader_for(fields):
            if reader is not self._current:
                yield from self._finish()
                self._current = reader
            self._count_unknown()
            yield from self._marked(reader.read(fields))
            if self._tally.faults and depth == 0 and not fields.private:
                yield from self._read_swallowed(fields, reader)
        elif fields.has("data_files"):
            raise UnreadableError(
                "a list of download links, not the export (download the archives that it names)"
            )
        elif depth < 2 and _list_in(fields):
            yield from self._read_envelope(fields, depth)
        else:
            self._note_unknown()

    def _read_envelope(self, envelope: Fields, depth: int) -> Iterator[Conversation]:
        if envelope.get("next"):
            self._tally.warn("one page of a longer listing (export the other pages too)")
        name = _list_in(envelope)
        records, was_private = envelope.items(name), self._all_private
        if envelope.private and not (records or was_private) and self._current:
            self._tally.warn(_LATE_MARK)
        self._all_private |= envelope.private
        for record in records:
            if isinstance(record, dict) or name == "memories":
                yield from self._read(record, depth + 1)
            else:
                self._note_unknown()
        # An envelope that is too long to hold arrives empty, ahead of its records.
        if records:
            yield from self._finish()
            self._all_private = was_private

    def _read_swallowed(self, record: Fields, reader: Reader) -> Iterator[Conversation]:
        """A conversation that lost its closing brackets takes the next ones for its messages."""
        for turn in record.items("messages", "chat_messages"):
            if reader.accepts(Fields(turn)):
                yield from self._read(turn, depth=1)

    def _finish(self) -> Iterator[Conversation]:
        if self._current:
            yield from self._marked(self._current.end_list())

    def _marked(self, conversations: Iterator[Conversation]) -> Iterator[Conversation]:
        for conversation in conversations:
            if self._all_private:
                messages = tuple(replace(m, private=True) for m in conversation.messages)
                conversation = replace(conversation, messages=messages)
            yield conversation

    def _note_unknown(self) -> None:
        if not self._unknown:
            self._first_unknown_line = self._tally.line
        self._unknown += 1

    def _count_unknown(self) -> None:
        """Odd records are faults only in a file that turns out to be an export."""
        if self._unknown:
            line, self._tally.line = self._tally.line, self._first_unknown_line
            self._tally.fault(_UNKNOWN_RECORD, self._unknown)
            self._tally.line, self._unknown = line, 0

    def _takes_strings(self) -> bool:
        is_sound = not self._tally.faults and not self._unknown
        return is_sound and (self._current is None or isinstance(self._current, Mem0Reader))

    def _reader_for(self, fields: Fields) -> Reader | None:
        return next((reader for reader in self._readers if reader.accepts(fields)), None)

    def _resumes(self, record: object, fills_line: bool, damage: Damage) -> bool:
        # The records of a broken envelope would lose its private mark. The next envelope is free.
        if Fields(damage.envelope).private:
            return fills_line and bool(_list_in(Fields(record)))
        if fills_line:
            return True
        reader = self._reader_for(Fields(record))
        if reader is None or not reader.stands_alone(Fields(record)):
            return False
        if reader is self._current:
            return True
        # A message from within a broken conversation would lose that conversation's private mark.
        if isinstance(reader, LooseMessageReader):
            return self._current is None and _OPENS_A_MESSAGE.match(damage.opening) is not None
        return self._current is None or isinstance(self._current, LooseMessageReader)


def _list_in(envelope: Fields) -> str:
    """The name under which it holds records, if it does."""
    return next((name for name in LISTS if isinstance(envelope.get(name), list)), "")
