"""Live use: masking, the servers for agents, and who may use them."""

import getpass
import os
import signal
import sys
from contextlib import suppress
from dataclasses import replace
from threading import Event
from typing import Annotated, Any

import typer

from reticent.cli.session import counted, note, open_vault, print_json, say
from reticent.errors import InputError
from reticent.live_items import (
    ANSWER_TOKENS,
    PROXY_CONSENT,
    TOKEN_VARIABLE,
    MaskOptions,
    ProxySettings,
    TokenKind,
)
from reticent.taxonomy import Level, MaskStyle, Scope

_KEY_VARIABLE = "RETICENT_UPSTREAM_KEY"
Jsonl = Annotated[bool, typer.Option("--jsonl", help="One JSON object a line.")]
Port = Annotated[int | None, typer.Option(min=0, max=65_535, help="0 takes any free port.")]


def register(app: typer.Typer) -> None:
    for command in (mask, unmask, mcp, connect, serve, activity):
        app.command()(command)
    tokens = typer.Typer(help="Tokens for the proxy and for local tools.", no_args_is_help=True)
    tokens.command()(issue)
    tokens.command("list")(list_tokens)
    tokens.command()(revoke)
    app.add_typer(tokens, name="token")
    proxy = typer.Typer(help="Where and how the proxy forwards.", no_args_is_help=True)
    for step in (setup, show, off):
        proxy.command()(step)
    app.add_typer(proxy, name="proxy")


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
        masked = vault.live.mask(_input(), options)
    _output(masked.text)
    if not masked.checked:
        fate = "was left in" if allow_unchecked else "was withheld"
        note(f"Text in neither English nor Chinese cannot be checked, and {fate}.")
    if lost := sum(bool(each.alias) and not each.restorable for each in masked.replacements):
        note(f"Not kept, so unmask cannot restore: {counted(lost, 'passage')}.")


def unmask() -> None:
    """Restore the aliases in standard input. The result is for you, not for a cloud model."""
    with open_vault(asking_to="restore private values") as vault:
        unmasked = vault.live.unmask(_input())
    _output(unmasked.text)
    if unmasked.unknown:
        note(f"Unknown, expired or never kept, so left as they are: {', '.join(unmasked.unknown)}")


def mcp(
    max_tokens: Annotated[int, typer.Option(min=1, help="The most in one answer.")] = ANSWER_TOKENS,
) -> None:
    """Serve memory to an MCP client over standard input and output."""
    from reticent.serve.mcp_server import run

    run(os.environ.get(TOKEN_VARIABLE), max_tokens)


def connect(
    client: Annotated[
        str, typer.Argument(help="claude-desktop, claude-code, cursor or codex.")
    ] = "",
) -> None:
    """Print the configuration that connects an MCP client to this vault."""
    with open_vault() as vault:
        offered = vault.live.client_configurations()
    by_name = {each.client.lower().replace(" ", "-"): each for each in offered}
    if client and client.lower() not in by_name:
        raise InputError(f"The client must be one of {', '.join(by_name)}.")
    for configuration in [by_name[client.lower()]] if client else offered:
        (note if client else say)(f"{configuration.client}: {configuration.where}")
        print(configuration.text, end="\n" if client else "\n\n")


def serve(port: Port = None) -> None:
    """Run the masking proxy on this computer until it is stopped."""
    from reticent.serve.server import ProxyServer

    stopped = Event()
    signal.signal(signal.SIGTERM, lambda *_: stopped.set())
    with open_vault() as vault, ProxyServer(vault, port) as server, suppress(KeyboardInterrupt):
        print(server.url, flush=True)
        note(f"Forwarding masked text to {vault.live.destination().settings.upstream_url}.")
        if not any(token.kind is TokenKind.PROXY for token in vault.live.tokens()):
            note("No client can use it yet; run reticent token issue NAME --kind proxy.")
        while not stopped.wait(1):  # Windows does not interrupt a wait without an end.
            pass


def setup(
    upstream: Annotated[str | None, typer.Option(metavar="URL", help="Its base URL.")] = None,
    port: Port = None,
    memory_tokens: Annotated[
        int | None, typer.Option(min=0, help="Approved memory to add to each request.")
    ] = None,
    allow_tool: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Restore aliases in its arguments.")
    ] = None,
    deny_tool: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Undo --allow-tool.")
    ] = None,
    topics: Annotated[bool | None, typer.Option("--withhold-topics/--keep-topics")] = None,
    unchecked: Annotated[bool | None, typer.Option("--allow-unchecked/--refuse-unchecked")] = None,
    remember: Annotated[bool | None, typer.Option(help="Send what you say to review.")] = None,
) -> None:
    """Consent to sending masked text to an upstream, or change the proxy's settings.

    The upstream's API key comes from a prompt or RETICENT_UPSTREAM_KEY.
    """
    given: dict[str, Any] = {
        "upstream_url": upstream,
        "port": port,
        "memory_tokens": memory_tokens,
        "withhold_topics": topics,
        "allow_unchecked": unchecked,
        "remember": remember,
    }
    with open_vault(asking_to="change where and what the proxy sends") as vault:
        settings = vault.live.proxy_settings() or ProxySettings("")
        if not (upstream or settings.upstream_url):
            raise InputError("Give the upstream's base URL with --upstream.")
        tools = {*settings.allowed_tools, *(allow_tool or ())} - set(deny_tool or ())
        changes = {name: value for name, value in given.items() if value is not None}
        settings = replace(settings, allowed_tools=tuple(sorted(tools)), **changes)
        note(PROXY_CONSENT)
        key = os.environ.get(_KEY_VARIABLE)
        if key is None and upstream and sys.stdin.isatty():
            key = getpass.getpass("The upstream's API key, if it needs one: ") or None
        vault.live.set_up_proxy(settings, api_key=key, consent=upstream is not None)
    say("The proxy is set up; start it with reticent serve.")


def show() -> None:
    """Print the proxy's settings, without the upstream's key."""
    with open_vault() as vault:
        print_json(vault.live.destination().settings, indent=2)


def off() -> None:
    """Withdraw your consent to the proxy, and delete the upstream's key."""
    with open_vault() as vault:
        vault.live.turn_off_proxy()
    say("The proxy is off.")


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
            used = f"{token.last_used_at:%Y-%m-%d}" if token.last_used_at else "never used"
            say(f"{token.id}  {token.kind:<10}  {used}  {token.name}")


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
        say(f"{each.at:%Y-%m-%d %H:%M}  {who} {each.action}  {each.detail or what}".rstrip())
    if not requests and not jsonl:
        note("No client has used the vault yet.")


def _input() -> str:
    """As bytes, so that line endings come back as they went in."""
    from reticent.vault.standalone import decoded

    content = sys.stdin.buffer.read()
    with suppress(UnicodeDecodeError):
        if b"\0" not in content:
            return content.decode()
    return decoded(content)


def _output(text: str) -> None:
    if sys.stdout.isatty():
        for line in text.splitlines():
            say(line.expandtabs())
    else:
        sys.stdout.buffer.write(text.encode())
