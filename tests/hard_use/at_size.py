"""What each job costs in a large vault: python -m tests.hard_use.at_size [--profile] [JOB...]"""

import argparse
import cProfile
import os
import pstats
import random
import resource
import shutil
import tempfile
import time
from itertools import islice
from pathlib import Path

from reticent import Vault
from tests.benchmarks import big_vault
from tests.benchmarks.made_up_chats import sentences
from tests.hard_use.conditions import reticent
from tests.support import PASSPHRASE, say


def jobs(vault, scratch):
    texts, backup = sentences(random.Random(9)), scratch / "backup"
    # In other words than the vault's. Its rows are copies whose values it never learned, and
    # learning one now would recompile thousands of them.
    colours = "red", "green", "blue", "yellow", "purple", "orange", "grey", "silver", "pink", "teal"
    things = "kites", "lamps", "boats", "scarves", "mugs", "tents", "rugs", "pens", "bells", "hats"
    chat = [f"I collect {colour} {thing}." for colour in colours for thing in things]
    chat += [f"My email is reader{number}@example.net." for number in range(100)]
    some_id = vault.items("pending")[-1].id
    return {
        "open": lambda: Vault.open().close(),
        "command list": lambda: reticent("list", "--state", "approved").check_returncode(),
        "command recall": lambda: reticent("recall", "jazz").check_returncode(),
        "first recall": lambda: vault.recall("jazz on Sundays"),
        "20 recalls": lambda: [vault.recall(text) for text in islice(texts, 20)],
        "overview": vault.overview,
        "list": vault.items,
        "add a note": lambda: vault.add("My friend Ivo Marek collects typewriters."),
        "import 200": lambda: say(vault, *chat),
        "backup": lambda: vault.keys.backup(backup),
        "forget one": lambda: vault.forget(some_id),
        "forget about": lambda: vault.forget_about("Ivo Marek"),
        "mark secret": lambda: vault.mark_secret("Kettle-9-canary"),
        "rotate": vault.keys.rotate,
        "restore": lambda: Vault.restore(backup).close(),
        "restore anew": lambda: Vault.restore(backup, scratch / "new").close(),
    }


def cpu_seconds():
    both = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(used.ru_utime + used.ru_stime for used in both)


def measure(name, job, profiler):
    wall, cpu = time.perf_counter(), cpu_seconds()
    profiler.runcall(job) if profiler else job()
    print(
        f"{name}: {time.perf_counter() - wall:.2f} s, {cpu_seconds() - cpu:.2f} s CPU", flush=True
    )
    if profiler:
        pstats.Stats(profiler).sort_stats("cumulative").print_stats("reticent/", 12)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("jobs", nargs="*")
    parser.add_argument("--facts", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="build the vault here, and reuse it next time")
    parser.add_argument("--profile", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        built = options.keep or Path(scratch, "built")
        if not built.exists():
            big_vault.build(built, options.facts).close()
        home = shutil.copytree(built, Path(scratch, "vault"))
        print(f"{(home / 'vault.db').stat().st_size / 1e6:.0f} MB on disk")
        os.environ.update(RETICENT_HOME=str(home), RETICENT_PASSPHRASE=PASSPHRASE)
        with Vault.open() as vault:
            for name, job in jobs(vault, Path(scratch)).items():
                if name in options.jobs or not options.jobs:
                    measure(name, job, cProfile.Profile() if options.profile else None)
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000} MB")
