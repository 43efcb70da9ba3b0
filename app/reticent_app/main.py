"""The `reticent` command: the core's commands, and the window when none is given."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from reticent.cli.app import build_app, run
from reticent.errors import InputError


def main() -> None:
    app = build_app()
    app.callback(invoke_without_command=True)(_window)
    sys.exit(run(app))


def _window(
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
        from reticent_app.launch import run as run_window

        raise typer.Exit(run_window(demo))
    if demo:
        raise InputError("--demo opens the window, and cannot be given with a command.")


if __name__ == "__main__":
    main()
