"""The OpenAI-compatible routes, and who may use them."""

import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from reticent.errors import EndpointError, GateError, InputError
from reticent.live_items import Caller, TokenKind
from reticent.masking.chatting import PreparedTurn
from reticent.masking.live import Live
from reticent.serve.forwarding import Forwarder, error_body, passed_on, restored, restored_stream
from reticent.serve.replies import Reply
from reticent.serve.upkeep import sentence_for

SESSION_HEADER = "X-Reticent-Session"
_LARGEST_REQUEST = 32 * 2**20
_STREAM = "text/event-stream"
_STATUSES = ((InputError, 400), (GateError, 422), (EndpointError, 502))
_Handler = Callable[[Request, Caller], Awaitable[Response]]


class Proxy:
    """`background` takes the work that no reply waits for."""

    def __init__(self, live: Live, port: int, background: Executor) -> None:
        self._live, self._background = live, background
        self._hosts = {f"{host}:{port}" for host in ("127.0.0.1", "localhost")}
        self._handlers: dict[tuple[str, str], _Handler] = {
            ("POST", "chat/completions"): self._complete,
            ("GET", "models"): self._models,
        }
        self._forwarder = Forwarder()
        everything = Route("/{path:path}", self._answer, methods=["GET", "POST", "OPTIONS"])
        self.app = Starlette(routes=[everything], lifespan=self._lifespan)

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        yield
        await self._forwarder.close()

    async def _answer(self, request: Request) -> Response:
        try:
            caller = await self._admit(request)
            path = request.path_params["path"].removeprefix("v1/")
            if handler := self._handlers.get((request.method, path)):
                return await handler(request, caller)
            raise HTTPException(404, "The proxy serves only chat completions and the model list.")
        except HTTPException as error:
            status, message = error.status_code, error.detail
        except Exception as error:
            status = next((code for kind, code in _STATUSES if isinstance(error, kind)), 503)
            message = sentence_for(error)
        return JSONResponse(error_body(message), status)

    async def _admit(self, request: Request) -> Caller:
        """A web page can reach loopback too, directly or by making its own name resolve there."""
        origins = {f"http://{host}" for host in self._hosts}
        foreign = any(origin not in origins for origin in request.headers.getlist("origin"))
        if foreign or request.headers.get("host", "").lower() not in self._hosts:
            raise HTTPException(403, "The proxy answers only programs on this computer.")
        scheme, _, secret = request.headers.get("authorization", "").partition(" ")
        caller = await run_in_threadpool(self._live.caller, secret.strip(), TokenKind.PROXY)
        if caller is None or scheme.lower() != "bearer":
            raise HTTPException(401, "Use a proxy token from reticent token issue as the API key.")
        return caller

    async def _models(self, request: Request, caller: Caller) -> Response:
        destination = await run_in_threadpool(self._live.destination)
        return await passed_on(await self._forwarder.models(destination), destination)

    async def _complete(self, request: Request, caller: Caller) -> Response:
        asked, session = await _json_of(request), request.headers.get(SESSION_HEADER, "")
        turn = await run_in_threadpool(self._live.prepare_turn, caller, asked, session)
        response = await self._forwarder.complete(turn)
        if not response.is_success:
            return await passed_on(response, turn.destination)
        reply = Reply(turn.values, turn.destination.settings.allowed_tools, is_json=turn.wants_json)
        if not response.headers.get("content-type", "").startswith(_STREAM):
            whole = await restored(response, reply)
            whole.background = BackgroundTask(self._follow_up, caller, turn, reply)
            return whole

        async def events() -> AsyncIterator[str]:
            try:
                async for event in restored_stream(response, reply):
                    yield event
            finally:  # Also when the person stops the answer.
                self._follow_up(caller, turn, reply)

        return StreamingResponse(events(), media_type=_STREAM)

    def _follow_up(self, caller: Caller, turn: PreparedTurn, reply: Reply) -> None:
        self._background.submit(self._remember, caller, turn)
        self._background.submit(self._live.anticipate, turn, reply.content)

    def _remember(self, caller: Caller, turn: PreparedTurn) -> None:
        try:
            later = self._live.remember_turn(caller, turn.said, turn.options.context)
            for taken in filter(None, (turn.taken_back, later)):
                print(taken.sentence, file=sys.stderr)
        except Exception as error:
            print(f"A message did not go to review. {sentence_for(error)}", file=sys.stderr)


async def _json_of(request: Request) -> object:
    body = bytearray()
    async for received in request.stream():
        body += received
        if len(body) > _LARGEST_REQUEST:
            raise HTTPException(413, "The request is larger than 32 MB.")
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        pass  # Raised below, because the caught error holds the request.
    raise InputError("The request is not JSON.")
