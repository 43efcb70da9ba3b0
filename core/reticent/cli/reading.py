"""Looking at the vault: items, their history, recall and export."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from reticent.cli.cloud import show_search
from reticent.cli.inputs import json_lines
from reticent.cli.output import (
    Json,
    Jsonl,
    counted,
    hint,
    local_time,
    note,
    print_json,
    say,
)
from reticent.cli.session import open_vault
from reticent.errors import InputError
from reticent.items import Item, Provenance, Recalled
from reticent.values.taxonomy import State

_REVEAL = "show private facts"


def register(app: typer.Typer) -> None:
    app.command("list")(list_)
    app.command()(history)
    app.command()(recall)
    app.command()(export)


def list_(
    jsonl: Jsonl = False,
    state: Annotated[
        State | None, typer.Option(case_sensitive=False, help="Only items in this state.")
    ] = None,
    containing: Annotated[str, typer.Option(help="Only items with these words.")] = "",
) -> None:
    """List items: the exact text that the cloud would get or, if none, the private fact."""
    with open_vault(asking_to=_REVEAL) as vault:
        items = vault.items(*([state] if state else []), containing=containing)
    for item in items:
        if jsonl:
            print_json(_as_line(item))
        else:
            say(f"{item.id}  {item.state:<10} {item.privacy_level}  {item.text}{_marks(item)}")
    if jsonl:
        return
    if not items:
        note("There are no such items.")
    if any(item.state is State.LOCAL for item in items):
        hint("Only text that is approved or synced leaves this computer.")
    if any(item.state is State.PENDING for item in items):
        hint("Decide with reticent approve, downgrade or reject, and an item's id.")


def history(
    item_id: Annotated[str, typer.Argument(metavar="ID")],
    as_json: Json = False,
) -> None:
    """Show where an item came from, why each rung won or lost, and what happened to it."""
    with open_vault(asking_to=_REVEAL) as vault:
        provenance = vault.history(item_id)
    if as_json:
        print_json(provenance, indent=2)
    else:
        _describe(provenance)


def recall(
    query: Annotated[list[str] | None, typer.Argument(help="What to look for.")] = None,
    jsonl: Annotated[
        bool,
        typer.Option("--jsonl", help='Read {"query", "limit"} lines, write {"results"} lines.'),
    ] = False,
    limit: Annotated[int, typer.Option(min=1, help="The most results.")] = 10,
    cloud: Annotated[
        bool, typer.Option("--cloud", help="Search the endpoints, with the query gated.")
    ] = False,
) -> None:
    """Search the vault on this computer, with real values."""
    if not query and not jsonl:
        raise InputError("Give a query, or --jsonl to read queries from standard input.")
    if cloud and jsonl:
        raise InputError("--cloud takes one query, and cannot be given with --jsonl.")
    with open_vault(asking_to=_REVEAL) as vault:
        if cloud:
            show_search(vault.cloud.search(" ".join(query or ()), limit))
            return
        for request in [{"query": " ".join(query)}] if query else json_lines(query=str):
            wanted = limit if request.get("limit") is None else request["limit"]
            if type(wanted) is not int:
                raise InputError('"limit" must be a whole number.')
            results = vault.recall(request["query"], wanted)
            if jsonl:
                print_json({"results": results})
                sys.stdout.flush()
            else:
                _list_results(results)


def export(
    jsonl: Jsonl = False,
    memory_files: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write .agents/memories files there.")
    ] = None,
    characters: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Keep the most useful that fit in N.")
    ] = None,
) -> None:
    """Print approved memory, by default as text for an assistant's custom instructions."""
    if characters and (jsonl or memory_files):
        raise InputError("--characters cannot be given with --jsonl or --memory-files.")
    with open_vault() as vault:
        if memory_files:
            say(f"Wrote {counted(vault.export_memory_files(memory_files), 'memory file')}.")
        elif jsonl:
            for item in vault.export():
                print_json(item)
        else:
            lines = vault.export_instructions(characters).splitlines()
            for line in lines:
                say(line)
            if not lines and characters and vault.export():
                note("No memory fits in so few characters.")
            elif not lines:
                note("Nothing is approved yet; see reticent list --state pending.")


def _as_line(item: Item) -> dict[str, Any]:
    line = asdict(item) | {"scope": item.scope or "none"}
    # `history` shows the private fact behind a proposal; a list of proposals need not.
    del line["fact"]
    return line


def _marks(item: Item) -> str:
    labels = {"inferred": item.inferred, "archived": item.archived, "redacted": item.redacted}
    return _bracketed(labels | {"a chat asked to forget it": item.asked_to_forget})


def _bracketed(labels: dict[str, bool]) -> str:
    return "".join(f" ({label})" for label, applies in labels.items() if applies)


def _list_results(results: list[Recalled]) -> None:
    for result in results:
        labels = {"inferred": result.inferred, "superseded": result.state is State.SUPERSEDED}
        date = f"{result.said_at:%Y-%m-%d}" if result.said_at else "undated   "
        say(f"{result.id}  {date}  {result.text}{_bracketed(labels)}")
    if not results:
        note("Nothing in the vault fits that.")


def _describe(provenance: Provenance) -> None:
    item = provenance.item
    say(f"{item.id}: {item.state}, {item.privacy_level}, {item.route} by {item.rule}")
    say(f"Fact: {item.fact}{_marks(item)}")
    say(f"Why: {item.reason} Confidence {item.confidence:.0%}.")
    say(f"Judged by policy {provenance.policy_version} and {provenance.detector_version}.")
    for source in provenance.sources:
        say(f"Source {source.source_id} ({source.origin}): {source.said}")
    for rung in provenance.ladder:
        mark = "*" if rung.level == item.abstraction_level else " "
        say(f"{mark} Level {rung.level}, utility {rung.utility:.2f}: {rung.text} ({rung.why})")
    for alias in provenance.aliases:
        until = f" until {local_time(alias.expires_at)}" if alias.expires_at else ""
        say(f"Alias {alias.name}, scope {alias.scope}{until}")
    for endpoint, cloud_id in provenance.cloud_ids.items():
        say(f"At {endpoint}: {cloud_id}")
    for happening in provenance.timeline:
        say(f"{local_time(happening.at)}  {happening.action} {happening.detail}")
