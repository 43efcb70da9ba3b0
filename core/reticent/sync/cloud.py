"""The calls of `Vault.cloud`: endpoints, syncing, and receipts."""

from reticent.memory.use_case import VaultCalls
from reticent.memory.workspace import Workspace
from reticent.sync.checking import Checking
from reticent.sync.connections import Connections
from reticent.sync.endpoints import Endpoints
from reticent.sync.foreign import Foreign
from reticent.sync.records import Records
from reticent.sync.searching import Searching
from reticent.sync.syncing import Syncing


class Cloud:
    """A vault's cloud endpoints, as `Vault.cloud`. No connection is made until one is added."""

    def __init__(self, workspace: Workspace, vault: VaultCalls) -> None:
        self._connections = connections = Connections(workspace)

        endpoints = Endpoints(workspace, connections, vault)
        self.providers = endpoints.providers
        self.endpoints = endpoints.endpoints
        self.preview_endpoint = endpoints.preview_endpoint
        self.add_endpoint = endpoints.add_endpoint
        self.update_key = endpoints.update_key
        self.test_connection = endpoints.test_connection
        self.pause = endpoints.pause
        self.resume = endpoints.resume

        syncing = Syncing(workspace, connections, vault)
        self.sync = syncing.sync
        self.has_work = syncing.has_work
        self.after_forget = syncing.after_forget
        self.revoke_everything = syncing.revoke_everything
        self.remove_endpoint = syncing.remove_endpoint

        checking = Checking(workspace, connections, syncing)
        self.check = checking.check
        self.repair = checking.repair

        foreign = Foreign(workspace, connections, vault)
        self.delete_foreign = foreign.delete_foreign
        self.replace_foreign = foreign.replace_foreign

        searching = Searching(workspace, connections, vault)
        self.search = searching.search

        records = Records(workspace)
        self.receipt = records.receipt
        self.receipts = records.receipts
        self.sent_log = records.sent_log
        self.holders = records.holders

    @property
    def timeout(self) -> float:
        """How many seconds an endpoint has for each answer."""
        return self._connections.timeout

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        self._connections.timeout = seconds
