"""Reading text from arguments and standard input, in whatever encoding it comes."""

import json
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from reticent.cli.output import hint
from reticent.errors import InputError
from reticent.values.limits import PIPED_BYTES, require_within


def given_text(words: Sequence[str]) -> str:
    """The arguments as one text, so that they need no quotes. `-` is standard input."""
    return _decoded(_piped()) if list(words) == ["-"] else " ".join(words)


def exact_input() -> str:
    """Standard input with its own line endings, so that they come back as they went in."""
    return _decoded(_piped(), keep_line_ends=True)


def json_lines(**required: type) -> Iterator[dict[str, Any]]:
    """Standard input as JSON objects that have the `required` fields. Blank lines are skipped."""
    for number, line in enumerate(_lines(), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise InputError(f"Line {number} of the input is not a JSON object.")
        for name, kind in required.items():
            if not isinstance(record.get(name), kind):
                raise InputError(f'Line {number} of the input has no "{name}" text.')
        yield record


def announce_reading() -> None:
    """A command that waits for a keyboard without a word looks stuck."""
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        hint(f"Type or paste the text, then press {end} on a new line.")


def _piped() -> bytes:
    announce_reading()
    content = sys.stdin.buffer.read(PIPED_BYTES + 1)
    require_within(len(content), PIPED_BYTES, "The input", "bytes")
    return content


def _lines() -> Iterator[str]:
    """Line by line, so that a program can wait for each answer, unless the input is not UTF-8."""
    announce_reading()
    for line in sys.stdin.buffer:
        if b"\0" in line or line.startswith((b"\xff\xfe", b"\xfe\xff")):
            yield from _decoded(line + sys.stdin.buffer.read()).split("\n")
        else:
            yield from _decoded(line).removesuffix("\n").split("\n")


def _decoded(content: bytes, *, keep_line_ends: bool = False) -> str:
    from reticent.vault.standalone import decoded

    return decoded(content, keep_line_ends=keep_line_ends)
