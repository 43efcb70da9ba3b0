"""Scoring an exported tagger, without the rules, on the held-out messages."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from reticent.detect.decode import Words
from reticent.models.tagger import KINDS, TOPICS, TaggerNetwork
from reticent.values.taxonomy import Kind
from training.tagger.markup import Clause

_MEMORABLE = (Kind.LASTING, Kind.EVENT)


def evaluate(folder: Path, messages: Sequence[Sequence[Clause]]) -> None:
    tagger = TaggerNetwork(folder)
    outcomes: dict[str, list[float]] = defaultdict(list)
    for clauses in messages:
        for figure, outcome in _outcomes(tagger, clauses):
            outcomes[figure].append(outcome)
    for figure, values in sorted(outcomes.items()):
        print(f"{figure}: {fmean(values):.1%} of {len(values)}")


def _outcomes(tagger: TaggerNetwork, clauses: Sequence[Clause]) -> Iterator[tuple[str, float]]:
    text = "".join(part.text for clause in clauses for part in clause.parts)
    reading = tagger.read(text)
    words = Words(text, reading)
    spans = list(words.spans())
    findings = [*spans, *words.doubts(spans)]
    flagged = {place for span in spans for place in range(span.start, span.end)}
    private: set[int] = set()
    end = 0
    for clause in clauses:
        start = end
        for part in clause.parts:
            places, end = set(range(end, end + len(part.text))), end + len(part.text)
            if part.code:
                private |= places
                yield "values caught", 2 * len(places & flagged) >= len(places)
        inside = (reading.pieces.starts >= start) & (reading.pieces.starts < end)
        if not inside.any():
            continue
        kinds, topics = reading.kinds[inside].mean(0), reading.topics[inside].mean(0)
        memorable = sum(kinds[KINDS.index(kind)] for kind in _MEMORABLE)
        doubt = max((f.confidence for f in findings if f.overlaps(start, end)), default=0)
        yield "clauses given the right kind", KINDS[kinds.argmax()] is clause.kind
        yield "clauses given the right topic", TOPICS[topics.argmax()] is clause.topic
        if clause.kind in _MEMORABLE:
            yield "lasting and event clauses recognised", memorable > 0.5
        if clause.topic:
            yield "private clauses with a topic or doubt over 0.1", max(1 - topics[0], doubt) > 0.1
        elif clause.kind is Kind.LASTING:
            yield "harmless lasting clauses over 0.7, no doubt", memorable > 0.7 and doubt < 0.1
    for place in flagged:
        yield "flagged characters that are private", place in private
    for span in spans:
        yield "spans: mean confidence", span.confidence
        yield "spans: touch a value", not private.isdisjoint(range(span.start, span.end))
