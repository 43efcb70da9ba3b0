"""The YAML block at the top of a Markdown file."""

import re
from dataclasses import dataclass, field

import yaml

from reticent.ingest import limits
from reticent.ingest.fields import Fields, squash

_OPENING = re.compile(r"[\ufeff\s]*+---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$\n?", re.M)
_KEY = re.compile(r"""^[ \t{]*+["']?([\w -]++)["']?[ \t]*+[:=：]""", re.M)


@dataclass(frozen=True, slots=True)
class Document:
    """`key_lines` says where each key stands, even when the YAML has a `fault`."""

    body: str = field(repr=False)
    body_line: int = 1
    fields: Fields = field(default_factory=lambda: Fields(None))
    key_lines: tuple[tuple[str, int], ...] = field(default=(), repr=False)
    fault: str | None = None
    fault_line: int = 1

    def lines_of(self, key: str) -> list[int]:
        return [line for name, line in self.key_lines if name == squash(key)]


def split_front_matter(text: str) -> Document:
    if not (opening := _OPENING.match(text)):
        return Document(text)
    start, first_line = opening.end(), opening[0].count("\n") + 1
    closing = _CLOSING.search(text, start, start + limits.FRONT_MATTER_CHARACTERS)
    block = text[start : closing.start() if closing else start + limits.FRONT_MATTER_CHARACTERS]
    keys = tuple(
        (squash(key[1]), first_line + block.count("\n", 0, key.start()))
        for key in _KEY.finditer(block)
    )
    if not keys:
        return Document(text)  # The dashes were only a rule across the page.
    if not closing:
        fault = "front matter that is not closed with ---"
        return Document(text[start:], first_line, key_lines=keys, fault=fault)
    fault_line = first_line
    try:
        loaded = yaml.load(block.replace("\xa0", " "), _LoaderWithoutAliases)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        loaded, fault_line = None, first_line + (mark.line if mark else 0)
    if not isinstance(loaded, dict):
        fault = "front matter that is not valid YAML"
        return Document(
            text[start:], first_line, key_lines=keys, fault=fault, fault_line=fault_line
        )
    body_line = text.count("\n", 0, closing.end()) + 1
    return Document(text[closing.end() :], body_line, Fields(loaded), keys)


class _LoaderWithoutAliases(yaml.SafeLoader):
    """Aliases let a few lines stand for an enormous value."""

    def fetch_alias(self) -> None:
        raise yaml.YAMLError
