"""Import speed as the vault grows, and recall at size."""

import argparse
import random
import statistics
import tempfile
import time
from itertools import islice
from pathlib import Path

from reticent import Vault
from tests.benchmarks import big_vault
from tests.benchmarks.made_up_chats import sentences
from tests.support import PASSPHRASE, chat_line

_STEP = 2000
_SENTENCES_A_MESSAGE = 3


def measure_import(vault, folder, texts, label):
    chats = [" ".join(islice(texts, _SENTENCES_A_MESSAGE)) for _ in range(_STEP)]
    path = folder / "chats.jsonl"
    path.write_text("".join(chat_line(*chats[i : i + 10]) for i in range(0, _STEP, 10)))
    wall, cpu = time.perf_counter(), time.process_time()
    vault.import_files(path)
    rate = _STEP / (time.perf_counter() - wall)
    cost = 1000 * (time.process_time() - cpu) / _STEP
    print(f"{label}: {rate:.0f} a second, {cost:.1f} ms of CPU each", flush=True)


def measure_recall(vault, facts):
    times = []
    for query in islice(sentences(random.Random(4)), 101):
        started = time.perf_counter()
        vault.recall(query)
        times.append(1000 * (time.perf_counter() - started))
    first, *rest = times
    print(
        f"recall in {facts:,} facts: median {statistics.median(rest):.0f} ms, "
        f"slowest {max(rest):.0f} ms, first (loads the index) {first:.0f} ms",
        flush=True,
    )


def main(folder, messages, facts):
    texts = sentences(random.Random(3))
    with Vault.create(folder / "import", passphrase=PASSPHRASE) as vault:
        for done in range(_STEP, messages + 1, _STEP):
            measure_import(vault, folder, texts, f"up to {done:,} messages")
        print(f"they made {len(vault.items()):,} facts")
    if facts:
        with big_vault.build(folder / "recall", facts) as vault:
            measure_recall(vault, facts)
            measure_import(vault, folder, texts, f"{_STEP:,} messages into {facts:,} facts")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--messages", type=int, default=20_000)
    parser.add_argument("--facts", type=int, default=50_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), options.messages, options.facts)
