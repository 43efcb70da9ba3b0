"""HTTP to one endpoint: verified TLS, no redirects, and replies that are bounded and checked."""

import json
import ssl
import time
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated, Any, TypeVar

import httpx
import regex
from pydantic import Field, TypeAdapter

from reticent.errors import EndpointError
from reticent.sync.adapters.failures import (
    BusyError,
    KeyRefusedError,
    RefusedError,
    SlowError,
    UnansweredError,
    UnreachableError,
)
from reticent.values.urls import is_loopback

# An id that a server chose. The vault stores it, so it must be short and valid Unicode.
RemoteId = Annotated[str, Field(min_length=1, max_length=128)]

LONGEST_REPLY = 16_000_000
_CONNECT_SECONDS = 10
_NOT_UNDERSTOOD = "The server's reply is not what this kind of endpoint sends; check the address."
_TOO_SLOW = "The server did not answer in time."
_PLAIN_ID = regex.compile(r"[A-Za-z0-9_-]{1,128}")
_T = TypeVar("_T")


class Wire:
    def __init__(self, url: str, headers: Mapping[str, str], timeout: float) -> None:
        self._address, self._timeout = httpx.URL(url), timeout
        # A compressed reply could swell far past the limit in one step.
        self._headers = {**headers, "Accept-Encoding": "identity", "User-Agent": "Reticent"}
        self._client: httpx.Client | None = None

    def close(self) -> None:
        if self._client:
            self._client.close()

    def send(
        self,
        method: str,
        path: str,
        *,
        body: object = None,
        params: Mapping[str, str | int] | None = None,
        may_be_missing: bool = False,
    ) -> Any:
        """The reply's JSON. None if it is empty, or if what `may_be_missing` is missing."""
        self._client = self._client or self._new_client()
        try:
            with self._client.stream(method, path, json=body, params=params) as response:
                content = self._read(response)
            if may_be_missing and response.status_code == HTTPStatus.NOT_FOUND:
                return None
            if response.is_success:
                return json.loads(content) if content else None
            failure = _failure_of_status(response)
        except httpx.HTTPError as error:
            failure = _failure_of_transport(error)
        except (ValueError, RecursionError, httpx.InvalidURL):
            failure = UnansweredError(_NOT_UNDERSTOOD)
        # Raised out here, because the caught errors hold the request or the reply.
        raise failure

    def _new_client(self) -> httpx.Client:
        secure = self._address.scheme == "https"
        try:
            return httpx.Client(
                base_url=self._address,
                headers=self._headers,
                timeout=httpx.Timeout(self._timeout, connect=min(self._timeout, _CONNECT_SECONDS)),
                follow_redirects=False,
                # Plain HTTP needs no certificates, and they are slow to load.
                verify=httpx.create_ssl_context() if secure else _trusting_nobody(),
                # A proxy could read plain HTTP, and cannot reach this computer.
                trust_env=secure and not is_loopback(self._address),
            )
        except (OSError, ValueError, ImportError, httpx.InvalidURL):
            raise UnreachableError(
                "This computer's proxy or certificate settings cannot be used."
            ) from None

    def _read(self, response: httpx.Response) -> bytes:
        content, deadline = bytearray(), time.monotonic() + self._timeout
        for chunk in response.iter_raw():
            content += chunk
            if len(content) > LONGEST_REPLY:
                raise UnansweredError("The server's reply is too large.")
            if time.monotonic() > deadline:
                raise SlowError(_TOO_SLOW)
        return bytes(content)


def shaped(shape: TypeAdapter[_T], reply: object) -> _T:
    with suppress(ValueError):
        return shape.validate_python(reply)
    raise UnansweredError(_NOT_UNDERSTOOD)


def path_part(remote_id: str) -> str:
    """An id such as `..` or an empty one would turn one deletion into a deletion of all."""
    if not _PLAIN_ID.fullmatch(remote_id):
        raise RefusedError("The server gave a memory an id that is not safe to use.")
    return remote_id


def _trusting_nobody() -> ssl.SSLContext:
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _failure_of_status(response: httpx.Response) -> EndpointError:
    status, retry_after = response.status_code, response.headers.get("Retry-After")
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return KeyRefusedError("The server wants an API key, or refused the one it was given.")
    unavailable = status == HTTPStatus.SERVICE_UNAVAILABLE and retry_after
    if status == HTTPStatus.TOO_MANY_REQUESTS or unavailable:
        return BusyError(retry_after)
    if status == HTTPStatus.GATEWAY_TIMEOUT:
        return SlowError(_TOO_SLOW)
    if response.is_server_error:
        return UnansweredError(f"The server failed with status {status}.")
    if not response.is_client_error:
        return RefusedError("The server redirects, which is never followed; use its final address.")
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
        return RefusedError("No endpoint of this kind answers there; check the address and kind.")
    return RefusedError(f"The server refused the request with status {status}.")


def _failure_of_transport(error: httpx.HTTPError) -> EndpointError:
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            return UnreachableError("The server's TLS certificate could not be verified.")
        if "SSL" in str(error):
            return UnreachableError("The server does not speak TLS at that address.")
        return UnreachableError("The server cannot be reached; check the address and the network.")
    if isinstance(error, httpx.TimeoutException):
        return SlowError(_TOO_SLOW)
    return UnansweredError("The connection broke before the server had answered.")
