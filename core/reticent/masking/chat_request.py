"""Taking a chat completion request apart into the texts that must be checked."""

import json
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

import regex

from reticent.detect.labelled.fields import secret_fields, secret_pair
from reticent.errors import InputError
from reticent.ingest.fields import Fields
from reticent.ingest.readers.base import text_of
from reticent.ingest.replies import Replies
from reticent.masking.finding import RequestPassage
from reticent.masking.outgoing import JsonText, Record, Verbatim
from reticent.pipeline.parts import mended_parts
from reticent.values.chats import Message
from reticent.values.findings import Analyse
from reticent.values.limits import REQUEST_CHARACTERS, REQUEST_TEXTS, require_within
from reticent.values.taxonomy import Level

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_ATTACHMENTS = ("image_url", "input_audio", "file", "video_url")
# They tell the provider who is asking, and no answer depends on them.
_IDENTIFYING = ("user", "metadata", "safety_identifier", "prompt_cache_key")
_IDENTIFIER = regex.compile(r"[$a-z_][A-Za-z0-9_]{0,63}")
_LEAD = 80
_NAMING_KEYS = ("name", "required")


@dataclass(frozen=True, slots=True)
class Number:
    """A number in a tool's data, which is sent as it is unless it is private."""

    value: float = field(repr=False)
    passage: RequestPassage


