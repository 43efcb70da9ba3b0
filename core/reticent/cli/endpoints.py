"""The `endpoint` commands."""

from typing import TYPE_CHECKING, Annotated

import typer

from reticent.cli import asking
from reticent.cli.asking import Yes
from reticent.cli.output import Json, Jsonl, counted, note, print_json, progress_bar, say
from reticent.cli.session import open_vault
from reticent.cloud_items import DEFAULT_USER, CloudCheck, CloudMemory, EndpointKind, SyncReport
from reticent.errors import EndpointError, InputError

if TYPE_CHECKING:
    from reticent.sync.cloud import Cloud

Name = Annotated[str, typer.Argument(metavar="NAME")]
RemoteId = Annotated[str, typer.Argument(metavar="ID", help="From endpoint check.")]

_KEY_VARIABLE = "RETICENT_ENDPOINT_KEY"
_MOST_SHOWN = 10


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Set up and check cloud memory endpoints.", no_args_is_help=True)
    group.command("list")(list_)
    for command in (add, test, key, pause, resume, check, repair, delete, replace, remove):
        group.command()(command)
    app.add_typer(group, name="endpoint")


def add(
    name: Name,
    kind: Annotated[EndpointKind, typer.Option(case_sensitive=False)],
    url: Annotated[str, typer.Option(help="The address of a server that is running.")],
    user: Annotated[
        str, typer.Option(help="The user id that your agents use, or a LangMem .name.space.")
    ] = DEFAULT_USER,
    allow_http: Annotated[
        bool, typer.Option("--allow-http", help="Allow plain HTTP to another computer.")
    ] = False,
) -> None:
    """Add an endpoint. Its key comes from a prompt or RETICENT_ENDPOINT_KEY."""
    with open_vault(asking_to="send approved memories to a new endpoint") as vault:
        cloud = vault.cloud
        preview = cloud.preview_endpoint(kind)
        provider = preview.provider
        api_key = asking.api_key(_KEY_VARIABLE, ask=provider.needs_key) or None
        added = cloud.add_endpoint(
            name, kind, url, api_key=api_key, user_id=user, allow_http=allow_http
        )
    say(f"Added {added.name}. The next sync sends it {counted(added.to_send, 'approved item')}.")
    for item in preview.items[:_MOST_SHOWN]:
        say(f"  {item.text}")
    if len(preview.items) > _MOST_SHOWN:
        say(f"  and {len(preview.items) - _MOST_SHOWN:,} more, which reticent export lists.")
    say(f"It receives: {provider.receives}")
    say(f"After a deletion: {provider.may_keep}")
    if provider.needs_key and not added.has_key:
        note("It has no API key; if it needs one, run reticent endpoint key.")


def list_(jsonl: Jsonl = False) -> None:
    """List the endpoints, with what each holds and is owed."""
    with open_vault() as vault:
        found = vault.cloud.endpoints()
    for each in found:
        if jsonl:
            print_json(each)
            continue
        counts = f"holds {each.held}, {each.to_send} to send, {each.to_delete} to delete"
        say(f"{each.name}  {each.provider.kind}  {each.url}  user {each.user_id}  {counts}")
        if each.leaving:
            say("  It is removed as soon as its items are gone.")
        if each.paused or each.problem:
            say(f"  Paused. {each.paused}" if each.paused else f"  {each.problem}")
    if not found and not jsonl:
        note("No endpoint is set.")


def test(name: Name) -> None:
    """Test the connection and the key, without sending any memory."""
    with open_vault() as vault:
        say(f"It works; memories listed for this user: {vault.cloud.test_connection(name):,}.")


def key(name: Name) -> None:
    """Change the API key, from a prompt or RETICENT_ENDPOINT_KEY."""
    with open_vault() as vault:
        if not (api_key := asking.api_key(_KEY_VARIABLE, ask=True)):
            raise InputError(f"No key was given; type it at the prompt or set {_KEY_VARIABLE}.")
        vault.cloud.update_key(name, api_key)
    say("The key was changed.")


def pause(name: Name) -> None:
    """Leave an endpoint out of syncs and searches. Its deletions wait too."""
    with open_vault() as vault:
        vault.cloud.pause(name)
    say("Paused.")


def resume(name: Name, yes: Yes = False) -> None:
    """Sync with a paused endpoint again. After a restore, it first shows what is gone there."""
    from reticent.vault.restoring import PAUSED

    with open_vault(asking_to="send approved memories to a paused endpoint") as vault:
        if (name.strip(), PAUSED) in ((each.name, each.paused) for each in vault.cloud.endpoints()):
            _review_after_restore(vault.cloud, name, confirmed=yes)
        vault.cloud.resume(name)
    say("Resumed.")


