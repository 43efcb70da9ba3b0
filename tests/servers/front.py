"""An HTTP server on loopback that stands before a backend, records requests and makes faults."""

import json
import select
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    target: str
    headers: dict
    content: bytes

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def params(self):
        return dict(parse_qsl(urlsplit(self.target).query))

    @property
    def body(self):
        return json.loads(self.content)

    @property
    def adds(self):
        carries_text = b'"content"' in self.content
        return self.method in ("POST", "PUT") and carries_text

    @property
    def deletes(self):
        return self.method == "DELETE"


@dataclass(frozen=True)
class Fault:
    """What becomes of one request. Without a `status` the connection is closed unanswered.

    `applied` is "never", "now", or "late" for when `Front.land_late_writes` is called.
    """

    status: int | None = None
    applied: str = "never"
    stalls: bool = False
    headers: dict = field(default_factory=dict)
    content: bytes = b"{}"


LOST_REPLY = Fault(applied="now")
DROPPED = Fault()
LATE_WRITE = Fault(504, applied="late")
TIMEOUT = Fault(applied="late", stalls=True)
SERVER_ERROR = Fault(500)


def rate_limit(retry_after):
    return Fault(429, headers={"Retry-After": str(retry_after)})


class Front:
    """`backend(request)` returns a status and a JSON value. `fault(request)` may give a `Fault`."""

    def __init__(self, backend, tls=None):
        self.requests = []
        self.heal()
        self._backend, self._late = backend, []
        self._lock = threading.RLock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.front = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def heal(self):
        self.fault = lambda request: None

    def fail(self, fault, when=lambda request: True, times=1):
        """Apply a fault to the next requests that match."""
        left = iter(range(times))
        self.fault = lambda r: fault if when(r) and next(left, None) is not None else None

    def land_late_writes(self):
        with self._lock:
            while self._late:
                self._backend(self._late.pop(0))

    def wait_until_idle(self):
        with self._lock:
            pass

    def serve(self, request):
        with self._lock:
            self.requests.append(request)
            fault = self.fault(request)
            if fault is None:
                status, value = self._backend(request)
                return Fault(status, content=b"" if status == 204 else json.dumps(value).encode())
            if fault.applied == "now":
                self._backend(request)
            elif fault.applied == "late":
                self._late.append(request)
            return fault


class _Server(ThreadingHTTPServer):
    def get_request(self):
        connection, address = super().get_request()
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection, address


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        # Clients time out and are killed on purpose.
        with suppress(ConnectionError):
            super().handle()

    def _answer(self):
        length = int(self.headers.get("Content-Length", 0))
        content = self.rfile.read(length)
        if len(content) < length:
            raise ConnectionAbortedError
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.front.serve(Request(self.command, self.path, headers, content))
        if reply.stalls:
            select.select([self.connection], [], [], 60)  # Until the client hangs up.
        if reply.status is None:
            self.close_connection = True
            return
        self.send_response(reply.status)
        sent = {"Content-Type": "application/json", "Content-Length": len(reply.content)}
        for name, value in (sent | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.content)

    do_GET = do_POST = do_PUT = do_DELETE = _answer

    def log_message(self, *arguments):
        pass
