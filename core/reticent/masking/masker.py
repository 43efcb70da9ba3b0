"""Masking the texts of one request until the gate clears them all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from ahocorasick_rs import AhoCorasick, Implementation
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from reticent.alias.pieces import LITERAL, MaskedDraft, Piece, stands_alone
from reticent.alias.variants import alias_matches, among
from reticent.compile.gate import Gate, GateExemptions, GateResult, Objection
from reticent.detect.known import KNOWN_VALUE, is_distinct
from reticent.detect.merge import merge_spans
from reticent.errors import GateError
from reticent.ingest.marks import remove_marked
from reticent.live_items import MaskOptions
from reticent.masking.finding import (
    Finder,
    PassageReading,
    RequestPassage,
    is_explained,
    secrets_among,
    with_pieces,
)
from reticent.masking.naming import Named, Namer
from reticent.masking.stored import reserved_aliases
from reticent.memory.cache import Cache
from reticent.memory.importing.intake import keep_out
from reticent.memory.known.blocking import block_findings
from reticent.memory.known.stored_knowledge import StoredKnowledge
from reticent.memory.workspace import Workspace
from reticent.models.tagger import Reader
from reticent.pipeline.blocked import BLOCKED_RULES
from reticent.store.tables.values import Fingerprint, Spelling
from reticent.values.cleared import Cleared
from reticent.values.ranges import Ranges
from reticent.values.statements import Value
from reticent.values.taxonomy import PRIVATE_TERM, Level, MaskStyle
from reticent.values.text import fold

_ROUNDS = 12
_REMEMBERED = 5000
_Checks = Sequence[tuple[str, GateExemptions]]


@dataclass(slots=True)
class MaskedPassage:
    """One passage on its way out. `names` goes with the pieces of its `reading`."""

    passage: RequestPassage
    reading: PassageReading
    names: list[Named] = field(default_factory=list)
    cleared: Cleared | None = field(default=None, repr=False)

    def hidden(self) -> Iterator[tuple[str, Piece]]:
        return ((self.passage.text[p.start : p.end], p) for p in self.reading.pieces)

    def hide(self, pieces: Iterable[Piece]) -> None:
        if added := list(pieces):
            self.reading = with_pieces(self.reading, added)


class Masker:
    """A chat sends its whole history with each turn, so two things are remembered by keyed hash:
    the offsets of what was hidden in a text, and what the gate cleared. The gate checks the whole
    history again whenever the vault has learned or forgotten anything."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._readings: dict[bytes, PassageReading] = {}
        self._cleared = Cache[dict[bytes, GateResult]]()

    def mask(self, passages: Sequence[RequestPassage], options: MaskOptions) -> list[MaskedPassage]:
        """Every result is cleared, or this raises."""
        workspace = self._workspace
        with workspace.reading() as session:
            namer = Namer(workspace, workspace.policy(session), options)
            setting = repr((self._workspace.stamp(session), options))
        keys = {p: self._key(setting, p) for p in passages}
        readings = {p: found for p, key in keys.items() if (found := self._readings.get(key))}
        reader = workspace.models.tagger.reader()
        readings |= self._read([p for p in keys if p not in readings], options, reader)
        maskings = {passage: MaskedPassage(passage, readings[passage]) for passage in keys}
        _hide_repeats(list(maskings.values()))
        self._clear(list(maskings.values()), namer, options, reader)
        if len(self._readings) > _REMEMBERED:
            self._readings = {}
        self._readings |= {keys[passage]: each.reading for passage, each in maskings.items()}
        return [maskings[passage] for passage in passages]

    def _key(self, setting: str, passage: RequestPassage) -> bytes:
        about = f"{setting}\0{passage!r}\0{passage.lead}\0{passage.replying_to}\0{passage.text}"
        return self._workspace.hasher.digest("reading", about)

    def _finder(self, options: MaskOptions, reader: Reader) -> Finder:
        with self._workspace.reading() as session:
            return Finder(self._workspace, session, options, reader)

    def _read(
        self, passages: list[RequestPassage], options: MaskOptions, reader: Reader
    ) -> dict[RequestPassage, PassageReading]:
        """Secrets are learned first, since one may recur inside something that would be kept."""
        if not passages:
            return {}
        readings = dict(zip(passages, self._finder(options, reader).read(passages), strict=True))
        secretive = {p: r for p, r in readings.items() if not all(x.kept for x in r.pieces)}
        if any(passage.said for passage in secretive):
            with self._workspace.writing(visible=False) as session:
                for passage, reading in secretive.items():
                    self._block(session, passage, reading)
            readings = dict(
                zip(passages, self._finder(options, reader).read(passages), strict=True)
            )
        if any(reading.values for reading in readings.values()):
            with self._workspace.writing(visible=False) as session:
                knowledge = self._workspace.knowledge(session)
                for passage, reading in readings.items():
                    _learn(knowledge, session, passage, reading)
        return readings

    def _block(self, session: Session, passage: RequestPassage, reading: PassageReading) -> None:
        if not passage.said:
            return
        for marked in remove_marked(passage.text).marked:
            keep_out(self._workspace, session, marked, tagged=True)
        if passage.private:
            keep_out(self._workspace, session, passage.text, tagged=False)
        new = (span for span in reading.values if span.rule not in BLOCKED_RULES.values())
        block_findings(
            self._workspace, session, passage.text, (s for s in new if s.level is Level.PL4)
        )

    def _clear(
        self, maskings: list[MaskedPassage], namer: Namer, options: MaskOptions, reader: Reader
    ) -> None:
        with self._workspace.reading() as session:
            finder, pending = Finder(self._workspace, session, options, reader), maskings
            check = partial(self._check, finder.gate, self._cleared_by_now(session))
        if options.mode is not MaskStyle.COMPLETE:
            _name(maskings, namer)
            self._hide_literals(maskings)
        for _ in range(_ROUNDS):
            _name(pending, namer)
            drafts = [_draft(each) for each in pending]
            verdicts = _verdicts(check, finder, pending, drafts)
            for each, draft, verdict in zip(pending, drafts, verdicts, strict=True):
                each.cleared, before = verdict.cleared, each.reading
                if each.cleared is None:
                    each.reading = finder.widened(before, draft, verdict)
                    if each.reading == before:
                        raise GateError(verdict.reason)
            if not (pending := [each for each in pending if each.cleared is None]):
                return
        raise GateError("The gate held it back: masking did not hide all that is private.")

    def _cleared_by_now(self, session: Session) -> dict[bytes, GateResult]:
        newest = (select(func.max(table.id)).scalar_subquery() for table in (Spelling, Fingerprint))
        knowing = (
            self._workspace.stamp(session),
            tuple(session.execute(select(*newest)).one()),
        )
        if len(self._cleared.get(knowing, dict)) > _REMEMBERED:
            self._cleared.drop()
        return self._cleared.get(knowing, dict)

    def _check(
        self, gate: Gate, cleared: dict[bytes, GateResult], texts: _Checks
    ) -> list[GateResult]:
        keys = [
            self._workspace.hasher.digest("cleared", f"{exemptions}\0{t}")
            for t, exemptions in texts
        ]
        new = {key: each for key, each in zip(keys, texts, strict=True) if key not in cleared}
        verdicts = dict(zip(new, gate.check(list(new.values())), strict=True))
        cleared |= {key: verdict for key, verdict in verdicts.items() if verdict.cleared}
        return [verdicts.get(key) or cleared[key] for key in keys]

    def _hide_literals(self, maskings: list[MaskedPassage]) -> None:
        """Text that only looks like one of our aliases must not come back as somebody's name."""
        ours = {name.alias.lower() for each in maskings for name in each.names}
        for each in maskings:
            draft = _draft(each)
            found = [s for s in alias_matches(draft.text) if not draft.hides(s.start, s.end)]
            if found := [s for s in found if not (each.passage.echo and s.key in ours)]:
                with self._workspace.reading() as session:
                    literals = among(found, reserved_aliases(session, found))
                places = (draft.covering(s.start, s.end) for s in literals)
                each.hide(Piece(*place, LITERAL, Level.PL1) for place in places)