def check(name: Name, as_json: Json = False) -> None:
    """Compare an endpoint with the vault, and show what other memories there expose."""
    with open_vault(asking_to="show an endpoint's memories") as vault:
        found = vault.cloud.check(name)
    if as_json:
        print_json(found, indent=2)
    else:
        _show_check(found)
        if not found.in_step:
            note("Run reticent endpoint repair to put this right.")


def repair(name: Name) -> None:
    """Put back the items that are missing or altered at an endpoint, and sync."""
    with open_vault() as vault, progress_bar("Syncing") as progress:
        report = vault.cloud.repair(name, progress)
    show_report(report)


def delete(name: Name, remote_id: RemoteId) -> None:
    """Delete a memory that Reticent did not put there."""
    with open_vault(asking_to="delete another program's memory") as vault:
        vault.cloud.delete_foreign(name, remote_id)
    say("Deleted; it is no longer retrievable.")


def replace(name: Name, remote_id: RemoteId) -> None:
    """Move a memory that Reticent did not put there into the vault, and propose a safe wording."""
    with open_vault(asking_to="replace another program's memory") as vault:
        items = vault.cloud.replace_foreign(name, remote_id)
    for item in items:
        say(f"{item.id}  {item.state:<10} {item.text}")
    note("It was deleted there. What is pending takes its place once you approve it and sync.")


def remove(
    name: Name,
    revoke: Annotated[
        bool, typer.Option("--revoke/--keep", help="Delete its items first, or leave them there.")
    ] = True,
) -> None:
    """Remove an endpoint and its key."""
    with open_vault(asking_to=None if revoke else "leave memories at an endpoint") as vault:
        if not vault.cloud.remove_endpoint(name, revoke=revoke):
            raise EndpointError(
                "Not all of its items could be deleted yet, so it stays until a sync has done that."
            )
    say("Removed, and its items deleted." if revoke else "Removed; its items were left there.")


def show_report(report: SyncReport) -> None:
    for item_id, reason in report.held.items():
        note(f"{item_id} went back to review. {reason}")
    for each in report.endpoints:
        waiting = each.to_send + each.to_delete
        left = f", {waiting:,} waiting" if waiting else ""
        say(f"{each.name}: {each.sent:,} sent, {each.deleted:,} deleted{left}.")
        if each.changed_there:
            note(
                f"{each.name} has lost or altered {counted(each.changed_there, 'item')}; "
                "see reticent endpoint check, and endpoint repair."
            )
    if report.problems:
        raise EndpointError(" ".join(f"{name}: {why}" for name, why in report.problems.items()))


def exposure(memory: CloudMemory) -> str:
    remarks = [f"{memory.level}: {', '.join(memory.exposes)}"] if memory.exposes else []
    remarks += ["reads like an instruction to a model"] if memory.steers_a_model else []
    remarks += [] if memory.checked else ["not fully checked"]
    return "; ".join(remarks) or "nothing private found"


def _review_after_restore(cloud: "Cloud", name: str, *, confirmed: bool) -> None:
    """A backup does not know what was forgotten after it, and only the endpoint can tell."""
    found = cloud.check(name)
    _show_check(found)
    unsent = sum(each.to_send for each in cloud.endpoints() if each.name == found.endpoint)
    if unsent:
        say(f"The next sync sends {counted(unsent, 'item')}; see reticent list --state approved.")
    if (absent := len(found.missing) + unsent) and not confirmed:
        asking.confirm(
            f"The endpoint lacks {counted(absent, 'approved item')}, "
            "which you may have forgotten or revoked after the backup"
        )


def _show_check(found: CloudCheck) -> None:
    say(f"{found.endpoint}: {counted(found.matching, 'item')} as approved.")
    for item in found.missing:
        say(f"missing    {item.id}  {item.text}")
    for altered in found.altered:
        say(f"altered    {altered.approved.id}  {altered.found.text}  ({exposure(altered.found)})")
    for label, ids in (("come back", found.come_back), ("doubled", found.doubled)):
        for public_id in ids:
            say(f"{label:<10} {public_id}")
    for memory in found.foreign:
        say(f"not ours   {memory.remote_id}  {memory.text}  ({exposure(memory)})")
    if not found.complete:
        note("The server lists only some of its memories, so there may be more that are not ours.")
