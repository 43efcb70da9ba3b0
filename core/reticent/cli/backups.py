"""Backing up and restoring."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from reticent.cli import asking
from reticent.cli.asking import PASSPHRASE, RECOVERY_KEY, Yes
from reticent.cli.output import counted, note, say
from reticent.cli.session import MODELS, open_vault
from reticent.errors import InputError, VaultError
from reticent.values.home import passphrase_from_environment

_BACKUP = "RETICENT_BACKUP_PASSPHRASE"


def register(app: typer.Typer) -> None:
    for command in (backup, restore):
        app.command()(command)


def backup(file: Annotated[Path, typer.Argument(help="Where to write it.")]) -> None:
    """Write an encrypted backup.

    Its passphrase comes from a prompt, RETICENT_BACKUP_PASSPHRASE or RETICENT_PASSPHRASE.
    """
    if file.is_dir():
        raise InputError(f"{file} is a folder; name a file, such as {file / 'reticent.backup'}.")
    with open_vault(asking_to="copy the whole vault") as vault:
        recoverable = vault.protection().has_recovery_key
        secret = os.environ.get(_BACKUP) or passphrase_from_environment()
        if not secret and (sys.stdin.isatty() or not recoverable):
            secret = asking.secret(_BACKUP, "Passphrase for the backup", twice=True)
        vault.keys.backup(file, secret)
    keys = ["its passphrase"] * bool(secret) + ["your recovery key"] * recoverable
    say(f"Wrote {file}. It opens with {' or '.join(keys)}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    with_recovery_key: Annotated[
        bool, typer.Option("--recovery-key", help="Open the backup with the recovery key.")
    ] = False,
    set_aside: Annotated[
        bool, typer.Option("--set-aside", help="Move the present vault to a subfolder first.")
    ] = False,
    yes: Yes = False,
) -> None:
    """Bring back a backup. What this vault has forgotten or revoked since stays so."""
    from reticent import Vault

    if not file.expanduser().is_file():
        raise InputError(f"There is no backup at {file}.")
    own, secret, recovery_key = passphrase_from_environment(), None, None
    if with_recovery_key or os.environ.get(RECOVERY_KEY):
        recovery_key = asking.secret(RECOVERY_KEY, "Recovery key")
    else:
        secret = os.environ.get(_BACKUP) or own or asking.secret(_BACKUP, "The backup's passphrase")
    if Vault.exists() and not set_aside:
        if not own and _needs_passphrase():
            own = asking.secret(PASSPHRASE, "The vault's passphrase")
        if _has_items(own) and not yes:
            asking.confirm("Restoring loses what was added to the vault after the backup")
    elif not own and not Vault.keychain_available():
        own = secret or asking.secret(PASSPHRASE, "New passphrase", twice=True)
        note("There is no keychain, so the restored vault opens with that passphrase.")
    with Vault.restore(
        file,
        backup_passphrase=secret,
        recovery_key=recovery_key,
        passphrase=own,
        set_aside=set_aside,
        models=MODELS.get(),
    ) as vault:
        say(f"Restored {counted(sum(vault.overview().states.values()), 'item')} in {vault.home}.")
        for name in (endpoint.name for endpoint in vault.cloud.endpoints() if endpoint.paused):
            note(f"The endpoint {name} is paused until you run reticent endpoint resume {name}.")


def _needs_passphrase() -> bool:
    from reticent import Vault

    try:
        return not Vault.protection().in_keychain
    except VaultError:  # Restoring says what is wrong, and the way round it.
        return False


def _has_items(passphrase: str | None) -> bool:
    """It also asks for permission, if the vault's settings say so."""
    try:
        with open_vault(asking_to="restore a backup", passphrase=passphrase) as vault:
            return bool(vault.overview().states)
    except VaultError:
        return False
