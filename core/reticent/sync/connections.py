"""Finding endpoints, connecting to them, and taking turns at changing them."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from filelock import FileLock, Timeout
from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.errors import EndpointError, NotFoundError, VaultError
from reticent.memory.use_case import UseCase, VaultCalls
from reticent.memory.workspace import Workspace
from reticent.store.tables.cloud import Endpoint
from reticent.sync.adapters.base import Adapter
from reticent.sync.adapters.failures import BusyError, KeyRefusedError
from reticent.sync.adapters.kinds import adapter_for
from reticent.sync.timing import back_off, retry_time

Stop = Callable[[], bool]
_LOCK_SECONDS = 60
_POLL_SECONDS = 0.1


class Connections:
    """`timeout` is how many seconds an endpoint has for each answer."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self.timeout = workspace, 30.0

    def endpoint(self, name: str) -> Endpoint:
        with self._workspace.reading() as session:
            return endpoint_named(session, name)

    @contextmanager
    def talking_to(self, endpoint: Endpoint) -> Iterator[Adapter]:
        """Outside a sync. A wait that the server asked for binds every kind of request."""
        now = self._workspace.now()
        if (endpoint.busy_until or now) > now:
            raise BusyError(None)
        try:
            with connected(endpoint, self.timeout) as adapter:
                yield adapter
        except BusyError as error:
            with self._workspace.writing() as session:
                record_failure(self._workspace, session, endpoint, error)
            raise

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        with sync_lock(self._workspace, after(_LOCK_SECONDS)) as granted:
            if not granted:
                raise EndpointError("A sync is still running; try again when it has finished.")
            yield


class CloudUseCase(UseCase):
    def __init__(self, workspace: Workspace, connections: Connections, vault: VaultCalls) -> None:
        super().__init__(workspace)
        self._connections, self._vault = connections, vault


def present_endpoints(session: Session) -> list[Endpoint]:
    return list(session.scalars(select(Endpoint).where(~Endpoint.removed).order_by(Endpoint.name)))


def endpoint_named(session: Session, name: str) -> Endpoint:
    for endpoint in present_endpoints(session):
        if endpoint.name == name.strip():
            return endpoint
    raise NotFoundError("No endpoint has that name; take one from reticent endpoint list.")


def connected(endpoint: Endpoint, timeout: float) -> closing[Adapter]:
    adapter = adapter_for(endpoint.kind)
    return closing(adapter(endpoint.url, endpoint.user_id, endpoint.api_key, timeout))


def record_failure(
    workspace: Workspace, session: Session, tried: Endpoint, failure: EndpointError
) -> None:
    """Record what a failure means for later requests: a wait, or a pause for a new key."""
    endpoint, now = session.get_one(Endpoint, tried.id), workspace.now()
    if isinstance(failure, BusyError) and (until := retry_time(failure.retry_after, now)):
        endpoint.busy_until, endpoint.retry_at = until, max(until, now + back_off(1))
        endpoint.problem = str(failure)
        endpoint.failures = max(endpoint.failures, 1)
    # The person may have given a new key while the old one was being tried.
    if isinstance(failure, KeyRefusedError) and endpoint.api_key == tried.api_key:
        endpoint.paused, endpoint.key_refused = str(failure), True
        workspace.record(session, None, "paused", f"{endpoint.name}, for its key")


def after(seconds: float) -> Stop:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() > deadline


@contextmanager
def sync_lock(workspace: Workspace, give_up: Stop) -> Iterator[bool]:
    """Only one thread of one process changes the endpoints' contents. False if it gave up."""
    lock = FileLock(workspace.folder.path / "sync.lock", mode=0o600)
    try:
        while not lock.is_locked and not give_up():
            with suppress(Timeout):
                lock.acquire(timeout=_POLL_SECONDS)
    except OSError as error:
        raise VaultError(f"Cannot write to {workspace.folder.path}: {error.strerror}.") from None
    try:
        yield lock.is_locked
    finally:
        lock.release()