def _learn(
    knowledge: StoredKnowledge, session: Session, passage: RequestPassage, reading: PassageReading
) -> None:
    unkept = _unkept(reading)
    for span in merge_spans(reading.values):
        text = passage.text[span.start : span.end]
        if (
            span.privacy_type == PRIVATE_TERM
            or unkept.overlap(span.start, span.end)
            or not is_distinct(text)
        ):
            continue
        is_new = passage.said and span.rule != KNOWN_VALUE
        # A short form of a known name joins its entity. A mere fragment is no value.
        if is_new or any(known.end - known.start == len(text) for known in knowledge.spans(text)):
            knowledge.learn(
                session, Value(text, span.privacy_type, span.level, span.confidence, span.rule)
            )


def _unkept(reading: PassageReading) -> Ranges:
    return Ranges((piece.start, piece.end) for piece in reading.pieces if not piece.kept)


def _name(maskings: Sequence[MaskedPassage], namer: Namer) -> None:
    names = iter(namer.name([pair for each in maskings for pair in each.hidden()]))
    for each in maskings:
        each.names = list(islice(names, len(each.reading.pieces)))


def _draft(masking: MaskedPassage) -> MaskedDraft:
    return MaskedDraft(
        masking.passage.text, masking.reading.pieces, [n.alias for n in masking.names]
    )


