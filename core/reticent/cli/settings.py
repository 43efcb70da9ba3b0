"""The policy, corrections and preferences."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from reticent.cli import asking
from reticent.cli.inputs import given_text
from reticent.cli.output import (
    counted,
    print_json,
    progress_bar,
    say,
)
from reticent.cli.session import open_vault
from reticent.errors import InputError
from reticent.items import Changes

Term = Annotated[list[str], typer.Argument(help="The words; - is standard input.")]
_LOOSEN = "change what counts as private"


def register(app: typer.Typer) -> None:
    policy = typer.Typer(help="Show or replace the policy.", no_args_is_help=True)
    policy.command()(show)
    policy.command()(load)
    app.add_typer(policy, name="policy")
    mark = typer.Typer(help="Correct the detector, for the whole vault.", no_args_is_help=True)
    for command in (private, not_private, secret):
        mark.command()(command)
    app.add_typer(mark, name="mark")
    app.command()(preferences)


def show() -> None:
    """Print the policy as YAML."""
    with open_vault(asking_to="show the policy and its private terms") as vault:
        print(vault.policy().to_yaml(), end="")


def load(
    file: Annotated[Path, typer.Argument(help="A YAML file; - is standard input.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what it would do.")] = False,
) -> None:
    """Replace the policy, and compile the vault again. Your terms stay unless it lists terms."""
    from reticent import Policy
    from reticent.vault.standalone import read_policy

    policy = Policy.from_yaml(given_text(["-"])) if str(file) == "-" else read_policy(file)
    with open_vault(asking_to=_LOOSEN) as vault, progress_bar("Compiling") as progress:
        changes = (vault.preview_policy if dry_run else vault.set_policy)(policy, progress)
        version = vault.policy_version()
    say("Nothing was changed. With it:" if dry_run else f"The policy is at version {version}.")
    _report(changes)


def private(term: Term) -> None:
    """Keep every fact with these words on this computer."""
    with open_vault() as vault:
        _report(vault.mark_private(given_text(term).strip()))


def not_private(term: Term) -> None:
    """Undo a false alarm. Import the chat again to read what was dropped for it."""
    with open_vault(asking_to=_LOOSEN) as vault:
        _report(vault.mark_not_private(given_text(term).strip()))


def secret(
    term: Annotated[str, typer.Argument(help="By default, a prompt or standard input.")] = "-",
) -> None:
    """Cut a missed password or code out of the vault, and keep only its fingerprint."""
    with open_vault() as vault:
        at_keyboard = term == "-" and sys.stdin.isatty()
        given = asking.typed("The secret") if at_keyboard else given_text([term])
        _report(vault.mark_secret(given.strip()))


def preferences(
    changes: Annotated[list[str] | None, typer.Argument(metavar="NAME=VALUE...")] = None,
) -> None:
    """Show or change preferences.

    A value is YAML, such as true, null or {url: ..., model: ...}.
    """
    with open_vault(asking_to="change preferences" if changes else None) as vault:
        for change in changes or ():
            name, _, value = change.partition("=")
            if "=" not in change:
                raise InputError("Write each preference as NAME=VALUE.")
            vault.set_preferences(vault.preferences().with_setting(name, value))
        print_json(vault.preferences().model_dump(mode="json"), indent=2)


def _report(changes: Changes) -> None:
    say(
        f"{counted(len(changes.revoked), 'item')} revoked, {len(changes.proposed):,} proposed, "
        f"{changes.unproposed:,} no longer proposed, {changes.deleted:,} deleted."
    )
    if changes.redacted:
        say(f"Cut out of {counted(changes.redacted, 'item')}, of which the rest is kept.")
    for term in changes.removed_terms:
        say(f"No longer a private term: {term}")
