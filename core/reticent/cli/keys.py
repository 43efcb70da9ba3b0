"""Making, locking and deleting a vault."""

import os
import sys
from typing import Annotated

import typer

from reticent.cli import asking
from reticent.cli.asking import PASSPHRASE, RECOVERY_KEY, Yes
from reticent.cli.output import hint, note, say
from reticent.cli.session import open_vault
from reticent.errors import KeychainUnavailableError, PassphraseRequiredError
from reticent.values.home import passphrase_from_environment

_NEW = "RETICENT_NEW_PASSPHRASE"
_CHANGE_KEYS = "change the vault's keys"


def register(app: typer.Typer) -> None:
    for command in (init, recover, delete_vault):
        app.command()(command)
    key = typer.Typer(help="Change how the vault is locked.", no_args_is_help=True)
    for step in (recovery, passphrase, keychain, rotate):
        key.command()(step)
    app.add_typer(key, name="key")


def init(name: Annotated[str | None, typer.Option(help="Your own name.")] = None) -> None:
    """Create a vault, with its key in the keychain or under a passphrase."""
    from reticent import Vault

    try:
        vault = Vault.create(name=name)
    except KeychainUnavailableError as error:
        if not sys.stdin.isatty():
            raise KeychainUnavailableError(
                f"No keychain is available on this computer, so set {PASSPHRASE}."
            ) from None
        note(str(error))
        vault = Vault.create(name=name, passphrase=asking.typed("New passphrase", twice=True))
        hint(f"Each command asks for it, unless {PASSPHRASE} is set.")
    with vault:
        say(f"Created a vault in {vault.home}.")
    hint("If its key is lost, so is the vault; reticent key recovery prints a spare.")


def recover() -> None:
    """Open the vault with its recovery key, and lock it anew.

    The key comes from a prompt or RETICENT_RECOVERY_KEY.
    """
    from reticent import Vault

    Vault.protection()  # Fails without a vault, before anything is asked.
    with Vault.open(recovery_key=asking.secret(RECOVERY_KEY, "Recovery key")) as vault:
        chosen = os.environ.get(_NEW) or passphrase_from_environment()
        if not chosen and vault.protection().in_keychain and vault.keychain_available():
            vault.keys.use_keychain()
            say("The vault's key is in the keychain again.")
        else:
            vault.keys.set_passphrase(chosen or asking.secret(_NEW, "New passphrase", twice=True))
            say("The vault opens with the new passphrase.")


def recovery() -> None:
    """Print a new recovery key. The one before it no longer opens the vault."""
    with open_vault(asking_to=_CHANGE_KEYS) as vault:
        say(vault.keys.new_recovery_key())
    note("Keep it away from this computer. It is not shown again.")


def passphrase() -> None:
    """Lock the vault with a new passphrase, in place of the keychain or the old one.

    It comes from a prompt or RETICENT_NEW_PASSPHRASE.
    """
    with open_vault(asking_to=_CHANGE_KEYS) as vault:
        vault.keys.set_passphrase(asking.secret(_NEW, "New passphrase", twice=True))
    say("The vault opens with the new passphrase.")


def keychain() -> None:
    """Keep the vault's key in the keychain, in place of a passphrase."""
    with open_vault(asking_to=_CHANGE_KEYS) as vault:
        vault.keys.use_keychain()
    say("The vault's key is in the keychain. Leave RETICENT_PASSPHRASE unset from now on.")


def rotate() -> None:
    """Encrypt the vault under a new key. The passphrase and the recovery key stay the same."""
    with open_vault(asking_to=_CHANGE_KEYS) as vault:
        try:
            vault.keys.rotate()
        except PassphraseRequiredError:
            vault.keys.rotate(asking.secret(PASSPHRASE, "The passphrase again"))
    say("The vault has a new key. Restart other programs that have it open.")


def delete_vault(
    leave_cloud_copies: Annotated[
        bool, typer.Option("--leave-cloud-copies", help="Do not contact the endpoints.")
    ] = False,
    yes: Yes = False,
) -> None:
    """Delete the cloud copies, the vault and its key. Backups are left alone."""
    with open_vault(asking_to="delete the vault") as vault:
        if not yes:
            asking.confirm("Deleting the vault cannot be undone")
        vault.keys.destroy(leave_cloud_copies=leave_cloud_copies)
    say("The vault is deleted.")
