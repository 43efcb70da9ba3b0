"""Masking and answering assistants as they chat."""

from reticent.vault.live.access import Access
from reticent.vault.live.agents import Agents
from reticent.vault.live.chatting import Chatting
from reticent.vault.live.clients import Clients
from reticent.vault.live.masking import CopyAndPaste
from reticent.vault.live.upstream import ProxySetup


class Live(CopyAndPaste, Access, Clients, Agents, ProxySetup, Chatting):
    """Reached as `Vault.live`."""
