"""Backups, keys, deleting a vault, and the check-up."""

import getpass
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from reticent.cli.session import counted, note, open_vault, print_json, say
from reticent.errors import InputError, PassphraseRequiredError, ReticentError, VaultError
from reticent.home import passphrase_from_environment

Yes = Annotated[bool, typer.Option("--yes", help="Do not ask.")]
_NEW, _BACKUP = "RETICENT_NEW_PASSPHRASE", "RETICENT_BACKUP_PASSPHRASE"
_RECOVERY = "RETICENT_RECOVERY_KEY"
_CHANGE_KEYS = "change the vault's keys"


def register(app: typer.Typer) -> None:
    for command in (backup, restore, recover, delete_vault, doctor):
        app.command()(command)
    key = typer.Typer(help="Change how the vault is locked.", no_args_is_help=True)
    for command in (recovery, passphrase, keychain, rotate):
        key.command()(command)
    app.add_typer(key, name="key")


def backup(file: Annotated[Path, typer.Argument(help="Where to write it.")]) -> None:
    """Write an encrypted backup, under RETICENT_BACKUP_PASSPHRASE or RETICENT_PASSPHRASE."""
    with open_vault(asking_to="copy the whole vault") as vault:
        recoverable = vault.protection().has_recovery_key
        secret = os.environ.get(_BACKUP) or passphrase_from_environment()
        if not secret and (sys.stdin.isatty() or not recoverable):
            secret = _secret(_BACKUP, "Passphrase for the backup", twice=True)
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

    own, secret, recovery_key = passphrase_from_environment(), None, None
    if with_recovery_key or os.environ.get(_RECOVERY):
        recovery_key = _secret(_RECOVERY, "Recovery key")
    else:
        secret = os.environ.get(_BACKUP) or own or _secret(_BACKUP, "The backup's passphrase")
    if Vault.exists() and not set_aside:
        if _has_items() and not yes:
            _confirm("Restoring loses what was added to the vault after the backup")
        if not own and not Vault.protection().in_keychain:
            own = _secret("RETICENT_PASSPHRASE", "The vault's passphrase")
    elif not own and not Vault.keychain_available():
        own = secret or _secret("RETICENT_PASSPHRASE", "New passphrase", twice=True)
        note("There is no keychain, so the restored vault opens with that passphrase.")
    with Vault.restore(
        file,
        backup_passphrase=secret,
        recovery_key=recovery_key,
        passphrase=own,
        set_aside=set_aside,
    ) as vault:
        say(f"Restored {counted(len(vault.items()), 'item')} in {vault.home}.")
        for endpoint in vault.cloud.endpoints():
            if endpoint.paused:
                note(f"The endpoint {endpoint.name} is paused. {endpoint.paused}")


def recover() -> None:
    """Open the vault with RETICENT_RECOVERY_KEY, and lock it anew."""
    from reticent import Vault

    with Vault.open(recovery_key=_secret(_RECOVERY, "Recovery key")) as vault:
        chosen = os.environ.get(_NEW) or passphrase_from_environment()
        if not chosen and vault.protection().in_keychain and vault.keychain_available():
            vault.keys.use_keychain()
            say("The vault's key is in the keychain again.")
        else:
            vault.keys.set_passphrase(chosen or _secret(_NEW, "New passphrase", twice=True))
            say("The vault opens with the new passphrase.")


def recovery() -> None:
    """Print a new recovery key. The one before it no longer opens the vault."""
    with open_vault(asking_to=_CHANGE_KEYS) as vault:
        say(vault.keys.new_recovery_key())
    note("Keep it away from this computer. It is not shown again.")


def passphrase() -> None:
    """Lock the vault with RETICENT_NEW_PASSPHRASE, in place of the keychain or the old one."""
    with open_vault(asking_to=_CHANGE_KEYS) as vault:
        vault.keys.set_passphrase(_secret(_NEW, "New passphrase", twice=True))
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
            vault.keys.rotate(_secret("RETICENT_PASSPHRASE", "The passphrase again"))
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
            _confirm("Deleting the vault cannot be undone")
        vault.keys.destroy(leave_cloud_copies=leave_cloud_copies)
    say("The vault is deleted.")


def doctor(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Check the models, the keychain, the vault and the endpoints. It prints nothing private."""
    from reticent.vault.doctor import Verdict, examine

    with ExitStack() as opened:
        findings = list(examine(lambda: opened.enter_context(open_vault())))
    if as_json:
        print_json(findings, indent=2)
    else:
        for finding in findings:
            say(f"{finding.verdict:8} {finding.subject}: {finding.detail}")
    if failed := [finding.subject for finding in findings if finding.verdict is Verdict.FAILED]:
        raise ReticentError(f"The check failed for: {', '.join(failed)}.")


def _has_items() -> bool:
    """It also asks for leave, if the vault's settings say so."""
    try:
        with open_vault(asking_to="restore a backup") as vault:
            return bool(vault.overview().states)
    except VaultError:  # Restoring says what is wrong, and the way round it.
        return False


def _secret(variable: str, prompt: str, *, twice: bool = False) -> str:
    """Never an argument, which other users and the shell's history would see."""
    if given := os.environ.get(variable):
        return given
    if not sys.stdin.isatty():
        raise InputError(f"There is no terminal to ask on, so set {variable}.")
    given = getpass.getpass(f"{prompt}: ")
    if not given:
        raise InputError("Nothing was typed, so nothing was changed.")
    if twice and given != getpass.getpass("The same again: "):
        raise InputError("The two passphrases differ, so nothing was changed.")
    return given


def _confirm(warning: str) -> None:
    if not sys.stdin.isatty():
        raise InputError(f"{warning}; add --yes to go on.")
    typer.confirm(f"{warning}. Go on?", abort=True, err=True)
