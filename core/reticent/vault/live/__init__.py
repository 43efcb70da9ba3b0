"""Masking and answering assistants as they chat."""

from reticent.vault.live.access import Access
from reticent.vault.live.clients import Clients
from reticent.vault.live.masking import Masking
from reticent.vault.live.upstream import ProxySetup


class Live(Masking, Access, Clients, ProxySetup):
    """Reached as `Vault.live`."""
