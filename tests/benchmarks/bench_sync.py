"""Syncing and then forgetting 1,000 items on a real LangGraph server, against a bare httpx loop
that repeats the very same requests.

python -m tests.benchmarks.bench_sync [ROUNDS] [--new-detector]
"""

import argparse
import multiprocessing
import shutil
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from unittest.mock import patch

import httpx
from sqlalchemy import update

from reticent import Vault
from reticent.store.tables.publications import Publication
from reticent.values.taxonomy import State
from tests.benchmarks import big_vault
from tests.servers.langgraph import LangGraphUser, running_langgraph
from tests.support import PASSPHRASE

ITEMS = 1000


def prepare(home, new_detector=False):
    with big_vault.build(home, 4 * ITEMS) as vault:
        vault.revoke(vault.approve_all().approved[ITEMS:])
        vault.cloud.sync()  # There is no endpoint yet, so this only settles the vault.
        assert vault.count(State.APPROVED) == ITEMS
        if new_detector:
            with vault._workspace.writing() as session:
                session.execute(update(Publication).values(analysis=None))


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
    user = LangGraphUser(url)
    with Vault.open(home, passphrase=PASSPHRASE) as vault:
        ids = [item.id for item in vault.items(State.APPROVED)]
        vault.cloud.add_endpoint("cloud", "langmem", url, user_id=user.user_id)
        sync, writes = timed(vault.cloud.sync)
        assert len(user.texts()) == vault.count(State.SYNCED) > 0.95 * ITEMS
        local, _ = timed(lambda: vault.forget(ids))
        cloud, deletions = timed(vault.cloud.sync)
        assert user.texts() == [] and vault.cloud.receipts()[0].done
    bare_sync, bare_forget = replay(url, writes), replay(url, deletions)
    return {
        "sync": (sync, bare_sync, len(writes)),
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


def main(rounds, new_detector):
    results, fresh = [], multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as name, running_langgraph(Path(name)) as url:
        prepare(Path(name) / "vault", new_detector)
        for number in range(rounds):
            home = shutil.copytree(Path(name) / "vault", Path(name) / f"round-{number}")
            # A new process has loaded no model and cached nothing, as on the command line.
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=7)
    parser.add_argument(
        "--new-detector", action="store_true", help="as if it had changed since the approvals"
    )
    main(**vars(parser.parse_args()))
