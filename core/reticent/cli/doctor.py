"""The check-up."""

from contextlib import ExitStack

import typer

from reticent.cli.output import Json, print_json, say
from reticent.cli.session import MODELS, open_vault
from reticent.errors import ReticentError


def register(app: typer.Typer) -> None:
    app.command()(doctor)


def doctor(as_json: Json = False) -> None:
    """Check the models, the keychain, the vault and the endpoints. It prints nothing private."""
    from reticent.vault.doctor import CheckStatus, examine

    with ExitStack() as opened:
        findings = list(examine(lambda: opened.enter_context(open_vault()), MODELS.get()))
    if as_json:
        print_json(findings, indent=2)
    else:
        for finding in findings:
            say(f"{finding.verdict:8} {finding.subject}: {finding.detail}")
    if failed := [finding.subject for finding in findings if finding.verdict is CheckStatus.FAILED]:
        raise ReticentError(f"The check failed for: {', '.join(failed)}.")
