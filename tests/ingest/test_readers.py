import json
from datetime import UTC, datetime

import pytest

from reticent.errors import InputError
from tests.ingest.reading import SAMPLES, chat, paste, read, sample, turn, write

GEMINI = ["I like lakes & rivers.", "I swim on Sundays.", "I knit in winter."]


@pytest.mark.parametrize(
    ("name", "origin", "texts"),
    [
        (
            "claude.json",
            "Claude",
            ["I play the cello.", "I grow tomatoes.", "My balcony faces south."],
        ),
        (
            "claude_memories.json",
            "Claude",
            [
                "The user restores furniture.",
                "The user enjoys birdwatching.",
                "The user prefers oak.",
            ],
        ),
        ("gemini.json", "Gemini", GEMINI),
        ("gemini.html", "Gemini", GEMINI),
        ("claude_code.jsonl", "Claude Code", ["I prefer tabs.", "I always write tests first."]),
        ("codex.jsonl", "Codex", ["I use Rust at home.", "I like small commits."]),
        ("benchmark.jsonl", "Benchmark", ["I bake rye bread.", "I collect stamps."]),
        ("mem0.json", "Mem0", ["Reads crime novels", "Prefers window seats"]),
        ("openmemory.json", "Mem0", ["Likes green curry"]),
        ("mem0-export.md", "Mem0", ["Prefers dark themes", "Uses a split keyboard"]),
    ],
)
def test_a_sample_under_any_name_gives_only_what_the_person_said(tmp_path, name, origin, texts):
    result = read(write(tmp_path / "download", sample(name)))

    assert result.texts == texts
    assert set(result.report.formats) == {origin}
    assert result.report.problems == []


def test_a_chatgpt_export_gives_the_current_branch_instructions_and_saved_memories():
    result = read(SAMPLES / "chatgpt.json")

    assert [
        (m.text, m.private, m.is_memory, c.inferred)
        for c in result.conversations
        for m in c.messages
    ] == [
        ("I plan to resign.", True, False, False),
        ("I teach pottery.", False, True, False),
        ("Keep answers short.", False, True, False),
        ("I cycle to work.", False, False, False),
        ("I am vegetarian.", False, False, False),
        ("我喜欢喝乌龙茶，不加糖。", False, False, False),
        ("Is vegetarian.", False, True, True),
    ]
    assert result.messages[4].said_at == datetime(2025, 1, 15, 10, 0, 2, tzinfo=UTC)
    assert result.report.skipped["a message on a branch that was edited away"] == 1


@pytest.mark.parametrize("mark", ["is_do_not_remember", "is_temporary_chat"])
def test_a_chat_that_is_not_to_be_remembered_makes_its_saved_memory_private_too(mark):
    export = json.loads(sample("chatgpt.json"))[0] | {mark: True}

    result = paste(json.dumps(export))

    assert [m.private for m in result.messages] == [True, True, True]


def test_a_memory_saved_from_a_tagged_message_is_private():
    export = sample("chatgpt.json").replace(
        "I am vegetarian.", "<private>I am vegetarian.</private>"
    )

    assert {m.text: m.private for m in paste(export).messages}["Is vegetarian."] is True


def test_chatgpt_parents_that_loop_still_give_their_messages():
    export = json.loads(sample("chatgpt.json"))[0]
    export["mapping"]["u1"]["parent"] = "a2"

    assert "I am vegetarian." in paste(json.dumps(export)).texts


def test_a_conversation_without_its_mapping_is_counted_while_the_rest_goes_in():
    export = json.loads(sample("chatgpt.json"))
    del export[0]["mapping"]

    result = paste(json.dumps({"conversations": export}))

    assert "I cycle to work." in result.texts
    assert result.report.skipped["a conversation that was exported without its messages"] == 1


def test_a_claude_project_gives_its_instructions_although_it_is_not_shared():
    project = {"uuid": "p", "is_private": True, "prompt_template": "Answer in Welsh.", "docs": []}

    (message,) = paste(json.dumps([project])).messages

    assert (message.text, message.is_memory, message.private) == ("Answer in Welsh.", True, False)


