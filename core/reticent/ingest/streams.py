"""Byte streams, counted so that progress shows and archive bombs stop early, and their text."""

import codecs
import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Protocol

import chardet
import zstandard

from reticent.errors import InputError
from reticent.ingest import limits
from reticent.ingest.tally import Tally

DAMAGE = (OSError, EOFError, zlib.error, zipfile.BadZipFile, tarfile.TarError, zstandard.ZstdError)
TOO_COMPRESSED = f"an archive that unpacks to more than {limits.COMPRESSION_RATIO} times its size"

_PIECE_BYTES = 1 << 19
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "cp1252"),
)
# Named to chardet only so that they do not pass for one of the above.
_LOOKALIKES = ("ascii", "cp1251", "cp932", "cp949", "big5hkscs")
# In a chat export these would drown the few words that show the encoding.
_ASCII_LINES_AND_STRINGS = re.compile(rb'(?<![^"\n])[\t\r !#-~]*+["\n]')


class BombError(InputError):
    """Ends the reading of the outermost file, however deep inside it the limit was passed."""


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def decode(source: Readable, *, keep_line_ends: bool = False) -> Iterator[str]:
    """Text in pieces. What cannot be read becomes U+FFFD, for the reader to count and locate."""
    piece = source.read(_PIECE_BYTES)
    found = chardet.detect(
        _ASCII_LINES_AND_STRINGS.sub(b"", piece),
        include_encodings=_ENCODINGS + _LOOKALIKES,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    characters = codecs.getincrementaldecoder(found if found in _ENCODINGS else "utf-8")("replace")
    lines = io.IncrementalNewlineDecoder(characters, translate=not keep_line_ends)
    while piece:
        yield lines.decode(piece)
        piece = source.read(_PIECE_BYTES)
    yield lines.decode(b"", final=True)


def is_too_compressed(packed: int, unpacked: int) -> bool:
    return unpacked > max(limits.RATIO_APPLIES_FROM_BYTES, packed * limits.COMPRESSION_RATIO)


class MeteredFile:
    """A file on disk, or standard input, with the totals for all that is unpacked from it."""

    def __init__(self, file: IO[bytes], on_progress: Callable[[int], None]) -> None:
        self._file = file
        self._on_progress = on_progress
        self._packed = self._unpacked = self._entries = 0
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1, /) -> bytes:
        data = self._file.read(size)
        self._packed += len(data)
        self._on_progress(self._packed)
        return data

    def count_unpacked(self, size: int) -> None:
        self._unpacked += size
        if is_too_compressed(self._packed, self._unpacked):
            raise BombError(TOO_COMPRESSED)

    def count_entries(self, count: int) -> None:
        self._entries += count
        if self._entries > limits.ARCHIVE_ENTRIES:
            raise BombError(f"an archive of more than {limits.ARCHIVE_ENTRIES:,} files")


class Stream:
    """Reads in full pieces and can look ahead. Damage ends it, and what came before is kept."""

    def __init__(self, source: Readable, meter: MeteredFile, tally: Tally) -> None:
        # `read` of a decompressor drops what it had unpacked when it meets damage.
        self._read_some: Callable[[int], bytes] = getattr(source, "read1", source.read)
        self._meter = meter
        self._tally = tally
        self._ahead = b""
        self._ended = False

    def peek(self, size: int) -> bytes:
        pieces, missing = [self._ahead], size - len(self._ahead)
        while missing > 0 and not self._ended:
            pieces.append(self._next_piece(missing))
            missing -= len(pieces[-1])
        self._ahead = b"".join(pieces)
        return self._ahead[:size]

    def read(self, size: int, /) -> bytes:
        data = self.peek(size)
        self._ahead = self._ahead[size:]
        return data

    def _next_piece(self, size: int) -> bytes:
        try:
            piece = self._read_some(size)
        except DAMAGE:
            self._tally.fault("the rest of a file that is damaged or cut short")
            piece = b""
        self._ended = not piece
        self._meter.count_unpacked(len(piece))
        return piece
