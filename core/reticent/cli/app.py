"""Putting the commands together, and turning failures into one sentence."""

import io
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from reticent.cli import (
    agents,
    audit,
    backups,
    cloud,
    detect,
    doctor,
    forgetting,
    importing,
    keys,
    masking,
    proxy,
    reading,
    review,
    settings,
)
from reticent.cli.output import note
from reticent.cli.session import MODELS
from reticent.errors import ReticentError

if TYPE_CHECKING:
    from reticent.pipeline.models import Models

_SECTIONS = {
    "The vault": (keys, backups, doctor),
    "Remembering": (importing, reading),
    "Deciding": (review, forgetting, settings),
    "The cloud": (cloud,),
    "Assistants": (agents, proxy, masking),
    "Checking": (detect, audit),
}
# The core words its advice for the window too. Here it can name the command.
_ADVICE = {
    "set it aside.": "add --set-aside.",
    "set that one aside.": "add --set-aside.",
    "has no passphrase; use the recovery key.": "has no passphrase; add --recovery-key.",
    "; use the recovery key.": "; run reticent recover with the recovery key.",
    "; restore a backup.": "; restore a backup with reticent restore --set-aside.",
    "; it has no passphrase.": "; it has no passphrase, so unset RETICENT_PASSPHRASE.",
}


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="reticent",
        help="Keep your AI memory in a local vault, and give the cloud only what you approve.",
        epilog="To begin: reticent init, import, list, approve, export. With no command, the "
        "window opens.",
        context_settings={"help_option_names": ["-h", "--help"]},
        add_completion=False,
        # A traceback could show private text.
        pretty_exceptions_enable=False,
    )
    for section, modules in _SECTIONS.items():
        commands, groups = len(app.registered_commands), len(app.registered_groups)
        for module in modules:
            module.register(app)
        for command in app.registered_commands[commands:]:
            command.rich_help_panel = section
        for group in app.registered_groups[groups:]:
            group.rich_help_panel = section
    return app


def run(
    app: typer.Typer, arguments: Sequence[str] | None = None, models: "Models | None" = None
) -> int:
    MODELS.set(models)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Scripts can count on UTF-8, while a terminal shows only its own encoding.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        status = app(args=arguments, prog_name="reticent", standalone_mode=False)
        sys.stdout.flush()
    except ReticentError as error:
        note(_naming_the_command(str(error)))
        return 1
    except (typer.Abort, KeyboardInterrupt):
        note("Stopped; what was finished is kept.")
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        return _explain(error)
    return status if isinstance(status, int) else 0


def _naming_the_command(sentence: str) -> str:
    for advice, with_command in _ADVICE.items():
        if sentence.endswith(advice):
            return sentence.removesuffix(advice) + with_command
    return sentence


def _explain(error: Exception) -> int:
    if usage := getattr(error, "format_message", None):
        # It is empty where the help was printed instead.
        if cause := " ".join(usage().split()):
            note(cause if cause.endswith("?") else f"{cause.rstrip('.')}; see --help.")
        return 2
    if isinstance(error, ImportError):
        note(f"A library cannot be loaded ({error}); the manual's page on installing lists them.")
        return 1
    if isinstance(error, MemoryError):
        note("The computer ran out of memory; what was finished is kept.")
        return 1
    if isinstance(error, OSError) and error.strerror:
        note(f"{error.filename or 'The system failed'}: {error.strerror}.")
        return 1
    # The message of an unforeseen error could quote private text, so only its place is shown.
    place = error.__traceback__
    while place and place.tb_next:
        place = place.tb_next
    where = f" in {place.tb_frame.f_code.co_qualname}, line {place.tb_lineno}" if place else ""
    note(f"Reticent has a fault: {type(error).__name__}{where}.")
    return 70
