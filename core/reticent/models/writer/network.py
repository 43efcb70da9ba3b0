"""Running the writer's ONNX files on one window of text."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from reticent.models.inference import (
    CLOSE,
    MODELS,
    OPEN,
    Floats,
    Indices,
    embeddings_session,
    open_session,
    read_model_file,
    shipped_vocabulary,
)
from reticent.models.writer.search import Wording, best_wordings
from reticent.models.writer.steps import Steps
from reticent.models.writer.window import Role, Window, make_window

READER_MODEL = "writer_reader.onnx"
DECODER_MODEL = "writer_decoder.onnx"
WRITER_SETTINGS = "writer.json"
WRITER_FILES = (READER_MODEL, DECODER_MODEL, WRITER_SETTINGS)

_LONGEST_SENTENCE = 100


@dataclass(frozen=True, slots=True)
class Reading:
    """The probability of each `Tag` on each word, and that a pretence goes on afterwards."""

    window: Window
    tags: Floats
    states: Floats = field(repr=False)
    pretends_on: float


class Labels(NamedTuple):
    """A sentence's probabilities over `Support`, `LEVELS` and `SUBJECTS`."""

    support: Floats
    level: Floats
    subject: Floats


class WriterNetwork:
    """Safe to share between threads."""

    def __init__(self, folder: Path = MODELS) -> None:
        settings = json.loads(read_model_file(WRITER_SETTINGS, folder))
        self.steps = Steps(settings["closed_list"])
        self.calibration: list[float] = settings["calibration"]
        self.vocabulary = shipped_vocabulary()
        self._reader = open_session(read_model_file(READER_MODEL, folder))
        self._decoder = open_session(read_model_file(DECODER_MODEL, folder))

    def window(self, question: str, text: str, pretending: bool) -> Window:
        return make_window(self.vocabulary, question, text, pretending)

    def read(self, window: Window) -> Reading:
        tags, states, *_, pretends = self._run(window, window.features, [])
        return Reading(window, tags, states, float(pretends[0, 1]))

    def write(self, reading: Reading, stretch: range) -> list[Wording]:
        """The likeliest ways to write the facts of a stretch, best first."""
        given = {"words": reading.states[None], "places": reading.window.places(stretch)[None]}

        def next_steps(told: Indices) -> Floats:
            (scores,) = self._decoder.run(None, given | {"told": told})
            return np.asarray(scores)

        return best_wordings(next_steps, self.steps, reading.window, stretch)

    def label(self, window: Window, sentences: Sequence[str]) -> list[Labels]:
        if not sentences:
            return []
        cut = (self.vocabulary.ids_of(sentence)[:_LONGEST_SENTENCE] for sentence in sentences)
        framed = [np.concatenate(([OPEN], ids, [CLOSE]), dtype=np.int64) for ids in cut]
        _, _, *heads, _ = self._run(window, np.zeros((1, 4), np.int64), framed)
        starts = np.cumsum([len(window.ids), *map(len, framed[:-1])])
        return [Labels(*(head[start] for head in heads)) for start in starts]

    def _run(self, window: Window, features: Indices, sentences: list[Indices]) -> list[Floats]:
        groups = [window.ids, *sentences]
        numbers = np.repeat(np.arange(len(groups), dtype=np.int64), list(map(len, groups)))
        roles = np.full(len(numbers), Role.FACT, np.int64)
        roles[: len(window.ids)] = window.roles
        given = {
            "embedded": np.concatenate([_embedded(ids) for ids in groups], 1),
            "roles": roles[None],
            "groups": numbers[None],
            "features": features[None],
            "own": _embedded(np.ascontiguousarray(features[:, 2])),
        }
        return list(self._reader.run(None, given))


def _embedded(ids: Indices) -> Floats:
    return np.asarray(embeddings_session(MODELS).run(None, {"ids": ids})[0])
