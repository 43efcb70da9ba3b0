import contextlib
import gzip
import json
import random

import pytest

from reticent.errors import InputError
from reticent.ingest import limits
from reticent.ingest.json_records import NOT_JSON
from reticent.values.read_report import MAX_PROBLEMS
from tests.ingest.reading import SAMPLES, chat, paste, read, sample, turn, write, zipped

NAMES = sorted(path.name for path in SAMPLES.iterdir())
JUNK = [
    b"",
    b'"',
    b"{",
    b"}",
    b"[",
    b"]",
    b",",
    b":",
    b"\\",
    b"\n",
    b"\0",
    b"\xff",
    b"\xe4\xb8",
    b"<",
]
ODD_VALUES = [None, True, 0, -1.5, 1e300, "", "user", "\ud800", [], [None], [[]], {}, {"text": {}}]


def damaged(data, rng):
    start = rng.randrange(len(data))
    end = start + rng.choice([0, 1, 1, 5, 40, len(data)])
    return data[:start] + rng.choice([*JUNK, rng.randbytes(6)]) + data[end:]


def assert_sound(result):
    assert result.messages
    for message in result.messages:
        assert message.text.encode() and "\0" not in message.text and "\r" not in message.text
        assert message.said_at is None or message.said_at.tzinfo


def test_broken_lines_are_counted_and_located_without_their_content():
    lines = [chat("one"), '{"messages": [{"role": "user", "content": "hush\n', '{"hush"}\n']
    lines += [chat("two"), '{"hush": 1}\n', '{"messages": [{"content": "hush"}]}\n', chat("three")]

    result = paste("".join(lines))

    assert result.texts == ["one", "two", "three"]
    assert result.report.skipped[NOT_JSON] == 2
    assert [problem.split(":")[0][-6:] for problem in result.report.problems] == [
        f"line {number}" for number in (2, 3, 5, 6)
    ]
    assert "hush" not in repr(result.report)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("chats", b'{"messages": [{"role": "user", "content": "hush"}', "not valid JSON"),
        ("chats.txt", b'es": [{"role": "user", "content": "hush"}]}', "not valid JSON"),
        ("chats.txt", b"[{'role': 'user', 'content': 'hush'}]", "not valid JSON"),
        ("chats.jsonl", b"hush, this is prose", "not valid JSON"),
        ("chats.json", b'{"a":' * 50_000, "nested too deeply"),
        ("notes.txt", random.Random(1).randbytes(2000), "binary"),
        ("notes.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "binary"),
        ("notes.txt", b"%PDF-1.4 hush", "document"),
        ("export.zip", zipped({"a.jsonl": chat("hush")})[:-30], "damaged or cut short"),
    ],
    ids=range(9),
)
def test_a_malformed_file_fails_with_its_cause_and_is_never_plain_text(
    tmp_path, name, content, cause
):
    with pytest.raises(InputError, match=cause) as raised:
        read(write(tmp_path / name, content))

    assert "hush" not in str(raised.value)
    assert raised.value.__context__ is None


def test_a_broken_private_conversation_does_not_give_up_its_messages():
    broken = json.dumps({"messages": [turn("hush"), turn("hush")], "private": True})[:-9]

    assert paste(f"{broken}\n{chat('one')}").texts == ["one"]


@pytest.mark.parametrize(
    "junk", ["[" * 50_000 + "]" * 50_000, '{"a":' * 50_000, "]" * 50_000], ids=range(3)
)
def test_a_line_of_endless_nesting_costs_only_that_line(junk):
    result = paste(f"{chat('one')}{junk}\n{chat('two')}")

    assert result.texts == ["one", "two"]
    assert result.report.skipped.total() == 1


def test_a_long_file_of_other_json_is_refused_before_its_end():
    with pytest.raises(InputError, match="no chats or memories"):
        paste("{}\n" * (limits.UNKNOWN_RECORDS + 1) + chat("one"))


def test_the_key_of_a_broken_record_is_not_taken_for_a_memory():
    assert paste(f'[{{"id": 1}} "messages": 2}},\n{chat("one")}]').texts == ["one"]


def test_a_list_that_is_cut_between_records_says_so():
    result = paste(f"[{chat('one')},")

    assert result.texts == ["one"]
    assert result.report.skipped == {"the rest of a JSON list that is cut short": 1}


