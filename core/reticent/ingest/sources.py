"""The way in: paths or pasted text to conversations."""

import json
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from reticent.chats import Conversation, Message
from reticent.errors import InputError
from reticent.reading import ReadReport


def read_conversations(paths: Sequence[Path], report: ReadReport) -> Iterator[Conversation]:
    for path in paths:
        if str(path) != "-" and not path.exists():
            raise InputError(f"{path} does not exist.")
    for path in paths:
        report.files += 1
        yield from read_text(sys.stdin.read() if str(path) == "-" else path.read_text(), report)


def read_text(text: str, report: ReadReport) -> Iterator[Conversation]:
    for line in reversed([line for line in text.split("\n") if line.strip()]):
        record = json.loads(line)
        messages = tuple(
            Message(turn["content"], _date(turn.get("timestamp") or turn.get("date")))
            for turn in record.get("messages") or record["dialogues"]
            if turn["role"] == "user"
        )
        report.conversations += 1
        report.messages += len(messages)
        report.formats["Messages"] += 1
        yield Conversation("Messages", messages)


def _date(value: str | None) -> datetime | None:
    moment = datetime.fromisoformat(value) if value else None
    return moment and moment.replace(tzinfo=moment.tzinfo or UTC)
