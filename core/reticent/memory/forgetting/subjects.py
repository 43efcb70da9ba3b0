"""What forgetting a person or a term takes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex
from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.detect.clauses import split_sentences
from reticent.detect.dictionary import is_common_word, is_given_name
from reticent.detect.fingerprints import signs_around, signs_of
from reticent.detect.senses import in_private_sense, is_relation, may_be_a_namesake
from reticent.detect.word_forms import word_forms
from reticent.errors import InputError
from reticent.memory.forgetting.erasing import excerpt_mark
from reticent.memory.lookup import chunks, facts_numbered
from reticent.memory.workspace import Workspace, header
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.publications import Publication
from reticent.store.tables.sources import StoredMessage
from reticent.store.tables.values import Spelling
from reticent.values.statements import stretch_of
from reticent.values.taxonomy import NAME_TYPES, PRIVATE_TERM, TYPES, Route
from reticent.values.text import HAN, fold, name_parts, occurrences, terms

_A_PERSON, _A_BRAND = "Real Name", "Employer/Company Name"
_LONGEST_BRAND = 5


class Subject:
    """`forms` maps each way of writing it to a type, which says in what sense that form counts.

    `spellings` are the known values that go with it.
    """

    def __init__(self, session: Session, given: str) -> None:
        self.given = given = " ".join(given.split())
        if not terms(given) and not (signs_of(given) or is_given_name(given)):
            raise InputError("Name a person or a term to forget; that one would match too much.")
        known = session.scalars(select(Spelling)).all()
        people = [spelling for spelling in known if spelling.privacy_type in NAME_TYPES]
        named = _naming(given, people)
        parts = name_parts(given, _A_PERSON) if named and HAN.search(given) else []
        if named:
            # "Rose" the friend is not the flower, while "Annika" can be nobody else.
            self.forms = {given: _A_PERSON if is_common_word(given) else PRIVATE_TERM}
        elif _names_a_thing(session, given):
            self.forms = {given: _A_BRAND}
        else:
            is_name = given[0].isupper() and (is_given_name(given) or not given.isalpha())
            is_name &= all(word[0].isupper() for word in given.split())
            self.forms = dict.fromkeys([given] if is_name else word_forms(given), PRIVATE_TERM)
        self._others: list[str] = []
        self._folded = {form: fold(form) for form in self.forms}
        named = named or [
            s for s in known if s.privacy_type not in NAME_TYPES and self.is_in(s.text)
        ]
        entities = {spelling.entity_id for spelling in named}
        others = [s for s in people if s.entity_id not in entities]
        self._others = [s.text for s in others if HAN.search(s.text) and entities]
        # A short form that also fits somebody else, or the vault's owner, is no one's own.
        shared = {fold(part) for s in others for part in name_parts(s.text, s.privacy_type)}
        shared |= set(map(fold, name_parts(header(session).owner_name or "", _A_PERSON)))
        shared.discard(fold(given))
        self.spellings = [s for s in known if s.entity_id in entities and s.folded not in shared]
        for spelling in self.spellings:
            if not is_relation(spelling.text):
                self.forms.setdefault(spelling.text, spelling.privacy_type)
            parts += name_parts(spelling.text, spelling.privacy_type)
        for part in parts:
            if fold(part) not in shared and not is_relation(part):
                self.forms.setdefault(part, _A_PERSON)
        self._folded = {form: fold(form) for form in self.forms}

    def is_in(self, text: str) -> bool:
        return any(self.places(text))

    def places(self, text: str) -> Iterator[tuple[int, int]]:
        folded = fold(text)
        for form in (form for form, wanted in self._folded.items() if wanted in folded):
            for start, end in occurrences(form, text):
                if _has_the_signs(form, text, start, end) and self._is_meant(
                    form, text, start, end
                ):
                    yield start, end

    def _is_meant(self, form: str, text: str, start: int, end: int) -> bool:
        kind = self.forms[form]
        if TYPES[kind].descriptive and kind not in NAME_TYPES:
            return True
        # Chinese has no spaces, so one name can stand inside another.
        longer = (o for o in self._others if form in o and len(o) > len(form))
        if any(a <= start and end <= b for o in longer for a, b in occurrences(o, text)):
            return False
        place = text, start, end
        return in_private_sense(*place, kind) and not may_be_a_namesake(*place, kind)


@dataclass(frozen=True, slots=True)
class Reached:
    """`facts` go whole. The `shared` ones were also said elsewhere, and lose only `excerpts`."""

    facts: list[Fact]
    shared: set[Fact]
    excerpts: set[Excerpt]


def reach_of(workspace: Workspace, session: Session, subject: Subject) -> Reached:
    texts = (
        select(Fact.number, Fact.text).where(Fact.route != Route.DROP),
        select(Fact.number, Fact.public_text),
        select(Publication.fact_number, Publication.text),
    )
    rows = (row for query in texts for row in session.execute(query))
    naming = {number for number, text in rows if number and text and subject.is_in(text)}
    ids = _excerpts_in_its_sentences(workspace, session, subject, naming)
    excerpts = {
        e for c in chunks(ids) for e in session.scalars(select(Excerpt).where(Excerpt.id.in_(c)))
    }
    facts = facts_numbered(session, sorted(naming | {e.fact_number for e in excerpts}))
    shared = {f for f in facts if f.number not in naming and not excerpts.issuperset(f.excerpts)}
    return Reached([fact for fact in facts if fact not in shared], shared, excerpts)


def _excerpts_in_its_sentences(
    workspace: Workspace, session: Session, subject: Subject, naming: set[int]
) -> set[int]:
    columns = select(Excerpt.id, Excerpt.message_id, Excerpt.fact_number, Excerpt.said)
    by_message: dict[str, dict[int, str]] = defaultdict(dict)
    found = set()
    for id_, message_id, number, said in session.execute(
        columns.join(Fact).where(Fact.route != Route.DROP)
    ):
        by_message[message_id][id_] = said
        if number in naming or subject.is_in(said):
            found.add(id_)
    messages = select(StoredMessage.id, StoredMessage.transcript, StoredMessage.shared_sentences)
    for message_id, transcript, groups in session.execute(messages):
        its = by_message.get(message_id, {})
        if groups and not found.isdisjoint(its):
            marks = {id_: excerpt_mark(workspace.hasher, said) for id_, said in its.items()}
            hit = {marks[id_] for id_ in found.intersection(its)}
            beside = {mark for group in groups if hit.intersection(group) for mark in group}
            found.update(id_ for id_, mark in marks.items() if mark in beside)
        # The clause with the name may have given no fact of its own.
        if its and transcript and (places := list(subject.places(transcript))):
            for start, end in split_sentences(transcript):
                if any(start <= at < end for at, _ in places):
                    sentence = transcript[start:end]
                    found.update(i for i, said in its.items() if stretch_of(said) in sentence)
    return found


def _naming(given: str, people: Sequence[Spelling]) -> list[Spelling]:
    """The known people who are called so."""
    if is_relation(given):
        return []
    if is_common_word(given) and not is_given_name(given):
        # "Divorce" is stored as what is known of a relationship, and is nobody's name.
        people = [spelling for spelling in people if spelling.privacy_type == _A_PERSON]
    if HAN.search(given):
        # 张伟 is named by 同事张伟 and 张伟老师, and not by 张伟明.
        called = regex.compile(rf"{regex.escape(given)}(?!\p{{Han}}$)")
        return [spelling for spelling in people if called.search(spelling.text)]
    words = set(map(fold, given.split()))
    return [
        spelling
        for spelling in people
        if occurrences(given, spelling.text)
        and (
            spelling.folded == fold(given)
            or words & set(map(fold, name_parts(spelling.text, spelling.privacy_type)))
        )
    ]


def _names_a_thing(session: Session, given: str) -> bool:
    """Whether a short word is a name here, as Go and Rust are where a fact has them capitalised."""
    if not (given.istitle() and len(given) <= _LONGEST_BRAND and is_common_word(given)):
        return False
    written = regex.compile(rf"(?<=\p{{Ll}} ){given}\b")
    texts = session.scalars(select(Fact.text).where(Fact.text.contains(given)))
    return any(map(written.search, texts))


def _has_the_signs(form: str, text: str, start: int, end: int) -> bool:
    """Disney is in "Disney+", but C is not in "C++", nor C++ in "vitamin C"."""
    wanted = signs_of(form)
    return signs_around(text, start, end) == wanted or (not wanted and len(fold(form)) > 1)
