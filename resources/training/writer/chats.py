"""Reading the labelled messages, whose format README.md describes."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parent / "data"
_HELD_OUT_ONE_IN = 25
_SUBJECTS = {
    "answers": "style of answers",
    "film": "film and stage",
    "crafts": "art and crafts",
    "garden": "gardening",
    "tech": "technology",
    "social": "social life",
}


class Fact(NamedTuple):
    """`text` is empty where only the stretch was labelled."""

    stretch: tuple[int, int]
    text: str
    subject: str | None
    level: int
    event: bool


class Chat(NamedTuple):
    user: str
    assistant: str = ""
    facts: tuple[Fact, ...] = ()
    topics: tuple[tuple[int, int], ...] = ()
    false: tuple[str, ...] = ()
    pretending: bool = False
    pretends_on: bool = False
    true: tuple[str, ...] = ()

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32(self.user.encode()) % _HELD_OUT_ONE_IN == 0


def closed_list() -> list[str]:
    return (Path(__file__).parent / "closed_list.txt").read_text(encoding="utf-8").split()


def read_chats(folder: Path) -> list[Chat]:
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.jsonl")))
    return [_parse(line) for text in texts for line in text.split("\n") if line]


def _parse(line: str) -> Chat:
    row = json.loads(line)
    user, facts, stretch = row["user"], [], (0, 0)
    for fact in row["facts"]:
        if fact["from"] != user[slice(*stretch)]:
            stretch = _place(fact["from"], user, stretch[1])
        text, event = fact.get("text", ""), fact.get("event", False)
        subject = _SUBJECTS.get(fact.get("subject"), fact.get("subject"))
        facts.append(Fact(stretch, text, subject, fact["level"], event))
    return Chat(
        user,
        row.get("assistant", ""),
        tuple(facts),
        tuple(_place(topic, user, 0) for topic in row.get("topics", ())),
        tuple(row.get("false", ())),
        row.get("pretending", False),
        row.get("pretends_on", False),
        tuple(row.get("true", ())),
    )


def _place(part: str, text: str, after: int) -> tuple[int, int]:
    start = text.index(part, after)
    return start, start + len(part)
