"""Forgetting, and answering what chats asked to forget."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from reticent.cli.cloud import show_receipt
from reticent.cli.output import counted, hint, local_time, note, say
from reticent.cli.session import open_vault
from reticent.errors import InputError
from reticent.items import ForgetPlan, ForgetRequestInfo, Item
from reticent.values.taxonomy import Reach

if TYPE_CHECKING:
    from reticent import Vault

RequestId = Annotated[str, typer.Argument(metavar="ID")]
_REACHES = {Reach.CONVERSATION: "the whole conversation", Reach.LAST_REMARK: "what was just said"}


def register(app: typer.Typer) -> None:
    app.command()(forget)
    requests = typer.Typer(help="What chats asked to forget, and what that withholds.")
    requests.callback(invoke_without_command=True)(list_requests)
    requests.command()(undo)
    requests.command()(confirm)
    requests.command("forget")(forget_requested)
    app.add_typer(requests, name="requests")


def forget(
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID...")] = None,
    about: Annotated[str | None, typer.Option(metavar="TEXT", help="A person or term.")] = None,
    source: Annotated[str | None, typer.Option(metavar="ID", help="A source from history.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would go.")] = False,
) -> None:
    """Forget for good, here and in every cloud. It does not ask."""
    if [bool(ids), about is not None, source is not None].count(True) != 1:
        raise InputError("Give ids, --about or --source, and only one of them.")
    with open_vault(asking_to="show private memories" if dry_run else None) as vault:
        plan = _plan(vault, ids or [], about, source)
        if dry_run:
            say(f"Nothing was changed. It would forget {counted(len(plan.items), 'item')}.")
            _show_plan(plan, with_text=True)
            return
        # A forget never waits for permission, so it may not become a way to read the vault.
        with_text = not vault.preferences().ask_on_command_line
        # The clouds and the receipt need not wait for a large file to be rebuilt.
        vault.wipe_in_background()
        if about is not None:
            receipt_id = vault.forget_about(about)
        else:
            receipt_id = vault.forget(ids) if ids else vault.forget_source(source or "")
        receipt = vault.cloud.after_forget(receipt_id)
    show_receipt(receipt)
    if not ids:
        _show_plan(plan, with_text=with_text)
    if about is not None and not receipt.items:
        note("No item held that, but imports now leave it out; mark not-private undoes this.")


def list_requests(context: typer.Context) -> None:
    if context.invoked_subcommand:
        return
    with open_vault(asking_to="show private memories") as vault:
        requests = vault.forget_requests()
    for request in requests:
        say(f"{request.id}  {local_time(request.said_at)}  {_described(request)}")
        _show_items(request.items, with_text=True)
    if requests:
        hint("Answer one with reticent requests undo, confirm or forget, and its id.")
    else:
        say("No chat's request to forget withholds anything.")


def undo(request_id: RequestId) -> None:
    """Send what it withholds back to review."""
    with open_vault(asking_to="propose memories again") as vault:
        items = vault.undo_request(request_id)
    say(f"No longer withheld: {counted(len(items), 'item')}. None is approved.")
    _show_items(items, with_text=True)


def confirm(request_id: RequestId) -> None:
    """Keep its items withheld, without erasing them."""
    with open_vault() as vault:
        vault.confirm_request(request_id)
    say("Its items stay withheld.")


def forget_requested(request_id: RequestId) -> None:
    """Forget for good what it withholds."""
    with open_vault() as vault:
        vault.wipe_in_background()
        receipt = vault.cloud.after_forget(vault.forget_requested(request_id))
    show_receipt(receipt)


def _plan(vault: "Vault", ids: list[str], about: str | None, source: str | None) -> ForgetPlan:
    if about is not None:
        return vault.preview_forget_about(about)
    return vault.preview_forget(ids) if ids else vault.preview_forget_source(source or "")


def _show_plan(plan: ForgetPlan, *, with_text: bool) -> None:
    _show_items(plan.items, with_text=with_text)
    if plan.related:
        say("Related, and kept unless you run reticent forget with their ids:")
        _show_items(plan.related, with_text=with_text)


def _show_items(items: Sequence[Item], *, with_text: bool) -> None:
    for item in items:
        say(f"  {item.id}  {item.fact if with_text else item.state}")


def _described(request: ForgetRequestInfo) -> str:
    about = _REACHES.get(request.reach) or request.subject or "something that is now erased"
    doubt = "  [from an older version: it may have asked to remember]" if request.doubtful else ""
    return f"{request.origin}: {about}{'  [confirmed]' if request.confirmed else doubt}"
