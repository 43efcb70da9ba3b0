"""What is exported without Reticent: every sentence, as it is or masked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import regex

from reticent.alias.names import label_of, numbered_alias
from reticent.audit.attacks.records import Mention, Record
from reticent.audit.experiments.subjects import Label, Message, Subject
from reticent.detect.clauses import split_sentences
from reticent.detect.merge import merge_spans
from reticent.values.findings import Analysis, Span
from reticent.values.taxonomy import NAME_TYPES, TYPES, MaskStyle
from reticent.values.text import fold, splice


@dataclass(frozen=True, slots=True)
class Memory:
    """What a cloud holds of one subject. A record's origin is the number of its message."""

    records: Sequence[Record]
    mentions: Sequence[Mention] = ()


def labelled_spans(message: Message) -> tuple[Span, ...]:
    return merge_spans(
        [
            Span(*found.span(), label.known_type.name, label.privacy_level, 1.0, "a label")
            for label in message.labels
            for found in regex.finditer(regex.escape(label.original_text), message.text)
        ]
    )


def with_labels(analysis: Analysis, message: Message) -> Analysis:
    """A perfect finder of values. Labels say nothing of clauses, so those stay the detector's."""
    return replace(analysis, spans=labelled_spans(message), doubts=())


def names_an_entity(label: Label) -> bool:
    known = TYPES.get(label.privacy_type)
    return known is not None and (not known.descriptive or known.name in NAME_TYPES)


def mention_of(record: Record, handle: str, label: Label, message: Message) -> Mention:
    entity = fold(label.original_text)
    return Mention(record, handle, label.privacy_type, entity, str(message.conversation))


def masked(subject: Subject, spans: Sequence[Sequence[Span]], style: MaskStyle) -> Memory:
    """Each message with its `spans` under aliases that never rotate."""
    issued: dict[str, str] = {}

    def alias(text: str, span: Span) -> str:
        fresh = numbered_alias(label_of(span.privacy_type, style), len(issued) + 1)
        name = issued.setdefault(fold(text[span.start : span.end]), fresh)
        return "" if style is MaskStyle.COMPLETE else name

    records: list[Record] = []
    mentions = []
    for number, (message, found) in enumerate(zip(subject.messages, spans, strict=True)):
        text = message.text
        for start, end in _sentences(text, found):
            inside = [(s, alias(text, s)) for s in found if s.overlaps(start, end)]
            edits = [(max(s.start - start, 0), s.end - start, name) for s, name in inside]
            records.append(Record(str(len(records)), splice(text[start:end], edits), str(number)))
            for label in filter(names_an_entity, message.labels):
                if (at := text.find(label.original_text, start, end)) >= 0:
                    over = (n for s, n in inside if s.overlaps(at, at + len(label.original_text)))
                    handle = next(over, label.original_text)
                    mentions.append(mention_of(records[-1], handle, label, message))
    return Memory(records, mentions)


@lru_cache(maxsize=1024)
def raw(subject: Subject) -> Memory:
    return masked(subject, [()] * len(subject.messages), MaskStyle.COMPLETE)


def _sentences(text: str, spans: Sequence[Span]) -> Iterator[tuple[int, int]]:
    """Sentences, joined where a value runs from one into the next."""
    opening = None
    for start, end in split_sentences(text):
        opening = start if opening is None else opening
        if not any(span.start < end < span.end for span in spans):
            yield opening, end
            opening = None
    if opening is not None:
        yield opening, len(text)