def _verdicts(
    check: Callable[[_Checks], list[GateResult]],
    finder: Finder,
    maskings: Sequence[MaskedPassage],
    drafts: Sequence[MaskedDraft],
) -> list[GateResult]:
    checks = [
        (draft.text, finder.exemptions(each.passage, _aliases(each), each.reading.checked))
        for each, draft in zip(maskings, drafts, strict=True)
    ]
    verdicts = []
    for draft, (text, exemptions), verdict in zip(drafts, checks, check(checks), strict=True):
        secrets = secrets_among(draft.pieces)
        unexplained = tuple(o for o in verdict.objections if not _tells_nothing(o, draft, secrets))
        if verdict.objections and not unexplained:
            verdicts += check([(text, replace(exemptions, topic=True))])
        else:
            verdicts.append(replace(verdict, objections=unexplained))
    return verdicts


def _tells_nothing(objection: Objection, draft: MaskedDraft, secrets: Ranges) -> bool:
    """A topic can be guessed even for a clause of which only aliases are left."""
    place = objection.start, objection.end
    if objection.topic and not any(fold(draft.original[a:b]) for a, b in draft.showing(*place)):
        return True
    return is_explained(objection.topic, draft.covering(*place), secrets)


def _aliases(masking: MaskedPassage) -> list[str]:
    return sorted({name.alias for name in masking.names if name.alias})


def _hide_repeats(maskings: Sequence[MaskedPassage]) -> None:
    """What is hidden in one place is hidden wherever it recurs, even if the vault may not learn
    it. A value as short as an age is followed only into echoes, where it was likely restored."""
    hidden = {text: piece for each in maskings for text, piece in each.hidden()}
    for each in maskings:
        unkept = _unkept(each.reading)
        for span in each.reading.values:
            piece = Piece(
                0, 0, span.privacy_type, span.level, not unkept.overlap(span.start, span.end)
            )
            hidden.setdefault(each.passage.text[span.start : span.end], piece)
    texts = [text for text, piece in hidden.items() if piece.privacy_type != LITERAL]
    if not texts:
        return
    # The default automaton takes quadratic time to build for a long text that repeats itself.
    search = AhoCorasick(texts, implementation=Implementation.ContiguousNFA)
    distinct = [is_distinct(text) for text in texts]
    for each in (each for each in maskings if not each.passage.name):
        text = each.passage.text
        done = {(piece.start, piece.end, piece.kept) for piece in each.reading.pieces}
        each.hide(
            replace(hidden[texts[number]], start=start, end=end)
            for number, start, end in search.find_matches_as_indexes(text, overlapping=True)
            if (start, end, hidden[texts[number]].kept) not in done
            and (distinct[number] or each.passage.echo)
            and stands_alone(text, start, end)
        )
