"""How sure it is that a finding is a secret wherever else its value stands."""

from enum import Enum, auto

import regex

from reticent.detect.dictionary import is_dictionary_word
from reticent.values.findings import TAGGER, Span
from reticent.values.text import HAN

_MODELS = TAGGER, "classifier ", "local model "
_SHAPED_TYPES = "Key", "Token", "Database Connection String"
_CREDENTIAL_TYPES = *_SHAPED_TYPES, "Password", "Verification Code"
_SURE_RULE = 0.95
_LABEL_REACH, _SHORTEST_RANDOM, _RUNS_OF_RANDOM, _SHORTEST_KEY = 60, 8, 4, 20
_LABEL = regex.compile(
    r"(?:pass(?:word|phrase|code|wd)?|pwd|secret|token|key|code)s?(?![a-z]| (?:manager|hint|app))"
    r"|(?:密[码碼钥]|秘钥|口令|令牌|[证复权]码)(?!管理)",
    regex.I,
)
_NUMBER = regex.compile(r"\d+(?:[ .,-]\d+)*")
_RUN = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+|\d+|[^\p{L}\d]+")
_SIGN = regex.compile(r"[!@#$%^&*?~]")
# Products, releases, files and addresses mix letters and digits too.
_NAME_OF_A_THING = regex.compile(
    r"\d?[\p{L}-]+\d+(?:\.\d+)*(?:\p{Lu}\p{Ll}{2,})?|[\w./:-]+\.\p{Ll}{2,4}(?:/.*)?|\S+@\S+\.\p{L}+"
)


class Certainty(Enum):
    ORDINARY = auto()  # A word or a bare number, which is a secret only where it stands as one.
    LIKELY = auto()
    CERTAIN = auto()  # It can be nothing but a secret.


def is_ordinary(value: str) -> bool:
    """One dictionary word, Chinese words, or a bare number."""
    if value.isalpha():
        plainly_written = value.islower() or value.istitle() or value.isupper()
        return all(map(HAN.match, value)) or (plainly_written and is_dictionary_word(value))
    return bool(_NUMBER.fullmatch(value))


def certainty(text: str, span: Span) -> Certainty:
    value = text[span.start : span.end].strip(" \"'“”‘’`.,。，")
    guessed = span.rule.startswith(_MODELS)
    # What a model takes for a password is often the name of the product that keeps it.
    named = guessed and all(word.isalpha() and word[0].isupper() for word in value.split())
    if named or is_ordinary(value):
        return Certainty.ORDINARY
    by_shape = not guessed and span.confidence >= _SURE_RULE and span.privacy_type in _SHAPED_TYPES
    if by_shape and len(value) >= _SHORTEST_KEY:
        return Certainty.CERTAIN
    labelled = _LABEL.search(text[max(span.start - _LABEL_REACH, 0) : span.start])
    if (by_shape or labelled) and span.privacy_type in _CREDENTIAL_TYPES and _looks_random(value):
        return Certainty.CERTAIN
    return Certainty.LIKELY


def _looks_random(value: str) -> bool:
    if len(value) < _SHORTEST_RANDOM or regex.search(r"[\s\p{Han}]", value):
        return False
    if not (regex.search(r"\d", value) and regex.search(r"\p{L}", value)):
        return False
    mixed = _SIGN.search(value) or len(_RUN.findall(value)) >= _RUNS_OF_RANDOM
    return bool(mixed) and not _NAME_OF_A_THING.fullmatch(value)
