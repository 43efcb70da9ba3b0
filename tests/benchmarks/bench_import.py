"""Imports one large export: the wait for the first proposals, speed as it goes, and memory.

The messages are the writer's training text, since no others here are so many and all different.
"""

import argparse
import json
import random
import resource
import tempfile
import threading
import time
from pathlib import Path

from reticent import Vault
from reticent.progress import Progress
from tests.support import PASSPHRASE, chat_line

DATA = Path(__file__).parents[2] / "resources" / "training" / "writer" / "data"
_MESSAGES_A_CHAT = 8
_REPORTS = 5


def write_export(path, count):
    lines = [
        line for file in sorted(DATA.glob("*.jsonl")) for line in file.read_bytes().splitlines()
    ]
    rows = [json.loads(line) for line in random.Random(0).sample(lines, count)]
    with path.open("w", encoding="utf-8") as export:
        for first in range(0, count, _MESSAGES_A_CHAT):
            turns = [
                {"role": role, "content": row[role]}
                for row in rows[first : first + _MESSAGES_A_CHAT]
                for role in ("assistant", "user")
                if role in row
            ]
            export.write(chat_line(*turns))


def report_first_proposals(vault, started, finished):
    while not finished.wait(0.25):
        if vault.items("pending"):
            print(f"first proposals after {time.perf_counter() - started:.1f} s", flush=True)
            return


def main(folder, count):
    write_export(export := folder / "chats.jsonl", count)
    with Vault.create(folder / "vault", passphrase=PASSPHRASE) as vault:
        started, finished = time.perf_counter(), threading.Event()
        marks = [(0.0, started)]

        def report(done, total):
            (share, then), now = marks[-1], time.perf_counter()
            if done / total >= share + 1 / _REPORTS:
                rate = count * (done / total - share) / (now - then)
                print(f"to about {count * done // total:,}: {rate:.1f} a second", flush=True)
                marks.append((done / total, now))

        threading.Thread(target=report_first_proposals, args=(vault, started, finished)).start()
        summary = vault.import_files(export, progress=Progress(report))
        finished.set()
        rate = summary.new_messages / (time.perf_counter() - started)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{summary.new_messages:,} messages, {rate:.1f} a second, {peak:.0f} MB at most")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=20_000)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), parser.parse_args().messages)
