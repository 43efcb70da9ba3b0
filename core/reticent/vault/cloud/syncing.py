"""Making every endpoint hold exactly the approved items."""

from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import replace
from itertools import count

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.cloud_items import EndpointSync, Receipt, SyncReport
from reticent.errors import DetectionError
from reticent.progress import Progress
from reticent.store.tables.cloud import Endpoint
from reticent.store.tables.facts import Fact
from reticent.sync.failures import BusyError, KeyRefusedError
from reticent.sync.timing import back_off, retry_time
from reticent.taxonomy import PUBLISHED
from reticent.vault.audit.holding import hold_back
from reticent.vault.cloud import backlog
from reticent.vault.cloud.access import (
    CloudUseCase,
    Stop,
    after,
    connected,
    endpoint_named,
    present_endpoints,
    turn,
)
from reticent.vault.cloud.ledger import align_states
from reticent.vault.cloud.records import receipt_of
from reticent.vault.cloud.visit import Visit
from reticent.vault.reviewing import Reviewing
from reticent.vault.steps.settling import settle, tidy
from reticent.vault.steps.workspace import header

_BRIEF_SECONDS = 10
_BRIEF_TIMEOUT = 3


class Syncing(CloudUseCase):
    def sync(self, progress: Progress | None = None, *, patience: float = 0) -> SyncReport:
        """Delete, verify, then send. An endpoint's failure is in the report, and is not raised.

        It tries at once, unless an endpoint is paused or has asked for a wait. With `patience`,
        it waits for retries until that many seconds have passed without headway.
        """
        progress = progress or Progress()
        report = latest = self._sync_once(progress)
        left = patience
        while patience and (wait := self._seconds_to_retry()) is not None:
            left = (patience if latest.sent or latest.deleted else left) - wait
            if left < 0 or progress.cancel.wait(wait):
                break
            latest = self._sync_once(progress)
            report = _combined(report, latest)
        return report

    def has_work(self) -> bool:
        """Whether a sync is due: for a change, for a retry, or to check a deletion again."""
        now = self._workspace.now()
        with self._workspace.reading() as session:
            return any(backlog.has_work(session, each, now) for each in present_endpoints(session))

    def after_forget(self, receipt_id: str) -> Receipt:
        """Try briefly to delete and verify now. What is left waits for the next sync."""
        with self._workspace.reading() as session:
            receipt = receipt_of(session, receipt_id)
        if names := {line.endpoint for line in receipt.endpoints if line.remaining}:
            stop = after(_BRIEF_SECONDS)
            with turn(self._workspace, after(_BRIEF_TIMEOUT)) as granted:
                if granted:
                    self._visit_all(names, Progress(), stop, min(self.timeout, _BRIEF_TIMEOUT))
        with self._workspace.reading() as session:
            return receipt_of(session, receipt_id)

    def revoke_everything(self, progress: Progress | None = None) -> SyncReport:
        """Revoke every approved item and delete it now. Check that the report is `complete`."""
        with self._workspace.reading() as session:
            ids = session.scalars(select(Fact.id).where(Fact.state.in_(PUBLISHED))).all()
        Reviewing(self._workspace).revoke(ids)
        progress = progress or Progress()
        with self._exclusively():
            return self._visit_all(None, progress, progress.cancel.is_set, self.timeout)

    def remove_endpoint(self, name: str, *, revoke: bool) -> bool:
        """With `revoke`, its items are deleted there first; they stay approved for the others.

        False if that could not be finished. It is then `leaving`, and goes at a later sync.
        """
        with self._exclusively():
            with self._workspace.writing() as session:
                endpoint = endpoint_named(session, name)
                endpoint.leaving, endpoint.paused, endpoint.key_refused = True, None, False
                if not revoke or not backlog.count(session, backlog.to_delete(endpoint)):
                    self._remove(session, endpoint)
            self._visit_all({endpoint.name}, Progress(), lambda: False, self.timeout)
        tidy(self._workspace)
        with self._workspace.reading() as session:
            return session.get_one(Endpoint, endpoint.id).removed

    def _sync_once(self, progress: Progress) -> SyncReport:
        stop = progress.cancel.is_set
        with turn(self._workspace, stop):
            # Without the turn it was cancelled, and the visits only report what is left.
            try:
                settle(self._workspace, Progress(cancel=progress.cancel))
                held = {} if stop() else hold_back(self._workspace)
                report = self._visit_all(None, progress, stop, self.timeout, sending=True)
                return replace(report, held=held)
            except DetectionError:
                # Nothing may leave, but deleting needs no detector.
                tidy(self._workspace)
                self._visit_all(None, progress, stop, self.timeout)
                raise

    def _visit_all(
        self,
        names: Collection[str] | None,
        progress: Progress,
        stop: Stop,
        timeout: float,
        *,
        sending: bool = False,
    ) -> SyncReport:
        now = self._workspace.now()
        with self._workspace.reading() as session:
            endpoints = [e for e in present_endpoints(session) if names is None or e.name in names]
            owed = [backlog.to_delete(endpoint) for endpoint in endpoints]
            owed += [backlog.to_send(endpoint) for endpoint in endpoints if sending]
            total, steps = sum(backlog.count(session, rows) for rows in owed), count(1)

        def step() -> None:
            progress.report(min(next(steps), total), total)

        ready = [e for e in endpoints if not (stop() or e.paused or (e.busy_until or now) > now)]
        with ExitStack() as connections:
            visits = {}
            for endpoint in ready:
                adapter = connections.enter_context(connected(endpoint, timeout))
                visits[endpoint.id] = Visit(self._workspace, endpoint, adapter, stop, step)
            # No endpoint's deletions wait for what another is sent.
            for visit in visits.values():
                visit.attempt(visit.reconcile)
            for visit in visits.values():
                if sending:
                    visit.attempt(visit.send)
                self._note_outcome(visit)
        return SyncReport(tuple(self._result(e.id, visits.get(e.id)) for e in endpoints))

    def _note_outcome(self, visit: Visit) -> None:
        now, failure = self._workspace.now(), visit.failure
        with self._workspace.writing() as session:
            endpoint = session.get_one(Endpoint, visit.endpoint.id)
            to_delete = backlog.count(session, backlog.to_delete(endpoint))
            # A lost reply is no problem once reading back has shown what became of it.
            left = (
                to_delete or visit.has_strays or backlog.count(session, backlog.to_send(endpoint))
            )
            endpoint.problem = str(failure) if failure else visit.problem if left else None
            endpoint.retry_at = endpoint.busy_until = None
            headway = visit.ledger.sent or visit.ledger.deleted
            endpoint.failures = (1 if headway else endpoint.failures + 1) if endpoint.problem else 0
            if endpoint.problem:
                endpoint.retry_at = now + back_off(endpoint.failures)
            if isinstance(failure, BusyError) and (until := retry_time(failure.retry_after, now)):
                endpoint.busy_until, endpoint.retry_at = until, max(until, now + back_off(1))
            # The person may have given a new key while the old one was being tried.
            if isinstance(failure, KeyRefusedError) and endpoint.api_key == visit.endpoint.api_key:
                endpoint.paused, endpoint.key_refused = str(failure), True
                self._workspace.record(session, None, "paused", f"{endpoint.name}, for its key")
            if visit.has_read_back:
                endpoint.read_back_at = now
                if not endpoint.problem:
                    endpoint.synced_at = now
                if endpoint.leaving and not to_delete:
                    self._remove(session, endpoint)

    def _result(self, endpoint_id: int, visit: Visit | None) -> EndpointSync:
        with self._workspace.reading() as session:
            endpoint = session.get_one(Endpoint, endpoint_id)
            owed = backlog.to_send(endpoint), backlog.to_delete(endpoint)
            to_send, to_delete = (backlog.count(session, rows) for rows in owed)
            later = ~backlog.is_due(self._workspace.now())
            in_doubt = any(backlog.count(session, rows.where(later)) for rows in owed)
        sent, deleted = (visit.ledger.sent, visit.ledger.deleted) if visit else (0, 0)
        problem = backlog.obstacle(endpoint, in_doubt=in_doubt)
        return EndpointSync(endpoint.name, sent, deleted, to_send, to_delete, problem)

    def _seconds_to_retry(self) -> float | None:
        with self._workspace.reading() as session:
            times = [e.retry_at for e in present_endpoints(session) if e.retry_at and not e.paused]
        return max((min(times) - self._workspace.now()).total_seconds(), 0.1) if times else None

    def _remove(self, session: Session, endpoint: Endpoint) -> None:
        endpoint.removed, endpoint.api_key = True, None
        header(session).erasures += 1
        align_states(session, session.scalars(backlog.deliveries(endpoint)).all())
        self._workspace.record(session, None, "endpoint removed", endpoint.name)


def _combined(earlier: SyncReport, later: SyncReport) -> SyncReport:
    results = {each.name: each for each in earlier.endpoints}
    for each in later.endpoints:
        before = results.get(each.name)
        sent, deleted = (before.sent, before.deleted) if before else (0, 0)
        results[each.name] = replace(each, sent=each.sent + sent, deleted=each.deleted + deleted)
    return SyncReport(tuple(results.values()), {**earlier.held, **later.held})
