"""The assistant's turn before a message, without which an answer such as "Yes" means nothing."""

import re
from dataclasses import replace

from reticent.ingest import limits
from reticent.ingest.marks import marked_ranges, remove_marked
from reticent.ingest.notes import SECRET_WORDS
from reticent.ingest.tally import clean
from reticent.values.chats import Message

_SENTENCE = re.compile(r"[^.!?。！？\n]+[?？]?")
_ASKS = re.compile(
    r"[?？:：]$|\b(?:please|need|enter|provide|type|paste|send|tell|give|confirm)\b"
    r"|请|麻烦|需要|告诉|发[给我]|一下",
    re.I | re.A,
)


class Replies:
    """Follows the turns of one conversation in order."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._private = False

    def add(self, text: str, *, private: bool = False) -> None:
        """Note what the assistant said. One turn may come in several records."""
        self._private |= private
        if text.strip():
            self._parts.append(text)

    def attach(self, messages: list[Message]) -> list[Message]:
        """Give the assistant's turn to the person's next one, which may have had no text."""
        turn = _ending("\n".join(self._parts))
        if self._private:
            turn = _bare_request(turn)
        self._parts = []
        # A reply tends to repeat what it answers, without the mark.
        self._private = any(m.private or marked_ranges(m.text) for m in messages)
        return [replace(message, replying_to=turn) for message in messages] if turn else messages


def _bare_request(turn: str) -> str:
    """Of a private turn, only that it asks for a secret, since the answer must not be stored."""
    requests = filter(_ASKS.search, _SENTENCE.findall(turn))
    secret = next(filter(None, map(SECRET_WORDS.search, requests)), None)
    return f"{secret[0]}?" if secret else ""


def _ending(turn: str) -> str:
    """What a turn asks is at its end. Marks go first, since one may open before the cut."""
    return clean(remove_marked(turn).text.rstrip()[-limits.REPLY_CHARACTERS :]).strip()
