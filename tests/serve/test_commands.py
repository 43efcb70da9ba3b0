import json
import subprocess

import openai

from tests.support import COMMAND

TEXT = "Write to ada@example.org\r\n谢谢"


def test_unmask_restores_what_mask_printed(vault, cli):
    masked = cli("mask", stdin=TEXT)
    assert "ada@" not in masked.out
    assert cli("unmask", stdin=masked.out) == (0, TEXT, "")


def test_mask_options_choose_the_baseline_and_the_level(vault, cli):
    assert cli("mask", "--mode", "generic", stdin=TEXT).out == "Write to <Privacy_1>\r\n谢谢"
    assert cli("mask", "--level", "pl4", stdin=TEXT).out == TEXT


def test_what_cannot_be_restored_is_reported(vault, cli):
    masked = cli("mask", stdin="My password is Tr0ub4dor&3x")
    assert "cannot restore" in masked.err
    assert "left as they are" in cli("unmask", stdin=masked.out).err


def test_tokens_are_issued_listed_and_revoked(vault, cli):
    secret = cli("token", "issue", "notes", "--kind", "local_tool").out.strip()
    listed = cli("token", "list", "--jsonl").out
    assert json.loads(listed)["name"] == "notes" and secret not in listed
    assert cli("token", "issue", "notes", "--kind", "proxy").status == 1
    assert cli("token", "revoke", json.loads(listed)["id"]).status == 0
    assert cli("token", "list").out == ""


def test_connect_prints_one_client_ready_to_paste(vault, cli):
    assert json.loads(cli("connect", "cursor").out)["mcpServers"]["reticent"]["args"][-1] == "mcp"
    assert cli("connect", "other").status == 1


def test_setup_states_the_consent_and_keeps_what_is_not_changed(vault, cli, upstream):
    assert "--upstream" in cli("proxy", "setup").err
    assert "masked" in cli("proxy", "setup", "--upstream", upstream.url, "--allow-tool", "a").err
    cli("proxy", "setup", "--keep-topics", "--allow-tool", "b")
    shown = json.loads(cli("proxy", "show").out)
    assert (shown["allowed_tools"], shown["withhold_topics"]) == (["a", "b"], False)
    cli("proxy", "off")
    assert "not set up" in cli("proxy", "show").err


def test_serve_answers_until_it_is_stopped(vault, cli, upstream, monkeypatch):
    monkeypatch.setenv("RETICENT_UPSTREAM_KEY", "upstream-key")
    cli("proxy", "setup", "--upstream", upstream.url)
    token = cli("token", "issue", "editor", "--kind", "proxy").out.strip()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], **pipes) as server:
        try:
            url = server.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            with openai.OpenAI(base_url=url, api_key=token) as client:
                messages = [{"role": "user", "content": TEXT}]
                reply = client.chat.completions.create(model="small", messages=messages)
        finally:
            server.terminate()
        assert "ada@" not in "".join(server.communicate())
    assert reply.choices[0].message.content == TEXT
    assert upstream.headers[0]["Authorization"] == "Bearer upstream-key"
    assert "editor (proxy) chatted  masked: 1" in cli("activity").out
