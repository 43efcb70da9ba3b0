"""Running the proxy on loopback, from the command line or beside the window."""

import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Thread
from typing import Self

import uvicorn

from reticent.errors import InputError, StateError
from reticent.serve.proxy import Proxy
from reticent.serve.upkeep import tidying
from reticent.vault.vault import Vault

_HOST = "127.0.0.1"
_GRACE_SECONDS = 3


class ProxyServer:
    """`port` replaces the one in the settings, and 0 takes any that is free."""

    def __init__(self, vault: Vault, port: int | None = None) -> None:
        self._vault = vault
        chosen = vault.live.destination().settings.port
        self._port = chosen if port is None else port
        self._running = ExitStack()

    @property
    def url(self) -> str:
        """What a client takes as its base URL."""
        return f"http://{_HOST}:{self._port}/v1"

    def start(self) -> Self:
        """Returns once it accepts requests."""
        with ExitStack() as stack:
            listener = stack.enter_context(self._listen())
            self._port = listener.getsockname()[1]
            stack.enter_context(tidying(self._tidy))
            background = stack.enter_context(ThreadPoolExecutor(1, "review"))
            settings = uvicorn.Config(
                Proxy(self._vault.live, self._port, background).app,
                ws="none",
                log_config=None,
                log_level="critical",
                access_log=False,
                proxy_headers=False,
                timeout_graceful_shutdown=_GRACE_SECONDS,
            )
            server = uvicorn.Server(settings)
            thread = Thread(target=server.run, args=([listener],), name="proxy", daemon=True)
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            while not server.started:
                if not thread.is_alive():
                    raise StateError("The proxy could not start.")
                time.sleep(0.01)
            self._running = stack.pop_all()
        return self

    def stop(self) -> None:
        """Returns once what was said has gone to review."""
        self._running.close()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def _tidy(self) -> None:
        self._vault.tidy()
        self._vault.index_in_background()

    def _listen(self) -> socket.socket:
        try:
            listener = socket.create_server((_HOST, self._port))
        except OSError as error:
            cause = os.strerror(error.errno or 0)
            raise InputError(f"The proxy cannot use port {self._port}: {cause}.") from None
        # Without this, each small write of a reply waits 40 ms for the one before.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
