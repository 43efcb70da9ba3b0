"""Attacking this vault, and running the experiments."""

from typing import Annotated

import typer

from reticent.audit_items import AttackResult, AuditReport
from reticent.cli.session import counted, open_vault, print_json, progress_bar, say
from reticent.errors import InputError


def register(app: typer.Typer) -> None:
    app.command()(audit)


def audit(
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    model_url: Annotated[
        str | None, typer.Option(help="A language model on this computer, to attack as well.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="That model's name.")] = None,
) -> None:
    """Attack what this vault shares, and name the items that give something away."""
    from reticent.preferences import LocalModel

    if (model_url is None) != (model is None):
        raise InputError("A language model needs both --model-url and --model.")
    attacker = LocalModel(url=model_url, model=model) if model_url and model else None
    with open_vault() as vault, progress_bar("Attacking") as progress:
        report = vault.audit.run(progress, model=attacker)
    if as_json:
        print_json(report)
    else:
        _show(report)


def _show(report: AuditReport) -> None:
    say(f"Attacked {counted(report.public_items, 'shared item')}.")
    for name, result in (*report.attacks.items(), ("payloads", report.payloads)):
        say(f"{name.replace('_', ' ').capitalize()}: {result.verdict}{_figures(result)}")
        say(f"  {result.summary}")
        for blame in result.items:
            say(f"  {blame.id}  {blame.reason}{' You chose it.' if blame.chosen else ''}")
    if any(result.items for result in (*report.attacks.values(), report.payloads)):
        say("Take an item back with `reticent downgrade ID` or `reticent revoke ID`.")


def _figures(result: AttackResult) -> str:
    if result.figure is None:
        return ""
    if result.unit == "auc":
        return f" (AUC {result.figure:.3f}, budget {result.budget:.2f})"
    return f" ({result.figure:.1%}, budget {result.budget:.1%})"
