"""Cuts notes, Markdown and lists of memories into one entry each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from reticent.chats import Message
from reticent.ingest.fields import is_private_word
from reticent.ingest.tally import Tally, clean

SECRET_WORDS = re.compile(
    r"\b(?:pass(?:word|phrase|code)s?|pins?|secrets?|credentials?|tokens?|logins?|cvvs?"
    r"|(?:api|ssh|access|private|secret|licen[cs]e)[ _-]?keys?|seed phrases?|connection strings?"
    r"|(?:recovery|backup|verification|one-time|door|2fa) codes?|security answers?)\b"
    r"|密码|口令|密钥|秘钥|私钥|令牌|凭证|凭据|验证码|助记词",
    re.I | re.A,
)

_TAG = re.compile(r"[<\[](/?)\s*+([^\s<>\[\]]{2,30}+)([^<>\[\]\n]{0,200}+)[>\]]")
_HEADING = re.compile(r"(#{1,6})\s+(.*)|\*\*([^*]+)\*\*:?")
_BULLET = re.compile(r"(?:[-*+–]\s+|[•·▪●◦]\s*|\d{1,4}[.)]\s+|\d{1,4}[、）])(?:\[[ xX]\]\s+)?")
_RULE = re.compile(r"[-*_= ]{3,}")
_DATED = re.compile(r"\[(\d{4}-\d\d-\d\d[^\]]{0,20})\]\s*[.:-]?\s*")
_BOLD = re.compile(r"(?<!\w)\*\*([^*\n]+)\*\*")
_WRAPPED_FROM = 60


@dataclass(slots=True)
class _Entry:
    line: int
    private: bool
    pieces: list[str] = field(repr=False)


def count_open_tags(text: str, already_open: int = 0) -> int:
    """How many tags such as `<private>` are open at the end of the text."""
    for closes, name, rest in _TAG.findall(text):
        if is_private_word(name) or is_private_word(name + rest):
            already_open = max(already_open - 1, 0) if closes else already_open + 1
    return already_open


def has_private_tag(text: str) -> bool:
    return any(count_open_tags(tag[0]) for tag in _TAG.finditer(text))


def read_notes(
    text: str, tally: Tally, when: object = None, *, private: bool = False, first_line: int = 0
) -> list[Message]:
    """One memory for each list item, line or wrapped paragraph. Headings are left out."""
    messages = []
    for entry in _entries(clean(text)):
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
    return messages


def _entries(text: str) -> list[_Entry]:
    """A tagged stretch, a code block and the lines under "Passwords" each stay in one entry.

    Cut apart, they would lose the very words that mark them as private.
    """
    entries: list[_Entry] = []
    previous, open_tags, fenced, under_secret = "", 0, False, False
    for number, raw, heading, private in _lines(text):
        line = raw.strip()
        bullet = _BULLET.match(line)
        words = line[bullet.end() :] if bullet else line
        held, open_tags = open_tags or fenced, count_open_tags(line, open_tags)
        fenced ^= line.startswith("```") and line.count("```") == 1
        if held or (under_secret and heading is None):
            entries[-1].pieces += ["\n", words]
        elif not line or _RULE.fullmatch(line):
            words = ""
        elif heading is not None or line.endswith((":", "：")):
            under_secret = SECRET_WORDS.search(line) is not None
            if heading is None or under_secret or open_tags:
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
