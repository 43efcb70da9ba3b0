"""Runs the main job with an installed `reticent`, in a throwaway folder. It needs only Python.

python packaging/main_job.py PATH_TO_RETICENT
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CHAT = [
    "I love jazz.",
    "我很喜欢喝绿茶。",
    "My email is noor.haddad@example.org.",
    "My password is Kettle-9-canary.",
]
WINDOW_SECONDS = 8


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
    return answer


def check_window(program: Path) -> None:
    # It is stopped by force, so its throwaway vault has to lie inside ours.
    settings = {"QT_QPA_PLATFORM": "offscreen"} | dict.fromkeys(("TMPDIR", "TEMP"), str(Path.cwd()))
    window = subprocess.Popen(
        [program, "--demo"], env=os.environ | settings, stderr=subprocess.PIPE, encoding="utf-8"
    )
    try:
        complaint = window.communicate(timeout=WINDOW_SECONDS)[1] or "it ended"
    except subprocess.TimeoutExpired:
        window.kill()
        complaint = window.communicate()[1]
        complaint = complaint if "Error" in complaint else ""
    check(not complaint, f"the demo's window stays open {complaint}".strip())


if __name__ == "__main__":
    installed, start = Path(sys.argv[1]).absolute(), Path.cwd()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(RETICENT_HOME=f"{scratch}/vault", RETICENT_PASSPHRASE="only a check")
        os.chdir(scratch)
        try:
            check_commands(installed)
            check_window(installed)
        finally:
            os.chdir(start)
