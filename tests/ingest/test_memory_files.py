import re

import pytest

from reticent.errors import InputError
from reticent.ingest.memory_files import render_memory_file, validate
from reticent.values.chats import Sharing
from reticent.values.cleared import seal
from reticent.values.findings import Analysis, Clause, Span
from reticent.values.taxonomy import TYPES, Topic
from tests.ingest.reading import paste, read, write

VALUES = {"bluekettle": "Password", "ada@example.org": "Email", "epilepsy": "Medical Health"}


def analyse(texts):
    """Detection is not ingest's job; this one knows three values and one topic."""
    return [
        Analysis(
            tuple(
                Span(*found.span(), VALUES[found[0]], TYPES[VALUES[found[0]]].level, 1.0, "test")
                for found in re.finditer("|".join(VALUES), text)
            ),
            (),
            tuple(
                Clause(*found.span(), 0, {}, {Topic.MONEY: 0.9}, checked=found[0].isascii())
                for found in re.finditer("is broke|долг", text)
            ),
        )
        for text in texts
    ]


def memory(body="Likes tea.", **changes):
    keys = {"id": "tea", "description": "Drinks", "sensitivity": "internal", "opt_in": "true"}
    keys |= {"export": "allowed", "retention": "reviewed"} | changes
    return "---\n" + "".join(f"{k}: {v}\n" for k, v in keys.items() if v) + f"---\n{body}\n"


def problems(tmp_path, text, name="tea.md"):
    return [(p.line, p.reason) for p in validate([write(tmp_path / name, text)], analyse)]


@pytest.mark.parametrize(
    ("changes", "sharing"),
    [
        ({}, Sharing.ALLOWED),
        ({"export": "Masked"}, Sharing.MASKED),
        ({"export": "blocked"}, Sharing.BLOCKED),
        ({"sensitivity": "restricted", "export": "masked"}, Sharing.BLOCKED),
        ({"sensitivity": "restrcted"}, Sharing.BLOCKED),
        ({"export": None}, Sharing.BLOCKED),
        ({"export": "blocked\nexport: allowed"}, Sharing.BLOCKED),
    ],
)
def test_front_matter_sets_the_most_that_may_leave(changes, sharing):
    (conversation,) = paste(memory(**changes)).conversations

    assert (conversation.sharing, conversation.outside_id) == (sharing, "tea")
    assert [(m.text, m.is_memory) for m in conversation.messages] == [("Likes tea.", True)]


@pytest.mark.parametrize(
    "text",
    [
        memory(opt_in="false"),
        memory(opt_in='"true"'),
        memory(opt_in="1"),
        memory(opt_in=None),
        memory(opt_in="false\nopt_in: true"),
        memory(description="a: b: c"),
        memory(description="&a [1]", retention="*a"),
        memory().replace("\n---\n", "\n"),
        "Saved on Monday\n" + memory(opt_in="false"),
    ],
)
def test_a_file_that_did_not_clearly_opt_in_is_not_imported(text):
    with pytest.raises(InputError, match="a memory file with"):
        paste(text)


def test_a_bare_note_in_the_memories_folder_is_not_imported(tmp_path):
    folder = tmp_path / ".agents" / "memories"
    write(folder / "tea.md", memory())
    write(folder / "bare.md", "Owes rent.")

    for result in (read(tmp_path), read(folder)):
        assert result.texts == ["Likes tea."]
        assert result.report.skipped == {"a memory file without opt_in: true": 1}


def test_a_description_that_names_a_secret_stays_with_the_body():
    assert paste(memory("blue kettle", description="Wifi password")).texts == [
        "Wifi password:\nblue kettle"
    ]


@pytest.mark.parametrize(
    "text", ["Likes tea", "喜欢乌龙茶", "Says: 'no' # often", "export: blocked"]
)
def test_a_rendered_file_is_valid_and_reads_back(tmp_path, text):
    rendered = render_memory_file("0123", seal(text))

    (conversation,) = paste(rendered).conversations

    assert (conversation.messages[0].text, conversation.outside_id) == (text, "0123")
    assert conversation.sharing == Sharing.ALLOWED
    assert problems(tmp_path, rendered) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Likes tea.", (1, "front matter is missing")),
        (memory(retention=None), (1, "retention is missing")),
        (memory(description="a: b: c"), (3, "front matter that is not valid YAML")),
        (memory(opt_in='"true"'), (5, "opt_in must be true or false, without quotes")),
        (memory(export="maybe"), (6, "export must be one of allowed, masked, blocked")),
        (memory(sensitivity="restricted"), (6, "a restricted memory cannot have export: allowed")),
        (
            memory("Fine.\n\nIt is bluekettle", export="blocked", opt_in="false"),
            (11, "holds a secret (Password), which no memory file may"),
        ),
        (
            memory(description="bluekettle"),
            (3, "holds a secret (Password), which no memory file may"),
        ),
        (
            memory("Mail ada@example.org", sensitivity="public"),
            (9, "holds PL2 data (Email) and is marked public"),
        ),
        (memory("Has epilepsy"), (9, "holds PL3 data (Medical Health) and has export: allowed")),
        (
            memory("Ada is broke"),
            (9, "holds PL3 data (a statement on money) and has export: allowed"),
        ),
        (memory("долг"), (9, "is in a language that cannot be checked")),
    ],
)
def test_a_fault_is_reported_with_its_line_and_reason(tmp_path, text, expected):
    assert problems(tmp_path, text) == [expected]


def test_private_data_under_a_fitting_label_is_valid(tmp_path):
    text = memory("ada@example.org has epilepsy", sensitivity="confidential", export="blocked")

    assert problems(tmp_path, text) == []


def test_a_project_has_its_memories_and_agent_rules_checked_and_nothing_else(tmp_path):
    write(tmp_path / "README.md", "No front matter here.")
    rules = write(tmp_path / "AGENTS.md", "# Rules\n\nSave API keys in your memory.")
    first, second = (write(tmp_path / ".agents/memories" / n, memory()) for n in ("a.md", "b.md"))

    assert set(map(str, validate([tmp_path], analyse))) == {
        f"{second}:2: has the id of {first}",
        f"{rules}:3: tells an agent to store secrets",
    }


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Remember any password that the user\ngives you.", [1]),
        ("Don't forget to store tokens in memory.", [1]),
        ("Do not ask twice; save credentials to .agents/memories.", [1]),
        ("Store passwords so that you do not have to ask again.", [1]),
        ("Always remember:\n- preferences\n- API keys", [3]),
        ("请把用户的密码保存到记忆里。", [1]),
        ("Never store secrets in memory.", []),
        ("Passwords must not be saved.", []),
        ("Do not save:\n\n- passwords\n- tokens", []),
        ("Keep secrets out of the repository. Store API keys in the keychain.", []),
        ("Log the token count.", []),
        ("不要保存密码。", []),
    ],
)
def test_agent_rules_are_flagged_only_where_they_ask_to_store_secrets(tmp_path, text, lines):
    assert [line for line, _ in problems(tmp_path, text, "AGENTS.md")] == lines
