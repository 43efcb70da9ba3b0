"""Masking text for a chat in a browser, and restoring the reply."""

import sys
from typing import Annotated

import typer

from reticent.cli.inputs import exact_input
from reticent.cli.output import counted, note, say
from reticent.cli.session import open_vault
from reticent.live_items import MaskOptions
from reticent.values.taxonomy import Level, MaskStyle, Scope


def register(app: typer.Typer) -> None:
    for command in (mask, unmask):
        app.command()(command)


def mask(
    scope: Annotated[
        Scope | None, typer.Option(case_sensitive=False, help="Instead of the policy's scopes.")
    ] = None,
    context: Annotated[str, typer.Option(help="The name of the session or task.")] = "",
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help="The lowest level to mask.")
    ] = Level.PL2,
    mode: Annotated[
        MaskStyle | None, typer.Option(help="The baseline: values only, with numbered aliases.")
    ] = None,
    topics: Annotated[
        bool | None,
        typer.Option("--withhold-topics/--keep-topics", help="Whole clauses on PL3 topics."),
    ] = None,
    allow_unchecked: Annotated[
        bool, typer.Option("--allow-unchecked", help="Let other languages through.")
    ] = False,
) -> None:
    """Mask standard input, for pasting into a cloud chat."""
    options = MaskOptions(scope, context, level, mode, topics, allow_unchecked)
    with open_vault() as vault:
        masked = vault.live.mask(exact_input(), options)
    _output(masked.text)
    if masked.taken_back:
        note(masked.taken_back.sentence)
    if not masked.checked:
        fate = "was left in" if allow_unchecked else "was withheld"
        note(f"Text in neither English nor Chinese cannot be checked, and {fate}.")
    if lost := sum(bool(each.alias) and not each.restorable for each in masked.replacements):
        note(f"Not kept, so unmask cannot restore: {counted(lost, 'passage')}.")


def unmask() -> None:
    """Restore the aliases in standard input. The result is for you, not for a cloud model."""
    with open_vault(asking_to="restore private values") as vault:
        unmasked = vault.live.unmask(exact_input())
    _output(unmasked.text)
    if unmasked.unknown:
        note(f"Unknown, expired or never kept, so left as they are: {', '.join(unmasked.unknown)}")


def _output(text: str) -> None:
    if sys.stdout.isatty():
        for line in text.splitlines():
            say(line.expandtabs())
    else:
        sys.stdout.buffer.write(text.encode())
