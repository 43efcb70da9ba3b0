"""The core's commands, with the options that only the whole app has."""

from importlib.metadata import version
from typing import TYPE_CHECKING, Annotated

import typer

from reticent.cli.app import build_app, run
from reticent.errors import InputError

if TYPE_CHECKING:
    from reticent.pipeline.models import Models


def run_command(models: "Models | None") -> int:
    app = build_app()
    app.callback(invoke_without_command=True)(_options)
    return run(app, models=models)


def _options(
    context: typer.Context,
    demo: Annotated[
        bool, typer.Option("--demo", help="Open the window on a throwaway vault of sample chats.")
    ] = False,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if show_version:
        print(f"Reticent {version('reticent')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        raise InputError("Give a command, or nothing at all to open the window.")
    if demo:
        raise InputError("--demo opens the window, and cannot be given with a command.")
