"""Configuration that is ready to paste into each MCP client."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Mapping

from reticent.live_items import TOKEN_VARIABLE, ClientConfiguration
from reticent.memory.use_case import UseCase

# Clients start a server with a bare environment, in which Linux has no keychain.
_KEYCHAIN_VARIABLES = ("DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR")
_DESKTOP_FOLDERS = {
    "darwin": "~/Library/Application Support/Claude/",
    "win32": "%APPDATA%\\Claude\\",
}


class Clients(UseCase):
    def client_configurations(self, token: str | None = None) -> list[ClientConfiguration]:
        """For Claude Desktop, Claude Code, Cursor and Codex. No passphrase is ever written.

        A `token` lets the client read private facts, so give it only to one with a local model.
        """
        environment = {"RETICENT_HOME": str(self._workspace.folder.path.resolve())}
        environment |= {
            name: os.environ[name] for name in _KEYCHAIN_VARIABLES if name in os.environ
        }
        environment |= {TOKEN_VARIABLE: token} if token else {}
        program, *arguments = _command()
        server = {"command": program, "args": arguments, "env": environment}
        as_json = json.dumps({"mcpServers": {"reticent": server}}, indent=2, ensure_ascii=False)
        desktop = _DESKTOP_FOLDERS.get(sys.platform, "~/.config/Claude/")
        return [
            ClientConfiguration(
                "Claude Desktop",
                f"Add this to {desktop}claude_desktop_config.json, then restart Claude.",
                as_json,
            ),
            ClientConfiguration("Claude Code", "Run this in a terminal.", _as_command(environment)),
            ClientConfiguration("Cursor", "Add this to ~/.cursor/mcp.json.", as_json),
            ClientConfiguration(
                "Codex", "Add this to ~/.codex/config.toml.", _as_toml(environment)
            ),
        ]


def _command() -> list[str]:
    """Absolute, since a client has a PATH of its own."""
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "reticent_app.main"]
    return [sys.executable, *module, "mcp"]


def _as_command(environment: dict[str, str]) -> str:
    settings = [word for pair in environment.items() for word in ("--env", "=".join(pair))]
    words = ["claude", "mcp", "add", "reticent", "--scope", "user", *settings, "--", *_command()]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _as_toml(environment: dict[str, str]) -> str:
    program, *arguments = _command()

    def lines(settings: Mapping[str, object]) -> list[str]:
        return [
            f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in settings.items()
        ]

    server = lines({"command": program, "args": arguments})
    tables = ["[mcp_servers.reticent]", *server, "", "[mcp_servers.reticent.env]"]
    return "\n".join(tables + lines(environment))
