"""Making a vault and putting things in it."""

import getpass
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from reticent.cli.session import counted, note, open_vault, progress_bar, say
from reticent.errors import InputError, KeychainUnavailableError
from reticent.items import ImportSummary

_WATCH_SECONDS = 30


def register(app: typer.Typer) -> None:
    app.command()(init)
    app.command("import")(import_)
    app.command()(add)
    app.command()(watch)


def init(name: Annotated[str | None, typer.Option(help="Your own name.")] = None) -> None:
    """Create a vault, with its key in the keychain or under RETICENT_PASSPHRASE."""
    from reticent import Vault

    try:
        vault = Vault.create(name=name)
    except KeychainUnavailableError as error:
        if not sys.stdin.isatty():
            raise KeychainUnavailableError(
                "No keychain is available on this computer, so set RETICENT_PASSPHRASE."
            ) from None
        note(str(error))
        passphrase = getpass.getpass("New passphrase: ")
        if passphrase != getpass.getpass("The same again: "):
            raise InputError("The two passphrases differ, so no vault was made.") from None
        vault = Vault.create(name=name, passphrase=passphrase)
    with vault:
        say(f"Created a vault in {vault.home}.")


def import_(
    paths: Annotated[
        list[Path], typer.Argument(help="Files, folders or zips; - is standard input.")
    ],
) -> None:
    """Import chats. Importing again adds only what is new."""
    with open_vault() as vault, progress_bar("Importing") as progress:
        summary = vault.import_files(*paths, progress=progress)
    _report(summary)


def add(text: Annotated[str, typer.Argument(help="The note; - is standard input.")]) -> None:
    """Remember a note."""
    from reticent.vault.standalone import decoded

    with open_vault() as vault:
        _report(vault.add(decoded(sys.stdin.buffer.read()) if text == "-" else text))


def watch(
    add: Annotated[Path | None, typer.Option(help="Watch this folder from now on.")] = None,
    remove: Annotated[Path | None, typer.Option(help="Stop watching this folder.")] = None,
    once: Annotated[bool, typer.Option("--once", help="Look once, then exit.")] = False,
) -> None:
    """Import coding agents' logs from the watched folders as they grow."""
    with open_vault() as vault:
        preferences = vault.preferences()
        folders = set(preferences.watched_folders)
        if add or remove:
            if add and not add.is_dir():
                raise InputError(f"{add} is not a folder.")
            if remove and remove.resolve() not in folders:
                raise InputError(f"{remove} is not being watched.")
            folders = (folders | {add.resolve()} if add else folders) - {
                remove and remove.resolve()
            }
            changed = {"watched_folders": tuple(sorted(folders))}
            vault.set_preferences(preferences.model_copy(update=changed))
            say(f"Watching {counted(len(folders), 'folder')}.")
            return
        if not folders:
            raise InputError("No folder is watched; add one with --add.")
        while True:
            summary = vault.import_watched()
            if once or summary.new_messages:
                _report(summary)
            if once:
                return
            time.sleep(_WATCH_SECONDS)
            vault.tidy()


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
        (summary.repeated_facts, "Repeats of known facts"),
        (summary.private_messages, "Messages marked private, not stored"),
        (summary.dropped, "Secrets and other details that were dropped"),
        (summary.forgotten_before, "Messages with parts that were forgotten or marked private"),
        (summary.asked_to_forget, "Withheld, since a chat asked to forget them"),
        *((count, f"Skipped, {why}") for why, count in read.skipped.items()),
        *((count, f"Read with a flaw, {why}") for why, count in read.warnings.items()),
    ):
        if count:
            say(f"{what}: {count:,}")
