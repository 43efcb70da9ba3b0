"""Labelled messages as tensors."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from reticent.models.inference import CLOSE, OPEN, PAD, Indices, Vocabulary
from reticent.models.writer.labels import SUBJECTS, Support, Tag
from reticent.models.writer.steps import END, MOST_STEPS, NEXT_FACT, Steps
from reticent.models.writer.window import Role, Window, make_window
from training.writer.alignment import Aligner
from training.writer.chats import Chat, Fact
from training.writer.corruption import corrupted, invented

IGNORED = -100
_MOST_PIECES = 230
_BATCH_PIECES = 768
_CHECKED = 0.6
_SLIPS = (0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 4, -1)


class Example(NamedTuple):
    """`pieces` has a row for each: id, position, role, group, and the group's four labels."""

    pieces: Indices
    window: Window
    tags: Indices
    stretches: list[tuple[range, list[int]]]


class Batch(NamedTuple):
    """The last four have a row for each stretch, which `owners` joins to its message."""

    pieces: Tensor
    features: Tensor
    tags: Tensor
    owners: Tensor
    places: Tensor
    told: Tensor
    wanted: Tensor


class Examples:
    def __init__(self, vocabulary: Vocabulary, steps: Steps, random: Random) -> None:
        self._vocabulary, self._steps, self._random = vocabulary, steps, random
        self._aligner = Aligner(steps)

    def batches(self, chats: Sequence[Chat]) -> list[Batch]:
        """Examples alike in length go together, so that little is spent on padding."""
        examples = sorted(filter(None, map(self._example, chats)), key=lambda e: -len(e.pieces))
        batches = []
        while examples:
            count = max(1, _BATCH_PIECES // _padded_size(len(examples[0].pieces)))
            batches.append(self._batch(examples[:count]))
            del examples[:count]
        self._random.shuffle(batches)
        return batches

    def _example(self, chat: Chat) -> Example | None:
        window = make_window(self._vocabulary, chat.assistant, chat.user, chat.pretending)
        if len(window.ids) > _MOST_PIECES or len(window.words) == window.asked:
            return None
        tags, stretches = np.full(len(window.words), Tag.NOTHING), []
        tags[: window.asked] = IGNORED
        for place in chat.topics:
            tags[window.words_within(*place)] = Tag.TOPIC
        for place, facts in groupby(chat.facts, lambda fact: fact.stretch):
            if stretch := window.words_within(*place):
                tags[stretch], tags[stretch.start] = Tag.FACT, Tag.FACT_START
                if steps := self._steps_of(list(facts), window, stretch):
                    stretches.append((self._slipped(stretch, window), steps))
        pieces = [_group(window.ids, window.roles, 0, [*[IGNORED] * 3, chat.pretends_on])]
        for number, (sentence, labels) in enumerate(self._sentences(chat), 1):
            ids = np.array([OPEN, *self._vocabulary.ids_of(sentence), CLOSE])
            pieces.append(_group(ids, np.full(len(ids), Role.FACT), number, [*labels, IGNORED]))
        return Example(np.concatenate(pieces), window, tags, stretches)

    def _steps_of(self, facts: list[Fact], window: Window, stretch: range) -> list[int] | None:
        steps = []
        for fact in facts:
            if aligned := self._aligner.align(fact.text, window, stretch):
                steps += [*aligned, NEXT_FACT]
        return [*steps[:-1], END] if 0 < len(steps) < MOST_STEPS else None

    def _slipped(self, stretch: range, window: Window) -> range:
        """The decoder will be given the reader's stretches, whose edges are often a little off."""
        start = max(stretch.start - self._random.choice(_SLIPS), window.asked)
        stop = min(stretch.stop + self._random.choice(_SLIPS), len(window.words))
        return range(start, stop) if stop - start >= min(len(stretch), 3) else stretch

    def _sentences(self, chat: Chat) -> Iterator[tuple[str, list[int]]]:
        random, false = self._random, list(chat.false)
        for fact in chat.facts:
            if fact.text and random.random() < (_CHECKED if fact.level == 1 else 0.8):
                support = Support.EVENT if fact.event else Support.LASTING
                subject = SUBJECTS.index(fact.subject) if fact.subject else IGNORED
                yield fact.text, [support, fact.level - 1, subject]
            if fact.text and random.random() < 0.4:
                false.append(corrupted(fact.text, chat, random) or "")
        support = Support.EVENT if any(fact.event for fact in chat.facts) else Support.LASTING
        for sentence in chat.true:
            if random.random() < _CHECKED:
                yield sentence, [support, IGNORED, IGNORED]
        if random.random() < 0.1:
            false.append(invented(chat, random) or "")
        for sentence in filter(None, false):
            if random.random() < 0.8:
                yield sentence, [Support.NOT_SAID, IGNORED, IGNORED]

    def _batch(self, examples: list[Example]) -> Batch:
        stretches = [(row, *each) for row, e in enumerate(examples) for each in e.stretches]
        owners = torch.tensor([row for row, _, _ in stretches], dtype=torch.int64)
        features = _stacked([e.window.features for e in examples], [0, 0, PAD, 0])
        places = [examples[row].window.places(stretch) for row, stretch, _ in stretches]
        told = [
            np.array(self._steps.inputs(steps[:-1], stretch)) for _, stretch, steps in stretches
        ]
        return Batch(
            _stacked([e.pieces for e in examples], [PAD, 0, 0, -1, *[IGNORED] * 4]),
            features,
            _stacked([e.tags for e in examples], IGNORED),
            owners,
            _stacked(places, -1, features.shape[1]),
            _stacked(told, [END, 0]),
            _stacked([np.array(steps) for _, _, steps in stretches], IGNORED),
        )


def _group(ids: Indices, roles: Indices, number: int, labels: list[int]) -> Indices:
    rows = np.full((len(ids), 8), IGNORED)
    rows[:, 0], rows[:, 1], rows[:, 2], rows[:, 3] = ids, np.arange(len(ids)), roles, number
    rows[0, 4:] = labels
    return rows


def _padded_size(length: int) -> int:
    """Few sizes, since the CPU's matrix kernels are compiled anew for each."""
    return -(-length // 4) * 4


def _stacked(rows: Sequence[Indices], padding: int | list[int], length: int = 0) -> Tensor:
    length = length or _padded_size(max(map(len, rows), default=1))
    table = np.full((len(rows), length, *np.shape(padding)), padding, np.int64)
    for padded, row in zip(table, rows, strict=True):
        padded[: len(row)] = row
    return torch.from_numpy(table)
