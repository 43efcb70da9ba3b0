"""`reticent bench`, searching also through every kind of endpoint that the tests can start.

python -m tests.benchmarks.bench_leakage FILE... [any option of reticent bench]
"""

import os
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from reticent.cli.app import build_app, run
from tests.servers.clouds import KEY, KINDS, start_cloud
from tests.servers.langgraph import running_langgraph


def main(arguments):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        langgraph = stack.enter_context(running_langgraph(folder))
        clouds = [stack.enter_context(closing(start_cloud(k, lambda: langgraph))) for k in KINDS]
        os.environ["RETICENT_ENDPOINT_KEY"] = KEY
        endpoints = [f"--endpoint={cloud.kind}={cloud.url}" for cloud in clouds]
        return run(build_app(), ["bench", *arguments, *endpoints])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
