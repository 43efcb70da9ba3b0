"""Attacking this vault, and running the experiments."""

import os
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from reticent.audit_items import AttackResult, AuditReport
from reticent.cli.output import (
    Json,
    counted,
    print_json,
    progress_bar,
    say,
)
from reticent.cli.session import MODELS, open_vault
from reticent.errors import InputError


def register(app: typer.Typer) -> None:
    app.command()(audit)
    app.command()(bench)


def audit(
    as_json: Json = False,
    model_url: Annotated[
        str | None, typer.Option(help="A language model on this computer, to attack as well.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="That model's name.")] = None,
) -> None:
    """Attack what this vault shares, and name the items that give something away."""
    from reticent.values.preferences import LocalModel

    if (model_url is None) != (model is None):
        raise InputError("A language model needs both --model-url and --model.")
    attacker = LocalModel(url=model_url, model=model) if model_url and model else None
    with open_vault() as vault, progress_bar("Attacking") as progress:
        report = vault.audit.run(progress, model=attacker)
    if as_json:
        print_json(report)
    else:
        _show(report)


def bench(
    files: Annotated[list[Path], typer.Argument(help="Benchmark files, one user a line.")],
    out: Annotated[Path, typer.Option(help="The folder for the report.")] = Path("bench-report"),
    people: Annotated[int, typer.Option(help="How many made-up people to generate.")] = 300,
    model_url: Annotated[
        str | None, typer.Option(help="An OpenAI-compatible server. Its key: RETICENT_MODEL_KEY.")
    ] = None,
    reader: Annotated[str | None, typer.Option(help="The model that answers questions.")] = None,
    judge: Annotated[str | None, typer.Option(help="The model that marks short answers.")] = None,
    attacker: Annotated[str | None, typer.Option(help="A model that joins the attackers.")] = None,
    questions: Annotated[
        int | None, typer.Option(min=1, help="Ask the reader only this many questions a user.")
    ] = None,
    every_system: Annotated[
        bool, typer.Option("--every-system", help="Have the reader try each system and endpoint.")
    ] = False,
    endpoint: Annotated[
        list[str] | None,
        typer.Option(help="KIND=URL to search through. Its key: RETICENT_ENDPOINT_KEY."),
    ] = None,
) -> None:
    """Compare systems on benchmark files, in throwaway vaults, and judge the promotion gates."""
    if not all(map(find_spec, ("sklearn", "matplotlib"))):
        raise InputError(
            "The experiments need scikit-learn and matplotlib; "
            "install Reticent with its extra, reticent[bench]."
        )
    from reticent.audit.experiments.experiment import Setup, run_experiments
    from reticent.audit.experiments.reader import Model, Reader
    from reticent.audit.experiments.report import write_report
    from reticent.pipeline.models import Models
    from reticent.vault.trial import Target, run_vault

    if bool(model_url) != bool(reader or attacker):
        raise InputError("Give --model-url together with --reader or --attacker.")
    if (judge or questions or every_system) and not reader:
        raise InputError("--judge, --questions and --every-system need a --reader.")
    reading, judging, attacking = (
        Model(model_url, name, os.environ.get("RETICENT_MODEL_KEY")) if model_url and name else None
        for name in (reader, judge, attacker)
    )
    places = [each.partition("=") for each in endpoint or ()]
    if not all(url for _, _, url in places):
        raise InputError("An endpoint is given as KIND=URL, such as mem0=http://127.0.0.1:8888.")
    key = os.environ.get("RETICENT_ENDPOINT_KEY")
    asked = Reader(reading, judging, questions, every_system) if reading else None
    targets = [Target(kind, url, key) for kind, _, url in places]
    models = MODELS.get() or Models()
    in_a_vault = partial(run_vault, targets=targets, models=models)
    setup = Setup(files, in_a_vault, people, asked, attacking, models)
    out.mkdir(parents=True, exist_ok=True)
    with progress_bar("Measuring") as progress:
        results = run_experiments(setup, progress)
    write_report(results, out)
    for name, gate in results.gates.items():
        say(f"{name}: {gate.status}")
    say(f"The report is {out / 'report.md'}, and all figures are in {out / 'results.json'}.")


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
