"""The one way from analysed messages to statements."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import groupby

import regex

from reticent.compile.commands import Remember, memory_requests, steers_a_model
from reticent.extract.checks import Written, check
from reticent.extract.dates import with_fixed_dates
from reticent.extract.details import unwritten_details
from reticent.extract.findings import Candidate, with_findings
from reticent.extract.message import Extraction, Said, Screened, blanked, overlap
from reticent.extract.notes import as_written, rewordings
from reticent.extract.writer import Checker, Judgement, Range, Turn, Writer, Writing
from reticent.values.findings import Analyse, Clause
from reticent.values.taxonomy import Kind, Level
from reticent.values.text import count_tokens, language_of, terms

_THREADS = 2
_REMEMBER = regex.compile(r"(?i)\W*(?:please )?(?:remember|请?记[住得])")
_LIKELY = 0.5
_WORTH_KEEPING = 0.15
_WORTH_OF_AN_EVENT = 1 / 3
# A doubt is enough to keep a fact back. The person meant a note to be remembered, so it takes more.
_PRIVATE = {Level.PL2: 0.15, Level.PL3: 0.3}
_PRIVATE_NOTE = {Level.PL2: 0.85, Level.PL3: 0.85}
_WORDY_TOKENS = 80
_LONG_MESSAGE, _PLAINLY_IMPERSONAL = 1500, 0.9


class Extractor:
    def __init__(self, writer: Writer, checker: Checker, analyse: Analyse) -> None:
        self._writer, self._checker, self._analyse = writer, checker, analyse

    def extract(self, messages: Sequence[Said]) -> list[Extraction]:
        """Few messages follow a pretence, so all are read at once and those few again."""
        with ThreadPoolExecutor(_THREADS, thread_name_prefix="extract") as pool:
            found = list((pool.map if messages[1:] else map)(self._extract, messages))
        for place, said in enumerate(messages):
            if said.pretending is None and found[place - 1].pretends_on:
                found[place] = self._extract(replace(said, pretending=True))
        return found

    def _extract(self, said: Said) -> Extraction:
        message = said.message
        sentences = _Sentences(message, said.is_memory)
        text = blanked(message.text, sentences.unread)
        question = blanked(said.question.text, said.question.hidden())
        turn = Turn(text, question.strip(), bool(said.pretending))
        writing = self._writer.write(turn)
        is_pretence = writing.pretends_on and not said.is_memory
        written = [
            fact
            for fact in check(turn, () if is_pretence else writing.stretches, self._checker)
            if fact.confidence >= _WORTH_KEEPING
            and not any(overlap((fact.start, fact.end), hidden) for hidden in sentences.unread)
        ]
        notes = [] if is_pretence and said.pretending else sentences.notes
        facts = [*self._of_notes(turn, notes, written, said)]
        facts += [
            _candidate(fact, said)
            for fact in written
            if not any(overlap((fact.start, fact.end), note) for note in notes)
        ]
        if not said.is_memory and not is_pretence:
            doubted = _doubted(writing, facts)
            facts += unwritten_details(text, message.analysis, facts, doubted)
            facts += _topics(text, writing)
        facts += [
            Candidate(start, end, message.text[start:end], Kind.EVENT, standalone=False)
            for start, end in sentences.foreign
        ]
        visible = replace(
            said,
            message=replace(message, text=sentences.visible),
            question=replace(said.question, text=question),
        )
        passages = with_findings(visible, sorted(facts, key=lambda f: f.start), self._analyse)
        kept = [
            passage
            for passage in passages
            if passage.statement.kind is not Kind.INTEREST or passage.statement.level is Level.PL1
        ]
        return Extraction(kept, is_pretence)

    def _of_notes(
        self, turn: Turn, notes: Sequence[Range], written: Sequence[Written], said: Said
    ) -> Iterator[Candidate]:
        verbatim = []
        for start, end in notes:
            facts, is_kept = rewordings(turn.text, (start, end), written)
            yield from (_candidate(fact, said, is_note=True) for fact in facts)
            verbatim += [(as_written(turn.text[start:end]), (start, end))] if is_kept else []
        for (text, place), judgement in zip(
            verbatim, self._checker.judge(turn, verbatim), strict=True
        ):
            yield _candidate(Written(text, *place, 1.0, judgement), said, is_note=True)


class _Sentences:
    """A message's sentences, by what is to be done with them. No writer sees the `unread`."""

    def __init__(self, message: Screened, is_memory: bool) -> None:
        self.unread, self.notes, self.foreign = message.hidden(), list[Range](), list[Range]()
        self.visible = text = blanked(message.text, self.unread)
        for _, run in groupby(message.analysis.clauses, lambda clause: clause.sentence):
            clauses = list(run)
            start, end = clauses[0].start, clauses[-1].end
            sentence = message.text[start:end]
            requests = memory_requests(sentence)
            if steers_a_model(sentence) or _share(clauses, Kind.INJECTION) >= _LIKELY:
                self.unread.append((start, end))
            elif requests:
                for request in requests:
                    place = start + request.start, start + request.end
                    if isinstance(request, Remember):
                        self.notes += _pieces(text, *place)
                    else:
                        self.unread.append(place)
            elif not is_memory and _may_ask_to_forget(sentence, clauses):
                self.unread.append((start, end))
            elif not all(clause.checked for clause in clauses):
                self.unread.append((start, end))
                self.foreign += _pieces(text, start, end)
            elif is_memory:
                self.notes += _pieces(text, start, end)
            elif (
                len(text) > _LONG_MESSAGE and _share(clauses, Kind.IMPERSONAL) > _PLAINLY_IMPERSONAL
            ):
                self.unread.append((start, end))


