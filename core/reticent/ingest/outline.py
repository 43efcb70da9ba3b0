"""Which headings each line of a note stands under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_MARKDOWN_HEADING = re.compile(r"(#{1,6})(?:\s+|(?=[^\x00-\x7f]))(.*?)[ #]*")
_SET_APART = re.compile(r"(?:\*\*([^*]+)\*\*|__([^_]+)__|【(.+)】|\[([^\W\d][^\]]*)\])[:：]?")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_BULLET = re.compile(r"(?:[-*+–]\s+|[•·▪●◦]\s*|\d{1,4}[.)]\s+|\d{1,4}[、）])(?:\[[ xX]\]\s+)?")
_NUMBERING = re.compile(r"[一二三四五六七八九十]+、")
_ORNAMENT = re.compile(r"[-*_=+•· ]+|\d{1,4}[.)]")
_STATES = re.compile(r"(?:I |User |(?!Things)[A-Z][a-z]*s (?!I |to ))|(?:我|用户)?.?喜欢[^的]")
_SHORT_TITLE = 60
# Markdown's headings have the ranks 1 to 6. Below them come bold lines, then lead-ins by indent.
_BOLD_RANK, _LEAD_IN_RANK = 7, 8


@dataclass(frozen=True, slots=True)
class Line:
    """`words` has no bullet, and is empty for a blank line. A `title` only heads other lines."""

    number: int
    raw: str = field(repr=False)
    words: str = field(repr=False)
    headings: tuple[str, ...] = field(repr=False)
    bullet: bool = False
    title: bool = False
    fenced: bool = False


def outline(text: str) -> Iterator[Line]:
    raws = text.split("\n")
    headings: list[tuple[int, str]] = []
    fenced, after_gap, after_title = False, False, False
    for number, raw in enumerate(raws):
        line, was_fenced = raw.strip(), fenced
        fenced ^= line.startswith("```") and line.count("```") == 1
        bullet = _BULLET.match(line)
        words = line[bullet.end() :] if bullet else line
        if not was_fenced and (not line or _ORNAMENT.fullmatch(line)):
            after_gap = True
            yield Line(number, raw, "", ())
            continue
        rank, title = (None, "") if was_fenced or fenced else _heading(raws, number, words)
        if rank is not None:
            headings = [each for each in headings if each[0] < rank]
        elif not was_fenced:
            # A lead-in reaches as far as its list, and a list may have gaps between its items.
            ended = after_gap and not (after_title or bullet or raw[0].isspace())
            deepest = _LEAD_IN_RANK + (0 if ended else max(_depth(raw), 1))
            headings = [each for each in headings if each[0] < deepest]
        above = tuple(words for _, words in headings)
        yield Line(number, raw, words, above, bool(bullet), bool(title), was_fenced)
        if rank is not None:
            headings.append((rank, (title or words).strip("*_ :：")))
        after_gap, after_title = False, rank is not None


def _heading(raws: list[str], number: int, words: str) -> tuple[int | None, str]:
    """The rank of a line that heads others, and its title if it says nothing by itself."""
    raw, below = raws[number], [each for each in raws[number + 1 : number + 3] if each.strip()]
    line = raw.strip()
    if marked := _MARKDOWN_HEADING.fullmatch(line[:1000]):
        return len(marked[1]), marked[2] or "#"
    if apart := _SET_APART.fullmatch(line):
        return _BOLD_RANK, apart[apart.lastindex or 0]
    if not below:
        return None, ""
    is_short = len(words) <= _SHORT_TITLE and words[-1:] not in ".!?。！？"
    if is_short and line == words and _UNDERLINE.fullmatch(raws[number + 1].strip()):
        return 1 if "=" in below[0] else 2, words
    rank = _LEAD_IN_RANK + _depth(raw)
    opens_list = _depth(below[0]) > _depth(raw) and _BULLET.match(below[0].strip())
    if words.rstrip("*_").endswith((":", "：")):
        is_said = len(words) > _SHORT_TITLE * 2 or (line != words and not opens_list)
        return rank, "" if is_said else words
    if is_short and (opens_list or _NUMBERING.match(line) or _is_shouted(line, below[0])):
        # Above a list, "Plays chess" is a memory too, and "My sister" is none.
        stands_apart = line != words or not raws[number + 1].strip()
        return rank, "" if stands_apart and _STATES.match(words) else words
    return None, ""


def _is_shouted(line: str, below: str) -> bool:
    return (
        line.isupper() and line.replace(" ", "").isalpha() and len(line) > 4 and not below.isupper()
    )


def _depth(raw: str) -> int:
    indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
    return 2 * indent + bool(_BULLET.match(raw.strip()))
