"""Comparing an endpoint with the vault, and putting right what differs."""

from reticent.cloud_items import Altered, CloudCheck, SyncReport
from reticent.errors import StateError
from reticent.memory.use_case import UseCase
from reticent.memory.workspace import Workspace
from reticent.progress import Progress
from reticent.store.tables.cloud import Endpoint
from reticent.sync import backlog
from reticent.sync.adapters.base import Adapter, Listing
from reticent.sync.comparison import Comparison, compare
from reticent.sync.connections import Connections
from reticent.sync.ledger import Ledger, RemoteCopy
from reticent.sync.screening import screen
from reticent.sync.syncing import Syncing


class Checking(UseCase):
    def __init__(self, workspace: Workspace, connections: Connections, syncing: Syncing) -> None:
        super().__init__(workspace)
        self._connections, self._syncing = connections, syncing

    def check(self, name: str) -> CloudCheck:
        """Read the whole endpoint, and change nothing there. The most exposed come first."""
        with self._connections.exclusively():
            endpoint = self._connections.endpoint(name)
            with self._connections.talking_to(endpoint) as adapter:
                listing, found = self._compare(endpoint, adapter)
            # A receipt must not go on saying that what came back is gone.
            Ledger(self._workspace, endpoint).adopt(listing)
        with self._workspace.reading() as session:
            changed = [memory for _, memory in found.altered]
            shown = screen(self._workspace, session, endpoint.name, changed, ours=True)
            foreign = screen(self._workspace, session, endpoint.name, found.foreign, ours=False)
        return CloudCheck(
            endpoint=endpoint.name,
            matching=found.matching,
            missing=tuple(found.missing),
            altered=tuple(
                Altered(a, now) for (a, _), now in zip(found.altered, shown, strict=True)
            ),
            come_back=tuple(found.come_back),
            doubled=tuple(found.doubled),
            foreign=tuple(sorted(foreign, key=lambda memory: memory.level, reverse=True)),
            complete=found.complete,
        )

    def repair(self, name: str, progress: Progress | None = None) -> SyncReport:
        """Put back the items that are missing or altered there, and sync.

        A plain sync leaves them, since the person may have changed them there on purpose.
        """
        with self._connections.exclusively():
            endpoint = self._connections.endpoint(name)
            if endpoint.paused:
                raise StateError(f"The endpoint {endpoint.name} is paused; resume it first.")
            ledger = Ledger(self._workspace, endpoint)
            with self._connections.talking_to(endpoint) as adapter:
                listing, found = self._compare(endpoint, adapter)
                ledger.adopt(listing)
                ledger.mark_lost([item.id for item in found.missing])
                for item, memory in found.altered:
                    ledger.mark_lost([item.id])
                    agreed = False
                    try:
                        adapter.delete(memory.remote_id)
                        agreed = True
                    finally:
                        ledger.mark_deleted({RemoteCopy(item.id, memory.remote_id): agreed})
        return self._syncing.sync(progress)

    def _compare(self, endpoint: Endpoint, adapter: Adapter) -> tuple[Listing, Comparison]:
        with self._workspace.reading() as session:
            known = session.scalars(backlog.deliveries(endpoint)).all()
        listing = adapter.listing(known)
        with self._workspace.reading() as session:
            return listing, compare(session, endpoint, listing)
