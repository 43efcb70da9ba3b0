"""Cuts notes, Markdown and lists of memories into one entry each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from reticent.chats import Message
from reticent.ingest.fields import is_private_word
from reticent.ingest.marks import remove_marked
from reticent.ingest.tally import Tally, clean

SECRET_WORDS = re.compile(
    r"\b(?:pass(?:word|phrase|code)s?|pins?|secrets?|credentials?|tokens?|logins?|cvvs?"
    r"|(?:api|ssh|access|private|secret|licen[cs]e)[ _-]?keys?|seed phrases?|connection strings?"
    r"|(?:recovery|backup|verification|one-time|door|2fa) codes?|security answers?)\b"
    r"|密码|口令|密钥|秘钥|私钥|令牌|凭证|凭据|验证码|助记词",
    re.I | re.A,
)

_HEADING = re.compile(r"(#{1,6})\s+(.*)|\*\*([^*]+)\*\*:?")
_BULLET = re.compile(r"(?:[-*+–]\s+|[•·▪●◦]\s*|\d{1,4}[.)]\s+|\d{1,4}[、）])(?:\[[ xX]\]\s+)?")
_ORNAMENT = re.compile(r"[-*_=+•· ]+|\d{1,4}[.)]")
_DATED = re.compile(r"\[(\d{4}-\d\d-\d\d[^\]]{0,20})\]\s*[.:-]?\s*")
_BOLD = re.compile(r"(?<!\w)\*\*([^*\n]+)\*\*")
_WRAPPED_FROM = 60


@dataclass(slots=True)
class _Entry:
    line: int
    private: bool
    pieces: list[str] = field(repr=False)


def read_notes(
    text: str, tally: Tally, when: object = None, *, private: bool = False, first_line: int = 0
) -> list[Message]:
    """One memory for each list item, line or wrapped paragraph. Headings are left out."""
    # Tags are settled first, because one may span several entries.
    unmarked = remove_marked(clean(text))
    messages = []
    for entry in _entries(unmarked.text):
        if first_line:
            tally.line = first_line + entry.line
        said = _BOLD.sub(r"\1", "".join(entry.pieces))
        dated = _DATED.match(said)
        messages += tally.message(
            said[dated.end() :] if dated else said,
            dated[1] if dated else when,
            private=private or entry.private,
            is_memory=True,
        )
    for marked in filter(None, unmarked.marked):
        messages += tally.message(marked, when, private=True, is_memory=True)
    return messages


def _entries(text: str) -> list[_Entry]:
    """A code block and the lines under "Passwords" each stay in one entry.

    Cut apart, they would lose the very words that mark them as private.
    """
    entries: list[_Entry] = []
    previous, fenced, under_secret = "", False, False
    for number, raw, heading, private in _lines(text):
        line = raw.strip()
        bullet = _BULLET.match(line)
        words = line[bullet.end() :] if bullet else line
        held = fenced
        fenced ^= line.startswith("```") and line.count("```") == 1
        if held or (under_secret and heading is None):
            entries[-1].pieces += ["\n", words]
        elif not line or _ORNAMENT.fullmatch(line):
            words = ""
        elif heading is not None or line.endswith((":", "：")):
            under_secret = SECRET_WORDS.search(line) is not None
            if heading is None or under_secret:
                entries.append(_Entry(number, private, [heading or words]))
            else:
                words = ""
        elif not bullet and _continues(previous, raw):
            wrapped = len(previous) >= _WRAPPED_FROM or raw[0].isspace()
            entries[-1].pieces += [" " if wrapped else "\n", words]
        else:
            entries.append(_Entry(number, private, [words]))
        previous = words
    return entries


def _lines(text: str) -> Iterator[tuple[int, str, str | None, bool]]:
    """Each line's index, the line, its heading if it is one, and whether its section is private."""
    private_level = None
    for number, raw in enumerate(text.split("\n")):
        title = None
        if heading := _HEADING.fullmatch(raw.strip()):
            title, level = heading[2] or heading[3] or "", len(heading[1] or "#######")
            if private_level is None or level <= private_level:
                private_level = level if is_private_word(title) else None
        yield number, raw, title, private_level is not None


def _continues(previous: str, line: str) -> bool:
    if not previous or previous[-1] in ".!?。！？":
        return False
    unfinished = previous[-1] in ",:;，：；、" or len(previous) >= _WRAPPED_FROM
    return unfinished or line[0].islower() or line[0].isspace() or _ends_on_secret(previous)


def _ends_on_secret(line: str) -> bool:
    return SECRET_WORDS.search(line[-24:]) is not None
