"""Codex's session logs. Prompts are taken from events; other lines repeat them or add context."""

from collections.abc import Iterator

from reticent.ingest.fields import Fields
from reticent.ingest.readers.base import Reader, text_of
from reticent.ingest.tally import Tally, UnreadableError
from reticent.values.chats import Conversation

_INJECTED = (
    "<environment_context>",
    "<user_instructions>",
    "<turn_aborted>",
    "<subagent_notification>",
    "# AGENTS.md instructions",
)
_AFTER_EDITOR_CONTEXT = "## My request for Codex:"


class CodexReader(Reader):
    origin = "Codex"

    def __init__(self, tally: Tally) -> None:
        super().__init__(tally)
        self._session = Fields(None)
        self._last_kind = self._last_text = ""

    def accepts(self, record: Fields) -> bool:
        is_line = record.has("type") and isinstance(record.get("payload"), dict)
        return is_line or record.keyword("type") == "threadstarted"

    def read(self, record: Fields) -> Iterator[Conversation]:
        line_type, payload = record.keyword("type"), record.child("payload")
        if line_type == "threadstarted":
            raise UnreadableError(
                "the output of codex exec, which holds no prompts (import .codex/sessions)"
            )
        if line_type == "sessionmeta" and not self._session:
            self._session = payload
        if line_type != "eventmsg" or self._session.child("source").has("subagent"):
            return
        kind, item = payload.keyword("type"), payload.child("item")
        said = item.keyword("type") if kind == "itemcompleted" else kind
        if said not in ("usermessage", "agentmessage"):
            return
        text = text_of(item.get("content") if kind == "itemcompleted" else payload.get("message"))
        # Some versions log one turn as both kinds of event.
        if text == self._last_text and kind != self._last_kind:
            return
        self._last_kind, self._last_text = kind, text
        session = self._session.identifier("id")
        private = any(part.private for part in (self._session, record, payload, item))
        if said == "agentmessage":
            self.replies_in(session).add(text, private=private)
        elif not text.lstrip().startswith(_INJECTED):
            typed = text.split(_AFTER_EDITOR_CONTEXT, 1)[-1]
            messages = self.tally.message(typed, record.get("timestamp"), private=private)
            yield from self.gather(self.replies_in(session).attach(messages), session)
