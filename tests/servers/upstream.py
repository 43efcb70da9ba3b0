"""An OpenAI-compatible server on loopback that records what it is sent."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

ALIAS = re.compile(r"<[A-Z][A-Za-z_]+_[a-z0-9]+>")


def echo(request):
    return {"content": request["messages"][-1]["content"]}


class RecordingUpstream(ThreadingHTTPServer):
    """`answer(request)` gives the message. `failure` is a status, a body and headers instead."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.headers = [], []
        self.answer, self.failure, self.finishes = echo, None, True

    @property
    def received(self):
        return json.dumps(self.requests, ensure_ascii=False)

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_GET(self):
        self.server.headers.append(self.headers)
        model = {"id": "small", "object": "model", "created": 0, "owned_by": "test"}
        self._send(200, json.dumps({"object": "list", "data": [model]}))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.headers.append(self.headers)
        if self.server.failure:
            self._send(*self.server.failure)
        elif request.get("stream"):
            events = self._events(self.server.answer(request))
            self._send(200, "".join(events), {"Content-Type": "text/event-stream"})
        else:
            message = {"role": "assistant", "content": None} | self.server.answer(request)
            self._send(200, _wrapped("chat.completion", message=message, finish_reason="stop"))

    def _events(self, message):
        deltas = [{"content": part} for part in _cut(message.get("content", ""))]
        for index, call in enumerate(message.get("tool_calls", ())):
            opening = call | {"index": index, "function": {"name": call["function"]["name"]}}
            parts = _cut(call["function"]["arguments"])
            rest = [{"index": index, "function": {"arguments": part}} for part in parts]
            deltas += [{"tool_calls": [each]} for each in (opening, *rest)]
        for delta in ({"role": "assistant"}, *deltas):
            yield f"data: {_wrapped('chat.completion.chunk', delta=delta)}\r\n\r\n"
        if self.server.finishes:
            yield f"data: {_wrapped('chat.completion.chunk', delta={}, finish_reason='stop')}\n\n"
            yield ": a comment\n\ndata: [DONE]\n\n"

    def _send(self, status, body, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | (headers or {})).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


def _cut(text):
    return [text[start : start + 3] for start in range(0, len(text), 3)]


def _wrapped(kind, **choice):
    envelope = {"id": "one", "object": kind, "created": 0, "model": "small"}
    return json.dumps(envelope | {"choices": [{"index": 0} | choice]}, ensure_ascii=False)
