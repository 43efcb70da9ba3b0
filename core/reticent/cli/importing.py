"""Putting things in the vault."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from reticent.cli.inputs import announce_reading, given_text
from reticent.cli.output import counted, hint, note, progress_bar, say
from reticent.cli.session import open_vault
from reticent.errors import InputError
from reticent.items import ImportSummary

if TYPE_CHECKING:
    from reticent import Vault

_WATCH_SECONDS = 30


def register(app: typer.Typer) -> None:
    app.command("import")(import_)
    app.command()(add)
    app.command()(watch)
    app.command("look-again")(look_again)


def import_(
    paths: Annotated[
        list[Path], typer.Argument(help="Files, folders or zips; - is standard input.")
    ],
) -> None:
    """Import chats. Importing again adds only what is new."""
    with open_vault() as vault:
        if Path("-") in paths:
            announce_reading()
        with progress_bar("Importing") as progress:
            summary = vault.import_files(*paths, progress=progress)
    _report(summary)


def add(text: Annotated[list[str], typer.Argument(help="The note; - is standard input.")]) -> None:
    """Remember a note."""
    with open_vault() as vault:
        _report(vault.add(given_text(text)))


def look_again() -> None:
    """Read again what is still stored of the chats that an older version read."""
    with open_vault() as vault, progress_bar("Reading") as progress:
        summary = vault.look_again(progress=progress)
    if summary.reread_messages:
        _report(summary)
    else:
        say("This version has already read all that is stored.")


def watch(
    add: Annotated[Path | None, typer.Option(help="Watch this folder from now on.")] = None,
    remove: Annotated[Path | None, typer.Option(help="Stop watching this folder.")] = None,
    once: Annotated[bool, typer.Option("--once", help="Look once, then exit.")] = False,
) -> None:
    """Import coding agents' logs from the watched folders as they grow."""
    with open_vault() as vault:
        if add or remove:
            say(f"Watching {counted(_change_folders(vault, add, remove), 'folder')}.")
            hint("Logs are read while the window or reticent watch runs.")
        elif not vault.preferences().watched_folders:
            raise InputError("No folder is watched; add one with --add.")
        elif once:
            _report(vault.import_watched())
        else:
            _keep_watching(vault)


def _change_folders(vault: "Vault", add: Path | None, remove: Path | None) -> int:
    preferences = vault.preferences()
    folders = set(preferences.watched_folders)
    if add and not add.is_dir():
        raise InputError(f"{add} is not a folder.")
    if remove and remove.resolve() not in folders:
        raise InputError(f"{remove} is not being watched.")
    folders |= {add.resolve()} if add else set()
    folders -= {remove.resolve()} if remove else set()
    changed = {"watched_folders": tuple(sorted(folders))}
    vault.set_preferences(preferences.model_copy(update=changed))
    return len(folders)


def _keep_watching(vault: "Vault") -> None:
    hint(f"Looking every {_WATCH_SECONDS} seconds; Ctrl-C stops.")
    told: set[str] = set()
    while True:
        summary = vault.import_watched()
        # A log may grow by nothing but a message that has to be skipped.
        if summary.new_messages or not told.issuperset(summary.read.problems):
            _report(summary)
            sys.stdout.flush()
        told.update(summary.read.problems)
        time.sleep(_WATCH_SECONDS)
        vault.tidy()
        vault.index_in_background()


def _report(summary: ImportSummary) -> None:
    read = summary.read
    for problem in read.problems:
        note(problem)
    if read.formats:
        say(
            f"Read {counted(read.messages, 'message')} of yours in "
            f"{counted(read.conversations, 'conversation')} ({', '.join(read.formats)})."
        )
    say(f"Kept {counted(summary.new_facts, 'new fact')}, and proposed {summary.proposed:,}.")
    for count, what in (
        (summary.known_messages, "Messages that were imported before"),
        (summary.reread_messages, "Of those, read again by this version"),
        (summary.repeated_facts, "Repeats of known facts"),
        (summary.private_messages, "Messages marked private, not stored"),
        (summary.dropped, "Secrets and other details that were dropped"),
        (summary.forgotten_before, "Messages with parts that were forgotten or marked private"),
        (summary.asked_to_forget, "Withheld, since a chat asked to forget them"),
        (summary.replaced, "Older facts replaced by newer ones"),
        *((count, f"Skipped, {why}") for why, count in read.skipped.items()),
        *((count, f"Read with a flaw, {why}") for why, count in read.warnings.items()),
    ):
        if count:
            say(f"{what}: {count:,}")
    if summary.taken_back:
        say(summary.taken_back.sentence)
    if summary.asked_to_forget:
        hint("To see what was withheld, and to undo or finish that, run reticent requests.")
    if summary.proposed:
        hint("To review the proposals, run reticent list --state pending.")
