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
from unittest.mock import patch

import httpx

from reticent import Vault
from reticent.taxonomy import State
from reticent.vault.standalone import detect
from tests.benchmarks import big_vault
from tests.servers.langgraph import LangGraphUser, running_langgraph
from tests.support import PASSPHRASE

ITEMS = 1000


def prepare(home):
    with big_vault.build(home, 4 * ITEMS) as vault:
        vault.revoke(vault.approve_all().approved[ITEMS:])
        vault.cloud.sync()  # There is no endpoint yet, so this only settles the vault.
        assert vault.count(State.APPROVED) == ITEMS


def timed(work):
    """Its seconds, and the requests that it made."""
    requests, send = [], httpx.Client.send

    def recording(client, request, **options):
        requests.append((request.method, request.url.raw_path.decode(), request.content))
        return send(client, request, **options)

    with patch.object(httpx.Client, "send", recording):
        started = time.perf_counter()
        work()
        return time.perf_counter() - started, requests


def measure(home, url):
    """For each phase: its seconds, those of the bare loop, and the number of requests."""
    first, second = LangGraphUser(url), LangGraphUser(url)
    with Vault.open(home, passphrase=PASSPHRASE) as vault:
        detect(["Loading the model is not part of the measure."])
        ids = [item.id for item in vault.items(State.APPROVED)]
        vault.cloud.add_endpoint("first", "langmem", url, user_id=first.user_id)
        cold = timed(vault.cloud.sync)
        vault.cloud.remove_endpoint("first", revoke=True)
        vault.cloud.add_endpoint("second", "langmem", url, user_id=second.user_id)
        warm = timed(vault.cloud.sync)
        assert len(second.texts()) == vault.count(State.SYNCED) > 0.95 * ITEMS
        local, _ = timed(lambda: vault.forget(ids))
        cloud, deletions = timed(vault.cloud.sync)
        assert second.texts() == [] and vault.cloud.receipts()[0].done
    bare_sync = replay(url, warm[1])
    bare_forget = replay(url, deletions)
    return {
        "first sync of a process": (cold[0], bare_sync, len(cold[1])),
        "sync of texts already analysed and audited": (warm[0], bare_sync, len(warm[1])),
        "forget, in the vault and the cloud": (local + cloud, bare_forget, len(deletions)),
        "forget, the cloud's part": (cloud, bare_forget, len(deletions)),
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
    for phase in results[0]:
        ours, bare, requests = zip(*(result[phase] for result in results), strict=True)
        ratios = sorted(a / b for a, b in zip(ours, bare, strict=True))
        print(
            f"{phase}: {requests[0]} requests, {statistics.median(ours):.2f} s against "
            f"{statistics.median(bare):.2f} s bare; ratio {statistics.median(ratios):.2f} "
            f"({ratios[0]:.2f} to {ratios[-1]:.2f}, {rounds} rounds)"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
