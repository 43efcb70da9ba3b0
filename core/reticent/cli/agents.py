"""Serving agents over MCP, their tokens, and what they did."""

import os
from typing import Annotated

import typer

from reticent.cli.asking import PASSPHRASE
from reticent.cli.output import Jsonl, hint, local_time, note, print_json, say
from reticent.cli.session import MODELS, open_vault
from reticent.errors import InputError
from reticent.live_items import ANSWER_TOKENS, TOKEN_VARIABLE, TokenKind


def register(app: typer.Typer) -> None:
    for command in (mcp, connect, activity):
        app.command()(command)
    tokens = typer.Typer(help="Tokens for the proxy and for local tools.", no_args_is_help=True)
    tokens.command()(issue)
    tokens.command("list")(list_tokens)
    tokens.command()(revoke)
    app.add_typer(tokens, name="token")


def mcp(
    max_tokens: Annotated[int, typer.Option(min=1, help="The most in one answer.")] = ANSWER_TOKENS,
) -> None:
    """Serve memory to an MCP client over standard input and output."""
    from reticent.serve.mcp_server import run

    hint("Waiting for an MCP client on standard input; reticent connect shows how to add one.")
    run(os.environ.get(TOKEN_VARIABLE), max_tokens, MODELS.get())


def connect(
    client: Annotated[
        str, typer.Argument(help="claude-desktop, claude-code, cursor or codex.")
    ] = "",
) -> None:
    """Print the configuration that connects an MCP client to this vault."""
    with open_vault() as vault:
        offered, in_keychain = vault.live.client_configurations(), vault.protection().in_keychain
    by_name = {each.client.lower().replace(" ", "-"): each for each in offered}
    if client and client.lower() not in by_name:
        raise InputError(f"The client must be one of {', '.join(by_name)}.")
    for configuration in [by_name[client.lower()]] if client else offered:
        (note if client else say)(f"{configuration.client}: {configuration.where}")
        print(configuration.text, end="\n" if client else "\n\n")
    if not in_keychain:
        note(f"This vault has a passphrase, so add {PASSPHRASE} to the client's env.")


def issue(
    name: str,
    kind: Annotated[TokenKind, typer.Option(help="A local tool may read private facts.")],
) -> None:
    """Print a new token. It is shown only this once."""
    with open_vault(asking_to="issue a token") as vault:
        say(vault.live.issue_token(name, kind).secret)
    if kind is TokenKind.PROXY:
        note("Give it to the client as its API key.")
    else:
        note(f"Set it as {TOKEN_VARIABLE} for reticent mcp, only where the model is local too.")


def list_tokens(jsonl: Jsonl = False) -> None:
    """List the tokens that hold."""
    with open_vault() as vault:
        tokens = vault.live.tokens()
    for token in tokens:
        if jsonl:
            print_json(token)
        else:
            say(
                f"{token.id}  {token.kind:<10}  {token.name}  used {local_time(token.last_used_at)}"
            )
    if not tokens and not jsonl:
        note("No token was issued.")


def revoke(token: Annotated[str, typer.Argument(metavar="ID_OR_NAME")]) -> None:
    """Revoke a token at once."""
    with open_vault() as vault:
        vault.live.revoke_token(token)
    say("The token is revoked.")


def activity(jsonl: Jsonl = False, limit: Annotated[int, typer.Option(min=1)] = 50) -> None:
    """Show what each client read and wrote, newest first."""
    with open_vault() as vault:
        requests = vault.live.activity(limit)
    for each in requests:
        if jsonl:
            print_json(each)
            continue
        who = f"{each.client} ({each.channel}{'' if each.verified else ', unverified'})"
        read = "private items read" if each.private else "items read"
        counts = {read: len(each.read), "items written": len(each.written), "masked": each.masked}
        what = ", ".join(f"{label}: {count}" for label, count in counts.items() if count)
        say(f"{local_time(each.at)}  {who} {each.action}  {each.detail or what}".rstrip())
    if not requests and not jsonl:
        note("No client has used the vault yet.")