def test_a_compressed_log_that_is_cut_short_keeps_its_beginning(tmp_path):
    packed = gzip.compress("".join(chat(f"fact {n}") for n in range(2000)).encode())

    result = read(write(tmp_path / "chats.jsonl.gz", packed[: len(packed) // 2]))

    assert result.texts[:500] == [f"fact {n}" for n in range(500)]
    assert result.report.skipped["the rest of a file that is damaged or cut short"] == 1


def test_many_faults_are_all_counted_and_few_are_listed():
    report = paste('{"a"\n' * 200 + chat("one")).report

    assert (report.skipped[NOT_JSON], len(report.problems)) == (200, MAX_PROBLEMS)


def test_an_oversized_record_or_message_is_skipped_while_the_rest_goes_in(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 2 * limits.MB)
    lines = chat("a" * 3 * limits.MB) + chat("b" * (limits.MB + 1)) + chat("one")

    result = read(write(tmp_path / "chats.jsonl", lines))

    assert result.texts == ["one"]
    assert result.report.skipped == {
        "a record of more than 2 MB": 1,
        "a message of more than 1,000,000 characters "
        "(split it into shorter ones, and import again)": 1,
    }


LAYOUTS = {
    "lines": (b"", b"\n", b"\n", None),
    "array": (b"[", b", ", b"]", None),
    "indented": (b"[\n", b",\n", b"\n]", 2),
    "envelope": (b'{"conversations": [', b",", b"]}", None),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", ["chatgpt.json", "claude.json", "messages.jsonl"])
def test_damage_to_one_record_never_loses_another(tmp_path, name, layout):
    opening, between, closing, indent = LAYOUTS[layout]
    text = sample(name)
    record = json.loads(text.split("\n")[0]) if name.endswith("l") else json.loads(text)[-1]
    said = paste(json.dumps(record)).texts[-1]
    records = [
        json.dumps(record, indent=indent).replace(said, f"fact {n}").encode() for n in range(5)
    ]
    for seed in range(60):
        rng = random.Random(seed)
        victim = rng.randrange(5)
        parts = [damaged(r, rng) if n == victim else r for n, r in enumerate(records)]

        result = read(write(tmp_path / "export.json", opening + between.join(parts) + closing))

        assert {f"fact {n}" for n in range(5) if n != victim} <= set(result.texts), seed


@pytest.mark.parametrize("indent", [None, 2])
def test_a_record_in_an_envelope_that_is_cut_anywhere_loses_no_other(indent):
    record = json.dumps(json.loads(sample("claude.json"))[-1], indent=indent)
    rest = ",\n".join(record.replace(paste(record).texts[-1], f"fact {n}") for n in range(2))
    for cut in range(1, len(record)):
        result = paste(f'{{"by": {{"id": 1}}, "conversations": [{record[:cut]},\n{rest}]}}')

        assert {"fact 0", "fact 1"} <= set(result.texts), cut


@pytest.mark.parametrize(
    ("before", "after"),
    [('"private": true, ', ""), ('"meta": {"tags": ["private"]}, ', ""), ("", ', "store": false')],
)
def test_a_broken_private_envelope_does_not_give_up_its_records(before, after):
    broken = f'{{{before}"conversations": [{{"messages": oops}},\n{chat("hush")}]{after}}}\n'

    assert paste(chat("one") + broken).texts == ["one"]


def test_a_broken_private_envelope_costs_only_its_own_line():
    broken = json.dumps({"private": True, "conversations": [turn("hush"), turn("hush")]})[:-9]

    assert paste(f"{broken}\n{json.dumps({'conversations': [turn('one')]})}\n").texts == ["one"]


def test_a_mark_after_more_records_than_can_be_held_is_reported(tmp_path):
    envelope = {"conversations": [{"messages": [turn("a " * 200_000)]}] * 4, "private": True}

    report = read(write(tmp_path / "long.json", json.dumps(envelope))).report

    assert "move it up" in report.problems[0]


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped({"a.json": data})])
@pytest.mark.parametrize("name", NAMES)
def test_damaged_bytes_give_sound_messages_or_a_plain_error(tmp_path, name, pack):
    data = pack((SAMPLES / name).read_bytes())
    for seed in range(30):
        with contextlib.suppress(InputError):
            assert_sound(read(write(tmp_path / name, damaged(data, random.Random(seed)))))


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("name", [name for name in NAMES if ".json" in name])
def test_any_field_of_the_wrong_type_gives_sound_messages_or_a_plain_error(name):
    text, rng = sample(name), random.Random(name)
    records = list(map(json.loads, text.splitlines())) if name.endswith("l") else [json.loads(text)]
    for holder, key in list(places(records)):
        original = holder[key]
        for holder[key] in rng.sample(ODD_VALUES, 4):
            with contextlib.suppress(InputError):
                assert_sound(paste("\n".join(map(json.dumps, records))))
        holder[key] = original
