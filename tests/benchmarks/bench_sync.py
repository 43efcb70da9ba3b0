"""Syncing and then forgetting 1,000 items on a real LangGraph server, against a bare httpx loop
that repeats the very same requests.

python -m tests.benchmarks.bench_sync [ROUNDS]
"""

import multiprocessing
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import httpx

from reticent import Vault
from reticent.taxonomy import State
from reticent.vault.standalone import detect
from tests.benchmarks import big_vault
from tests.servers.langgraph import LangGraphUser, running_langgraph
from tests.support import PASSPHRASE

ITEMS = 1000


def prepare(home):
    with big_vault.build(home, 3 * ITEMS) as vault:
        approved = vault.approve_all().approved
        vault.revoke(approved[ITEMS:])
        assert vault.count(State.APPROVED) == ITEMS


def measure(home, url):
    """Seconds for each phase, and for the loop that repeats its requests."""
    user, requests, send = LangGraphUser(url), [], httpx.Client.send

    def recording(client, request, **options):
        requests.append((request.method, request.url.raw_path.decode(), request.content))
        return send(client, request, **options)

    def timed(work):
        requests.clear()
        httpx.Client.send, started = recording, time.perf_counter()
        work()
        httpx.Client.send = send
        return time.perf_counter() - started, list(requests)

    with Vault.open(home, passphrase=PASSPHRASE) as vault:
        vault.cloud.add_endpoint("cloud", "langmem", url, user_id=user.user_id)
        detect(["Loading the model is not part of the measure."])
        ids = [item.id for item in vault.items(State.APPROVED)]
        phases = {"sync": timed(vault.cloud.sync)}
        assert len(user.texts()) == ITEMS
        phases["forget"] = timed(lambda: (vault.forget(ids), vault.cloud.sync()))
        assert user.texts() == [] and vault.cloud.receipts()[0].done
    return {
        name: (seconds, replay(url, made), len(made)) for name, (seconds, made) in phases.items()
    }


def replay(url, requests):
    headers = {"Content-Type": "application/json"}
    with httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60) as client:
        started = time.perf_counter()
        for method, target, content in requests:
            client.request(method, target, content=content).raise_for_status()
        return time.perf_counter() - started


def main(rounds):
    results, fresh = [], multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as name, running_langgraph(Path(name)) as url:
        prepare(Path(name) / "vault")
        for number in range(rounds):
            home = shutil.copytree(Path(name) / "vault", Path(name) / f"round-{number}")
            # A new process remembers no analyses, so the gate does all of its work.
            with ProcessPoolExecutor(1, fresh) as process:
                results.append(process.submit(measure, home, url).result())
    for phase in ("sync", "forget"):
        ours, bare, requests = zip(*(result[phase] for result in results), strict=True)
        ratios = sorted(a / b for a, b in zip(ours, bare, strict=True))
        print(
            f"{phase}: {requests[0]} requests, {statistics.median(ours):.2f} s against "
            f"{statistics.median(bare):.2f} s bare; ratio {statistics.median(ratios):.2f} "
            f"({ratios[0]:.2f} to {ratios[-1]:.2f}, {rounds} rounds)"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 5)
