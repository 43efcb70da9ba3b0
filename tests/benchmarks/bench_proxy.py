"""What the proxy adds to a turn of a 50-turn chat, and how soon MCP answers `initialize`.

python -m tests.benchmarks.bench_proxy
"""

import json
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

import httpx
import numpy as np

from reticent import Vault
from reticent.live_items import ProxySettings, TokenKind
from reticent.serve.server import ProxyServer
from tests.servers.upstream import ALIAS, RecordingUpstream
from tests.support import PASSPHRASE, SHIPPED_COMMAND

TURNS = 50
# A person reads and types between turns, while the last message goes to review.
PAUSE_SECONDS = 2
_NAMES = ["Mara Quill", "Tomas Veil", "Ivo Brandt", "Mei Okafor", "Lena Strand", "Omar Finch"]
_THINGS = ["a picnic", "a reading list", "a bike repair", "a quiz night", "a herb garden", "a move"]
_PRIVATE = [
    "My friend {name} is helping me with it.",
    "You can reach me at helper{turn}@example.org about this.",
    "I have asthma, so I need to take it slowly.",
]
_ADVICE = [
    "Start by writing down the {turn} things that matter most for {thing}.",
    "It helps to split {thing} into small steps and to do the dull ones first.",
    "Leave some slack in the plan, since step {turn} tends to take longer than expected.",
    "Check the weather and the opening hours a day before you begin.",
    "Borrow what you can, and buy only what you will use again after {thing}.",
    "When that is done, look over the list once more and cross out what is left.",
]


def question(turn, chance):
    private = chance.choice(_PRIVATE) if turn % 3 == 0 else "I would like to keep it simple."
    text = f"I am planning {chance.choice(_THINGS)} and am stuck on step {turn}. {private} "
    return text.format(name=chance.choice(_NAMES), turn=turn) + "What should I do next?"


def answer(request):
    """About 120 words, which repeat the aliases of the question."""
    turn = len(request["messages"])
    chance = random.Random(turn)
    advice = (
        s.format(turn=turn, thing=chance.choice(_THINGS)) for s in chance.choices(_ADVICE, k=8)
    )
    noted = (
        f"I have noted {alias}." for alias in ALIAS.findall(request["messages"][-1]["content"])
    )
    return {"content": " ".join([*noted, *advice])}


def clocks():
    """Milliseconds elapsed, and of this process's CPU, which other programs disturb far less."""
    return 1000 * np.array([time.perf_counter(), time.process_time()])


def timed(client, url, messages):
    started = clocks()
    response = client.post(f"{url}/chat/completions", json={"model": "small", "messages": messages})
    return clocks() - started, response.raise_for_status().json()


def added_per_turn(vault):
    chance, messages, added = random.Random(1), [], []
    token = vault.live.issue_token("bench", TokenKind.PROXY).secret
    with RecordingUpstream() as upstream:
        upstream.answer = answer
        vault.live.set_up_proxy(ProxySettings(upstream.url, 0), consent=True)
        headers = {"Authorization": f"Bearer {token}"}
        with ProxyServer(vault) as proxy, httpx.Client(headers=headers, timeout=60) as client:
            for turn in range(TURNS):
                messages.append({"role": "user", "content": question(turn, chance)})
                direct, _ = timed(client, upstream.url, messages)
                through, reply = timed(client, proxy.url, messages)
                added.append(through - direct)
                messages.append(reply["choices"][0]["message"])
                time.sleep(PAUSE_SECONDS)
    return added, sum(len(message["content"].split()) for message in messages)


def seconds_to_initialize(home):
    client = {"name": "bench", "version": "1"}
    params = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    request = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": params}
    environment = os.environ | {"RETICENT_HOME": str(home), "RETICENT_PASSPHRASE": PASSPHRASE}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    started = time.perf_counter()
    with subprocess.Popen([*SHIPPED_COMMAND, "mcp"], env=environment, **pipes) as server:
        print(json.dumps(request), file=server.stdin, flush=True)
        assert "result" in json.loads(server.stdout.readline())
        return time.perf_counter() - started


def main():
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder) / "vault"
        with Vault.create(home, name="Noor Haddad", passphrase=PASSPHRASE) as vault:
            (first, *later), words = added_per_turn(vault)
        print(f"{TURNS} turns, {words:,} words")
        for name, (elapsed, cpu) in {
            "First turn, which loads the model": first,
            "Median of the others": np.median(later, axis=0),
            "90th percentile": np.percentile(later, 90, axis=0),
            "Median of the last ten": np.median(later[-10:], axis=0),
        }.items():
            print(f"{name}: {elapsed:.0f} ms more, {cpu:.0f} ms of CPU")
        before = os.times().children_user + os.times().children_system
        elapsed = np.median([seconds_to_initialize(home) for _ in range(3)])
        cpu = (os.times().children_user + os.times().children_system - before) / 3
        print(f"MCP initialize: {elapsed:.2f} s, {cpu:.2f} s of CPU from start to exit")


if __name__ == "__main__":
    main()
