import json
import os
import pty
import subprocess
import time
from pathlib import Path

import pytest
from typer.main import get_command

from reticent.cli.app import build_app
from reticent.ingest import limits
from tests.support import COMMAND, chat_line

CHAT = chat_line(
    "I love jazz.", "I bake sourdough every weekend.", "我有高血压。", day="2026-05-03"
)


def lines(outcome):
    assert outcome.status == 0, outcome.err
    return [json.loads(line) for line in outcome.out.splitlines()]


def test_the_main_job(cli):
    assert cli("init", "--name", "Noor Haddad").status == 0
    assert "proposed 2" in cli("import", "-", stdin=CHAT).out
    jazz, bread = lines(cli("list", "--jsonl", "--state", "pending"))
    wanted = {
        "id",
        "state",
        "text",
        "route",
        "privacy_level",
        "abstraction_level",
        "scope",
        "reason",
    }
    assert wanted <= jazz.keys()
    cli("approve", "--all")
    public = {item["text"]: item for item in lines(cli("export", "--jsonl"))}
    assert public["Loves jazz."].keys() == {"id", "text"}
    cli("revoke", bread["id"])
    assert cli("export").out == "What to know about the user:\n- Loves jazz.\n"
    assert json.loads(cli("history", jazz["id"], "--json").out)["item"]["state"] == "approved"
    assert "approved" in cli("history", jazz["id"]).out
    assert cli("forget", public["Loves jazz."]["id"]).status == 0
    assert lines(cli("export", "--jsonl")) == []
    (answer,) = lines(cli("recall", "--jsonl", stdin='{"query": "血压", "limit": 1}\n'))
    assert [result["text"] for result in answer["results"]] == ["有高血压。"]
    assert "2026-05-03  有高血压。" in cli("recall", "血压").out


def test_the_shown_policy_loads_as_windows_saves_it(cli, vault, tmp_path):
    path = tmp_path / "policy.yaml"
    shown = cli("policy", "show").out.replace("utility_floor: 0.98", "utility_floor: 0.5")
    path.write_text(shown, encoding="utf-16", newline="\r\n")
    assert "version 2" in cli("policy", "load", path).out
    assert vault.policy().utility_floor == 0.5


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["import", "missing.json"], "", "missing.json"),
        (["import", "-"], '{"messages": [{"role": "user", "content": "cut o', "standard input"),
        (["policy", "load", "-"], "public_memory: {policy: {pl4: local_only}}", "pl4"),
        (["policy", "load", "missing.yaml"], "", "missing.yaml"),
        (["approve", "0123456789ab"], "", "0123456789ab"),
        (["approve"], "", "--all"),
        (["downgrade", "nonsense"], "", "No item"),
        (["forget"], "", "--about"),
        (["forget", "--about", " "], "", "Name a person"),
        (["history", "nonsense"], "", "No item"),
        (["list", "--state", "sleepy"], "", "sleepy"),
        (["recall", "--jsonl"], "not json\n", "Line 1"),
        (["recall", "--jsonl"], '{"query": "a", "limit": "x"}\n', "limit"),
        (["detect", "--jsonl"], '{"txt": "a"}\n', '"text"'),
        (["preferences", "colour=red"], "", "The preferences are"),
        (["init"], "", "already a vault"),
        (["list", "--sate"], "", "--help"),
        (["backup", "."], "", "is a folder"),
        (["restore", "missing.backup"], "", "no backup at missing.backup"),
    ],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(cli, vault, arguments, stdin, cause):
    before = vault.revision()
    outcome = cli(*arguments, stdin=stdin)
    assert (outcome.status != 0, outcome.out, outcome.err.count("\n")) == (True, "", 1)
    assert cause.lower() in outcome.err.lower()
    assert vault.revision() == before


def test_a_note_needs_no_quotes_and_what_an_assistant_wrote_is_labelled(cli, vault):
    cli("add", "I", "love", "jazz.")
    vault.add("Loves chess.", inferred=True)
    listed = {line.split("PL1  ")[1] for line in cli("list").out.splitlines()}
    assert listed == {"Loves jazz.", "Loves chess. (inferred)"}


def test_a_command_that_finds_nothing_says_so(cli, vault):
    assert "Nothing is approved" in cli("export").err
    assert "No item held that" in cli("forget", "--about", "zebra").err


def test_times_are_shown_in_the_computers_zone(cli, vault):
    vault.add("I love jazz.")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "CST-8")
        time.tzset()
        shown = cli("history", vault.items()[0].id).out
    time.tzset()
    assert "2030-01-01 08:00" in shown


def test_watching_tells_of_a_log_that_grew_by_a_skipped_message(cli, vault, tmp_path, monkeypatch):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "log.jsonl").write_text(chat_line("a" * (limits.MESSAGE_CHARACTERS + 1)))
    cli("watch", "--add", tmp_path / "logs")

    def press_ctrl_c(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr(time, "sleep", press_ctrl_c)
    assert "log.jsonl, line 1: a message of more than" in cli("watch").err


def test_the_manual_names_every_command():
    pages = Path(__file__).parents[2] / "docs"
    manual = "".join(page.read_text(encoding="utf-8") for page in pages.glob("*.md"))

    def names(group, before=""):
        for name, command in group.commands.items():
            yield from (
                names(command, f"{name} ") if hasattr(command, "commands") else [before + name]
            )

    commands = list(names(get_command(build_app())))
    assert "key rotate" in commands
    assert [c for c in commands if f"`{c}" not in manual and f"reticent {c}" not in manual] == []


def test_terminal_escapes_in_a_chat_are_not_printed(cli, vault):
    cli("import", "-", stdin=chat_line("I love jazz \x1b[2J and blues."))
    assert "jazz" in cli("list").out
    assert "\x1b" not in cli("list").out


def test_detect_needs_no_vault_and_answers_each_line_as_it_comes(home):
    text = "🙂 邮箱是lin@example.org谢谢"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, "detect", "--jsonl"], **pipes) as process:
        print(json.dumps({"text": text}), file=process.stdin, flush=True)
        (span,) = json.loads(process.stdout.readline())["spans"]
    assert (span["start"], span["end"], span["privacy_type"]) == (5, 20, "Email")
    assert (process.returncode, home.exists()) == (0, False)


def test_validate_gives_file_line_and_reason(cli, tmp_path):
    path = tmp_path / "wifi.md"
    front = "id: a\ndescription: b\nsensitivity: public\nopt_in: true\n"
    front += "export: allowed\nretention: reviewed"
    path.write_text(f"---\n{front}\n---\nLoves jazz.\n")
    assert cli("validate", path).status == 0
    path.write_text(f"---\n{front}\n---\nThe wifi password is blue kettle 9.\n")
    outcome = cli("validate", path)
    assert (outcome.status, outcome.out.startswith(f"{path}:9: ")) == (1, True)
    assert "kettle" not in outcome.out


def test_asking_first_is_answered_on_the_terminal_and_not_through_a_pipe(cli, vault):
    cli("import", "-", stdin=CHAT)
    cli("preferences", "ask_on_command_line=true")
    approve = [*COMMAND, "approve", "--all"]
    piped = subprocess.run(approve, input=b"y\n", capture_output=True, start_new_session=True)
    assert (b"no terminal" in piped.stderr, vault.export()) == (True, [])
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"y\n")
    assert subprocess.run(["setsid", "--ctty", "--wait", *approve], stdin=terminal).returncode == 0
    assert len(vault.export()) == 2