def test_gemini_as_a_page_and_as_json_agree_on_times_and_chats():
    assert (
        read(SAMPLES / "gemini.html").conversations == read(SAMPLES / "gemini.json").conversations
    )


def test_a_translated_gemini_prompt_loses_its_prefix_and_other_products_are_left_out():
    events = [
        {
            "header": "Gemini-Apps",
            "title": "Eingabe: Ich mag Tee.",
            "safeHtmlItem": [{"html": "Gut"}],
        },
        {"header": "Gemini-Apps", "title": "Feedback gegeben"},
        {"header": "Search", "title": "Asked about the weather"},
    ]

    assert paste(json.dumps(events)).texts == ["Ich mag Tee."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"data_files": [{"export_url": "https://example.org/1"}]}', "list of download links"),
        ('{"type": "thread.started", "thread_id": "t"}', "codex exec"),
        (sample("codex.jsonl").replace('"cli"', '{"subagent": "review"}'), "no message that you"),
        ('{"messages": [{"role": "assistant", "content": "Hi"}]}', "no message that you"),
        ('{"name": "left-pad", "version": "1"}', "no chats or memories in a known format"),
        ("<!doctype html><p>I like tea</p>", "web page without Gemini prompts"),
        ("role,content\nassistant,You are a nurse", "a table"),
        (" \n", "an empty file"),
    ],
)
def test_input_without_a_message_fails_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        paste(text)


def test_one_page_of_a_mem0_listing_is_read_with_a_warning():
    result = paste(sample("mem0.json").replace('"next": null', '"next": "page=2"'))

    assert all(c.inferred and c.messages[0].is_memory for c in result.conversations)
    assert result.report.warnings == {
        "one page of a longer listing (export the other pages too)": 1
    }


TURNS = [turn("I like tea."), {"role": "assistant", "content": "Noted."}, turn("I like rain.")]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(TURNS),
        json.dumps({"messages": TURNS}, indent=2),
        json.dumps([{"messages": TURNS}]),
        json.dumps({"conversations": TURNS}),
        "\n".join(map(json.dumps, TURNS)),
        f"```json\n{json.dumps(TURNS)}\n```",
        f"// saved on Monday\n{json.dumps(TURNS)}",
        json.dumps({"messages": TURNS}).replace("}]}", ",},\n],}"),
        json.dumps({"Messages": TURNS}).replace("role", "Role").replace("user", " HUMAN "),
    ],
)
def test_any_layout_of_messages_gives_one_conversation(text):
    result = paste(text)

    assert result.texts == ["I like tea.", "I like rain."]
    assert (result.report.conversations, result.report.skipped) == (1, {})


MARKS = [
    {"private": True},
    {"isPrivate": "yes"},
    {"do_not_store": 1},
    {"Do-Not-Store": "TRUE"},
    {"ephemeralOnly": True},
    {"store": False},
    {"visibility": "private"},
    {"metadata": {"do_not_store": True}},
    {"metadata": {"privacy": {"ephemeral_only": True}}},
    {"metadata": {"tags": ["work", "Ephemeral only"]}},
]


@pytest.mark.parametrize("mark", MARKS)
def test_a_mark_on_a_message_a_part_or_a_conversation_makes_it_private(mark):
    lines = [
        chat("one", **mark),
        chat([{"type": "text", "text": "two", **mark}]),
        json.dumps({"messages": [turn("three")], **mark}),
        json.dumps({"conversations": [{"messages": [turn("four")]}], **mark}),
        chat("five"),
    ]

    assert [m.private for m in paste("\n".join(lines)).messages] == [True] * 4 + [False]


@pytest.mark.parametrize(
    "fields",
    [
        {"private": False},
        {"private": "False"},
        {"do_not_store": None},
        {"cache_control": {"type": "ephemeral"}},
        {"metadata": {"topic": "private"}},
    ],
)
def test_a_mark_that_is_off_or_means_something_else_leaves_a_message_open(fields):
    assert paste(chat("private", **fields)).messages[0].private is False
