from datetime import UTC, datetime

import pytest

from reticent.errors import InputError
from tests.ingest.reading import SAMPLES, paste, read


def test_notes_give_one_memory_for_each_item_or_paragraph():
    result = read(SAMPLES / "notes.md")

    assert result.texts == [
        "Likes long walks",
        "Doesn't eat olives",
        "Is learning Welsh.",
        "I spend most of my summer weekends repairing an old wooden boat down in the harbour.",
        "我喜欢看科幻小说，也喜欢下围棋。",
    ]
    assert all(message.is_memory for message in result.messages)
    assert result.messages[2].said_at == datetime(2025, 10, 14, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "texts"),
    [
        ("Likes tea\r\nHas a cat", ["Likes tea", "Has a cat"]),
        ('["Likes tea", "Has a cat"]', ["Likes tea", "Has a cat"]),
        ("[2025-01-02] Likes tea", ["Likes tea"]),
        ("---\n- Likes tea\n---\n- Has a cat", ["Likes tea", "Has a cat"]),
        ("---\ntitle: Me\n---\nLikes tea", ["Likes tea"]),
        ('I write `{"role": 1}` a lot.', ['I write `{"role": 1}` a lot.']),
    ],
)
def test_a_pasted_list_gives_its_memories(text, texts):
    assert paste(text).texts == texts


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (
            "Likes tea.\n<private>\n- Owes rent.\n\nIs ill.\n</private>\nRows.",
            ["Likes tea.", "Rows."],
        ),
        ("- Likes tea.\n- <do not store>Owes rent.\n- Is ill.", ["Likes tea."]),
        ("- Owes rent.\n- Is ill.</private>\n- Rows.", ["Rows."]),
    ],
)
def test_a_private_tag_covers_every_entry_that_it_spans(text, kept):
    messages = paste(text).messages

    assert [m.text for m in messages if not m.private] == kept
    assert [("Owes rent." in m.text, "Is ill." in m.text) for m in messages if m.private] == [
        (True, True)
    ]


def test_a_list_of_passwords_keeps_the_heading_that_says_so():
    result = paste("## Passwords\n\n- blue kettle\n- red door\n\n## Food\n- Likes tea")

    assert result.texts == ["Passwords:\nblue kettle\nred door", "Food: Likes tea"]


def test_a_private_heading_or_front_matter_makes_notes_private():
    sections = paste("# Private\n- Owes rent\n## More\n- Is ill\n# Food\n- Likes tea")
    whole = paste("---\ndo-not-store: true\n---\nOwes rent")

    assert [m.private for m in sections.messages] == [True, True, False]
    assert [m.private for m in whole.messages] == [True]


def test_front_matter_that_cannot_be_read_keeps_the_note_out():
    with pytest.raises(InputError, match="not valid YAML"):
        paste("---\nprivate: [true\n---\nOwes rent")


@pytest.mark.parametrize(
    ("person", "assistant"),
    [
        ("User: ", "Assistant: "),
        ("You said:\n", "ChatGPT said:\n"),
        ("**Human:** ", "**Claude:** "),
        ("## User\n", "## Assistant\n"),
        ("用户：", "助手："),
    ],
)
def test_a_copied_chat_gives_only_the_persons_turns(person, assistant):
    result = paste(f"{person}I like tea.\n{assistant}You are a nurse.\n\nSurely.\n{person}I row.")

    assert [(m.text, m.is_memory) for m in result.messages] == [
        ("I like tea.", False),
        ("I row.", False),
    ]


def test_a_private_tag_around_turns_of_a_copied_chat_makes_them_private():
    result = paste("<private>\nUser: I owe rent.\nAssistant: Oh.\n</private>\nUser: I row.")

    assert [m.private for m in result.messages] == [True, False]
