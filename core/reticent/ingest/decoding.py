"""Bytes to text, in pieces, whatever encoding and line ends the file was saved with."""

import codecs
import io
import re
from collections.abc import Callable, Iterator

Read = Callable[[int], bytes]

_CHUNK_BYTES = 1 << 18
_SAMPLE_BYTES = 1 << 14
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
_HIGH_RUN = re.compile(rb"[\x80-\xff]+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_GB_CHARACTER = re.compile(rb"[\x81-\xfe](?:[0-9][\x81-\xfe][0-9]|[\x40-\xfe])")
_WESTERN = "cp1252"


def decode(read: Read) -> Iterator[str]:
    """Text with `\\n` for every line end. Bytes that make no sense become U+FFFD."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for text in _decode(read):
        yield line_ends.decode(text)
    yield line_ends.decode("", final=True)


def _decode(read: Read) -> Iterator[str]:
    chunk = read(_CHUNK_BYTES)
    encoding = _wide_or_marked(chunk)
    # ASCII says nothing about the encoding, and one stray byte can pass for a Western letter, so
    # the question stays open through both.
    while chunk and encoding is None:
        if chunk.isascii() or not (first := _HIGH_BYTE.search(chunk)):
            yield chunk.decode("ascii")
            chunk = read(_CHUNK_BYTES)
            continue
        yield chunk[: first.start()].decode("ascii")
        chunk = chunk[first.start() :] + read(_SAMPLE_BYTES)
        if (guess := _guess(chunk[:_SAMPLE_BYTES])) == _WESTERN:
            end = len(chunk[:_SAMPLE_BYTES].rstrip(bytes(range(128, 256)))) or _SAMPLE_BYTES
            yield chunk[:end].decode(_WESTERN, "replace")
            chunk = chunk[end:] or read(_CHUNK_BYTES)
        else:
            encoding = guess
    decoder = codecs.getincrementaldecoder(encoding or "ascii")("replace")
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(_CHUNK_BYTES)
    yield decoder.decode(b"", final=True)


def _wide_or_marked(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[:2000:2].count(0), head[1:2000:2].count(0)
    if max(even, odd) > len(head[:2000]) / 10 and min(even, odd) * 10 <= max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _guess(sample: bytes) -> str:
    """UTF-8 unless another encoding fits well, so that an unknown one shows as unreadable."""
    as_utf8 = codecs.getincrementaldecoder("utf-8")("replace").decode(sample)
    lost = as_utf8.count("\ufffd")
    if len(_NOT_ASCII.findall(as_utf8)) > 2 * lost:
        return "utf-8"
    runs = [run.decode(_WESTERN, "replace") for run in _HIGH_RUN.findall(sample)]
    if all(len(run) == 1 or (len(run) == 2 and run.isalpha()) for run in runs):
        return "gb18030" if re.search(rb"[\x81-\x95]\d[\x81-\xfe]\d", sample) else _WESTERN
    if _is_chinese(sample):
        return "gb18030"
    return _WESTERN if max(map(len, runs)) <= 3 else "utf-8"


def _is_chinese(sample: bytes) -> bool:
    characters = _GB_CHARACTER.findall(sample)
    lost = codecs.getincrementaldecoder("gb18030")("replace").decode(sample).count("\ufffd")
    common = sum(len(c) == 4 or min(c) >= 0xA1 for c in characters)
    # Korean in its own encoding decodes without error too, but only to these rows.
    korean = len(characters) >= 12 and all(0xB0 <= c[0] <= 0xC8 for c in characters)
    return common >= 0.75 * (len(characters) + 10 * lost) and not korean
