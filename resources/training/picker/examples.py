"""Turning sentences into labelled pieces, differently on every pass."""

import random
import re
from collections.abc import Iterator, Sequence

import numpy as np

from reticent.compile.wording import word
from reticent.detect.network import WINDOW
from reticent.detect.picker import HEADS, ROLES
from reticent.inference import Vocabulary
from reticent.taxonomy import HARMLESS_SUBJECTS, Kind, Level
from reticent.text import language_of
from training.examples import IGNORED, Example, sentences_of
from training.markup import Clause
from training.picker.sentences import Sentence, Stretch, text_of

_JOINED = 0.22
_ALONE = 0.08
_BORROWED_A_PASS = 900
_JOINERS = {"en": [", and ", ", but ", ", so ", "; ", " — ", "—", ", though "], "zh": "，，，；"}
_CLOSING = " .!。！"
_KEEPS_CAPITAL = re.compile(r"I\b")


def labelled(sentence: Sentence, vocabulary: Vocabulary) -> Example:
    ids, starts, ends = vocabulary.cut(text_of(sentence))
    labels = np.zeros((len(ids), len(HEADS)), dtype=np.int64)
    position = 0
    for text, role, subject in sentence:
        # A piece belongs to the stretch that holds its middle.
        first, last = np.searchsorted(starts + ends, (2 * position, 2 * (position + len(text))))
        labels[first:last, 0] = ROLES.index(role)
        labels[first:last, 2] = HARMLESS_SUBJECTS.index(subject) if subject else IGNORED
        if role != "nothing" and last > first:
            labels[first, 1] += 1
            labels[last - 1, 1] += 2
        position += len(text)
    return Example(ids[:WINDOW], labels[:WINDOW])


class Examples:
    """`messages` are from the tagger's corpus, which adds the plainer ways of speaking."""

    def __init__(
        self,
        sentences: Sequence[Sentence],
        messages: Sequence[Sequence[Clause]],
        vocabulary: Vocabulary,
        seed: int,
    ) -> None:
        self._sentences, self._vocabulary = sentences, vocabulary
        self._borrowed = [each for message in messages for each in _unambiguous(message)]
        self._rng = random.Random(seed)

    def varied(self) -> list[Example]:
        """One pass: sentences as written or joined in pairs, and some memories on their own."""
        rng = self._rng
        made = rng.sample(self._borrowed, _BORROWED_A_PASS)
        waiting: dict[str, Sentence] = {}
        for sentence in rng.sample(self._sentences, len(self._sentences)):
            text = text_of(sentence)
            language = language_of(text)
            made += [
                _alone(stretch, language)
                for stretch in sentence
                if stretch.role in ("lasting", "event") and rng.random() < _ALONE
            ]
            if rng.random() > _JOINED:
                made.append(sentence)
            elif earlier := waiting.pop(language, None):
                made.append(_joined(earlier, rng.choice(_JOINERS[language]), sentence))
            elif text.endswith(("?", "？")):
                made.append(sentence)
            else:
                waiting[language] = sentence
        return [labelled(self._restyled(s), self._vocabulary) for s in (*made, *waiting.values())]

    def _restyled(self, sentence: Sentence) -> Sentence:
        chance = self._rng.random()
        if chance < 0.04:
            return tuple(stretch._replace(text=stretch.text.lower()) for stretch in sentence)
        if chance < 0.06:
            return (Stretch(self._rng.choice(['"', "“", "- "])), *sentence)
        return _unclosed(sentence) if chance < 0.11 else sentence


def _alone(stretch: Stretch, language: str) -> Sentence:
    opened = stretch._replace(text=stretch.text[0].upper() + stretch.text[1:])
    return opened, Stretch("。" if language == "zh" else ".")


def _unclosed(sentence: Sentence) -> Sentence:
    return (*sentence[:-1], sentence[-1]._replace(text=sentence[-1].text.rstrip(_CLOSING)))


def _joined(first: Sentence, joiner: str, second: Sentence) -> Sentence:
    opening = second[0].text
    if not _KEEPS_CAPITAL.match(opening):
        opening = opening[0].lower() + opening[1:]
    return (*_unclosed(first), Stretch(joiner), second[0]._replace(text=opening), *second[1:])


def _unambiguous(message: Sequence[Clause]) -> Iterator[Sentence]:
    """The sentences of one clause whose labels for the tagger settle those for the picker."""
    for clause in (clauses[0] for clauses in sentences_of(message) if len(clauses) == 1):
        said = "".join(part.text for part in clause.parts).strip()
        body, plain = said.rstrip(_CLOSING), not any(part.code for part in clause.parts)
        if not body or "\n" in said or re.search(r"[.!?。！？]\s*\S", body):
            continue
        if clause.kind in (Kind.LASTING, Kind.EVENT) and clause.topic and not plain:
            role = "identifying" if clause.topic.level is Level.PL2 else "harmful"
        elif clause.topic or not plain or clause.kind in (Kind.EVENT, Kind.INTEREST):
            continue
        elif clause.kind is not Kind.LASTING:
            role = "nothing"
        elif re.match(r"I\b|My\b|我", body) and word(said, clause.kind).standalone:
            role = "lasting"
        else:
            continue
        yield Stretch(body, role), Stretch(said[len(body) :])
