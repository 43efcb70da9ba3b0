"""The memory benchmarks' format: one person's whole history a line. Its labels are never read."""

from collections.abc import Iterator
from itertools import groupby

from reticent.ingest.fields import Fields
from reticent.ingest.readers.messages import MessagesReader
from reticent.values.chats import Conversation


class BenchmarkReader(MessagesReader):
    origin = "Benchmark"

    def accepts(self, record: Fields) -> bool:
        return isinstance(record.get("dialogues"), list)

    def read(self, record: Fields) -> Iterator[Conversation]:
        messages = self.read_turns(record.items("dialogues"), record)
        for _, day in groupby(messages, lambda message: message.said_at and message.said_at.date()):
            yield from self.conversation(list(day), None)