class ChatRequest:
    """`tree` is the request with a passage for each text. `said` is the person's new turn."""

    def __init__(self, request: object, analyse: Analyse, *, allow_unchecked: bool) -> None:
        if not isinstance(request, dict) or not isinstance(request.get("model"), str):
            raise InputError('The request must be a JSON object with a "model".')
        if not isinstance(messages := request.get("messages"), list) or not messages:
            raise InputError('The request must have a list of "messages".')
        _require_size(request)
        self.passages: list[RequestPassage] = []
        self.said: list[RequestPassage] = []
        self._analyse, self._allow_unchecked = analyse, allow_unchecked
        self._replies = Replies()
        self._call_ids: dict[str, Verbatim] = {}
        # The maker of a model may well be the person's employer.
        self.model = self._add(
            request["model"], RequestPassage("", name=True, from_level=Level.PL3)
        )
        self.messages = [self._message(message) for message in messages]
        self.wants_json = Fields(request).child("response_format").text("type").startswith("json")
        settings = (
            (self._key(key), self._setting(value, key))
            for key, value in request.items()
            if key not in ("model", "messages", *_IDENTIFYING)
        )
        fixed = (Verbatim("model"), self.model), (Verbatim("messages"), self.messages)
        self.tree = Record((*fixed, *settings))

    def _add(self, text: str, like: RequestPassage) -> RequestPassage:
        self.passages.append(replace(like, text=_valid(text)))
        require_within(len(self.passages), REQUEST_TEXTS, "A request", "keys and values")
        return self.passages[-1]

    def _key(self, key: str, *, echo: bool = False) -> RequestPassage:
        return self._add(key, RequestPassage("", name=bool(_IDENTIFIER.fullmatch(key)), echo=echo))

    def _setting(self, value: object, key: str) -> object:
        """Tool definitions, schemas, and whatever else an upstream may take."""
        if isinstance(value, dict):
            return Record(tuple((self._key(k), self._setting(v, k)) for k, v in value.items()))
        if isinstance(value, list):
            return [self._setting(each, key) for each in value]
        if not isinstance(value, str):
            return value
        name = key in _NAMING_KEYS or bool(_IDENTIFIER.fullmatch(value))
        return self._add(value, RequestPassage("", name=name))

    def _message(self, message: object) -> dict[str, object]:
        """Fields that are not named here are left out."""
        if not isinstance(message, dict) or message.get("role") not in _ROLES:
            raise InputError(f'Each message needs a "role", one of {", ".join(_ROLES)}.')
        role, first = message["role"], len(self.passages)
        echo = role in ("assistant", "tool", "function")
        like = RequestPassage("", said=role == "user", echo=echo, private=Fields(message).private)
        is_data = role in ("tool", "function")
        if role == "assistant":
            self._replies.add(text_of(message.get("content")), private=like.private)
        elif role == "user":
            said = Message(text_of(message.get("content")), private=like.private)
            like = replace(like, replying_to=self._replies.attach([said])[0].replying_to)
        content = self._content(message.get("content"), like, is_data)
        sent: dict[str, object] = {"role": Verbatim(role), "content": content}
        self.said = self.said if like.said else []
        self.said += (passage for passage in self.passages[first:] if passage.said)
        for name in ("refusal", "reasoning_content"):
            if isinstance(message.get(name), str):
                sent[name] = self._add(message[name], like)
        if is_data and isinstance(message.get("name"), str):
            sent["name"] = self._add(message["name"], RequestPassage("", name=True))
        if message.get("tool_call_id") is not None:
            sent["tool_call_id"] = self._call_id(message["tool_call_id"])
        if message.get("function_call"):
            sent["function_call"] = self._function(message["function_call"], "arguments", like)
        if calls := message.get("tool_calls"):
            sent["tool_calls"] = [self._call(call, like) for call in _listed(calls, "tool_calls")]
        return sent

    def _content(self, content: object, like: RequestPassage, is_data: bool) -> object:
        if content is None:
            return None
        if isinstance(content, str):
            return self._data_text(content, like) if is_data else self._add(content, like)
        sent, lead = [], ""
        for part in self._mended(_listed(content, "content")):
            sent.append(self._part(part, replace(like, lead=lead), is_data))
            # A label may end one part, and its value begin the next.
            lead = f"{_valid(_text_in(part)[-_LEAD:]).rstrip()} ".lstrip()
        return sent

    def _mended(self, parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Texts become one part where a value or a private tag runs from one into the next."""
        mended: list[dict[str, Any]] = []
        for (is_text, _), run in groupby(parts, lambda p: (bool(_text_in(p)), Fields(p).private)):
            alike = list(run)
            if is_text:
                texts = [_valid(_text_in(part)) for part in alike]
                alike = [alike[0] | {"text": text} for text in mended_parts(texts, self._analyse)]
            mended += alike
        return mended

    def _part(self, part: dict[str, Any], like: RequestPassage, is_data: bool) -> object:
        kind = part.get("type")
        if kind in ("text", "refusal") and isinstance(part.get(kind), str):
            marked = replace(like, private=like.private or Fields(part).private)
            return {"type": Verbatim(kind), kind: self._content(part[kind], marked, is_data)}
        if kind not in _ATTACHMENTS or not isinstance(part.get(kind), dict):
            raise InputError("A message has a part of a kind that the proxy does not know.")
        if like.private or not self._allow_unchecked:
            raise InputError(
                "Images, audio and files cannot be checked, so the proxy refuses them unless its "
                "settings allow unchecked parts and they are not marked private."
            )
        payload = {
            name: self._add(value, RequestPassage("")) if name == "filename" else Verbatim(value)
            for name in ("url", "detail", "data", "format", "file_data", "file_id", "filename")
            if isinstance(value := part[kind].get(name), str)
        }
        return {"type": Verbatim(kind), kind: payload}

    def _call(self, call: dict[str, Any], like: RequestPassage) -> object:
        kind, given = ("custom", "input") if "custom" in call else ("function", "arguments")
        called = self._function(call.get(kind), given, like)
        return {"id": self._call_id(call.get("id")), "type": Verbatim(kind), kind: called}

    def _call_id(self, given: object) -> Verbatim:
        """Ids only pair calls with results, so they are numbered anew and can carry nothing."""
        return self._call_ids.setdefault(str(given), Verbatim(f"call{len(self._call_ids):05}"))

    def _function(self, function: object, given: str, like: RequestPassage) -> object:
        fields = Fields(function)
        if not fields.text("name"):
            raise InputError('Each tool call needs a "name".')
        name = self._add(fields.text("name"), RequestPassage("", name=True))
        return {"name": name, given: self._data_text(fields.text(given), like)}

    def _data_text(self, text: str, like: RequestPassage) -> object:
        try:
            data = json.loads(text)
        except ValueError:
            data = None
        if isinstance(data, dict | list):
            return JsonText(self._data(data, replace(like, lead="")))
        return self._add(text, like)

    def _data(self, value: object, like: RequestPassage) -> object:
        if isinstance(value, dict):
            pairs = (
                (
                    self._key(k, echo=True),
                    self._data(value[k], replace(like, lead=f"{_valid(k)}: ", secret_type=kind)),
                )
                for k, kind in secret_fields(value, like.secret_type).items()
            )
            return Record(tuple(pairs))
        if isinstance(value, list):
            if kind := secret_pair(value):
                return [
                    self._data(value[0], like),
                    self._data(value[1], replace(like, secret_type=kind)),
                ]
            return [self._data(each, like) for each in value]
        if isinstance(value, str):
            return self._add(value, like)
        if isinstance(value, int | float) and not isinstance(value, bool):
            return Number(value, self._add(str(value), like))
        return value


def _valid(text: str) -> str:
    return text.encode(errors="replace").decode()


def _text_in(part: dict[str, Any]) -> str:
    return part["text"] if part.get("type") == "text" and isinstance(part.get("text"), str) else ""


def _require_size(request: object) -> None:
    """Before anything is read. Attachments do not count, since they are passed on unread."""
    characters, texts, waiting = 0, 0, [request]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            waiting += (
                each for key in node if key not in _ATTACHMENTS for each in (key, node[key])
            )
        elif isinstance(node, list):
            waiting += node
        else:
            characters += len(node) if isinstance(node, str) else 0
            texts += 1
    require_within(characters, REQUEST_CHARACTERS, "A request", "characters of text")
    require_within(texts, REQUEST_TEXTS, "A request", "keys and values")


def _listed(value: object, name: str) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
        raise InputError(f'A message has "{name}" that is not a list of objects.')
    return value
