"""Setting up endpoints. Their keys live in the vault, and are never handed back."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.cloud_items import DEFAULT_USER, EndpointInfo, EndpointPreview, Provider
from reticent.errors import InputError
from reticent.memory.settling import tidy
from reticent.memory.sharing.outbox import align_states
from reticent.store.tables.cloud import Copy, Delivery, Endpoint
from reticent.sync import backlog
from reticent.sync.adapters.kinds import ADAPTERS, adapter_for
from reticent.sync.connections import CloudUseCase, endpoint_named, present_endpoints
from reticent.values.urls import checked_key, checked_url

_LONGEST_NAME = 60
_LONGEST_USER_ID = 200


class Endpoints(CloudUseCase):
    @staticmethod
    def providers() -> list[Provider]:
        return [adapter.provider for adapter in ADAPTERS]

    def endpoints(self) -> list[EndpointInfo]:
        with self._workspace.reading() as session:
            return [_info(session, endpoint) for endpoint in present_endpoints(session)]

    def preview_endpoint(self, kind: str) -> EndpointPreview:
        """What a new endpoint of this kind would receive, and what its provider may keep."""
        provider = adapter_for(kind).provider
        return EndpointPreview(provider, tuple(self._vault.export()))

    def add_endpoint(
        self,
        name: str,
        kind: str,
        url: str,
        *,
        api_key: str | None = None,
        user_id: str | None = None,
        allow_http: bool = False,
    ) -> EndpointInfo:
        """It makes no connection. `user_id` is the one that the person's agents use there."""
        adapter, name = adapter_for(kind), _plain(name, "An endpoint's name", _LONGEST_NAME)
        user_id = _plain(user_id or DEFAULT_USER, "A user id", _LONGEST_USER_ID)
        if user_id == "*":
            raise InputError("A user id must name one user.")
        place = {
            "kind": adapter.provider.kind,
            "url": checked_url(url, allow_http=allow_http),
            "user_id": adapter.checked_user(user_id),
        }
        key = checked_key(api_key)
        with self._workspace.writing() as session:
            if any(other.name == name for other in present_endpoints(session)):
                raise InputError(f"There is already an endpoint named {name}.")
            # One that was removed takes up its old records, so what was left there can be deleted.
            endpoint = session.scalar(select(Endpoint).filter_by(**place))
            if endpoint and not endpoint.removed:
                raise InputError(f"The endpoint {endpoint.name} already has that address and user.")
            endpoint = endpoint or Endpoint(**place)
            endpoint.name, endpoint.api_key = name, key
            endpoint.removed = endpoint.leaving = False
            _clear_obstacles(endpoint)
            session.add(endpoint)
            session.flush()
            align_states(session, session.scalars(backlog.deliveries(endpoint)).all())
            self._workspace.record(session, None, "endpoint added", name)
            return _info(session, endpoint)

    def update_key(self, name: str, api_key: str | None) -> None:
        """It also ends a pause that the old key caused."""
        key = checked_key(api_key)
        with self._workspace.writing() as session:
            endpoint = endpoint_named(session, name)
            endpoint.api_key = key
            if endpoint.key_refused:
                _clear_obstacles(endpoint)
        tidy(self._workspace)

    def test_connection(self, name: str) -> int:
        """How many memories it lists for the user. Raises `EndpointError` with what is wrong."""
        with self._connections.talking_to(self._connections.endpoint(name)) as adapter:
            return len(adapter.listing().memories)

    def pause(self, name: str, reason: str = "You paused it.") -> None:
        """Leave it out of syncs and searches. Its deletions wait too."""
        reason = _plain(reason, "A reason", 300)
        with self._workspace.writing() as session:
            endpoint = endpoint_named(session, name)
            endpoint.paused, endpoint.key_refused = reason, False
            self._workspace.record(session, None, "paused", endpoint.name)

    def resume(self, name: str) -> None:
        with self._workspace.writing() as session:
            endpoint = endpoint_named(session, name)
            _clear_obstacles(endpoint)
            self._workspace.record(session, None, "resumed", endpoint.name)


def _plain(given: str, what: str, longest: int) -> str:
    text = given.strip()
    if not text or len(text) > longest or not text.isprintable():
        raise InputError(f"{what} needs 1 to {longest} printable characters.")
    return text


def _clear_obstacles(endpoint: Endpoint) -> None:
    endpoint.paused = endpoint.problem = endpoint.retry_at = endpoint.busy_until = None
    endpoint.key_refused, endpoint.failures = False, 0


def _info(session: Session, endpoint: Endpoint) -> EndpointInfo:
    return EndpointInfo(
        name=endpoint.name,
        provider=adapter_for(endpoint.kind).provider,
        url=endpoint.url,
        user_id=endpoint.user_id,
        has_key=endpoint.api_key is not None,
        paused=endpoint.paused,
        leaving=endpoint.leaving,
        problem=endpoint.problem,
        synced_at=endpoint.synced_at,
        retry_at=endpoint.retry_at,
        held=backlog.count(session, backlog.deliveries(endpoint).where(Delivery.copy == Copy.HELD)),
        to_send=backlog.count(session, backlog.to_send(endpoint)),
        to_delete=backlog.count(session, backlog.to_delete(endpoint)),
    )
