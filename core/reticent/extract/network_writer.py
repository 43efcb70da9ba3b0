"""The shipped network as a writer, and as the check on any writer."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from reticent.extract.likeness import restates
from reticent.extract.parts import Part, parts_of
from reticent.extract.writer import Draft, Judgement, Range, Stretch, Turn, Writing
from reticent.models.inference import checksum, shared
from reticent.models.writer.labels import SUBJECTS, Support, Tag
from reticent.models.writer.network import READER_MODEL, Labels, Reading, WriterNetwork
from reticent.models.writer.window import Window
from reticent.values.taxonomy import Level

# Low, since the check is the better judge of a doubtful stretch.
_IN_A_STRETCH = 0.25
_IN_A_TOPIC = 0.5
_SURE = 0.999
_shipped_network = shared(WriterNetwork)


class NetworkWriter:
    """Without a `network` it has the shipped one, which loads on first use."""

    def __init__(self, network: WriterNetwork | None = None) -> None:
        self._given = network

    @property
    def _network(self) -> WriterNetwork:
        return self._given or _shipped_network()

    @cached_property
    def version(self) -> str:
        return f"writer {checksum(READER_MODEL)[:8]}"

    @cached_property
    def closed_list(self) -> frozenset[str]:
        return frozenset(self._network.steps.listed)

    def write(self, turn: Turn, *, drafting: bool = True) -> Writing:
        stretches: list[Stretch] = []
        topics: list[Range] = []
        pretends_on = turn.pretending
        for number, part in enumerate(parts_of(turn.text, self._network.vocabulary)):
            window = self._window(turn, part)
            own = window.words_within(part.lead, len(part.text))
            if not own:
                continue
            reading = self._network.read(window)
            if number == 0:
                pretends_on = reading.pretends_on >= 0.5
            stretches += self._stretches(reading, part, own) if drafting else ()
            asked_about = _runs(own, reading.tags[:, Tag.TOPIC] >= _IN_A_TOPIC)
            topics += [_range(window, part, words) for words in asked_about]
        return Writing(tuple(stretches), tuple(topics), pretends_on)

    def judge(self, turn: Turn, sentences: Sequence[tuple[str, Range]]) -> list[Judgement]:
        parts = parts_of(turn.text, self._network.vocabulary) if sentences else []
        starts = [part.start for part in parts]
        by_part: dict[int, list[int]] = {}
        for place, (_, (start, end)) in enumerate(sentences):
            number = max(bisect_right(starts, (start + end) // 2) - 1, 0)
            by_part.setdefault(number, []).append(place)
        judged: dict[int, Judgement] = {}
        for number, places in by_part.items():
            window = self._window(turn, parts[number])
            labels = self._network.label(window, [sentences[place][0] for place in places])
            for place, its in zip(places, labels, strict=True):
                sentence, stretch = sentences[place]
                judged[place] = _judgement(its, restates(sentence, turn.text, stretch))
        return [judged[place] for place in range(len(sentences))]

    def confidence(self, stretch: Stretch, draft: Draft, judgement: Judgement) -> float:
        odds = float(np.dot(self._network.calibration, evidence(stretch, draft, judgement)))
        return 1 / (1 + math.exp(-odds))

    def _window(self, turn: Turn, part: Part) -> Window:
        return self._network.window(turn.question, part.text, turn.pretending)

    def _stretches(self, reading: Reading, part: Part, own: range) -> Iterator[Stretch]:
        opens, goes_on = reading.tags[:, Tag.FACT_START], reading.tags[:, Tag.FACT]
        inside = opens + goes_on
        for words in _runs(own, inside >= _IN_A_STRETCH, opens > 1.5 * goes_on):
            if any(letter.isalnum() for i in words for letter in reading.window.words[i]):
                drafts = tuple(
                    Draft(wording.sentences, math.exp(wording.log_probability))
                    for wording in self._network.write(reading, words)
                )
                likelihood = float(np.quantile(inside[words], 0.75))
                yield Stretch(*_range(reading.window, part, words), likelihood, drafts)


def evidence(stretch: Stretch, draft: Draft, judgement: Judgement) -> list[float]:
    """What the calibration weighs."""
    likelihood = draft.likelihood ** (1 / len(draft.sentences))
    probabilities = stretch.likelihood, judgement.said, likelihood
    return [1.0, *map(_odds, probabilities), float(judgement.restates)]


def _odds(probability: float) -> float:
    probability = min(max(probability, 1 - _SURE), _SURE)
    return math.log(probability / (1 - probability))


def _runs(
    words: range, inside: NDArray[np.bool_], opens: NDArray[np.bool_] | None = None
) -> list[range]:
    runs: list[range] = []
    for word in filter(inside.__getitem__, words):
        joins = runs and runs[-1].stop == word
        # A stretch that seems to open twice running is one whose first word is in doubt.
        if joins and (opens is None or not opens[word] or len(runs[-1]) == 1):
            runs[-1] = range(runs[-1].start, word + 1)
        else:
            runs.append(range(word, word + 1))
    return runs


def _range(window: Window, part: Part, words: range) -> Range:
    return window.spans[words[0]][0] + part.shift, window.spans[words[-1]][1] + part.shift


def _judgement(labels: Labels, is_restated: bool) -> Judgement:
    said = float(1 - labels.support[Support.NOT_SAID])
    return Judgement(
        said=said,
        lasting=min(float(labels.support[Support.LASTING]) / max(said, 1e-6), 1.0),
        privacy={Level.PL2: float(labels.level[1:].sum()), Level.PL3: float(labels.level[2])},
        subject=SUBJECTS[int(labels.subject.argmax())],
        restates=is_restated,
    )


@cache
def shipped_writer() -> NetworkWriter:
    return NetworkWriter()
