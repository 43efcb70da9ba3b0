"""Setting up and running the masking proxy."""

import signal
from contextlib import suppress
from dataclasses import replace
from threading import Event
from typing import Annotated, Any

import typer

from reticent.cli import asking
from reticent.cli.output import note, print_json, say
from reticent.cli.session import open_vault
from reticent.errors import InputError
from reticent.live_items import PROXY_CONSENT, ProxySettings, TokenKind

Port = Annotated[int | None, typer.Option(min=0, max=65_535, help="0 takes any free port.")]


def register(app: typer.Typer) -> None:
    app.command()(serve)
    proxy = typer.Typer(help="Where and how the proxy forwards.", no_args_is_help=True)
    for step in (setup, show, off):
        proxy.command()(step)
    app.add_typer(proxy, name="proxy")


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
    topics: Annotated[
        bool | None,
        typer.Option("--withhold-topics/--keep-topics", help="Whole clauses on PL3 topics."),
    ] = None,
    unchecked: Annotated[
        bool | None,
        typer.Option("--allow-unchecked/--refuse-unchecked", help="Files and other languages."),
    ] = None,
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
        key = asking.api_key("RETICENT_UPSTREAM_KEY", ask=bool(upstream))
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
