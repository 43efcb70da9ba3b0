"""From the gate's objections to the pieces of a text that must be hidden."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from sqlalchemy.orm import Session

from reticent.alias.pieces import UNCHECKED, WITHHELD, MaskedDraft, Piece, joined, trimmed
from reticent.compile.gate import Gate, GateExemptions, GateResult, Objection
from reticent.compile.router import route_of_type
from reticent.detect.clauses import split_sentences
from reticent.detect.labelled import secret_field
from reticent.detect.labelled.answers import secrets_in_answer
from reticent.ingest.marks import marked_ranges
from reticent.live_items import MaskOptions
from reticent.memory.forgetting.erasing import said_digest, tombstones_among
from reticent.memory.workspace import Workspace, header
from reticent.models.tagger import Reader
from reticent.values.findings import Analysis, Span
from reticent.values.ranges import Ranges
from reticent.values.taxonomy import PRIVATE_TERM, TYPES, Level, Route, Topic


@dataclass(frozen=True, slots=True)
class RequestPassage:
    """One text of a request.

    The vault learns values only from what the person `said`. An `echo` may repeat what was
    restored in an earlier reply. `lead` is read before the text and not sent, such as the key of
    a JSON value. A `name` is an identifier, about which the tagger's guesses mean nothing.
    `secret_type` is set where the data around the text says that all of it is a secret.
    """

    text: str = field(repr=False)
    said: bool = False
    echo: bool = False
    lead: str = field(default="", repr=False)
    replying_to: str = field(default="", repr=False)
    secret_type: str | None = None
    name: bool = False
    private: bool = False
    from_level: Level = Level.PL2


@dataclass(frozen=True, slots=True)
class PassageReading:
    """Offsets only. `values` were found in place; `unkept` ranges may not be stored in a clause."""

    pieces: tuple[Piece, ...]
    values: tuple[Span, ...] = ()
    unkept: tuple[tuple[int, int], ...] = ()
    checked: bool = True


class Finder:
    """Needs its session only to be made, so that detection runs outside any transaction."""

    def __init__(
        self, workspace: Workspace, session: Session, options: MaskOptions, reader: Reader
    ) -> None:
        self._workspace, self._options = workspace, options
        self._policy, knowledge = workspace.policy(session), workspace.knowledge(session)
        self._knowledge = knowledge
        detector, name = workspace.detector(session), header(session).owner_name
        self._analyse = partial(detector.analyse, user_name=name, reader=reader)
        self._first_gate = Gate(self._analyse, knowledge)
        # In context, each new alias would stir up guesses all around it, round after round.
        self.gate = Gate(partial(self._analyse, in_context=False), knowledge)
        wanted = (
            options.mode is None if options.withhold_topics is None else options.withhold_topics
        )
        self._withholds = wanted and options.from_level <= Level.PL3

    def exemptions(
        self, passage: RequestPassage, aliases: Sequence[str] = (), checked: bool = True
    ) -> GateExemptions:
        return GateExemptions(
            topic=passage.name or not self._withholds,
            # The tagger's findings are hidden by then, and this is what excuses the language.
            curated=passage.name or (self._options.allow_unchecked and not checked),
            aliases=aliases,
            from_level=max(self._options.from_level, passage.from_level),
            live=True,
        )

    def read(self, passages: Sequence[RequestPassage]) -> list[PassageReading]:
        texts = [passage.lead + passage.text for passage in passages]
        verdicts = self._first_gate.check(
            list(zip(texts, map(self.exemptions, passages), strict=True))
        )
        readings = [
            self._reading(passage, verdict.objections, analysis)
            for passage, verdict, analysis in zip(
                passages, verdicts, self._analyse(texts), strict=True
            )
        ]
        with self._workspace.reading() as session:
            return [
                self._minding_tombstones(session, passage.text, reading)
                for passage, reading in zip(passages, readings, strict=True)
            ]

    def widened(
        self, reading: PassageReading, draft: MaskedDraft, verdict: GateResult
    ) -> PassageReading:
        """Also hide what the gate objects to in the masked text."""
        text = draft.original
        added: list[Piece] = []
        for objection in verdict.objections:
            place = objection.start, objection.end
            if objection.span:
                showing = (trimmed(text, *part) for part in draft.showing(*place))
                # With no words between the aliases that it spans, they become one.
                parts = list(filter(None, showing)) or [draft.covering(*place)]
                added += [self._value(objection.span, *part) for part in parts]
            elif clause := trimmed(text, *draft.covering(*place)):
                added.append(self._clause(objection, *clause))
        return with_pieces(reading, added)

    def _reading(
        self, passage: RequestPassage, objections: Sequence[Objection], analysis: Analysis
    ) -> PassageReading:
        text, shift = passage.text, len(passage.lead)

        def place(start: int, end: int) -> tuple[int, int]:
            return max(start - shift, 0), max(end - shift, 0)

        found = [(o.span, *place(o.start, o.end)) for o in objections if o.span and o.end > shift]
        values = [replace(span, start=start, end=end) for span, start, end in found]
        values += self._secrets_by_context(passage)
        pieces = [self._value(span, span.start, span.end) for span in values]
        marked = [(0, len(text))] if passage.private and text else marked_ranges(text)
        pieces += [Piece(*at, PRIVATE_TERM, Level.PL4, kept=False) for at in marked]
        secrets = secrets_among(pieces)
        for objection in (*objections, *self._explicit_topics(objections, analysis)):
            clause = (
                None if objection.span else trimmed(text, *place(objection.start, objection.end))
            )
            if clause and not self._is_excused(objection, clause, secrets):
                pieces.append(self._clause(objection, *clause))
        unkept = [place(d.start, d.end) for d in analysis.suspected_secrets]
        return with_pieces(
            PassageReading((), tuple(values), tuple(unkept), analysis.checked), pieces
        )

    def _secrets_by_context(self, passage: RequestPassage) -> tuple[Span, ...]:
        found = secrets_in_answer(passage.replying_to, passage.text)
        if passage.secret_type:
            found += secret_field(passage.secret_type, passage.text)
        if not found:
            return ()
        return self._knowledge.corrected(passage.text, Analysis(tuple(found), (), ())).spans

    def _explicit_topics(
        self, objections: Sequence[Objection], analysis: Analysis
    ) -> Iterator[Objection]:
        """A diagnosis or a salary makes its clause private, and its alias would name the topic."""
        clauses, ends = analysis.clauses, [clause.end for clause in analysis.clauses]
        for span in (o.span for o in objections if o.span and self._withholds):
            kind = TYPES[span.privacy_type]
            if span.level is Level.PL3 and kind.descriptive and kind.topic.level is Level.PL3:
                near = clauses[bisect_right(ends, span.start) : bisect_right(ends, span.end) + 1]
                touched = (c for c in near if span.overlaps(c.start, c.end))
                yield from (Objection(c.start, c.end, "", topic=kind.topic) for c in touched)

    def _is_excused(self, objection: Objection, clause: tuple[int, int], secrets: Ranges) -> bool:
        if objection.topic is None:
            return self._options.allow_unchecked
        return is_explained(objection.topic, clause, secrets)

    def _value(self, span: Span, start: int, end: int) -> Piece:
        kept = route_of_type(span.privacy_type, span.level, self._policy)[0] is not Route.DROP
        return Piece(start, end, span.privacy_type, span.level, kept)

    def _clause(self, objection: Objection, start: int, end: int) -> Piece:
        kept = self._policy.route_for(Level.PL3) is not Route.DROP
        return Piece(start, end, WITHHELD if objection.topic else UNCHECKED, Level.PL3, kept)

    def _minding_tombstones(
        self, session: Session, text: str, reading: PassageReading
    ) -> PassageReading:
        """A statement that was forgotten or marked private is not stored again as a clause."""
        clauses = [(piece.start, piece.end) for piece in reading.pieces if piece.is_clause]
        if not clauses:
            return reading
        hasher = self._workspace.hasher
        places = [
            (said_digest(hasher, text[a:b]), (a, b)) for a, b in clauses + split_sentences(text)
        ]
        tombstoned = tombstones_among(session, {digest for digest, _ in places})
        unkept = tuple(place for digest, place in places if digest in tombstoned)
        return with_pieces(replace(reading, unkept=reading.unkept + unkept), ())


def with_pieces(reading: PassageReading, added: Iterable[Piece]) -> PassageReading:
    not_kept = Ranges(reading.unkept)

    def checked(piece: Piece) -> Piece:
        unkept = piece.is_clause and not_kept.overlap(piece.start, piece.end)
        return replace(piece, kept=False) if unkept else piece

    return replace(reading, pieces=tuple(map(checked, joined([*reading.pieces, *added]))))


def secrets_among(pieces: Iterable[Piece]) -> Ranges:
    return Ranges((piece.start, piece.end) for piece in pieces if piece.level is Level.PL4)


def is_explained(topic: Topic | None, clause: tuple[int, int], secrets: Ranges) -> bool:
    """Once the password is hidden, "my password is" tells nothing more."""
    return topic is Topic.SECRET and secrets.overlap(*clause)
