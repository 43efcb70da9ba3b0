"""The word lists that ship with Reticent."""

from functools import cache
from importlib.resources import files

from reticent.errors import DetectionError


@cache
def read_lexicon(name: str) -> frozenset[str]:
    """The entries of a list, which commas or line breaks separate. `#` starts a comment line."""
    try:
        content = (files("reticent_resources") / "lexicons" / name).read_text(encoding="utf-8")
    except (OSError, UnicodeError):
        raise DetectionError(f"The word list {name} is missing; install Reticent again.") from None
    lines = (line for line in content.splitlines() if not line.startswith("#"))
    return frozenset(filter(None, (entry.strip() for line in lines for entry in line.split(","))))
