"""The names under which secrets are given, in code, data and speech."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from reticent.detect.lexicon import read_lexicon
from reticent.values.words import SECRET_NAMES

# These have other senses too, so they count only where a program would read them.
_WEAK = {"pass": "Password", "pw": "Password", "pin": "Password", "token": "Token"} | dict.fromkeys(
    ("secret", "secrets", "credential", "credentials", "creds", "mnemonic", "key"), "Key"
)
_OPENS = r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z])|(?=(?i:passw|pwd)|[^\x00-\x7f]))"
_CLOSES = r"(?:(?![A-Za-z])|(?<=[a-z])(?=[A-Z])|(?<=[^\x00-\x7f]))"
_GROUPS = "|".join(f"(?P<type{n}>{names})" for n, names in enumerate(SECRET_NAMES.values()))
_NAME = regex.compile(rf"{_OPENS}(?ix:{_GROUPS}|(?P<weak>{'|'.join(_WEAK)})){_CLOSES}")
# Searching for the whole pattern at every word would be most of the rules' cost.
_HINT = regex.compile(
    r"pass|pw|psk|pin|key|secret|token|code|cred|otp|cv[vc]|answer|phrase|word|mnemonic|masterauth"
    r"|combination|[码碼钥鑰令词案]",
    regex.I,
)
_LONGEST_NAME = 36
_BEFORE = regex.compile(r"(?r)[A-Za-z0-9_.-]{0,60}")
_AFTER = regex.compile(r"(?:[_-]?[A-Za-z0-9]){0,40}")
_WORD = regex.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_SWITCH = regex.compile(
    r"has|is|use[sd]?|show|hide|allow|requires?|enable|disable|ask|prompt|forgot|no|min|max|num"
    r"|check|validate|invalid|wrong|missing|remember|skip|need|with|without"
)
_OTHER_SENSE = regex.compile(
    r"""boarding|bus|day|season|first|second|third|final|single|multi|render|compiler|forward|low
    |backward|high|band|test|tests|proxy|fastcgi|uwsgi|led|gpio|button|data|clock|input|output
    |sensor|map|bos|eos|pad|unk|sep|cls|mask|special|start|end|stop|next|prev|current|page|last
    |per|cancel|cancellation|continuation|design|trade|top|open|primary|foreign|sort|partition
    |cache|storage|public|pub|unique|index|hash|range|row|object|hot|meta|config|group|routing""",
    regex.X,
)
_FORM_OF_IT = regex.compile(r"value|plain|text|raw|str|string|new|old|prod|dev|staging|live|base")


# Beside a secret these describe it. In its name, or under "passwords", they say what it opens.
_PLACES = ("db", "database", "mail", "email", "server", "phone", "site", "website", "app")


class Label(NamedTuple):
    """`start` and `end` take in the whole identifier, such as `smtp.adminPassword`."""

    start: int
    end: int
    privacy_type: str
    word: str
    weak: bool

    def fits(self, value: str) -> bool:
        if self.word.endswith("pin") or self.privacy_type == "Verification Code":
            return len(value) >= (3 if self.word.startswith("cv") else 4)
        return bool(value)


def labels_in(text: str) -> Iterator[Label]:
    reach = 0
    for hint in _HINT.finditer(text):
        if hint.end() <= reach:
            continue
        low = max(hint.start() - _LONGEST_NAME, reach)
        for name in _NAME.finditer(text, low, hint.end() + 2 * _LONGEST_NAME):
            if name.start() > hint.start():
                break
            reach = name.end()
            if label := _label(text, name):
                yield label


def secret_type(name: str) -> str | None:
    """What a field of this name holds, if that is a secret."""
    name = name.strip(" :*")
    return next((x.privacy_type for x in labels_in(name) if x.end == len(name)), None)


def is_metadata(name: str) -> bool:
    """Whether a field beside or under a secret only describes it."""
    words = _words(name)
    if regex.search("用户名|账[号户]|帐号|邮箱|网[站址]|类型|说明|描述|长度|名称|备注|时间", name):
        return True
    return bool(words) and words[-1] in read_lexicon("secret_metadata.txt")


def stays_secret(keys: Sequence[str]) -> bool:
    """Whether a value that lies under a secret's name, by way of these keys, is still a secret."""
    if keys and secret_type(keys[-1]):
        return True
    return not any(is_metadata(key) and key.lower() not in _PLACES for key in keys)


def _label(text: str, name: regex.Match[str]) -> Label | None:
    word = name[0].lower()
    head, tail = _BEFORE.match(text, 0, name.start()), _AFTER.match(text, name.end())
    assert head and tail
    prefix = head[0].lstrip("-.")
    start, end = name.start() - len(prefix), tail.end() if word.isascii() else name.end()
    before, after = _words(prefix.rpartition(".")[2]), _words(text[name.end() : end])
    if before and _SWITCH.fullmatch(before[0]):
        return None
    if word == "passwd" and text.endswith("/", 0, start):
        return None
    if not name["weak"]:
        if after and after[-1] not in _PLACES and is_metadata(after[-1]):
            return None
        kind = next(kind for n, kind in enumerate(SECRET_NAMES) if name[f"type{n}"])
        return Label(start, end, kind, word, weak=False)
    if not all(map(_FORM_OF_IT.fullmatch, after)) or any(map(_OTHER_SENSE.fullmatch, before[-1:])):
        return None
    in_environment = before and text[start:end].isupper() and text.startswith("=", end)
    if word == "key" and not in_environment:
        return None
    return Label(start, end, _WEAK[word], word, weak=True)


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]
