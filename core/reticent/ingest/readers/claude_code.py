"""Claude Code's session logs, in which few lines of type `user` were typed by a person."""

import re
from collections.abc import Iterator

from reticent.ingest.fields import Fields
from reticent.ingest.readers.base import Reader, has_private_part, text_of
from reticent.ingest.tally import Tally
from reticent.values.chats import Conversation

_BOOKKEEPING = frozenset({"summary", "filehistorysnapshot", "queueoperation"})
_WRAPPED = re.compile(
    r"<(system-reminder|command-(?:name|message|contents)|local-command-\w+|bash-\w+|ide_\w+"
    r"|task-notification|user-prompt-submit-hook|teammate-message)\b[^<>]*>.*?(?:</\1>|\Z)"
    r"|</?(?:command-args|user-memory-input)>|\[Request interrupted by user[^\]\n]{0,40}\]",
    re.S,
)
_GENERATED = ("This session is being continued from", "Caveat: The messages below were generated")


class ClaudeCodeReader(Reader):
    origin = "Claude Code"

    def __init__(self, tally: Tally) -> None:
        super().__init__(tally)
        self._seen: set[str] = set()

    def accepts(self, record: Fields) -> bool:
        if record.has("role", "messages", "memory") or not record.has("type"):
            return False
        kind = record.keyword("type")
        is_logged = record.has("session_id") and kind not in ("human", "ai")
        return is_logged or record.child("message").has("role") or kind in _BOOKKEEPING

    def stands_alone(self, record: Fields) -> bool:
        # Progress lines hold a subagent's turns, which lack only this.
        return record.has("session_id")

    def read(self, record: Fields) -> Iterator[Conversation]:
        kind, session = record.keyword("type"), record.identifier("session_id")
        if kind not in ("user", "assistant") or not _is_in_dialogue(record):
            return
        message = record.child("message")
        content = message.get("content")
        private = record.private or message.private or has_private_part(content)
        if kind == "assistant":
            if self._is_new(record):
                self.replies_in(session).add(text_of(content), private=private)
            return
        if content is None:
            self.tally.fault("a prompt without content")
        text = _WRAPPED.sub("", text_of(content)).strip()
        if text and not text.startswith(_GENERATED) and self._is_new(record):
            messages = self.tally.message(text, record.get("timestamp"), private=private)
            yield from self.gather(self.replies_in(session).attach(messages), session)

    def _is_new(self, record: Fields) -> bool:
        """A resumed session repeats its history."""
        if line_id := record.identifier("uuid"):
            if line_id in self._seen:
                return False
            self._seen.add(line_id)
        return True


def _is_in_dialogue(record: Fields) -> bool:
    origin = record.child("origin").keyword("kind") or record.keyword("origin")
    return origin in ("", "human") and not record.flag(
        "is_meta", "is_sidechain", "is_compact_summary", "is_visible_in_transcript_only"
    )
