import gzip
import io
import json
import os
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
import zstandard

from reticent.errors import InputError
from reticent.ingest import limits
from reticent.ingest.sources import read_conversations
from reticent.values.read_report import ReadReport
from tests.ingest.reading import SAMPLES, chat, read, sample, turn, write, zipped

EXPORT = {
    "conversations-000.json": sample("chatgpt.json"),
    "conversations-001.json": chat("I like tea.", timestamp="2024-01-01"),
    "user.json": '{"id": "u", "email": "ada@example.org", "role": "user"}',
    "chat.html": "<html><script>var jsonData = []</script></html>",
    "file-9aB3kLm2Qx-letter.txt": "An uploaded letter.",
    "file_00000000a1b2.dat": chat("An uploaded chat."),
    "picture.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0",
    "__MACOSX/._conversations-000.json": b"\0\5\26\7",
}


def tarred(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in members.items():
            data = content if isinstance(content, bytes) else content.encode()
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


@pytest.mark.parametrize(
    "packed",
    [
        None,
        zipped(EXPORT),
        zipped({"User Online Activity/chats.zip": zipped(EXPORT)}),
        zipped({"a.zip": zipped({"b.zip": zipped(EXPORT)}, zipfile.ZIP_STORED)}),
        gzip.compress(zipped(EXPORT)),
        tarred(EXPORT),
    ],
    ids=["folder", "zip", "nested zip", "twice nested", "gzipped zip", "tgz"],
)
def test_an_export_packed_any_way_gives_its_chats_and_no_attachment(tmp_path, packed):
    export = tmp_path / "export"
    for name, content in {"": packed}.items() if packed else EXPORT.items():
        write(export / name, content)

    result = read(export)

    assert result.texts == [*read(SAMPLES / "chatgpt.json").texts, "I like tea."]
    assert result.report.skipped["a file that holds no chats or memories"] == 5
    assert (result.report.files, result.report.problems) == (7, [])


@pytest.mark.parametrize("compress", [gzip.compress, zstandard.compress])
def test_a_log_compressed_in_several_pieces_is_read_whole(tmp_path, compress):
    packed = compress(chat("one").encode()) + compress(chat("two").encode())

    assert read(write(tmp_path / "log", packed)).texts == ["one", "two"]


def test_an_openmemory_zip_gives_each_living_memory_once(tmp_path):
    rows = "\n".join(map(json.dumps, json.loads(sample("openmemory.json"))["memories"]))
    members = {
        "memories.json": sample("openmemory.json"),
        "memories.jsonl.gz": gzip.compress(rows.encode()),
    }

    assert read(write(tmp_path / "export.zip", zipped(members))).texts == ["Likes green curry"]


def test_a_folder_gives_its_notes_and_not_its_documentation(tmp_path):
    for name in ("README.md", "main.py", "Takeout/Gemini Apps/upload.txt", ".git/a.txt", "a.json"):
        write(tmp_path / name, '["Not mine."]' if name.endswith("json") else "Not mine.")
    write(tmp_path / "diary" / "notes.md", "Likes tea.")

    assert read(tmp_path).texts == ["Likes tea."]


@pytest.mark.parametrize("data", [chat("one").encode("utf-16"), zipped({"a.jsonl": chat("one")})])
def test_a_pipe_is_read_like_a_file(monkeypatch, data):
    reading_end, writing_end = os.pipe()
    os.write(writing_end, data)
    os.close(writing_end)
    with os.fdopen(reading_end) as pipe:
        monkeypatch.setattr(sys, "stdin", pipe)

        assert read(Path("-")).texts == ["one"]


def test_a_missing_path_fails_before_anything_is_read(tmp_path):
    report = ReadReport()

    with pytest.raises(InputError, match=r"gone\.zip does not exist"):
        read_conversations([SAMPLES, tmp_path / "gone.zip"], report)

    assert report.files == 0


def test_an_empty_folder_is_not_a_success(tmp_path):
    with pytest.raises(InputError, match="found no files"):
        read(tmp_path)


def test_conversations_from_several_files_come_newest_first_and_undated_last(tmp_path):
    one = (
        chat("undated")
        + chat("2021", timestamp="2021-01-01")
        + chat("2023", timestamp="2023-01-01")
    )
    first = write(tmp_path / "a.jsonl", one + chat("undated too"))
    second = write(tmp_path / "b.jsonl", chat("2022", timestamp="2022-01-01"))

    assert read(first, second, first).texts == ["2023", "2022", "2021", "undated", "undated too"]


def test_more_than_the_window_holds_is_handed_on_before_the_end_and_in_full(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SORTING_WINDOW_BYTES", 50_000)
    records = [{"messages": [turn(f"{n} " + "é" * 2000)]} for n in range(300)]
    envelope = {"version": 2, "conversations": records, "exported": {"by": "me"}}
    path, report = write(tmp_path / "big.json", json.dumps(envelope)), ReadReport()

    conversations = read_conversations([path], report)
    next(conversations)

    assert report.scanned_bytes < report.total_bytes / 2
    assert [int(c.messages[0].text.split()[0]) for c in conversations] == list(range(1, 300))
    assert report.skipped == {}


def test_progress_grows_with_each_conversation_and_ends_at_the_total():
    report = ReadReport()

    progress = [report.done_bytes for _ in read_conversations([SAMPLES], report)]

    assert progress == sorted(set(progress))
    assert progress[-1] == report.total_bytes == sum(p.stat().st_size for p in SAMPLES.iterdir())


def test_cancelling_while_reading_ahead_ends_without_an_error():
    report = ReadReport()

    assert list(read_conversations([SAMPLES], report, cancelled=lambda: report.files >= 2)) == []
    assert report.files == 2


@pytest.mark.parametrize(
    "pack", [gzip.compress, zstandard.compress, lambda d: zipped({"a.json": d})]
)
def test_an_archive_past_the_compression_ratio_is_refused_and_other_files_go_in(
    tmp_path, monkeypatch, pack
):
    monkeypatch.setattr(limits, "RATIO_APPLIES_FROM_BYTES", limits.MB)
    write(tmp_path / "bomb", pack(b"[" + b" " * 4 * limits.MB))
    write(tmp_path / "good.jsonl", chat("one"))

    result = read(tmp_path)

    assert result.texts == ["one"]
    assert result.report.skipped == {"an archive that unpacks to more than 500 times its size": 1}


def test_archives_nested_past_the_limit_are_refused(tmp_path):
    data = chat("one")
    for _ in range(limits.ARCHIVE_DEPTH):
        data = zipped({"inner": data})

    assert read(write(tmp_path / "deep.zip", data)).texts == ["one"]
    with pytest.raises(InputError, match="nested more than 5 deep"):
        read(write(tmp_path / "deeper.zip", zipped({"inner": data})))


@pytest.mark.parametrize(
    ("limit", "content", "cause"),
    [
        ("ARCHIVE_ENTRIES", zipped(EXPORT), "an archive of more than 3 files"),
        ("PIPED_ZIP_BYTES", gzip.compress(zipped(EXPORT)), "name the zip itself"),
        ("TEXT_FILE_CHARACTERS", "Likes tea.", "plain text over"),
    ],
    ids=range(3),
)
def test_a_file_past_a_limit_is_refused_by_name(tmp_path, monkeypatch, limit, content, cause):
    monkeypatch.setattr(limits, limit, 3)

    with pytest.raises(InputError, match=cause):
        read(write(tmp_path / "export", content))


def test_a_zip_with_a_password_says_so(tmp_path):
    data = bytearray(zipped({"a.jsonl": chat("one")}))
    data[data.index(b"PK\x01\x02") + 8] |= 1

    with pytest.raises(InputError, match="zip with a password"):
        read(write(tmp_path / "export.zip", bytes(data)))
