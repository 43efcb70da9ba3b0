"""A real `langgraph dev` on loopback, with telemetry off.

Import the fixtures `langgraph_url` and `langgraph` into a conftest. One server serves the whole
run, and each test has a user of its own on it.
"""

import json
import os
import socket
import ssl
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress

import httpx
import pytest

_GRAPH = """
from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    turns: int


graph = StateGraph(State).add_node("idle", lambda state: {}).add_edge(START, "idle").compile()
"""
_QUIET = {
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "LANGSMITH_TRACING": "false",
}
_START_SECONDS = 600
# Loading certificates is slow, and these servers speak plain HTTP.
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running_langgraph(folder):
    """Yields the server's address."""
    (folder / "idle.py").write_text(_GRAPH)
    config = {"dependencies": ["."], "graphs": {"idle": "./idle.py:graph"}}
    (folder / "langgraph.json").write_text(json.dumps(config))
    # LangSmith and licence keys would turn usage reporting on.
    vendor = ("LANGSMITH_", "LANGCHAIN_", "LANGGRAPH_")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(vendor)} | _QUIET
    port, log = free_port(), folder / "server.log"
    command = [sys.executable, "-c", "from langgraph_cli.cli import cli; cli()", "dev"]
    command += ["--no-browser", "--no-reload", "--host", "127.0.0.1", "--port", str(port)]
    with log.open("wb") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        url = f"http://127.0.0.1:{port}"
        _wait_until_up(server, url, log)
        yield url
    finally:
        server.kill()
        server.wait()


def _wait_until_up(server, url, log):
    deadline = time.monotonic() + _START_SECONDS
    with httpx.Client(trust_env=False) as client:
        while server.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if client.get(f"{url}/ok").is_success:
                    return
            time.sleep(0.1)
    raise RuntimeError(f"langgraph dev did not start:\n{log.read_text()[-3000:]}")


def direct_client(url):
    """It keeps no idle connection, which the server might close just as it is used again."""
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(base_url=url, trust_env=False, timeout=60, limits=limits, verify=_NO_TLS)


class LangGraphUser:
    """One user's memories, read and written without Reticent's code."""

    def __init__(self, url):
        self.url = url
        self.user_id = f"user-{uuid.uuid4().hex[:12]}"
        self._namespace = ["memories", self.user_id]
        self._client = direct_client(url)

    def memories(self):
        """The text under each key."""
        body = {"namespace_prefix": self._namespace, "limit": 5000}
        items = self._client.post("/store/items/search", json=body).json()["items"]
        return {item["key"]: item["value"]["content"]["content"] for item in items}

    def texts(self):
        return sorted(self.memories().values())

    def put(self, text, key=None):
        """Store a memory as another program would, and return its key."""
        key = key or str(uuid.uuid4())
        value = {"kind": "Memory", "content": {"content": text}}
        body = {"namespace": self._namespace, "key": key, "value": value}
        self._client.put("/store/items", json=body).raise_for_status()
        return key

    def delete(self, key):
        body = {"namespace": self._namespace, "key": key}
        self._client.request("DELETE", "/store/items", json=body).raise_for_status()

    def close(self):
        self._client.close()


@pytest.fixture(scope="session")
def langgraph_url(tmp_path_factory):
    with running_langgraph(tmp_path_factory.mktemp("langgraph")) as url:
        yield url


@pytest.fixture
def langgraph(langgraph_url):
    user = LangGraphUser(langgraph_url)
    yield user
    user.close()
