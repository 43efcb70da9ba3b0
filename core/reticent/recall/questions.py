"""What a question asks for, told by how close it is to known questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources
from typing import Any

import numpy as np
import regex
import yaml

from reticent.values.statements import Embed, Vectors
from reticent.values.text import language_of, name_parts, occurrences, splice, stem, terms

# Cosines with the closest known question: of no kind, surely of its kind, and as good as the same.
_UNRELATED, _SURE, _SAME = 0.4, 0.7, 0.8
# A kind that is this much further than the closest counts a third as much.
_SPREAD = 0.07
_FAINT = 0.3
_PAST = 0.1
_WORD = regex.compile(r"\p{Latin}+")
_POSSESSIVE = regex.compile(r"['’]s\b")


@dataclass(frozen=True, slots=True)
class Asked:
    """Each type of value and each subject that may hold the answer, with a weight up to 1.

    `listed` has the types whose values are themselves what is asked for. The `lexicon`, if
    any, names the list of the values that fit best.
    """

    types: Mapping[str, float]
    subjects: Mapping[str, float]
    listed: frozenset[str]
    lexicon: str | None
    is_past: bool


class Questions:
    def __init__(self, encode: Embed) -> None:
        self._kinds = _known()["kinds"]
        self._vectors = encode([text for kind in self._kinds for text in kind["asked"]])
        self._starts = np.cumsum([0, *(len(kind["asked"]) for kind in self._kinds[:-1])])
        present, past = (encode(texts) for texts in zip(*_known()["times"], strict=True))
        earlier = (past - present).mean(0)
        self._earlier = earlier / max(np.linalg.norm(earlier), 1e-9)

    def asked_by(self, meaning: Vectors) -> Asked:
        closeness = self._closeness(meaning[None])[0]
        best = closeness.max()
        sure = np.clip((best - _UNRELATED) / (_SURE - _UNRELATED), 0, 1)
        weights = sure * np.exp((closeness - best) / _SPREAD)
        # In rising order, so that the weightier of two kinds has the last word.
        kinds = [(self._kinds[n], float(weights[n])) for n in np.argsort(weights)]
        kinds = [(kind, weight) for kind, weight in kinds if weight >= _FAINT]
        return Asked(
            {name: weight for kind, weight in kinds for name in kind.get("types", ())},
            {kind["subject"]: weight for kind, weight in kinds},
            frozenset(kinds[-1][0].get("types", ()) if best >= _SAME else ()),
            kinds[-1][0].get("lexicon") if kinds else None,
            bool(meaning @ self._earlier >= _PAST),
        )

    def _closeness(self, meanings: Vectors) -> Vectors:
        return np.maximum.reduceat(meanings @ self._vectors.T, self._starts, axis=1)


questions_for = lru_cache(1)(Questions)


def known_questions() -> list[str]:
    groups: list[Sequence[str]] = [*(kind["asked"] for kind in _known()["kinds"])]
    return [text for group in (*groups, *_known()["times"]) for text in group]


def in_first_person(query: str, name: str | None) -> str:
    """Every fact is about the person, so their name tells none from another."""
    forms = [name, *name_parts(name, "Real Name")] if name else []
    is_chinese, replacements = language_of(query) == "zh", []
    for form in forms:
        for start, end in occurrences(form, query):
            # "Rose" is the person, and "rose" a flower.
            if form != name and query[start].islower():
                continue
            owns = _POSSESSIVE.match(query, end)
            pronoun = "我" if is_chinese else "my" if owns else "I"
            replacements.append((start, owns.end() if owns else end, pronoun))
    changed = splice(query, replacements)
    return changed if terms(telling_words(changed, or_all=False)) else query


def telling_words(query: str, *, or_all: bool = True) -> str:
    """Without words such as "mentioned". With `or_all`, they stay if there are no others."""
    english, chinese = _asking()
    rest = _WORD.sub(lambda word: " " if stem(word[0]) in english else word[0], query)
    rest = chinese.sub(" ", rest)
    return rest if terms(rest) or not or_all else query


@cache
def _asking() -> tuple[frozenset[str], regex.Pattern[str]]:
    words = _known()["asking"]
    return frozenset(map(stem, words["en"].split())), regex.compile("|".join(words["zh"].split()))


@cache
def _known() -> dict[str, Any]:
    source = resources.files("reticent_resources") / "recall" / "questions.yaml"
    content: dict[str, Any] = yaml.load(source.read_text(encoding="utf-8"), yaml.CSafeLoader)
    return content