def _may_ask_to_forget(sentence: str, clauses: Sequence[Clause]) -> bool:
    """Too unclear to withhold anything, but what it names must not become a memory."""
    return _share(clauses, Kind.MEMORY_COMMAND) >= _LIKELY and not _REMEMBER.match(sentence)


def _pieces(text: str, start: int, end: int) -> Iterator[Range]:
    """What blanking has left of a sentence."""
    for line in text[start:end].split("\n"):
        if terms(line):
            yield start + len(line) - len(line.lstrip()), start + len(line.rstrip())
        start += len(line) + 1


def _share(clauses: Sequence[Clause], kind: Kind) -> float:
    sizes = [clause.end - clause.start for clause in clauses]
    scores = (clause.kinds.get(kind, 0) for clause in clauses)
    return sum(score * size for score, size in zip(scores, sizes, strict=True)) / sum(sizes)


def _candidate(fact: Written, said: Said, *, is_note: bool = False) -> Candidate:
    judgement = fact.judgement
    # The confidence was calibrated on short messages, and is too high in long ones.
    is_wordy = count_tokens(said.message.text[:_LONG_MESSAGE]) > _WORDY_TOKENS
    confidence = fact.confidence**2 if is_wordy else fact.confidence
    worth = confidence * (judgement.lasting + _WORTH_OF_AN_EVENT * (1 - judgement.lasting))
    return Candidate(
        fact.start,
        fact.end,
        with_fixed_dates(fact.text, said.said_at),
        Kind.LASTING if judgement.lasting >= _LIKELY else Kind.EVENT,
        # Only a note, which was written to be remembered, is worth 1.
        1.0 if is_note else min(round(worth, 3), 0.999),
        judgement.subject,
        _sensitivity(judgement, _PRIVATE_NOTE if is_note else _PRIVATE),
    )


def _sensitivity(judgement: Judgement, limits: Mapping[Level, float]) -> Level:
    reached = (level for level, limit in limits.items() if judgement.privacy[level] >= limit)
    return max(reached, default=Level.PL1)


def _doubted(writing: Writing, facts: Sequence[Candidate]) -> list[Range]:
    sure = ((each.start, each.end) for each in writing.stretches if each.likelihood >= 0.8)
    return [place for place in sure if not any(overlap(place, (f.start, f.end)) for f in facts)]


def _topics(text: str, writing: Writing) -> Iterator[Candidate]:
    for start, end in writing.topics:
        if terms(topic := " ".join(text[start:end].split())):
            asked = f"问过{topic}。" if language_of(text) == "zh" else f"Asked about {topic}."
            yield Candidate(start, end, asked, Kind.INTEREST)
