"""What all commands share: opening the vault, asking the person, and printing."""

import getpass
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, is_dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from reticent.errors import InputError, PassphraseRequiredError
from reticent.progress import Progress

if TYPE_CHECKING:
    from reticent import Vault

# Text from a chat could otherwise move the cursor or retitle the terminal.
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160), 0x2028, 0x2029], " ")


@contextmanager
def open_vault(*, asking_to: str | None = None) -> Iterator["Vault"]:
    """`asking_to` completes "Allow this command to ...?" for commands that reveal or approve."""
    from reticent import Vault

    try:
        vault = Vault.open()
    except PassphraseRequiredError:
        if not sys.stdin.isatty():
            raise PassphraseRequiredError(
                "The vault is locked; set RETICENT_PASSPHRASE to its passphrase."
            ) from None
        vault = Vault.open(passphrase=getpass.getpass("Passphrase: "))
    with vault:
        if asking_to and vault.preferences().ask_on_command_line:
            _confirm(asking_to)
        yield vault


def _confirm(action: str) -> None:
    """Asks on the terminal itself, since whoever runs the command can write to standard input."""
    names = ("CONIN$", "CONOUT$") if sys.platform == "win32" else ("/dev/tty", "/dev/tty")
    try:
        with open(names[0]) as keyboard, open(names[1], "w") as screen:  # noqa: PTH123
            print(f"Allow this command to {action}? [y/N] ", end="", file=screen, flush=True)
            answer = keyboard.readline()
    except OSError:
        raise InputError(
            f"Your settings ask before a command may {action}, and there is no terminal to ask on."
        ) from None
    if answer.strip().lower() not in ("y", "yes"):
        raise InputError("It was not allowed, so nothing was done.")


def say(text: str) -> None:
    """One line of the result, for a person to read."""
    print(text.translate(_CONTROLS))


def note(text: str) -> None:
    """Progress or a warning."""
    print(text.translate(_CONTROLS), file=sys.stderr)


def print_json(value: object, *, indent: int | None = None) -> None:
    text = json.dumps(value, ensure_ascii=False, default=_plain, indent=indent)
    # Some readers of JSON Lines also split on these.
    print(text.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}))


def json_lines(**required: type) -> Iterator[dict[str, Any]]:
    """Standard input as JSON objects that have the `required` fields. Blank lines are skipped."""
    for number, line in enumerate(_input_lines(), 1):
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


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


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


def _input_lines() -> Iterator[str]:
    """Line by line, so that a program can wait for each answer, unless the input is not UTF-8."""
    from reticent.vault.standalone import decoded

    for line in sys.stdin.buffer:
        if b"\0" in line or line.startswith((b"\xff\xfe", b"\xfe\xff")):
            yield from decoded(line + sys.stdin.buffer.read()).split("\n")
        else:
            yield decoded(line)


def _plain(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else str(value)
