"""Opening the vault for a command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from reticent.cli import asking
from reticent.errors import PassphraseRequiredError

if TYPE_CHECKING:
    from reticent import Vault
    from reticent.pipeline.models import Models

# What `run` was given, for the command that it runs. None stands for the shipped models.
MODELS: ContextVar["Models | None"] = ContextVar("models", default=None)


@contextmanager
def open_vault(*, asking_to: str | None = None, passphrase: str | None = None) -> Iterator["Vault"]:
    """`asking_to` completes "Allow this command to ...?" for commands that reveal or approve."""
    from reticent import Vault

    try:
        vault = Vault.open(passphrase=passphrase, models=MODELS.get())
    except PassphraseRequiredError:
        if not sys.stdin.isatty():
            raise PassphraseRequiredError(
                f"The vault is locked; set {asking.PASSPHRASE} to its passphrase."
            ) from None
        vault = Vault.open(passphrase=asking.typed("Passphrase"), models=MODELS.get())
    with vault:
        if asking_to and vault.preferences().ask_on_command_line:
            asking.require_permission(asking_to)
        yield vault
