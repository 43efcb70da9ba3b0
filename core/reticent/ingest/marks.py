"""Tags by which the person keeps part of a message out of the vault."""

from dataclasses import dataclass, field

import regex

from reticent.values.text import splice

HOLE = "\ufffc"
_TAG = regex.compile(
    r"(?:<|&lt;|＜)\s{0,4}(/?)\s{0,4}(?:private|do[_ -]?not[_ -]?store|ephemeral(?:[_ -]?only)?)"
    r"(?:\s[^<>]{0,200}?)?(/?)(?:>|&gt;|＞)",
    regex.I,
)
_UNFINISHED = regex.compile(
    r"(?:\b(?:I|a|an|the|my|our|is|are|am|was|at|in|on|to|of|for|from|with|and|named|called|have"
    r"|likes?|loves?|take)|[是在叫的和有了我:：])\s{0,4}$",
    regex.I,
)
_GOES_ON = regex.compile(r"\s{0,4}(?!and\b|but\b)[\p{Ll}\p{Han}]")
_AT_A_PAUSE = regex.compile(r"(?:^|[.!?,;。！？，；\n])\s{0,4}$")


@dataclass(frozen=True, slots=True)
class Unmarked:
    """A message without what was marked. `HOLE` stands where a clause lost some of its words."""

    text: str = field(repr=False)
    marked: tuple[str, ...] = field(repr=False)


def remove_marked(text: str) -> Unmarked:
    ranges = marked_ranges(text)
    kept = splice(text, [(*at, HOLE if _leaves_hole(text, *at) else "\n") for at in ranges])
    return Unmarked(kept, tuple(_TAG.sub(" ", text[start:end]).strip() for start, end in ranges))


def _leaves_hole(text: str, start: int, end: int) -> bool:
    before = text[max(start - 20, 0) : start]
    if _AT_A_PAUSE.search(before):
        finished = regex.search(r"[.!?,;。！？，；]\s*$", _TAG.sub("", text[start:end])[-8:])
        return not finished and bool(_GOES_ON.match(text, end)) and text[end : end + 1] != "我"
    return bool(_UNFINISHED.search(before) or _GOES_ON.match(text, end))


def marked_ranges(text: str) -> list[tuple[int, int]]:
    """A faulty tag errs towards privacy: one that is never closed runs to the end, one that was
    never opened runs from the start, and an empty one such as `<private/>` covers everything."""
    ranges: list[tuple[int, int]] = []
    depth = start = 0
    for tag in _TAG.finditer(text):
        closing, empty = tag[1], tag[2]
        if empty:
            return [(0, len(text))]
        if not closing:
            start = start if depth else tag.start()
            depth += 1
        elif not depth:
            ranges = [(0, tag.end())]
        elif not (depth := depth - 1):
            ranges.append((start, tag.end()))
    return [*ranges, (start, len(text))] if depth else ranges
