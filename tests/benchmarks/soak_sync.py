"""The long run of the sync simulation, shared out between the kinds of endpoint.

python -m tests.benchmarks.soak_sync [--steps 10000] [--kills 100] [--seed 0] [KIND ...]
"""

import argparse
import os
import tempfile
import time
from contextlib import closing
from pathlib import Path

from reticent import Vault
from tests.servers.clouds import KINDS, start_cloud
from tests.servers.langgraph import running_langgraph
from tests.support import PASSPHRASE
from tests.sync.simulation import Simulation

_STEPS_BETWEEN_CHECKS = 100


def soak(home, cloud, steps, kills, seed):
    Vault.create(home, passphrase=PASSPHRASE).close()
    with closing(Simulation(home, cloud, seed)) as simulation:
        for done in range(1, steps + 1):
            simulation.step()
            while simulation.counts["killed"] < kills * done // steps:
                simulation.kill_a_sync()
            if done % _STEPS_BETWEEN_CHECKS == 0 or done == steps:
                simulation.settle_and_check()
    return simulation.counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("--steps", 10_000), ("--kills", 100), ("--seed", 0)):
        parser.add_argument(name, type=int, default=default)
    parser.add_argument("kinds", nargs="*", default=KINDS, metavar="KIND")
    given = parser.parse_args()
    os.environ["RETICENT_PASSPHRASE"] = PASSPHRASE
    with tempfile.TemporaryDirectory() as folder, running_langgraph(Path(folder)) as url:
        share = given.steps // len(given.kinds), given.kills // len(given.kinds)
        for kind in given.kinds:
            started, seed = time.monotonic(), given.seed + 10 * KINDS.index(kind)
            with closing(start_cloud(kind, lambda: url)) as cloud:
                counts = soak(Path(folder) / kind, cloud, *share, seed)
            print(f"{kind}: passed in {time.monotonic() - started:.0f} s", dict(counts), flush=True)


if __name__ == "__main__":
    main()
