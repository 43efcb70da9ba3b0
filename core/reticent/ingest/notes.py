"""Cuts notes, Markdown and lists of memories into one entry each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, zip_longest

from reticent.ingest.captions import adds_nothing, is_caption
from reticent.ingest.fields import is_private_word
from reticent.ingest.marks import remove_marked
from reticent.ingest.outline import Line, outline
from reticent.ingest.tally import Tally, clean
from reticent.values.chats import Message
from reticent.values.words import SECRET_NAMES

# Above a list or in a question, the bare words name a secret too.
SECRET_WORDS = re.compile(
    rf"(?:\b|(?=[^\x00-\x7f]))(?:{'|'.join(SECRET_NAMES.values())}|凭证|凭据"
    r"|(?:pin|secret|credential|token|login|cvv|ssh[ _-]?key|seed phrase|connection string)s?)"
    r"(?:\b|(?<=[^\x00-\x7f]))",
    re.I | re.A,
)

_SECRET_IN_DATA = re.compile(r"pass|pw|secret|token|key|pin|otp|cvv|code|[码钥令]", re.I)
_DATA = re.compile(
    r"""\s*(?:[<{}\[\]"']|(?:export |- )?[a-z_.-]+ ?[:=]|[A-Z_]+ ?=)|.*(?:\t|\S[,;]\S|\S  +\S)"""
)
_DATED = re.compile(r"\[(\d{4}-\d\d-\d\d[^\]]{0,20})\]\s*[.:-]?\s*")
_BOLD = re.compile(r"(?<!\w)\*\*([^*\n]+)\*\*")
_TABLE_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+ *:?-*:?")
_ENDS_MID_PHRASE = re.compile(
    r"(?:[,:;，：；、]|\b(?:an?|the|my|our|his|her|their|and|or|but|of|to|at|is|was|named|called))$"
)
_OPENS_A_MEMORY = re.compile(r"(?:The user|User|I|My|Is|Has|Was|[A-Z][a-z]+(?:s|ed))\b|用户|我")
# After such a break comes a sentence that would not say whom it is about.
_NEXT_SENTENCE = re.compile(
    r"(?:(?<=[a-z)]{3}[.!?]) +(?=[A-Z])|(?<=[。！？；])(?=\w)|\n)"
    r"(?!(?:I|My|We|User|The user|He|She|They|It|His|Her)\b|[我他她它]|用户)"
)
_WRAPPED = range(60, 121)
_LONGEST_HEADINGS = 200


@dataclass(slots=True)
class _Entry:
    """`is_data` keeps its lines as they are."""

    line: int
    headings: tuple[str, ...] = field(repr=False)
    pieces: list[str] = field(repr=False)
    is_data: bool = False


def read_notes(
    text: str, tally: Tally, when: object = None, *, private: bool = False, first_line: int = 0
) -> list[Message]:
    """One memory for each list item, line or wrapped paragraph, with the headings above it."""
    # Tags are settled first, because one may span several entries.
    unmarked = remove_marked(clean(text))
    messages = []
    for entry in _entries(unmarked.text, tally):
        if first_line:
            tally.line = first_line + entry.line
        said = _BOLD.sub(r"\1", "".join(entry.pieces))
        dated = _DATED.match(said)
        said = said[dated.end() :] if dated else said
        is_private = private or any(map(is_private_word, entry.headings))
        messages += tally.message(
            said if is_private or entry.is_data else _under(entry.headings, said),
            dated[1] if dated else when,
            private=is_private,
            is_memory=True,
        )
    for marked in filter(None, unmarked.marked):
        messages += tally.message(marked, when, private=True, is_memory=True)
    return messages


def _under(headings: Sequence[str], said: str) -> str:
    """Alone, "Horror movies" from a list of dislikes would read as a taste."""
    colon = "：" if re.search("[\u4e00-\u9fff]$", "".join(headings)) else ": "
    lead = "".join(heading + colon for heading in headings if not adds_nothing(heading))
    if not (lead := lead[-_LONGEST_HEADINGS:]) or not said.strip():
        return said
    return "\n".join(lead + sentence for sentence in _NEXT_SENTENCE.split(said))


def _entries(text: str, tally: Tally) -> list[_Entry]:
    """A code block, data with a secret and the lines under "Passwords" each stay in one entry.

    Cut apart, they would lose the very words that mark them as private.
    """
    entries: list[_Entry] = []
    for has_words, run in groupby(outline(text), lambda line: bool(line.words) or line.fenced):
        paragraph = list(run)
        if not has_words:
            continue
        first, raws = paragraph[0], [line.raw for line in paragraph]
        if _is_secret_data(paragraph):
            entries.append(_Entry(first.number, first.headings, ["\n".join(raws)], is_data=True))
        else:
            _read_paragraph(list(_with_columns_named(paragraph)), entries, tally)
    return entries


def _is_secret_data(paragraph: Sequence[Line]) -> bool:
    data = [line.raw for line in paragraph if _DATA.match(line.raw[:1000])]
    is_data = len(data) > 1 and 2 * len(data) >= len(paragraph)
    return is_data and any(map(_SECRET_IN_DATA.search, data))


def _with_columns_named(paragraph: Sequence[Line]) -> Iterator[Line]:
    """A row of a Markdown table becomes "Who: my sister, Likes: gardening"."""
    names: list[str] = []
    for line, below in zip(paragraph, [*paragraph[1:], None], strict=True):
        cells = [cell.strip() for cell in line.words.strip("|").split("|")]
        if line.fenced or len(cells) < 2:
            names = []
            yield line
        elif below and _TABLE_RULE.fullmatch(below.words[:1000]):
            names = [f"{cell[:_LONGEST_HEADINGS]}: " if cell else "" for cell in cells]
        elif not names:
            yield line
        elif not _TABLE_RULE.fullmatch(line.words[:1000]):
            named = zip_longest(names[: len(cells)], cells, fillvalue="")
            yield replace(line, words=", ".join(n + c for n, c in named if c), bullet=True)


def _read_paragraph(lines: Sequence[Line], entries: list[_Entry], tally: Tally) -> None:
    is_prose = bool(lines) and lines[-1].words.endswith((".", "!", "?", "。", "！", "？"))
    previous = ""
    for line in lines:
        last = entries[-1] if entries else None
        if line.fenced and last:
            last.pieces += ["\n", line.raw]
            last.is_data = True
        elif secret := next(filter(SECRET_WORDS.search, line.headings), None):
            headings = line.headings[: line.headings.index(secret) + 1]
            if not (last and last.is_data and last.headings == headings):
                entries.append(last := _Entry(line.number, headings, [f"{secret}:"], is_data=True))
            last.pieces += ["\n", line.words.lstrip("# ")]
            last.headings += tuple(filter(is_private_word, line.headings))[:1]
        elif line.title:
            previous = ""
            continue
        elif last and not line.bullet and _continues(previous, line.raw, is_prose=is_prose):
            wrapped = len(previous) >= _WRAPPED.start or line.raw[0].isspace()
            last.pieces += [" " if wrapped else "\n", line.words]
        elif not line.bullet and all(map(adds_nothing, line.headings)) and is_caption(line.words):
            tally.leave_out("a button or caption of the page")
            previous = ""
            continue
        else:
            entries.append(_Entry(line.number, line.headings, [line.words]))
        previous = line.words


def _continues(previous: str, line: str, *, is_prose: bool) -> bool:
    """A copied list has long lines without a full stop too, so length alone says little."""
    if not previous or previous[-1] in ".!?。！？":
        return False
    if line[0].islower() or line[0].isspace() or _ENDS_MID_PHRASE.search(previous[-24:]):
        return True
    is_wrapped = is_prose and len(previous) in _WRAPPED and not _OPENS_A_MEMORY.match(line)
    return is_wrapped or SECRET_WORDS.search(previous[-24:]) is not None
