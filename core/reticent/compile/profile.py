"""Approved texts as a profile: by subject, and the most useful first."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import numpy as np

from reticent.compile.ladders.data import in_language, load
from reticent.values.statements import Vectors
from reticent.values.text import language_of

_T = TypeVar("_T")
BACKGROUND = "background"
_STYLE, _OTHER = "style of answers", "other"
_TITLE = "What to know about the user: | 关于用户："
_HEADINGS = {BACKGROUND: "background | 背景", _OTHER: "other | 其他"}
_RELEVANT_QUERIES = 8
# Each text counts this much of the one before it on its subject, so a short profile is broad.
_REPETITION = 0.85
# How to answer bears on every request, and no request names it.
_STYLE_BONUS = 0.5


def usefulness(meanings: Vectors, queries: Vectors) -> Vectors:
    """How close each text is to the requests that it would serve."""
    closest = np.partition(meanings @ queries.T, -_RELEVANT_QUERIES)[:, -_RELEVANT_QUERIES:]
    return np.asarray(closest.mean(1).clip(0), np.float32)


def most_useful_first(subjects: Sequence[str], useful: Sequence[float]) -> list[int]:
    """The texts' places, in the order in which a budget should take them."""
    seen, worth = Counter[str](), {}
    for place in sorted(range(len(subjects)), key=lambda place: -useful[place]):
        subject = subjects[place]
        bonus = _STYLE_BONUS if subject == _STYLE else 0
        worth[place] = (useful[place] + bonus) * _REPETITION ** seen[subject]
        seen[subject] += 1
    return sorted(worth, key=lambda place: -worth[place])


def grouped(items: Iterable[_T], subject_of: Callable[[_T], str]) -> dict[str, list[_T]]:
    """Subjects keep the order of their first items, and what has none comes last."""
    groups: dict[str, list[_T]] = {}
    for item in items:
        groups.setdefault(subject_of(item), []).append(item)
    return dict(sorted(groups.items(), key=lambda group: group[0] == _OTHER))


def as_instructions(texts: Sequence[tuple[str, str]], characters: int | None = None) -> str:
    """`texts` has subjects and texts, the most useful first. What does not fit is left out."""
    language = language_of(" ".join(text for _, text in texts))
    title = in_language(_TITLE, language) + "\n"
    kept: list[tuple[str, str]] = []
    headings: dict[str, str] = {}
    length = len(title)
    for subject, text in texts:
        line = f"- {' '.join(text.split())}\n"
        heading = headings.get(subject) or _heading(subject, language)
        longer = length + len(line) + (0 if subject in headings else len(heading))
        if characters is None or longer <= characters:
            length, headings[subject] = longer, heading
            kept.append((subject, line))
    groups = grouped(kept, lambda each: each[0])
    parts = (
        (headings[subject] if len(groups) > 1 else "") + "".join(line for _, line in lines)
        for subject, lines in groups.items()
    )
    return title + "".join(parts) if kept else ""


def _heading(subject: str, language: str) -> str:
    name = in_language(
        _HEADINGS.get(subject) or load("subjects")["subjects"][subject]["name"], language
    )
    return f"\n{name}：\n" if language == "zh" else f"\n{name.capitalize()}:\n"
