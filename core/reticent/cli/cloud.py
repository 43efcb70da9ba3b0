"""Syncing, and reading what was sent and forgotten."""

from dataclasses import asdict
from typing import Annotated

import typer

from reticent.cli import endpoints
from reticent.cli.endpoints import exposure, show_report
from reticent.cli.output import (
    Jsonl,
    counted,
    local_time,
    note,
    print_json,
    progress_bar,
    say,
)
from reticent.cli.session import open_vault
from reticent.cloud_items import Action, CloudSearch, Receipt
from reticent.errors import EndpointError


def register(app: typer.Typer) -> None:
    endpoints.register(app)
    for command in (sync, receipts, sent):
        app.command()(command)


def sync(
    wait: Annotated[
        int, typer.Option(min=0, metavar="SECONDS", help="How long to retry without headway.")
    ] = 5,
) -> None:
    """Delete what was withdrawn from each endpoint, then send what was approved."""
    with open_vault() as vault, progress_bar("Syncing") as progress:
        report = vault.cloud.sync(progress, patience=wait)
    if not report.endpoints:
        note("No endpoint is set, so nothing was sent; add one with reticent endpoint add.")
    show_report(report)


def receipts(
    receipt_id: Annotated[str | None, typer.Argument(metavar="[ID]")] = None, jsonl: Jsonl = False
) -> None:
    """Show how far each forget has come, and what the providers may still keep."""
    with open_vault() as vault:
        found = [vault.cloud.receipt(receipt_id)] if receipt_id else vault.cloud.receipts()
    for receipt in found:
        if jsonl:
            print_json(asdict(receipt) | {"done": receipt.done})
        else:
            show_receipt(receipt)
    if not found and not jsonl:
        note("Nothing has been forgotten.")


def sent(jsonl: Jsonl = False, limit: Annotated[int | None, typer.Option(min=1)] = None) -> None:
    """List what was sent, where and when, newest first."""
    with open_vault(asking_to="show what was sent") as vault:
        entries = vault.cloud.sent_log(limit)
    for entry in entries:
        if jsonl:
            print_json(entry)
            continue
        text = (entry.text or "(forgotten)") if entry.action is Action.ADD else None
        doubt = None if entry.confirmed else "(not confirmed)"
        parts = local_time(entry.at), entry.endpoint, entry.action, entry.public_id, text, doubt
        say("  ".join(filter(None, parts)))
    if not entries and not jsonl:
        note("Nothing has been sent.")


def show_receipt(receipt: Receipt) -> None:
    state = "done" if receipt.done else "pending in the cloud" if receipt.in_cloud else "pending"
    items = counted(receipt.items, "item")
    say(f"Receipt {receipt.id}: {items} forgotten here on {local_time(receipt.at)}; {state}.")
    if not receipt.wiped:
        say("  this computer: deleted, and wiped from the pages once the vault's file is rebuilt.")
    for line in receipt.endpoints:
        if line.remaining:
            say(f"  {line.endpoint}: {line.remaining} of {line.copies} left. {line.waiting}")
        else:
            checked = local_time(line.checked_at)
            say(f"  {line.endpoint}: no longer retrievable, last checked {checked}.")
        say(f"    {line.may_keep}")


def show_search(search: CloudSearch) -> None:
    note(f"Searched for: {search.query}")
    for memory in search.results:
        remark = "" if memory.ours else f"  (not ours: {memory.remote_id}; {exposure(memory)})"
        say(f"{memory.endpoint}  {memory.text}{remark}")
    if any(memory.exposes and not memory.ours for memory in search.results):
        note("To take one that is not ours out of the cloud, run reticent endpoint delete NAME ID.")
    if search.problems:
        raise EndpointError(" ".join(f"{name}: {why}" for name, why in search.problems.items()))
    if not search.results:
        note("The endpoints found nothing.")
