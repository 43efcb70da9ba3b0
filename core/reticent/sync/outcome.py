"""What a visit leaves on an endpoint's record: its problem, and when to come again."""

from sqlalchemy.orm import Session

from reticent.cloud_items import EndpointSync
from reticent.memory.sharing.outbox import align_states
from reticent.memory.workspace import Workspace
from reticent.store.tables.cloud import Endpoint
from reticent.sync import backlog
from reticent.sync.connections import record_failure
from reticent.sync.timing import back_off
from reticent.sync.visit import Visit


def note_outcome(visit: Visit) -> None:
    workspace, failure = visit.workspace, visit.failure
    now = workspace.now()
    with workspace.writing() as session:
        endpoint = session.get_one(Endpoint, visit.endpoint.id)
        to_delete = backlog.count(session, backlog.to_delete(endpoint))
        # A lost reply is no problem once reading back has shown what became of it.
        left = to_delete or visit.has_strays or backlog.any_of(session, backlog.to_send(endpoint))
        endpoint.problem = str(failure) if failure else visit.problem if left else None
        endpoint.retry_at = endpoint.busy_until = None
        headway = visit.ledger.sent or visit.ledger.deleted
        endpoint.failures = (1 if headway else endpoint.failures + 1) if endpoint.problem else 0
        if endpoint.problem:
            endpoint.retry_at = now + back_off(endpoint.failures)
        if failure:
            record_failure(workspace, session, visit.endpoint, failure)
        if visit.has_read_back:
            endpoint.read_back_at = now
            if not endpoint.problem:
                endpoint.synced_at = now
            if endpoint.leaving and not to_delete:
                remove(workspace, session, endpoint)


def result_of(workspace: Workspace, endpoint_id: int, visit: Visit | None) -> EndpointSync:
    with workspace.reading() as session:
        endpoint = session.get_one(Endpoint, endpoint_id)
        owed = backlog.to_send(endpoint), backlog.to_delete(endpoint)
        to_send, to_delete = (backlog.count(session, rows) for rows in owed)
        later = (rows.where(~backlog.is_due(workspace.now())) for rows in owed)
        in_doubt = bool(to_send or to_delete) and any(backlog.any_of(session, r) for r in later)
    sent, deleted = (visit.ledger.sent, visit.ledger.deleted) if visit else (0, 0)
    problem = backlog.obstacle(endpoint, in_doubt=in_doubt)
    changed = visit.changed_there if visit else 0
    return EndpointSync(endpoint.name, sent, deleted, to_send, to_delete, problem, changed)


def remove(workspace: Workspace, session: Session, endpoint: Endpoint) -> None:
    endpoint.removed, endpoint.api_key = True, None
    align_states(session, session.scalars(backlog.deliveries(endpoint)).all())
    workspace.record(session, None, "endpoint removed", endpoint.name)
