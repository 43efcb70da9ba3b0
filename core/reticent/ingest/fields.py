"""Looking into a record whose keys may be spelled in any case and whose values may be anything."""

import re
import unicodedata
from functools import lru_cache

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_PRIVATE_WORD = re.compile(
    r"(?:is)?(?:private|(?:donot|dont|no|never)(?:store|remember|save|retain|persist)"
    r"|ephemeral(?:only)?|temporary(?:chat)?|incognito|offtherecord|私密|勿存)"
)
_DENIALS = frozenset({"", "false", "no", "n", "0", "00", "off", "none", "null"})
_CONSENTS = frozenset({"store", "remember", "persist"})
_HOLDS_MARKS = frozenset(
    {"metadata", "meta", "additionalkwargs", "extra", "options", "settings", "attributes"}
    | {"tag", "tags", "flag", "flags", "label", "labels", "marks", "categories"}
    | {"privacy", "visibility", "sensitivity", "retention", "storage", "memory", "mode", "policy"}
)
_LONGEST_NAME = 80
_MARK_DEPTH = 3


@lru_cache(maxsize=4096)
def _squash(name: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKC", name)).lower()


def squash(name: object) -> str:
    """A key or keyword without case, width or separators: `doNotStore` equals `do-not-store`."""
    return _squash(name) if isinstance(name, str) and len(name) <= _LONGEST_NAME else ""


class Fields:
    """A record's fields. Anything that is not a mapping has none."""

    __slots__ = ("_values",)

    def __init__(self, record: object) -> None:
        items = record.items() if isinstance(record, dict) else ()
        self._values: dict[str, object] = {squash(key): value for key, value in items}

    def __bool__(self) -> bool:
        return bool(self._values)

    def has(self, *names: str) -> bool:
        """Whether any of the names is a key."""
        return any(_squash(name) in self._values for name in names)

    def get(self, *names: str) -> object:
        """The first value that is not null."""
        for name in names:
            if (value := self._values.get(_squash(name))) is not None:
                return value
        return None

    def child(self, *names: str) -> "Fields":
        return Fields(self.get(*names))

    def items(self, *names: str) -> list[object]:
        value = self.get(*names)
        return value if isinstance(value, list) else []

    def text(self, *names: str) -> str:
        value = self.get(*names)
        return value if isinstance(value, str) else ""

    def keyword(self, *names: str) -> str:
        return squash(self.get(*names))

    def identifier(self, *names: str) -> str | None:
        value = self.get(*names)
        if not isinstance(value, str | int):
            return None
        return str(value).encode(errors="replace").decode().replace("\0", "")[:200] or None

    def flag(self, *names: str) -> bool:
        return any(_is_on(self.get(name)) for name in names)

    @property
    def private(self) -> bool:
        """Whether a field, a tag or the metadata asks not to store the record."""
        return self._is_marked(_MARK_DEPTH)

    def _is_marked(self, depth: int) -> bool:
        return any(
            (is_private_word(key) and _is_on(value))
            or (key in _CONSENTS and (value is False or squash(value) in ("false", "no")))
            or (key in _HOLDS_MARKS and _holds_mark(value, depth))
            for key, value in self._values.items()
        )


def is_private_word(word: object) -> bool:
    return _PRIVATE_WORD.fullmatch(squash(word)) is not None


def _is_on(value: object) -> bool:
    # Any value but a clear "no" counts, since a missed mark does more harm than a false one.
    return squash(value[:_LONGEST_NAME]) not in _DENIALS if isinstance(value, str) else bool(value)


def _holds_mark(value: object, depth: int) -> bool:
    if isinstance(value, str):
        return any(map(is_private_word, value[:1000].split(",")))
    if depth and isinstance(value, list):
        return any(_holds_mark(item, depth - 1) for item in value)
    return depth > 0 and Fields(value)._is_marked(depth - 1)
