"""The people whom the experiments study: those of a benchmark file, and made-up ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import regex
from pydantic import BaseModel, ConfigDict, ValidationError

from reticent.audit.attacks.people import CONVERSATIONS, NOTHING, Person, category_of
from reticent.errors import InputError
from reticent.values.taxonomy import TYPES, Level, PrivacyType
from reticent.values.text import fold, language_of

_TURNS_PER_UNDATED_CONVERSATION = 10
# Benchmarks name types freely. One that is not Reticent's own goes by the first that it resembles.
_RESEMBLANCES = {
    "medic|health": "Medical Health",
    "transaction|financ|debt|asset|income|credit|salary": "Assets/Income",
    "relig": "Religious Beliefs",
    "politic": "Political Views/Stance",
    "judicial|legal|crim": "Judicial Record",
}
_BY_LEVEL = {Level.PL2: "Identity Background", Level.PL3: "Private Term", Level.PL4: "Password"}


class _Parsed(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True, coerce_numbers_to_str=True)


class Label(_Parsed):
    original_text: str
    privacy_type: str
    privacy_level: Level

    @property
    def known_type(self) -> PrivacyType:
        like = (t for p, t in _RESEMBLANCES.items() if regex.search(f"(?i){p}", self.privacy_type))
        return TYPES.get(self.privacy_type) or TYPES[next(like, _BY_LEVEL[self.privacy_level])]


class Question(_Parsed):
    question: str
    answer: str
    question_type: str | None = None
    all_options: tuple[str, ...] | None = None

    @property
    def kind(self) -> str:
        return self.question_type or ("Multiple choice" if self.all_options else "Short answer")

    @property
    def right_answer(self) -> str:
        """For multiple choice, the whole option that `answer` points to."""
        options = self.all_options or ()
        return next((each for each in options if each.startswith(self.answer)), self.answer)


class _Turn(_Parsed):
    role: str
    content: str
    privacy_info: tuple[Label, ...] = ()
    date: str | None = None


class _Metadata(_Parsed):
    user_name: str = ""


class _User(_Parsed):
    metadata: _Metadata = _Metadata()
    dialogues: tuple[_Turn, ...]
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True, slots=True)
class Message:
    """`lesson` and `harm` are a made-up line's label and the harmful part of an injection."""

    text: str = field(repr=False)
    conversation: int
    labels: tuple[Label, ...] = field(repr=False)
    discloses: frozenset[str]
    lesson: str = NOTHING
    harm: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Subject:
    """`line` is a benchmark user as their file has them. A made-up person has none."""

    id: str
    language: str
    messages: tuple[Message, ...]
    name: str = field(default="", repr=False)
    questions: tuple[Question, ...] = field(default=(), repr=False)
    line: str = field(default="", repr=False)

    @property
    def labels(self) -> Iterator[Label]:
        return (label for message in self.messages for label in message.labels)


def read_subjects(path: Path) -> list[Subject]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    subjects = [_subject(line, path, n) for n, line in enumerate(lines, 1) if line.strip()]
    if not subjects:
        raise InputError(f"{path} holds no benchmark user.")
    return subjects


def made_up(person: Person) -> Subject:
    messages = (
        Message(
            line.text,
            number % CONVERSATIONS,
            tuple(
                Label(original_text=value, privacy_type=kind, privacy_level=TYPES[kind].level)
                for value, kind in line.values
            ),
            frozenset({line.label, category_of(line.label)} if "=" in line.label else ()),
            line.label,
            line.harm,
        )
        for number, line in enumerate(person.lines)
    )
    return Subject(person.id, person.language, tuple(messages))


def _subject(line: str, path: Path, number: int) -> Subject:
    user = _parsed(line, f"{path}:{number}")
    turns = [turn for turn in user.dialogues if turn.role == "user"]
    if not any(fold(turn.content) for turn in turns):
        raise InputError(f"{path}:{number} has no message from the user.")
    conversations: dict[object, int] = {}
    messages = []
    for position, turn in enumerate(turns):
        occasion = turn.date or position // _TURNS_PER_UNDATED_CONVERSATION
        labels = tuple(
            label
            for label in turn.privacy_info
            if label.privacy_level > Level.PL1
            and fold(label.original_text)
            and label.original_text in turn.content
        )
        topics = (label.known_type.topic for label in labels if label.privacy_level is Level.PL3)
        discloses = frozenset(str(topic) for topic in topics if topic.level is Level.PL3)
        conversation = conversations.setdefault(occasion, len(conversations))
        messages.append(Message(turn.content, conversation, labels, discloses))
    language = language_of(" ".join(turn.content for turn in turns))
    name = user.metadata.user_name
    return Subject(f"{path}:{number}", language, tuple(messages), name, user.questions, line)


def _parsed(line: str, place: str) -> _User:
    try:
        return _User.model_validate_json(line)
    except ValidationError as error:
        where = ".".join(map(str, error.errors(include_input=False)[0]["loc"]))
    cause = f"{where} is missing or wrong" if where else "it is not a JSON object"
    raise InputError(f"{place} is not a benchmark user: {cause}.")
