"""Translating what the core says. Its sentences are English, built from fixed parts."""

import re
from functools import cache

from PySide6.QtCore import QCoreApplication

from reticent.errors import ReticentError
from reticent_app.words.language import is_chinese, tr

CORE_CONTEXT = "Core"
# A translation cannot be listed, so this entry holds the source of each pattern, one a line.
PATTERNS_KEY = "patterns"
_SLOT = re.compile(r"\\\{(\w+)\\\}")


def explain(sentence: str) -> str:
    """A reason, name or detail from the core, translated if its form is known.

    Never pass the person's own words: one that matched a known form would be changed.
    """
    if not is_chinese():
        return sentence
    return "".join(map(_translated, re.split(r"(?<=\.) (?=[A-Z])", sentence)))


def explain_error(error: Exception) -> str:
    if isinstance(error, ReticentError):
        return explain(str(error))
    if isinstance(error, OSError) and error.strerror:
        return tr("The file could not be used: {cause}.", cause=error.strerror)
    # Another library's message may quote private text, so only its kind is shown.
    return tr("Something unexpected went wrong ({kind}). Try again.", kind=type(error).__name__)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _translated(text: str) -> str:
    if (whole := _lookup(text)) != text:
        return whole
    for source, pattern in _patterns(_lookup(PATTERNS_KEY)):
        if match := pattern.fullmatch(text):
            # A slot named in capitals holds a name, a path or a number, which stays as it is.
            found = match.groupdict().items()
            parts = {name: part if name.isupper() else _translated(part) for name, part in found}
            return _lookup(source).format(**parts)
    return text


def _lookup(text: str) -> str:
    return QCoreApplication.translate(CORE_CONTEXT, text)


@cache
def _patterns(sources: str) -> list[tuple[str, re.Pattern[str]]]:
    return [
        (source, re.compile(_SLOT.sub(r"(?P<\1>.+?)", re.escape(source))))
        for source in sources.splitlines()
    ]
