"""Deciding about items."""

from collections.abc import Iterable
from typing import Annotated

import typer

from reticent.cli.output import (
    counted,
    hint,
    note,
    say,
)
from reticent.cli.session import open_vault
from reticent.errors import InputError
from reticent.items import Item

Id = Annotated[str, typer.Argument(metavar="ID")]
Ids = Annotated[list[str], typer.Argument(metavar="ID...")]
SomeIds = Annotated[list[str] | None, typer.Argument(metavar="ID...")]


def register(app: typer.Typer) -> None:
    for command in (approve, downgrade, share, reject, revoke, reopen, archive):
        app.command()(command)


def approve(
    ids: SomeIds = None,
    every: Annotated[bool, typer.Option("--all", help="Every pending item.")] = False,
) -> None:
    """Approve items for sync and export."""
    if bool(ids) == every:
        raise InputError("Give either ids or --all.")
    with open_vault(asking_to="approve memories for the cloud") as vault:
        approval = vault.approve(ids) if ids else vault.approve_all()
    for item_id, reason in approval.held.items():
        note(f"{item_id}: {reason}")
    say(f"Approved {counted(len(approval.approved), 'item')}.")
    if approval.approved:
        hint("Nothing is sent until reticent sync; reticent export prints what is approved.")


def downgrade(item_id: Id) -> None:
    """Move an item to a vaguer wording. The old text is deleted at the next sync."""
    with open_vault() as vault:
        _show_text(vault.downgrade(item_id))


def share(
    item_id: Id,
    level: Annotated[int | None, typer.Option(min=0, max=2, help="A rung from history.")] = None,
    text: Annotated[str | None, typer.Option(help="Your own wording.")] = None,
) -> None:
    """Propose a rung, also of a fact that stays local, or your own wording."""
    if (level is None) == (text is None):
        raise InputError("Give either --level or --text.")
    with open_vault(asking_to="change what is proposed") as vault:
        _show_text(
            vault.edit(item_id, text or "") if level is None else vault.choose_rung(item_id, level)
        )


def reject(ids: Ids) -> None:
    """Keep proposals on this computer."""
    with open_vault() as vault:
        _show_states(vault.reject(ids))


def revoke(ids: Ids) -> None:
    """Withdraw items from the cloud at the next sync, and keep them here."""
    with open_vault() as vault:
        _show_states(vault.revoke(ids))


def reopen(ids: Ids) -> None:
    """Undo your decisions about items, or renew expired ones, for another review."""
    with open_vault(asking_to="propose memories again") as vault:
        _show_states(vault.review_again(ids))


def archive(ids: Ids) -> None:
    """Put items out of search and out of the cloud, without deleting them."""
    with open_vault() as vault:
        say(f"Archived {counted(len(vault.archive(ids)), 'item')}.")


def _show_text(item: Item) -> None:
    from reticent.values.statements import NOTHING  # Brings NumPy, which --help does without.

    shared = "Nothing of it is shared." if item.abstraction_level == NOTHING else item.text
    say(f"{item.id}  {item.state}  {shared}")


def _show_states(items: Iterable[Item]) -> None:
    for item in items:
        say(f"{item.id}  {item.state}")
