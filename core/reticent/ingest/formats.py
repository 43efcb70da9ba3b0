"""Tells from a file's content what it is, and hands it to its reader."""

import re
from collections.abc import Iterator
from itertools import chain

from reticent.ingest import limits
from reticent.ingest.files import Place
from reticent.ingest.front_matter import split_front_matter
from reticent.ingest.json_formats import JsonFile
from reticent.ingest.memory_files import claims_to_be_memory_file, read_memory_file
from reticent.ingest.readers.gemini import read_gemini_page
from reticent.ingest.readers.mem0 import is_mem0_markdown, read_mem0_markdown
from reticent.ingest.readers.plain_text import read_plain_text
from reticent.ingest.tally import Tally, UnknownFormatError, UnreadableError
from reticent.values.chats import Conversation

_HEAD_CHARACTERS = 8000
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_TEXT_SUFFIXES = (".txt", ".text", ".md", ".markdown")
_OPENS_JSON = re.compile(r'(?:```(?:json\w*)?\s*)?(?:\{|(?:\[\s*)++(?:[{"\]]|[\d\s,.]*\]?\s*\Z))')
_CHAT_KEY = re.compile(
    r"""["'](?:role|content|(?:chat_)?messages|mapping|sender|payload|memory|header)["']\s*:""",
    re.I,
)
_FENCED_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`", re.S)
_OPENS_MARKUP = re.compile(r"<(?:!doctype|!--.*?-->\s*<|\?xml|html|head|body|div|svg)", re.I | re.S)
_TABLE_HEADER = re.compile(r'(?=.*[,;\t])(?:.*[,;\t])?"?(?:role|sender)"?(?:[,;\t]|\n)', re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f\ud800-\udfff]")
_DOCUMENT_MARKS = ("%PDF", "{\\rtf", "%!PS", "GIF8", "SQLite format")
# What exports and projects keep beside the chats: uploads, tool output and documentation.
_NOT_THE_PERSONS = re.compile(
    r"(?:^|/)(?:file[-_](?=[a-z]*\d|[a-z]{20})[a-z0-9]{8,}[^/]*$|tool-results/)"
)
_NOT_NOTES = re.compile(
    r"(?:^|/)(?:takeout/|gemini.?app|\.claude/|\.codex/"
    r"|(?:readme|agents|claude|license|changelog|contributing)\.\w+$)"
)


def read_file(place: Place, chunks: Iterator[str], tally: Tally) -> Iterator[Conversation]:
    """Whatever cannot be read is counted, and what came before it still goes in."""
    try:
        yield from _read(place, chunks, tally)
    except UnreadableError as error:
        tally.line = None
        if isinstance(error, UnknownFormatError) and not place.chosen:
            tally.leave_out("a file that holds no chats or memories")
        else:
            tally.fault(str(error))


def _read(place: Place, chunks: Iterator[str], tally: Tally) -> Iterator[Conversation]:
    if not place.chosen and _NOT_THE_PERSONS.search(str(place.path)):
        raise UnknownFormatError("an attachment")
    start = _take(chunks, _HEAD_CHARACTERS)
    head, chunks = start.lstrip("\ufeff \t\n")[:_HEAD_CHARACTERS], chain([start], chunks)
    if not head.strip() and len(start) < _HEAD_CHARACTERS:
        raise UnknownFormatError("an empty file")
    if head.startswith(_DOCUMENT_MARKS):
        raise UnknownFormatError("a document or picture, not a chat export or plain text")
    if _OPENS_MARKUP.match(head):
        yield from _read_page(chunks, tally)
    elif _is_json(head, place):
        yield from JsonFile(tally, chosen=place.chosen).read(chunks)
    elif _is_binary(head):
        raise UnknownFormatError("a binary file, not a chat export or plain text")
    elif place.path.suffix in (".csv", ".tsv") or _TABLE_HEADER.match(head):
        raise UnknownFormatError("a table, which is not a supported format (use JSON Lines)")
    elif place.chosen or (place.path.suffix in _TEXT_SUFFIXES and _may_be_notes(place)):
        yield from _read_text(place, _take(chunks, limits.TEXT_FILE_CHARACTERS + 1), tally)
    else:
        raise UnknownFormatError("text that is not a note")


def _read_page(chunks: Iterator[str], tally: Tally) -> Iterator[Conversation]:
    found = False
    for conversation in read_gemini_page(chunks, tally):
        found = True
        yield conversation
    if not found:
        raise UnknownFormatError(
            "a web page without Gemini prompts (from ChatGPT, import conversations.json)"
        )


def _read_text(place: Place, text: str, tally: Tally) -> Iterator[Conversation]:
    if len(text) > limits.TEXT_FILE_CHARACTERS:
        size = limits.TEXT_FILE_CHARACTERS // limits.MB
        raise UnreadableError(f"plain text over {size} MB (split it into smaller files)")
    document = split_front_matter(text)
    if place.in_memories_folder or claims_to_be_memory_file(document):
        yield from read_memory_file(document, tally)
    elif is_mem0_markdown(document, place.path.name):
        yield from read_mem0_markdown(text, tally)
    elif document.fault:
        raise UnreadableError(document.fault)
    else:
        yield from read_plain_text(document, tally)


def _is_json(head: str, place: Place) -> bool:
    if _OPENS_JSON.match(head) or (place.path.suffix in _JSON_SUFFIXES and not _is_binary(head)):
        return True
    # JSON whose beginning is lost or covered must not pass for the person's notes.
    may_be_export = place.chosen or place.path.suffix in (*_JSON_SUFFIXES, *_TEXT_SUFFIXES)
    is_note = head.startswith("---") or place.in_memories_folder
    return may_be_export and not is_note and bool(_CHAT_KEY.search(_FENCED_CODE.sub("", head)))


def _is_binary(head: str) -> bool:
    return len(_CONTROL.findall(head.rstrip("\0\x1a") or head)) > len(head) // 40 + 1 or (
        head.count("\ufffd") > len(head) // 4 and _CONTROL.search(head) is not None
    )


def _may_be_notes(place: Place) -> bool:
    return not _NOT_NOTES.search(str(place.path))


def _take(chunks: Iterator[str], at_least: int) -> str:
    pieces, length = [], 0
    for chunk in chunks:
        pieces.append(chunk)
        if (length := length + len(chunk)) >= at_least:
            break
    return "".join(pieces)
