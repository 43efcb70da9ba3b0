"""The calls of `Vault.live`: masking, tokens, and what assistants ask as they chat."""

from reticent.masking.agents import Agents
from reticent.masking.chatting import Chatting
from reticent.masking.clients import Clients
from reticent.masking.copy_and_paste import CopyAndPaste
from reticent.masking.proxy_setup import ProxySetup
from reticent.masking.tokens import Access
from reticent.memory.use_case import VaultCalls
from reticent.memory.workspace import Workspace


class Live:
    """Reached as `Vault.live`."""

    def __init__(self, workspace: Workspace, vault: VaultCalls) -> None:
        pasting = CopyAndPaste(workspace)
        self.mask = pasting.mask
        self.mask_values = pasting.mask_values
        self.unmask = pasting.unmask

        access = Access(workspace)
        self.issue_token = access.issue_token
        self.tokens = access.tokens
        self.revoke_token = access.revoke_token
        self.caller = access.caller
        self.activity = access.activity

        clients = Clients(workspace)
        self.client_configurations = clients.client_configurations

        agents = Agents(workspace, vault)
        self.add_for = agents.add_for
        self.search_for = agents.search_for
        self.list_for = agents.list_for
        self.revoke_for = agents.revoke_for

        setup = ProxySetup(workspace)
        self.proxy_settings = setup.proxy_settings
        self.set_up_proxy = setup.set_up_proxy
        self.turn_off_proxy = setup.turn_off_proxy

        chatting = Chatting(workspace, vault)
        self.destination = chatting.destination
        self.prepare_turn = chatting.prepare_turn
        self.remember_turn = chatting.remember_turn
        self.anticipate = chatting.anticipate
