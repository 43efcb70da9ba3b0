"""Talking to the upstream. None of the client's headers go with a request."""

import json
from collections.abc import AsyncIterator

import httpx
from httpx_sse import EventSource
from starlette.responses import Response

from reticent.errors import EndpointError
from reticent.masking.chatting import PreparedTurn
from reticent.masking.proxy_setup import Destination
from reticent.serve.replies import Json, Reply

_TIMEOUT = httpx.Timeout(600, connect=10)
_DONE = "[DONE]"


class Forwarder:
    def __init__(self) -> None:
        # Plain HTTP only goes to this computer, and must not be sent round by a system proxy.
        self._client = httpx.AsyncClient(
            timeout=_TIMEOUT, mounts={"http://": httpx.AsyncHTTPTransport()}
        )

    async def models(self, destination: Destination) -> httpx.Response:
        return await self._send(destination, "GET", "models", None)

    async def complete(self, turn: PreparedTurn) -> httpx.Response:
        return await self._send(turn.destination, "POST", "chat/completions", turn.body)

    async def close(self) -> None:
        await self._client.aclose()

    async def _send(
        self, destination: Destination, method: str, path: str, body: bytes | None
    ) -> httpx.Response:
        headers = {"Content-Type": "application/json", "User-Agent": "reticent"}
        if destination.api_key:
            headers["Authorization"] = f"Bearer {destination.api_key}"
        url = f"{destination.settings.upstream_url}/{path}"
        try:
            request = httpx.Request(method, url, content=body, headers=headers)
            request.extensions["timeout"] = _TIMEOUT.as_dict()
            response = await self._client.send(request, stream=True)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise EndpointError(f"The upstream did not answer ({type(error).__name__}).") from None
        if response.is_redirect:
            await response.aclose()
            raise EndpointError("The upstream redirects elsewhere; set up its final address.")
        return response


async def passed_on(response: httpx.Response, destination: Destination) -> Response:
    """An answer that needs no restoring. An error may quote the key, which no client may have."""
    body = await _read(response)
    if destination.api_key and not response.is_success:
        body = body.replace(destination.api_key.encode(), b"[key]")
    headers = {k: v for k, v in response.headers.items() if k in ("content-type", "retry-after")}
    return Response(body, response.status_code, headers)


async def restored(response: httpx.Response, reply: Reply) -> Response:
    completion = reply.whole(_parsed(await _read(response)))
    return Response(json.dumps(completion), media_type="application/json")


async def restored_stream(response: httpx.Response, reply: Reply) -> AsyncIterator[str]:
    ending = _DONE
    try:
        async for event in EventSource(response).aiter_sse():
            if (data := event.data.strip()) == _DONE:
                break
            if data:
                yield _event(json.dumps(reply.chunk(_parsed(data))))
    except (httpx.HTTPError, EndpointError):
        ending = json.dumps(error_body("The upstream broke off its answer."))
    finally:
        await response.aclose()
    for chunk in reply.rest():
        yield _event(json.dumps(chunk))
    yield _event(ending)


def error_body(message: str) -> Json:
    return {"error": {"message": message, "type": "reticent_error", "param": None, "code": None}}


def _event(data: str) -> str:
    return f"data: {data}\n\n"


async def _read(response: httpx.Response) -> bytes:
    try:
        return await response.aread()
    except httpx.HTTPError:
        raise EndpointError("The upstream broke off its answer.") from None
    finally:
        await response.aclose()


def _parsed(body: str | bytes) -> Json:
    try:
        parsed = json.loads(body)
    except (ValueError, RecursionError):
        parsed = None
    if not isinstance(parsed, dict):
        raise EndpointError("The upstream's answer is not a chat completion.")
    return parsed
