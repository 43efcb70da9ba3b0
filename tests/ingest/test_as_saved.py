import codecs
from datetime import UTC, datetime

import pytest

from reticent.errors import InputError
from reticent.ingest.dates import AMBIGUOUS, UNKNOWN_ZONE, UNREADABLE
from tests.ingest.reading import SAMPLES, chat, paste, read, sample, write

SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "gb18030": lambda text: text.encode("gb18030"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines around": lambda text: f"\n \n{text}\n\n".encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir()))
def test_a_sample_saved_another_way_reads_the_same(tmp_path, name, way):
    result = read(write(tmp_path / name, SAVED_AS[way](sample(name))))

    assert result.conversations == read(SAMPLES / name).conversations
    assert result.report.problems == []


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("我喜欢喝乌龙茶。", "gb18030"),
        ("茶", "gb18030"),
        ("我喜欢 🍵", "gb18030"),
        ("Zoë’s café – informação", "cp1252"),
        ("I’m vegan", "cp1252"),
        ("My rent is £900", "cp1252"),
        ("Zoë’s café, 乌龙茶 🍵", "utf-8"),
    ],
)
def test_an_encoding_that_shows_only_late_in_a_file_is_still_found(tmp_path, text, encoding):
    lines = chat("a" * 300_000) + chat(text)

    assert read(write(tmp_path / "chats.jsonl", lines.encode(encoding))).texts[1] == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Я люблю зелёный чай", "cp1251"),
        ("わたしはお茶が好きです", "cp932"),
        ("나는 녹차를 정말 좋아하고 매일 아침 마십니다", "cp949"),
        ("我喜歡喝烏龍茶。", "big5"),
    ],
)
def test_an_unsupported_encoding_is_named_and_not_misread(tmp_path, text, encoding):
    with pytest.raises(InputError, match="unknown encoding"):
        read(write(tmp_path / "chats.jsonl", chat(text).encode(encoding)))


def test_a_stray_byte_does_not_spoil_the_chinese_after_it(tmp_path):
    lines = (
        chat("caf#").encode().replace(b"#", b"\xff")
        + (chat("a" * 20_000) + chat("乌龙茶")).encode()
    )

    assert read(write(tmp_path / "chats.jsonl", lines)).texts[2] == "乌龙茶"


@pytest.mark.parametrize(
    "text", ['Zoë’s page has <meta charset="gb2312">', "# coding: cp1252 是什么", "GIF89a 是动图"]
)
def test_what_a_message_says_about_encodings_does_not_change_how_it_is_read(tmp_path, text):
    assert read(write(tmp_path / "chats.jsonl", chat(text))).texts == [text]


def test_a_log_that_broke_off_within_a_character_keeps_its_other_lines(tmp_path):
    said = ["我喜欢喝乌龙茶。", "周末常去爬山。"]
    lines = chat(said[0]).encode() + chat("喝茶").encode()[:-6] + b"\n" + chat(said[1]).encode()

    assert read(write(tmp_path / "chats.jsonl", lines)).texts == said


def test_an_old_encoding_after_the_first_half_megabyte_is_reported(tmp_path):
    lines = chat("a" * 600_000) + chat("我喜欢喝乌龙茶。")

    report = read(write(tmp_path / "chats.jsonl", lines.encode("gb18030"))).report

    assert report.problems == [
        "chats.jsonl, line 2: text in an unknown encoding (save the file as UTF-8)"
    ]


@pytest.mark.parametrize(
    "typed",
    [
        '[{"role": "user", "content": "one",}, {"role": "user", "content": "two, ]"},]',
        f"# exported by hand\n{chat('one')}// the second\n{chat('two, ]')}",
        f"```json\n{chat('one')}{chat('two, ]')}```\n",
    ],
    ids=["trailing commas", "comments", "code fence"],
)
def test_json_that_was_typed_by_hand_is_read_without_a_fault(typed):
    result = paste(typed)

    assert (result.texts, result.report.problems) == (["one", "two, ]"], [])


def test_text_is_valid_unicode_with_plain_line_ends():
    result = paste(r'[{"role": "user", "content": "cafe\u0301\r\nau\u0000 lait \ud83d"}]')

    assert result.texts == ["café\nau lait \ufffd"]
    assert result.report.warnings == {"a message with unreadable characters": 1}


@pytest.mark.parametrize(
    "spelling",
    [
        "2025-01-31T14:30:00Z",
        "2025-01-31 14:30",
        "2025-01-31T20:00:00+05:30",
        "2025-01-31T15:30:00+0100",
        1738333800,
        1738333800000,
        "1738333800.0",
        "2025/01/31 14:30",
        "31/01/2025 14:30",
        "1/31/2025 2:30 PM",
        "31.01.2025 14:30",
        "Fri, 31 Jan 2025 14:30:00 GMT",
        "Jan 31, 2025, 6:30:00\u202fAM PST",
        "Jan 31, 2025, 10:30:00 PM GMT+08:00",
        "2025年1月31日 下午2:30",
    ],
)
def test_any_clear_spelling_of_a_date_gives_the_same_moment(spelling):
    result = paste(chat("I like tea.", timestamp=spelling))

    assert result.messages[0].said_at == datetime(2025, 1, 31, 14, 30, tzinfo=UTC)
    assert result.report.warnings == {}


@pytest.mark.parametrize(
    ("spelling", "said_at", "warning"),
    [
        ("01/02/2025", None, AMBIGUOUS),
        ("last Tuesday", None, UNREADABLE),
        ("March 2025", None, UNREADABLE),
        ("2025-02-30", None, UNREADABLE),
        (45688, None, UNREADABLE),
        (float("inf"), None, UNREADABLE),
        ({"when": 1}, None, UNREADABLE),
        ("31 Jan 2025 14:30 CST", datetime(2025, 1, 31, 14, 30, tzinfo=UTC), UNKNOWN_ZONE),
    ],
)
def test_a_doubtful_date_keeps_the_message_with_a_warning(spelling, said_at, warning):
    result = paste(chat("I like tea.", timestamp=spelling))

    assert [(m.text, m.said_at) for m in result.messages] == [("I like tea.", said_at)]
    assert result.report.warnings == {warning: 1}
    assert result.report.problems == [f"pasted text, line 1: {warning}"]
