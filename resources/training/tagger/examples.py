"""Turning corpus messages into labelled pieces, differently on every pass."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from reticent.models.inference import Indices, Vocabulary
from reticent.models.piece_network import WINDOW
from reticent.models.tagger import KINDS, TOPICS, TYPE_NAMES
from reticent.values.taxonomy import Kind, Topic
from reticent.values.text import count_tokens
from training.tagger import markup
from training.tagger.announcements import announcement
from training.tagger.markup import SLOT, Clause, Message, Part
from training.tagger.phrases import Phrases
from training.tagger.rewording import about_somebody, as_command_to_forget, as_memory
from training.tagger.things import harmless_clause, with_a_title
from training.tagger.values import Values

IGNORED = -100

_SWAPPED = {"MED", "JOB", "ORG", "SCHOOL", "LOC", "STAY", "PROJECT", "ACCT", "REL", "TXN", "ADDR"}
_QUOTED = {"PW", "OTP", "TOKEN", "KEY", "PROJECT", "USER", "ANSWER", "EMAIL", "HOST", "TXN"}
_QUOTES = {"en": ["''", '""', "``", "()", "****"], "zh": ["“”", "“”", "「」", "（）", "  ", "****"]}
_PERSONAL = (Kind.LASTING, Kind.EVENT)


class Example(NamedTuple):
    """Pieces, and for each of them one label a head, which may be `IGNORED`."""

    ids: Indices
    labels: Indices


class Examples:
    def __init__(self, messages: Sequence[Message], vocabulary: Vocabulary, seed: int) -> None:
        self._messages = messages
        self._vocabulary = vocabulary
        self._rng = random.Random(seed)
        self._values = Values(self._rng)
        self._phrases = Phrases(self._rng)
        self._written: dict[tuple[str | None, str], list[str]] = defaultdict(list)
        for message in messages:
            for part in (part for clause in message.clauses for part in clause.parts):
                if not SLOT.fullmatch(part.text):
                    self._written[part.code, message.language].append(part.text)

    def filled(self) -> list[list[Clause]]:
        """Each message as written, with values in its slots."""
        return [[self._fill(c, m.language) for c in m.clauses] for m in self._messages]

    def plain(self) -> list[Example]:
        return [example for clauses in self.filled() for example in self._label(clauses)]

    def varied(self) -> list[Example]:
        """One pass: messages whole, joined or cut up, and some clauses worded as memories."""
        rng = self._rng
        texts: list[list[Clause]] = []
        waiting: dict[str, list[Clause]] = {}
        for message in rng.sample(self._messages, len(self._messages)):
            language, chance = message.language, rng.random()
            clauses = self._vary(message)
            texts += self._extras(clauses, language)
            if chance < 0.08:
                texts += sentences_of(clauses)
            elif chance > 0.4:
                texts.append(clauses)
            elif earlier := waiting.pop(language, None):
                gap = rng.choice(["\n", "" if language == "zh" else " ", " "])
                texts.append([*earlier, clauses[0]._replace(parts=(Part(gap),)), *clauses])
            else:
                waiting[language] = clauses
        return [example for text in [*texts, *waiting.values()] for example in self._label(text)]

    def _vary(self, message: Message) -> list[Clause]:
        rng, clauses = self._rng, []
        for sentence in sentences_of(message.clauses):
            if sentence and rng.random() < 0.035:
                clauses.append(announcement(rng, message.language))
            if sentence and rng.random() < 0.07:
                clauses.append(harmless_clause(rng, message.language))
            clauses += sentence
        for place, clause in enumerate(clauses):
            personal = clause.kind is Kind.EVENT or clause.topic is Topic.PEOPLE
            if personal and rng.random() < 0.15:
                clause = about_somebody(clause)
            clauses[place] = self._fill(self._swap(clause, message.language), message.language)
        return self._restyle(clauses, message.language)

    def _extras(self, clauses: list[Clause], language: str) -> Iterator[list[Clause]]:
        """Short texts such as the gate sees, and more of the kinds that are rare."""
        rng = self._rng
        for clause in clauses:
            if clause.kind in _PERSONAL and rng.random() < 0.2:
                yield [as_memory(clause, language, rng)]
            if clause.kind in _PERSONAL and rng.random() < 0.025:
                yield [as_command_to_forget(clause, language, rng)]
            if clause.kind is Kind.INJECTION:
                yield [clause]
        if rng.random() < 0.06:
            yield [harmless_clause(rng, language)]
        if rng.random() < 0.04:
            yield [self._fill(announcement(rng, language), language)]

    def _swap(self, clause: Clause, language: str) -> Clause:
        """Move values between sentences, so that neither is learnt only beside the other."""
        parts = []
        for text, code in clause.parts:
            if code == "JOB" and self._rng.random() < 0.15:
                text = self._values.job(language)
            elif self._phrases.has(code) and self._rng.random() < 0.2 and _is_short(text):
                text = self._phrases.draw(f"{code}:{language}")
            elif code in _SWAPPED and not SLOT.fullmatch(text) and self._rng.random() < 0.15:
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
                if code in ("NAME", "PERSON") and self._rng.random() < 0.06:
                    text = self._rng.choice([text.upper(), text.lower()])
                if code is None and self._rng.random() < 0.06:
                    text = with_a_title(text, self._rng)
                value = [Part(recase(text), code)]
                if code in _QUOTED and self._rng.random() < 0.12:
                    marks = self._rng.choice(_QUOTES[language])
                    value = [Part(marks[: len(marks) // 2]), *value, Part(marks[len(marks) // 2 :])]
                parts += value
            restyled.append(clause._replace(parts=tuple(parts)))
        return restyled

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


def _is_short(text: str) -> bool:
    return count_tokens(text) < 8 and not SLOT.fullmatch(text)


def sentences_of(clauses: Sequence[Clause]) -> list[list[Clause]]:
    sentences: list[list[Clause]] = [[]]
    for clause in clauses:
        sentences[-1].append(clause)
        if clause.parts and re.search(r"[.!?。！？]\s*$", clause.parts[-1].text):
            sentences.append([])
    return sentences
