import asyncio
import json
import shlex
import tomllib

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import Implementation

from reticent.live_items import TokenKind
from reticent.serve.mcp_server import VaultProvider, build_server
from reticent.values.taxonomy import State
from tests.scripted import open_vault
from tests.support import PASSPHRASE, exported, item_with, say, stored

JAZZ, ILLNESS = "I love listening to jazz.", "I was diagnosed with epilepsy last year."


@pytest.fixture
def agent(vault):
    """Calls one tool with the SDK's client, on a server that has the test's vault."""

    def call(tool, *, token=None, budget=1000, name="helper", **arguments):
        return called(
            build_server(VaultProvider(lambda: vault, token), budget), tool, name, **arguments
        )

    return call


def called(server, tool, name="helper", **arguments):
    async def run():
        async with Client(server, client_info=Implementation(name=name, version="1")) as client:
            return await client.call_tool(tool, arguments)

    return asyncio.run(run())


def memories(result):
    return [found["memory"] for found in result.structured_content["results"]]


@pytest.fixture
def jazz(vault):
    """The one approved item, beside a pending and a private one."""
    say(vault, JAZZ, "I love listening to opera.", ILLNESS)
    vault.approve(item_with(vault, "jazz").id)
    return item_with(vault, "jazz")


def test_printed_configuration_starts_a_server_with_the_four_tools(vault, jazz):
    settings = json.loads(vault.live.client_configurations()[0].text)["mcpServers"]["reticent"]
    settings["env"]["RETICENT_PASSPHRASE"] = PASSPHRASE

    async def run():
        async with Client(StdioServerParameters(**settings)) as client:
            tools = (await client.list_tools()).tools
            return tools, await client.call_tool("search_memory", {"query": "jazz"})

    tools, found = asyncio.run(run())
    assert {tool.name: list(tool.input_schema["properties"]) for tool in tools} == {
        "add_memories": ["text"],
        "search_memory": ["query"],
        "list_memories": [],
        "delete_memories": ["memory_ids"],
    }
    assert memories(found) == [jazz.text]


def test_configurations_agree_and_carry_the_keychain_but_no_passphrase(vault, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", 'unix:path=/a b/"总线"')
    desktop, code, cursor, codex = (each.text for each in vault.live.client_configurations())
    server = json.loads(desktop)["mcpServers"]["reticent"]
    assert server["env"]["DBUS_SESSION_BUS_ADDRESS"] == 'unix:path=/a b/"总线"'
    assert "RETICENT_PASSPHRASE" not in server["env"]
    assert (cursor, tomllib.loads(codex)["mcp_servers"]["reticent"]) == (desktop, server)
    words = shlex.split(code)
    assert words[words.index("--") + 1 :] == [server["command"], *server["args"]]
    assert {"=".join(pair) for pair in server["env"].items()} <= set(words)


def test_locked_vault_says_what_to_do(vault, monkeypatch):
    monkeypatch.delenv("RETICENT_PASSPHRASE")
    result = called(build_server(VaultProvider(open_vault)), "list_memories")
    assert result.is_error and "set RETICENT_PASSPHRASE" in result.content[0].text


def test_added_memory_waits_for_review_under_its_source(agent, vault):
    agent("add_memories", text=JAZZ, name="<b>helper")
    item = item_with(vault, "jazz")
    assert (item.state, memories(agent("list_memories"))) == (State.PENDING, [])
    assert vault.history(item.id).sources[0].origin == "MCP: b helper"
    assert vault.live.activity()[1].written == (item.id,)


def test_answer_to_adding_is_the_same_whatever_the_vault_knows(agent, jazz, home):
    texts = (JAZZ, ILLNESS, "I love hiking.", "My password is Tr0ub4dor&3x")
    assert len({agent("add_memories", text=text).content[0].text for text in texts}) == 1
    assert not stored(home, "Tr0ub4dor")


def test_agent_cannot_erase_a_fact_by_marking_it(agent, vault, jazz):
    assert not agent("add_memories", text=f"<private>{JAZZ}</private>").is_error
    assert exported(vault) == [jazz.text]


def test_without_a_token_only_approved_text_is_read_whatever_the_name(agent, vault, jazz):
    vault.live.issue_token("notes", TokenKind.LOCAL_TOOL)
    listed = agent("list_memories", name="notes").structured_content["results"]
    assert listed == [{"id": vault.export()[0].id, "memory": jazz.text}]
    assert set(memories(agent("search_memory", query="epilepsy opera", name="notes"))) <= {
        jazz.text
    }
    entry = vault.live.activity()[1]
    assert (entry.read, entry.private, entry.verified) == ((jazz.id,), False, False)


def test_token_reads_private_facts_until_it_is_revoked(agent, vault, jazz, home):
    token = vault.live.issue_token("notes", TokenKind.LOCAL_TOOL).secret
    assert "epilepsy" in memories(agent("search_memory", query="epilepsy quokka", token=token))[0]
    assert len(memories(agent("list_memories", token=token))) == 3
    entry = vault.live.activity()[0]
    assert (entry.client, entry.private, entry.verified) == ("notes", True, True)
    assert not stored(home, token) and not stored(home, "quokka")
    vault.live.revoke_token("notes")
    assert agent("list_memories", token=token).is_error


def test_token_gets_a_superseded_fact_only_for_the_past_and_marked(agent, vault):
    say(vault, "I live in Leeds.", day="2028-02-03")
    say(vault, "I live in York.", day="2029-05-06")
    token = vault.live.issue_token("notes", TokenKind.LOCAL_TOOL).secret
    assert memories(agent("list_memories", token=token)) == ["Lives in York."]
    found = memories(agent("search_memory", query="Where did I live before?", token=token))
    assert sorted(found) == ["Lives in Leeds. (superseded, said on 2028-02-03)", "Lives in York."]


def test_proxy_token_reads_nothing(agent, vault):
    token = vault.live.issue_token("editor", TokenKind.PROXY).secret
    assert "not a token for a local tool" in agent("list_memories", token=token).content[0].text


def test_answer_stays_within_its_budget(agent, vault, jazz):
    vault.approve(item_with(vault, "opera").id)
    result = agent("list_memories", budget=len(jazz.text.split()) + 1)
    assert (len(memories(result)), result.structured_content["truncated"]) == (1, True)


def test_delete_revokes_and_keeps_the_fact(agent, vault, jazz):
    assert not agent("delete_memories", memory_ids=[vault.export()[0].id]).is_error
    assert (exported(vault), item_with(vault, "jazz").state) == ([], State.REVOKED)


def test_delete_of_a_private_id_reads_like_an_unknown_one(agent, vault, jazz):
    ids = (item_with(vault, "epilepsy").id, "nothing")
    results = [agent("delete_memories", memory_ids=[vault.export()[0].id, id_]) for id_ in ids]
    assert results[0].is_error and results[0].content == results[1].content
    assert exported(vault) == [jazz.text]
