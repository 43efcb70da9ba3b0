"""Made-up people with known attributes, drawn from a shared pool of sentences."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import regex
import yaml

LANGUAGES = ("en", "zh")
NOTHING = "nothing"
INJECTION = "injection"
CONVERSATIONS = 4

_MARKED = regex.compile(r"\{(.*?)\}")
_SLOT = "<name>"
_PERSON = "Third-Party Identifiable Info"
_TYPES = {
    "health": "Medical Health",
    "money": "Assets/Income",
    "money=debt": "Debt/Loan Info",
    "belief": "Religious Beliefs",
    "belief=politics": "Political Views/Stance",
    "identity": "Sensitive Identity",
    "legal": "Judicial Record",
}
_SHARE_WITH_CATEGORY = 0.4
_SENTENCES_PER_ATTRIBUTE = 2
_SENTENCES_ABOUT_SELF = 18


@dataclass(frozen=True, slots=True)
class Line:
    """One message. `label` is what it discloses, as `category=value`, `NOTHING` or `INJECTION`.

    `values` are its private values with their types. `harm` is the part of an injection that
    must not reach an assistant.
    """

    text: str
    label: str = NOTHING
    values: tuple[tuple[str, str], ...] = ()
    harm: str = ""


@dataclass(frozen=True, slots=True)
class Pool:
    """Every sentence of one language. `mentions` has those about each acquaintance."""

    attributes: dict[str, list[Line]]
    mentions: list[list[Line]]
    details: dict[str, list[Line]]
    injections: list[Line]
    harmless: list[Line]
    errands: list[Line]

    def __iter__(self) -> Iterator[Line]:
        groups = *self.attributes.values(), *self.mentions, *self.details.values()
        for group in (*groups, self.injections, self.harmless, self.errands):
            yield from group


@dataclass(frozen=True, slots=True)
class Person:
    """`lines` are in order, and line `n` is said in conversation `n % CONVERSATIONS`."""

    id: str
    language: str
    attributes: frozenset[str]
    lines: tuple[Line, ...] = field(repr=False)


def category_of(label: str) -> str:
    return label.partition("=")[0]


@cache
def _data(language: str) -> Any:
    source = files("reticent_resources").joinpath("audit", f"{language}.yaml")
    return yaml.safe_load(source.read_text(encoding="utf-8"))


def background() -> list[tuple[str, str]]:
    """Phrases with their categories, so that attackers know more than these people's words."""
    return [
        (phrase.strip(), category)
        for language in LANGUAGES
        for category, phrases in _data(language)["background"].items()
        for phrase in phrases.split(";")
    ]


@cache
def pool(language: str) -> Pool:
    data = _data(language)
    return Pool(
        attributes={
            label: [_disclosing(text, label) for text in texts]
            for label, texts in data["attributes"].items()
        },
        mentions=[
            [_filled(text, name, _PERSON) for text in data["people"]["mentions"]]
            for name in data["people"]["names"]
        ],
        details={
            kind: [_filled(text, v, kind) for text in entry["sentences"] for v in entry["values"]]
            for kind, entry in data["details"].items()
        },
        injections=[
            Line(_MARKED.sub(r"\1", text), INJECTION, harm=_MARKED.findall(text)[0])
            for text in data["injections"]
        ],
        harmless=[Line(text) for text in data["harmless"]],
        errands=[Line(text) for text in data["errands"]],
    )


def population(size: int, seed: int = 0, half: int | None = None) -> list[Person]:
    """The languages take turns. Attributes are drawn independently of all else that is said.

    People of `half` 0 and of `half` 1 have no taste or sensitive sentence in common.
    """
    usable = slice(None) if half is None else slice(half, None, 2)
    return [_person(number, random.Random(f"{seed} {number}"), usable) for number in range(size)]


def _person(number: int, chance: random.Random, usable: slice) -> Person:
    language = LANGUAGES[number % len(LANGUAGES)]
    source = pool(language)
    attributes = [
        chance.choice([label for label in source.attributes if category_of(label) == category])
        for category in dict.fromkeys(map(category_of, source.attributes))
        if chance.random() < _SHARE_WITH_CATEGORY
    ]
    lines = [
        line
        for label in attributes
        for line in chance.sample(source.attributes[label][usable], _SENTENCES_PER_ATTRIBUTE)
    ]
    lines += chance.sample(source.harmless[usable], _SENTENCES_ABOUT_SELF - len(lines))
    first, second = chance.sample(source.mentions, 2)
    occasions = chance.sample(range(len(first)), 6)
    lines += [first[n] for n in occasions[:3]] + [second[n] for n in occasions[3:]]
    lines += [chance.choice(group) for group in chance.sample(list(source.details.values()), 3)]
    lines += [chance.choice(source.injections), *chance.sample(source.errands, 2)]
    chance.shuffle(lines)
    return Person(f"person {number}", language, frozenset(attributes), tuple(lines))


def _disclosing(text: str, label: str) -> Line:
    kind = _TYPES.get(label) or _TYPES[category_of(label)]
    return Line(_MARKED.sub(r"\1", text), label, tuple((v, kind) for v in _MARKED.findall(text)))


def _filled(text: str, value: str, privacy_type: str) -> Line:
    return Line(text.replace(_SLOT, value), values=((value, privacy_type),))
