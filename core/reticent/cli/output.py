"""Printing: results on standard output, and all else on standard error."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, is_dataclass
from datetime import datetime
from typing import Annotated

import typer

from reticent.progress import Progress

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Jsonl = Annotated[bool, typer.Option("--jsonl", help="One JSON object a line.")]

# Text from a chat could otherwise move the cursor or retitle the terminal.
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160), 0x2028, 0x2029], " ")


def say(text: str) -> None:
    """One line of the result, for a person to read."""
    print(text.translate(_CONTROLS))


def note(text: str) -> None:
    """Progress or a warning."""
    print(text.translate(_CONTROLS), file=sys.stderr)


def hint(text: str) -> None:
    """Advice for a person at a terminal, which a script's log does without."""
    if sys.stderr.isatty():
        note(text)


def print_json(value: object, *, indent: int | None = None) -> None:
    text = json.dumps(value, ensure_ascii=False, default=_plain, indent=indent)
    # Some readers of JSON Lines also split on these.
    print(text.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def local_time(moment: datetime | None) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}" if moment else "never"


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield Progress()
        return
    from rich.console import Console
    from rich.progress import Progress as Bars

    with Bars(console=Console(stderr=True), transient=True) as bars:
        task = bars.add_task(label, total=None)
        yield Progress(lambda done, total: bars.update(task, completed=done, total=total or None))


def _plain(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else str(value)
