"""The way in: paths or pasted text to conversations."""

import hashlib
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from reticent.errors import InputError
from reticent.ingest import limits
from reticent.ingest.files import (
    STANDARD_INPUT,
    DiskFile,
    Place,
    Unpacker,
    cannot_open,
    find_files,
)
from reticent.ingest.formats import read_file
from reticent.ingest.marks import remove_marked
from reticent.ingest.notes import read_notes
from reticent.ingest.ordering import newest_first
from reticent.ingest.outline import outline
from reticent.ingest.streams import BombError, MeteredFile, decode
from reticent.ingest.tally import Tally
from reticent.values.chats import Conversation, Message
from reticent.values.read_report import ReadReport


class _Cancelled(Exception):
    """Unwinds the readers from wherever they are."""


def read_conversations(
    paths: Sequence[Path], report: ReadReport, cancelled: Callable[[], bool] = lambda: False
) -> Iterator[Conversation]:
    """What the person said in files, folders and archives, newest first. `-` is standard input.

    Raises `InputError` at once for a missing path, and at the end if there was no message at all.
    Sorting reads ahead, so `cancelled` is asked all along, and ends the iteration without an error.
    """
    found = {file.path.resolve(): file for path in paths for file in find_files(path, report)}
    files = sorted(found.values(), key=lambda file: -file.modified)
    report.total_bytes += sum(file.size for file in files)
    return _deliver((c for file in files for c in _read_disk_file(file, report, cancelled)), report)


def read_text(text: str, report: ReadReport) -> Iterator[Conversation]:
    """Pasted text in any of the text formats, such as a list of memories."""
    place = Place("pasted text", chosen=True)
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    report.files += 1
    report.total_bytes += len(text)
    report.scanned_bytes += len(text)
    return _deliver(read_file(place, iter([lines]), Tally(report, place.name)), report)


def read_note(text: str, when: datetime, *, inferred: bool) -> tuple[Message, ...]:
    """One message, unless it is a list whose lines need their headings."""
    if "\n" not in text.strip() or not any(line.headings for line in outline(text)):
        return (Message(text, when, is_memory=True),)
    unmarked = remove_marked(text)
    notes = read_notes(unmarked.text, Tally(ReadReport(), "note"))
    # Tagged text is blocked word for word, so it keeps its tags.
    notes += (Message(f"<private>{each}</private>", is_memory=True) for each in unmarked.marked)
    # A private note erases what it matches, which an assistant may not ask for.
    return tuple(replace(note, said_at=when) for note in notes if not (inferred and note.private))


def _read_disk_file(
    file: DiskFile, report: ReadReport, cancelled: Callable[[], bool]
) -> Iterator[Conversation]:
    scanned_before = report.scanned_bytes

    def advance(position: int) -> None:
        if cancelled():
            raise _Cancelled
        report.scanned_bytes = scanned_before + min(position, file.size)

    try:
        piped = file.path == STANDARD_INPUT
        with nullcontext(sys.stdin.buffer) if piped else file.path.open("rb") as opened:
            for place, stream in Unpacker(MeteredFile(opened, advance), report).streams(file.place):
                report.files += 1
                yield from read_file(place, decode(stream), Tally(report, place.name))
    except BombError as error:
        Tally(report, file.place.name).fault(str(error))
    except OSError as error:
        Tally(report, file.place.name).fault(cannot_open(error))
    advance(file.size)


def _deliver(conversations: Iterator[Conversation], report: ReadReport) -> Iterator[Conversation]:
    seen: set[bytes] = set()
    messages_before = report.messages
    with suppress(_Cancelled):
        for conversation in newest_first(conversations, report, limits.SORTING_WINDOW_BYTES):
            if conversation.outside_id is not None:
                if (digest := _digest(conversation)) in seen:
                    report.skipped["a repeat of what was already read"] += 1
                    continue
                seen.add(digest)
            report.conversations += 1
            report.messages += len(conversation.messages)
            report.formats[conversation.origin] += 1
            yield conversation
        if report.messages == messages_before:
            raise InputError(f"Nothing could be imported: {_cause(report)}.")


def _digest(conversation: Conversation) -> bytes:
    """Leaves out dates: custom instructions come again with the date of every chat."""
    said = [(message.text, message.private) for message in conversation.messages]
    identity = (conversation.origin, conversation.outside_id, conversation.sharing, said)
    return hashlib.blake2b(repr(identity).encode(), digest_size=16).digest()


def _cause(report: ReadReport) -> str:
    if report.problems:
        return report.problems[0]
    if report.skipped:
        return f"found only {report.skipped.most_common(1)[0][0]}"
    return "found no message that you wrote" if report.files else "found no files"
