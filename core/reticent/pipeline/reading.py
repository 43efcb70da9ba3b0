"""The first half of the pipeline: from messages to the facts that they state."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from reticent.detect.certainty import is_ordinary
from reticent.detect.labelled.answers import secrets_in_answer
from reticent.detect.merge import with_spans
from reticent.extract.extractor import Extractor
from reticent.extract.message import Extraction, Said, Screened, question_for
from reticent.ingest.marks import Unmarked, remove_marked
from reticent.pipeline.parts import mended_parts
from reticent.pipeline.screening import Screen, as_known_values
from reticent.values.chats import Message
from reticent.values.escapes import without_invisibles
from reticent.values.findings import Analyse, Analysis
from reticent.values.text import Folded


@dataclass(slots=True, kw_only=True)
class Arrival:
    """A message to read. `read` fills in its `analysis` and its `extraction`.

    It is read `again` if an older writer read it. `pretending` says whether a role play is under
    way, and is None if that depends on the message before it.
    """

    message: Message
    content: Unmarked
    again: bool = False
    pretending: bool | None = False
    analysis: Analysis = field(default_factory=lambda: Analysis((), (), ()))
    extraction: Extraction = field(default_factory=Extraction)


def unmarked(message: Message) -> Unmarked:
    return remove_marked(without_invisibles(message.text))


def read(
    batch: Sequence[Arrival],
    analyse: Analyse,
    screen: Screen,
    extractor: Extractor,
    secrets_nearby: Sequence[str] = (),
) -> list[str]:
    """Returns the batch's secrets, which are `secrets_nearby` for the next.

    A secret of one message is hidden in its neighbours too, before any vault knows it.
    """
    texts, analyses = _detect(batch, analyse)
    analyses = list(map(screen.corrected, texts, analyses))
    secrets = [
        value
        for text, analysis in zip(texts, analyses, strict=True)
        for span in screen.dropped(analysis)
        if not is_ordinary(value := text[span.start : span.end])
    ]
    nearby = as_known_values([*secrets_nearby, *secrets])

    def screened(place: int, *, again: bool = False) -> Screened:
        text, analysis = texts[place], analyses[place]
        ranges = screen.withheld(text, analysis, again=again).ranges
        ranges += [(span.start, span.end) for span in nearby.find(text, Folded(text))]
        return Screened(text, analysis, ranges)

    said = [
        Said(
            screened(place, again=each.again),
            screened(len(batch) + place),
            each.message.said_at,
            each.message.is_memory,
            each.pretending,
        )
        for place, each in enumerate(batch)
    ]
    for each, extraction in zip(batch, extractor.extract(said), strict=True):
        each.extraction = extraction
    return secrets


def _detect(batch: Sequence[Arrival], analyse: Analyse) -> tuple[list[str], list[Analysis]]:
    """Each message's text, then the question that each one answers, and the analysis of all."""
    for each in (each for each in batch if each.message.parts):
        each.content = remove_marked("\n".join(mended_parts(each.message.parts, analyse)).strip())
    texts = [each.content.text for each in batch]
    texts += [
        question_for(each.content.text, without_invisibles(each.message.replying_to))
        for each in batch
    ]
    analyses = analyse(texts)
    for place, each in enumerate(batch):
        answered = secrets_in_answer(each.message.replying_to, each.content.text)
        each.analysis = analyses[place] = with_spans(analyses[place], answered)
    return texts, analyses
