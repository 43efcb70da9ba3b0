"""Asking the person. A secret is never an argument, which others and the shell's history see."""

import getpass
import os
import sys
from typing import Annotated

import typer

from reticent.errors import InputError

Yes = Annotated[bool, typer.Option("--yes", help="Do not ask.")]

PASSPHRASE = "RETICENT_PASSPHRASE"
RECOVERY_KEY = "RETICENT_RECOVERY_KEY"


def secret(variable: str, prompt: str, *, twice: bool = False) -> str:
    """From the environment, or else from the keyboard."""
    if given := os.environ.get(variable):
        return given
    if not sys.stdin.isatty():
        raise InputError(f"There is no terminal to ask on, so set {variable}.")
    return typed(prompt, twice=twice)


def typed(prompt: str, *, twice: bool = False) -> str:
    given = getpass.getpass(f"{prompt}: ")
    if not given:
        raise InputError("Nothing was typed, so nothing was changed.")
    if twice and given != getpass.getpass("The same again: "):
        raise InputError("The two passphrases differ, so nothing was changed.")
    return given


def api_key(variable: str, *, ask: bool) -> str | None:
    """None if no key was given, and empty if the variable is."""
    given = os.environ.get(variable)
    if given is None and ask and sys.stdin.isatty():
        return getpass.getpass("API key (empty for none): ") or None
    return given


def confirm(warning: str) -> None:
    if not sys.stdin.isatty():
        raise InputError(f"{warning}; add --yes to go on.")
    if not typer.confirm(f"{warning}. Go on?", err=True):
        raise InputError("Nothing was changed.")


def require_permission(action: str) -> None:
    """Asks on the terminal itself, since whoever runs the command can write to standard input."""
    names = ("CONIN$", "CONOUT$") if sys.platform == "win32" else ("/dev/tty", "/dev/tty")
    try:
        with open(names[0], "rb") as keyboard, open(names[1], "wb", buffering=0) as screen:  # noqa: PTH123
            screen.write(f"Allow this command to {action}? [y/N] ".encode())
            answer = keyboard.readline()
    except OSError:
        raise InputError(
            f"Your settings ask before a command may {action}, and there is no terminal to ask on."
        ) from None
    if answer.strip().lower() not in (b"y", b"yes"):
        raise InputError("It was not allowed, so nothing was done.")
