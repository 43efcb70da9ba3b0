"""Shorthands for the readers' tests."""

import io
import json
import zipfile
from pathlib import Path

from reticent.ingest.sources import read_conversations, read_text
from reticent.values.read_report import ReadReport

SAMPLES = Path(__file__).parent / "samples"


class Result:
    def __init__(self, conversations, report):
        self.conversations = list(conversations)
        self.report = report
        self.messages = [m for conversation in self.conversations for m in conversation.messages]
        self.texts = [message.text for message in self.messages]


def read(*paths):
    report = ReadReport()
    return Result(read_conversations(paths, report), report)


def paste(text):
    report = ReadReport()
    return Result(read_text(text, report), report)


def turn(text, **fields):
    return {"role": "user", "content": text, **fields}


def chat(text, **fields):
    """A line of the plain format, with the fields on its one message."""
    return json.dumps({"messages": [turn(text, **fields)]}, ensure_ascii=False) + "\n"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()
