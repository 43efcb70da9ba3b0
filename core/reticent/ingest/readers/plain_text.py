"""Plain text and Markdown: notes, a list of memories, or a copied chat."""

import re
from collections.abc import Iterator

from reticent.ingest.fields import squash
from reticent.ingest.front_matter import Document
from reticent.ingest.marks import HOLE, remove_marked
from reticent.ingest.notes import read_notes
from reticent.ingest.readers.base import ASSISTANTS, OTHERS, PERSON
from reticent.ingest.replies import Replies
from reticent.ingest.tally import Tally
from reticent.values.chats import Conversation, Message

_NAMES = "|".join(sorted(PERSON | OTHERS))
_SPEAKER = re.compile(
    rf"^(?:#{{1,6}} +({_NAMES}):?[ \t]*$|[#> \t]*+\**({_NAMES})(?: said)?\**[ \t]*[:：]\**)",
    re.I | re.M,
)
# "Model:" and "Agent:" also begin lines of ordinary notes.
_ONLY_IN_CHATS = ASSISTANTS - {"model", "agent"}


def read_plain_text(document: Document, tally: Tally) -> Iterator[Conversation]:
    when = document.fields.get("date", "updated", "created")
    private = document.fields.private
    labels = list(_SPEAKER.finditer(document.body))
    speakers = {_speaker(label) for label in labels}
    if speakers & PERSON and speakers & _ONLY_IN_CHATS:
        origin, messages = "Copied chat", _read_chat(document, labels, tally, when)
    else:
        origin = "Notes"
        messages = read_notes(
            document.body, tally, when, private=private, first_line=document.body_line
        )
    if messages:
        yield Conversation(origin, tuple(messages))


def _read_chat(
    document: Document, labels: list[re.Match[str]], tally: Tally, when: object
) -> list[Message]:
    text, messages = document.body, []
    unmarked, replies = remove_marked(text), Replies()
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), None], strict=True):
        said = text[label.end() : end]
        enclosed = bool(unmarked.marked) and not _survives(said, unmarked.text)
        private = document.fields.private or enclosed
        if _speaker(label) in PERSON:
            messages += replies.attach(tally.message(said, when, private=private))
        elif _speaker(label) in ASSISTANTS:
            replies.add(said, private=private)
    return messages


def _survives(said: str, unmarked_chat: str) -> bool:
    """False when a tag from outside this turn covers some of it."""
    lines = remove_marked(said).text.replace(HOLE, "\n").split("\n")
    return all(line.strip() in unmarked_chat for line in lines)


def _speaker(label: re.Match[str]) -> str:
    return squash(label[1] or label[2])
