"""Putting the commands together, and turning failures into one sentence."""

import io
import os
import sys
from collections.abc import Sequence

import typer

from reticent.cli import audit, cloud, detect, importing, keys, live, reading, review, settings
from reticent.cli.session import note
from reticent.errors import ReticentError


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="reticent",
        help="Keep your AI memory in a local vault, and give the cloud only what you approve.",
        add_completion=False,
        # A traceback could show private text.
        pretty_exceptions_enable=False,
    )
    for commands in (importing, reading, review, cloud, settings, live, detect, audit, keys):
        commands.register(app)
    return app


def run(app: typer.Typer, arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = app(args=arguments, prog_name="reticent", standalone_mode=False)
        sys.stdout.flush()
    except ReticentError as error:
        note(str(error))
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


def _explain(error: Exception) -> int:
    if usage := getattr(error, "format_message", None):
        note(" ".join(usage().split()))
        return 2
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
