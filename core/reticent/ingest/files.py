"""Finds the files in folders and archives, and opens each as a stream. Nothing touches the disk."""

import gzip
import io
import os
import tarfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import IO, cast

import zstandard

from reticent.errors import InputError
from reticent.ingest import limits
from reticent.ingest.streams import (
    DAMAGE,
    TOO_COMPRESSED,
    MeteredFile,
    Readable,
    Stream,
    is_too_compressed,
)
from reticent.ingest.tally import Tally
from reticent.values.read_report import ReadReport

STANDARD_INPUT = Path("-")

_CLUTTER = frozenset({".git", ".venv", "node_modules", "__MACOSX", "__pycache__", ".DS_Store"})
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_GZIP = b"\x1f\x8b"
_ZSTANDARD = b"\x28\xb5\x2f\xfd"
_TAR_MARK = slice(257, 262)
_BROKEN_ARCHIVE = (*DAMAGE, ValueError, NotImplementedError, OverflowError)


@dataclass(frozen=True, slots=True)
class Place:
    """Where a file is. `chosen` says that the person named this very file, not what holds it."""

    name: str
    chosen: bool
    in_memories_folder: bool = False

    @property
    def path(self) -> PurePosixPath:
        """The name as it would be once decompressed."""
        return PurePosixPath(self.name.lower().removesuffix(".gz").removesuffix(".zst"))

    def member(self, name: str) -> "Place":
        inner = name.replace("\\", "/")
        return Place(f"{self.name}/{inner}", False, is_in_memories_folder(inner))


@dataclass(frozen=True, slots=True)
class DiskFile:
    path: Path
    place: Place
    size: int = 0
    modified: float = 0.0


def is_in_memories_folder(path: str) -> bool:
    return "/.agents/memories/" in f"/{path.lower()}"


def find_files(path: Path, report: ReadReport) -> list[DiskFile]:
    """The file itself, or every ordinary file under a folder."""
    if path == STANDARD_INPUT:
        return [DiskFile(path, Place("standard input", chosen=True))]
    try:
        if not path.is_dir():
            return [_describe(path, Place(path.name, chosen=True))]
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError(f"{path} does not exist.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be opened: {error.strerror}.") from None

    def refused(error: OSError) -> None:
        Tally(report, Path(error.filename).name).fault(cannot_open(error))

    found, top = [], Place(path.resolve().name, chosen=False)
    for folder, folders, names in os.walk(path, onerror=refused):
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        for file in (Path(folder, name) for name in sorted(names) if not _is_clutter(name)):
            try:
                if file.is_file():
                    found.append(_describe(file, top.member(file.relative_to(path).as_posix())))
            except OSError as error:
                refused(error)
    return found


def cannot_open(error: OSError) -> str:
    return f"a file that cannot be opened ({error.strerror})"


def _describe(path: Path, place: Place) -> DiskFile:
    status = path.stat()
    in_memories = is_in_memories_folder(path.absolute().as_posix())
    place = replace(place, in_memories_folder=in_memories)
    return DiskFile(path, place, status.st_size, status.st_mtime)


def _is_clutter(name: str) -> bool:
    return any(part in _CLUTTER or part.startswith("._") for part in name.split("/"))


class Unpacker:
    """Opens the archives within one file on disk, to any allowed depth."""

    def __init__(self, file: MeteredFile, report: ReadReport) -> None:
        self._file = file
        self._report = report

    def streams(self, place: Place) -> Iterator[tuple[Place, Stream]]:
        """Each stream is valid until the next is asked for."""
        return self._open(self._file, place, 0, seekable=self._file.seekable())

    def _open(
        self, source: Readable, place: Place, depth: int, *, seekable: bool = False
    ) -> Iterator[tuple[Place, Stream]]:
        tally = Tally(self._report, place.name)
        stream = Stream(source, self._file, tally)
        head = stream.peek(_TAR_MARK.stop)
        is_tar = head[_TAR_MARK] == b"ustar" and b"\0" in head
        if not is_tar and not head.startswith((*_ZIP, _GZIP, _ZSTANDARD)):
            yield place, stream
            return
        if depth == limits.ARCHIVE_DEPTH:
            tally.fault(f"archives nested more than {limits.ARCHIVE_DEPTH} deep")
            return
        file = cast(IO[bytes], stream)
        try:
            if head.startswith(_GZIP):
                yield from self._open(gzip.GzipFile(fileobj=file, mode="rb"), place, depth + 1)
            elif head.startswith(_ZSTANDARD):
                frames = zstandard.ZstdDecompressor().stream_reader(file, read_across_frames=True)
                yield from self._open(frames, place, depth + 1)
            elif not head.startswith(_ZIP):
                yield from self._open_tar(file, place, depth + 1)
            elif seekable:
                yield from self._open_zip(cast(IO[bytes], source), place, depth + 1)
            elif len(whole := stream.read(limits.PIPED_ZIP_BYTES + 1)) <= limits.PIPED_ZIP_BYTES:
                # A zip's index is at its end, so one that arrives as a stream is held in memory.
                yield from self._open_zip(io.BytesIO(whole), place, depth + 1)
            else:
                size = limits.PIPED_ZIP_BYTES // limits.MB
                tally.fault(f"a piped or recompressed zip over {size} MB (name the zip itself)")
        except _BROKEN_ARCHIVE:
            tally.fault("an archive that is damaged or cut short (download it again)")

    def _open_zip(
        self, file: IO[bytes], place: Place, depth: int
    ) -> Iterator[tuple[Place, Stream]]:
        with zipfile.ZipFile(file) as archive:
            self._file.count_entries(len(archive.infolist()))
            # In stored order, since stepping back in a nested zip unpacks it from the start.
            for entry in sorted(archive.infolist(), key=lambda entry: entry.header_offset):
                if entry.filename.endswith("/") or _is_clutter(entry.filename):
                    continue
                inner = place.member(entry.filename)
                if refusal := _refusal(entry):
                    Tally(self._report, inner.name).fault(refusal)
                    continue
                try:
                    member = archive.open(entry)
                except _BROKEN_ARCHIVE:
                    Tally(self._report, inner.name).fault("a damaged file in an archive")
                    continue
                with member:
                    yield from self._open(member, inner, depth, seekable=True)

    def _open_tar(
        self, file: IO[bytes], place: Place, depth: int
    ) -> Iterator[tuple[Place, Stream]]:
        with tarfile.open(fileobj=file, mode="r|") as archive:
            for entry in archive:
                self._file.count_entries(1)
                wanted = entry.isfile() and not _is_clutter(entry.name)
                if wanted and (member := archive.extractfile(entry)):
                    yield from self._open(member, place.member(entry.name), depth)


def _refusal(entry: zipfile.ZipInfo) -> str | None:
    if entry.flag_bits & 1:
        return "a file in a zip with a password (unpack it first)"
    # The other methods cannot be made to unpack a little at a time.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "a file in a zip with an unusual compression method (unpack it first)"
    return TOO_COMPRESSED if is_too_compressed(entry.compress_size, entry.file_size) else None
