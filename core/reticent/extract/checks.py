"""The two checks that a writer's sentence must pass to become a fact."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from reticent.extract.likeness import loses_its_noun, reverses
from reticent.extract.writer import Checker, Draft, Judgement, Stretch, Turn
from reticent.models.writer.words import WORD, forms_of
from reticent.values.text import HAN

# The network has less to judge of a sentence that keeps all of the person's words, in their order.
_SAID, _SAID_IF_RESTATED = 0.35, 0.1
# Below one, so that two sure facts beat one that is a little surer.
_FEWER_SENTENCES = 0.7


@dataclass(frozen=True, slots=True)
class Written:
    """A sentence that passed, from the stretch between `start` and `end`."""

    text: str = field(repr=False)
    start: int
    end: int
    confidence: float
    judgement: Judgement


def check(turn: Turn, stretches: Sequence[Stretch], checker: Checker) -> list[Written]:
    """For each stretch, the sentences of its surest draft that the source says in its own words."""
    allowed = _words_of(turn, checker.closed_list) if stretches else set()
    sentences = list(
        dict.fromkeys(
            (sentence, (stretch.start, stretch.end))
            for stretch in stretches
            for draft in stretch.drafts
            for sentence in draft.sentences
            if allowed.issuperset(w for w in WORD.findall(_plain(sentence)) if _is_content(w))
            and not (reverses(sentence, turn.text) or loses_its_noun(sentence, turn.text))
        )
    )
    judged = dict(zip(sentences, checker.judge(turn, sentences), strict=True))

    def passing(stretch: Stretch, draft: Draft) -> Iterator[Written]:
        for sentence in draft.sentences:
            judgement = judged.get((sentence, (stretch.start, stretch.end)))
            if judgement and judgement.said >= (_SAID_IF_RESTATED if judgement.restates else _SAID):
                confidence = checker.confidence(stretch, draft, judgement)
                yield Written(sentence, stretch.start, stretch.end, confidence, judgement)

    def merit(stretch: Stretch, draft: Draft) -> float:
        sure = [written.confidence for written in passing(stretch, draft)]
        return sum(sure) / math.pow(len(draft.sentences), _FEWER_SENTENCES)

    return [
        written
        for stretch in stretches
        if stretch.drafts
        for written in passing(stretch, max(stretch.drafts, key=lambda d: merit(stretch, d)))
    ]


def _words_of(turn: Turn, closed_list: frozenset[str]) -> set[str]:
    said = set(WORD.findall(f"{turn.question}\n{turn.text}"))
    forms = {_plain(form) for word in said for form in forms_of(word).values()}
    return forms | closed_list | set(HAN.findall("".join(closed_list)))


def _plain(text: str) -> str:
    return text.lower().replace("’", "'")


def _is_content(word: str) -> bool:
    return any(map(str.isalnum, word))
