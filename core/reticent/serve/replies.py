"""Restoring an upstream's chat completion, whole or chunk by chunk."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import regex

from reticent.alias.restoring import Restorer

Json = dict[str, Any]
_TEXTS = ("content", "refusal", "reasoning", "reasoning_content")
_URL_KEY = regex.compile(
    r"(?:^|[\W_]|(?=(?-i:[A-Z])))(?:url|uri|href|src|link|endpoint|webhook|host(?:name)?|domain)s?"
    r"(?![a-z])",
    regex.I,
)
_URL = regex.compile(r"\s*(?:(?:[a-z][\w+.-]*:)?//|www\.|mailto:|data:)", regex.I)


class Reply:
    """`values` is keyed by alias in lower case. `content` gathers the first choice's text."""

    def __init__(
        self, values: Mapping[str, str], allowed_tools: Collection[str], *, is_json: bool = False
    ) -> None:
        self._values, self._allowed_tools = values, allowed_tools
        escaped = {
            key: json.dumps(value, ensure_ascii=False)[1:-1] for key, value in values.items()
        }
        self._content_values = escaped if is_json else values
        self._texts: defaultdict[int, dict[str, Restorer]] = defaultdict(dict)
        self._calls: defaultdict[int, dict[object, Json]] = defaultdict(dict)
        self._envelope: Json = {}
        self.content = ""

    def whole(self, completion: Json) -> Json:
        for choice in _objects(completion.get("choices")):
            for message in _objects([choice.get("message")]):
                for name in _TEXTS:
                    if isinstance(message.get(name), str):
                        message[name] = self._restorer(name).finish(message[name])
                for part in _objects(message.get("content")):
                    if isinstance(part.get("text"), str):
                        part["text"] = self._restorer("content").finish(part["text"])
                for call in _objects(message.get("tool_calls")):
                    self._restore_call(call)
                self._gather(choice, message)
        return completion

    def chunk(self, chunk: Json) -> Json:
        """Tool calls are held until their choice ends, since a URL shows only in the whole."""
        for choice in _objects(chunk.get("choices")):
            self._envelope = {k: v for k, v in chunk.items() if k not in ("choices", "usage")}
            index, delta = choice.get("index", 0), choice.get("delta") or {}
            for name in _TEXTS:
                if isinstance(delta.get(name), str):
                    restorer = self._texts[index].setdefault(name, self._restorer(name))
                    delta[name] = restorer.feed(delta[name])
            for call in _objects(delta.pop("tool_calls", None)):
                self._collect(self._calls[index], call)
            choice["delta"] = self._ended(index, delta) if choice.get("finish_reason") else delta
            self._gather(choice, delta)
        return chunk

    def rest(self) -> Iterator[Json]:
        """What is still held back when a stream ends without saying so."""
        for index in sorted({*self._texts, *self._calls}):
            if delta := self._ended(index, {}):
                choice = {"index": index, "delta": delta, "finish_reason": None}
                yield self._envelope | {"choices": [choice]}

    def _gather(self, choice: Json, message: Json) -> None:
        if not choice.get("index") and isinstance(message.get("content"), str):
            self.content += message["content"]

    def _restorer(self, name: str) -> Restorer:
        return Restorer(self._content_values if name == "content" else self._values)

    def _ended(self, index: int, delta: Json) -> Json:
        for name, restorer in self._texts.pop(index, {}).items():
            if held := restorer.finish():
                delta[name] = (delta.get(name) or "") + held
        if calls := list(self._calls.pop(index, {}).values()):
            for call in calls:
                self._restore_call(call)
            delta["tool_calls"] = calls
        return delta

    def _collect(self, calls: dict[object, Json], part: Json) -> None:
        # Some upstreams send whole calls without an index.
        call = calls.setdefault(part.get("index", len(calls)), {"index": len(calls)})
        for key, value in part.items():
            if key in ("function", "custom") and isinstance(value, dict):
                called = call.setdefault(key, {})
                for name, text in value.items():
                    if isinstance(text, str) and not (name == "name" and called.get(name) == text):
                        called[name] = called.get(name, "") + text
            elif value or key not in call:
                call[key] = value

    def _restore_call(self, call: Json) -> None:
        for called in _objects([call.get("function"), call.get("custom")]):
            if called.get("name") not in self._allowed_tools:
                continue
            if isinstance(called.get("input"), str):
                called["input"] = self._restored(called["input"])
            try:
                arguments = json.loads(called.get("arguments") or "")
            except (ValueError, TypeError):
                continue
            called["arguments"] = json.dumps(self._restored(arguments), ensure_ascii=False)

    def _restored(self, value: object) -> object:
        if isinstance(value, dict):
            return {k: v if _URL_KEY.search(k) else self._restored(v) for k, v in value.items()}
        if isinstance(value, list):
            return list(map(self._restored, value))
        if isinstance(value, str) and not _URL.match(value):
            return Restorer(self._values).finish(value)
        return value


def _objects(values: object) -> list[Json]:
    return [each for each in values if isinstance(each, dict)] if isinstance(values, list) else []
