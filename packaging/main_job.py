"""Runs the main job with an installed `reticent`, in a throwaway folder. It needs only Python."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHAT = [
    "I love jazz.",
    "我很喜欢喝绿茶。",
    "My email is noor.haddad@example.org.",
    "My password is Kettle-9-canary.",
]
PATIENCE_SECONDS = 120
# An empty vault's journal stays far below this.
DEMO_BYTES = 100_000


def check(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"Not true: {claim}.")
    print(f"ok: {claim}", flush=True)


def run(program: Path, *arguments: str) -> str:
    return subprocess.check_output([program, *arguments], encoding="utf-8", timeout=300)


def check_commands(program: Path) -> None:
    messages = [{"role": "user", "content": text} for text in CHAT]
    Path("chats.jsonl").write_text(json.dumps({"messages": messages}), encoding="utf-8")
    run(program, "init", "--name", "Noor Haddad")
    run(program, "import", "chats.jsonl")
    run(program, "approve", "--all")
    exported = run(program, "export", "--jsonl")
    check("jazz" in exported and "绿茶" in exported, "tastes are exported, in both languages")
    check("haddad" not in exported and "Kettle" not in exported, "private values are not")
    check("noor.haddad@example.org" in run(program, "recall", "email"), "recall has the address")
    check("jazz" in ask_as_an_agent(program, "jazz"), "an agent gets an answer through MCP")
    run(program, "backup", "memory.backup")
    run(program, "forget", "--about", "jazz")
    run(program, "restore", "memory.backup", "--yes")
    check("jazz" not in run(program, "list"), "a forget outlasts a restore")
    check("failed" not in run(program, "doctor"), "the doctor finds no fault")
    check(json.loads(run(program, "audit", "--json")), "the audit runs")


def ask_as_an_agent(program: Path, query: str) -> str:
    client = {"name": "check", "version": "1"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    call = {"name": "search_memory", "arguments": {"query": query}}
    pipe, answer = subprocess.PIPE, ""
    with subprocess.Popen([program, "mcp"], stdin=pipe, stdout=pipe, encoding="utf-8") as server:
        assert server.stdin and server.stdout
        for message in (
            {"id": 1, "method": "initialize", "params": hello},
            {"method": "notifications/initialized"},
            {"id": 2, "method": "tools/call", "params": call},
        ):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            answer = server.stdout.readline() if "id" in message else ""
        server.stdin.close()
        server.wait(60)
    return json.dumps(json.loads(answer), ensure_ascii=False)


def check_window(program: Path) -> None:
    # Windows can only stop it by force, so its throwaway vault has to lie inside ours.
    settings = {"QT_QPA_PLATFORM": "offscreen"} | dict.fromkeys(("TMPDIR", "TEMP"), str(Path.cwd()))
    window = subprocess.Popen(
        [program, "--demo"], env=os.environ | settings, stderr=subprocess.PIPE, encoding="utf-8"
    )
    deadline, filled = time.monotonic() + PATIENCE_SECONDS, False
    while not filled and window.poll() is None and time.monotonic() < deadline:
        time.sleep(0.2)
        journals = Path().glob("reticent-demo-*/vault/vault.db-wal")
        filled = any(journal.stat().st_size > DEMO_BYTES for journal in journals)
    window.terminate()
    try:
        complaints = window.communicate(timeout=PATIENCE_SECONDS)[1]
    finally:
        window.kill()
    print(complaints, end="", file=sys.stderr)
    check(filled and "Error" not in complaints, "the demo's window opens and imports its chats")
    if os.name == "posix":
        removed = not list(Path().glob("reticent-demo-*"))
        check(window.returncode == 0 and removed, "it closes, and takes its vault with it")


def check_keychain(program: Path) -> None:
    run(program, "key", "keychain")
    del os.environ["RETICENT_PASSPHRASE"]
    try:
        run(program, "key", "rotate")
        check("in the keychain" in run(program, "doctor"), "the key moves into the keychain")
        check("绿茶" in ask_as_an_agent(program, "绿茶"), "an MCP server gets it from there")
    finally:
        run(program, "delete-vault", "--yes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the installed reticent")
    parser.add_argument("--keychain", action="store_true", help="also try this session's keychain")
    options = parser.parse_args()
    installed, start = options.program.absolute(), Path.cwd()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(RETICENT_HOME=f"{scratch}/vault", RETICENT_PASSPHRASE="only a check")
        os.chdir(scratch)
        try:
            check_commands(installed)
            check_window(installed)
            if options.keychain:
                check_keychain(installed)
        finally:
            os.chdir(start)
