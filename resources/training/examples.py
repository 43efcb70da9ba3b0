"""Turning corpus messages into labelled pieces, differently on every pass."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from reticent.detect.tagger import KINDS, TOPICS, TYPE_NAMES, WINDOW
from reticent.inference import Indices, Vocabulary
from reticent.taxonomy import Kind
from training import markup
from training.markup import SLOT, Clause, Message, Part
from training.values import Values

_SWAPPED = {"MED", "JOB", "ORG", "SCHOOL", "LOC", "STAY", "PROJECT", "ACCT", "REL", "TXN", "ADDR"}
_QUOTED = {"PW", "OTP", "TOKEN", "KEY", "PROJECT", "USER", "ANSWER", "EMAIL", "HOST", "TXN"}
_QUOTES = {"en": ["''", '""', "``", "()", "****"], "zh": ["“”", "“”", "「」", "（）", "  ", "****"]}
_THIRD_PERSON = {"am": "is", "'m": "is", "have": "has", "'ve": "has", "'d": "would", "'ll": "will"}
_UNCHANGED = r"\w+(?:ed|ly)|can\w*|was|had|will|would|got|went|just|never|always|often|also|still"


class Example(NamedTuple):
    """Pieces, and for each of them one label a head."""

    ids: Indices
    labels: Indices


class Examples:
    def __init__(self, messages: Sequence[Message], vocabulary: Vocabulary, seed: int) -> None:
        self._messages = messages
        self._vocabulary = vocabulary
        self._rng = random.Random(seed)
        self._values = Values(self._rng)
        self._written: dict[tuple[str | None, str], list[str]] = defaultdict(list)
        for message in messages:
            for part in (part for clause in message.clauses for part in clause.parts):
                self._written[part.code, message.language].append(part.text)

    def plain(self) -> list[Example]:
        """Each message as written."""
        filled = ([self._fill(c, m.language) for c in m.clauses] for m in self._messages)
        return [example for clauses in filled for example in self._label(clauses)]

    def varied(self) -> list[Example]:
        """One pass: messages whole, joined or cut up, and some clauses worded as memories."""
        rng, texts = self._rng, []
        waiting: dict[str, list[Clause]] = {}
        for message in rng.sample(self._messages, len(self._messages)):
            language, chance = message.language, rng.random()
            clauses = [self._fill(self._swap(c, language), language) for c in message.clauses]
            clauses = self._restyle(clauses, language)
            facts = [c for c in clauses if c.kind in (Kind.LASTING, Kind.EVENT, Kind.INTEREST)]
            if facts and rng.random() < 0.25:
                texts.append([self._as_memory(rng.choice(facts), language)])
            if chance < 0.08:
                texts += _sentences(clauses)
            elif chance > 0.4:
                texts.append(clauses)
            elif earlier := waiting.pop(language, None):
                gap = rng.choice(["\n", "" if language == "zh" else " ", " "])
                texts.append([*earlier, clauses[0]._replace(parts=(Part(gap),)), *clauses])
            else:
                waiting[language] = clauses
        return [example for text in [*texts, *waiting.values()] for example in self._label(text)]

    def _swap(self, clause: Clause, language: str) -> Clause:
        """Move values between sentences, so that neither is learnt only beside the other."""
        parts = []
        for text, code in clause.parts:
            if code == "JOB" and self._rng.random() < 0.15:
                text = self._values.job(language)
            elif code in _SWAPPED and self._rng.random() < 0.2:
                others = self._rng.choices(self._written[code, language], k=4)
                text = min(others, key=lambda other: abs(len(other) - len(text)))
            parts.append(Part(text, code))
        return clause._replace(parts=tuple(parts))

    def _fill(self, clause: Clause, language: str) -> Clause:
        parts = (
            Part(SLOT.sub(lambda slot: self._values.make(slot[1], language), text), code)
            for text, code in clause.parts
        )
        return clause._replace(parts=tuple(parts))

    def _restyle(self, clauses: list[Clause], language: str) -> list[Clause]:
        chance = self._rng.random()
        recase = str.lower if chance < 0.05 else str.upper if chance < 0.055 else str
        restyled = []
        for clause in clauses:
            parts: list[Part] = []
            for text, code in clause.parts:
                value = [Part(recase(text), code)]
                if code in _QUOTED and self._rng.random() < 0.12:
                    marks = self._rng.choice(_QUOTES[language])
                    value = [Part(marks[: len(marks) // 2]), *value, Part(marks[len(marks) // 2 :])]
                parts += value
            restyled.append(clause._replace(parts=tuple(parts)))
        return restyled

    def _as_memory(self, clause: Clause, language: str) -> Clause:
        """Roughly as the compiler words a fact: "Loves jazz.", "Their sister ...", "用户..."."""
        parts = list(clause.parts) or [Part("")]
        opening = parts[0].text.lstrip()
        if language == "zh":
            opening = re.sub("^(?:而且|但是?|不过|所以|因为|另外|其实)", "", opening)
            opening = re.sub("^我(?!们)", self._rng.choice(["用户", "用户", ""]), opening)
            parts = [Part(opening, parts[0].code), *parts[1:]]
            parts = [Part(re.sub("我(?!们)", "用户", text), code) for text, code in parts]
        else:
            opening = re.sub(r"(?i)^(?:and|but|so|because|since|as),? ", "", opening)
            opening = re.sub(r"^[Ii] ?('\w+|(?<= )[\w']+)", _third_person, opening)
            parts = [Part(opening, parts[0].code), *parts[1:]]
            for own, their in (("my", "their"), ("our", "their"), ("me", "them"), ("I", "they")):
                parts = [Part(re.sub(rf"(?i)\b{own}\b(?!')", their, t), c) for t, c in parts]
            parts[0] = parts[0]._replace(text=parts[0].text[:1].upper() + parts[0].text[1:])
        ending = "？?"[language == "en"] if re.search("[?？]", parts[-1].text) else ""
        parts[-1] = parts[-1]._replace(text=parts[-1].text.rstrip(" \n,.;!?，。；！？"))
        stop = ending or self._rng.choice(["", *["。."[language == "en"]] * 3])
        return clause._replace(parts=(*parts, Part(stop)))

    def _label(self, clauses: Sequence[Clause]) -> Iterator[Example]:
        parts = [(clause, part) for clause in clauses for part in clause.parts]
        ids, starts, ends = self._vocabulary.cut("".join(part.text for _, part in parts))
        labels = np.zeros((len(ids), 4), dtype=np.int64)
        position = 0
        for clause, (text, code) in parts:
            # A piece belongs to the part that holds its middle.
            limits = (2 * position, 2 * (position + len(text)))
            first, last = np.searchsorted(starts + ends, limits)
            labels[first:last, 2:] = KINDS.index(clause.kind), TOPICS.index(clause.topic)
            if code and last > first:
                labels[first:last, 0] = TYPE_NAMES.index(markup.TYPE_NAMES[code])
                labels[first, 1] += 1
                labels[last - 1, 1] += 2
            position += len(text)
        for start in range(0, len(ids), WINDOW):
            start = max(0, min(start, len(ids) - WINDOW // 2))
            yield Example(ids[start : start + WINDOW], labels[start : start + WINDOW])


def _third_person(match: re.Match[str]) -> str:
    verb = match[1]
    if verb in _THIRD_PERSON or re.fullmatch(_UNCHANGED, verb):
        return _THIRD_PERSON.get(verb, verb)
    return "doesn't" if verb == "don't" else verb + ("es" if verb[-1] in "hos" else "s")


def _sentences(clauses: Sequence[Clause]) -> list[list[Clause]]:
    sentences: list[list[Clause]] = [[]]
    for clause in clauses:
        sentences[-1].append(clause)
        if clause.parts and re.search(r"[.!?。！？]\s*$", clause.parts[-1].text):
            sentences.append([])
    return sentences
