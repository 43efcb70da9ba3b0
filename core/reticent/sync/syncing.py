"""Making every endpoint hold exactly the approved items."""

from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import count

from sqlalchemy import select

from reticent.audit.holding import hold_back
from reticent.cloud_items import Receipt, SyncReport
from reticent.errors import DetectionError
from reticent.memory.settling import settle, tidy
from reticent.memory.sharing.outbox import LIVE
from reticent.progress import Progress
from reticent.store.tables.cloud import Endpoint
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.sync import backlog, outcome
from reticent.sync.connections import (
    CloudUseCase,
    Stop,
    after,
    connected,
    endpoint_named,
    present_endpoints,
    sync_lock,
)
from reticent.sync.reconciling import reconcile
from reticent.sync.records import receipt_of
from reticent.sync.sending import send
from reticent.sync.visit import Visit
from reticent.values.taxonomy import PUBLISHED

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
            with sync_lock(self._workspace, after(_BRIEF_TIMEOUT)) as granted:
                if granted:
                    self._visit_all(
                        names, Progress(), stop, min(self._connections.timeout, _BRIEF_TIMEOUT)
                    )
        with self._workspace.reading() as session:
            return receipt_of(session, receipt_id)

    def revoke_everything(self, progress: Progress | None = None) -> SyncReport:
        """Revoke every approved item and delete it now. Check that the report is `complete`."""
        with self._workspace.reading() as session:
            ids = session.scalars(select(Fact.id).where(Fact.state.in_(PUBLISHED))).all()
        self._vault.revoke(ids)
        progress = progress or Progress()
        with self._connections.exclusively():
            return self._visit_all(
                None, progress, progress.cancel.is_set, self._connections.timeout
            )

    def remove_endpoint(self, name: str, *, revoke: bool) -> bool:
        """With `revoke`, its items are deleted there first; they stay approved for the others.

        False if that could not be finished. It is then `leaving`, and goes at a later sync.
        """
        with self._connections.exclusively():
            with self._workspace.writing() as session:
                endpoint = endpoint_named(session, name)
                endpoint.leaving, endpoint.paused, endpoint.key_refused = True, None, False
                if not revoke or not backlog.any_of(session, backlog.to_delete(endpoint)):
                    outcome.remove(self._workspace, session, endpoint)
            self._visit_all({endpoint.name}, Progress(), lambda: False, self._connections.timeout)
        tidy(self._workspace)
        with self._workspace.reading() as session:
            return session.get_one(Endpoint, endpoint.id).removed

    def _sync_once(self, progress: Progress) -> SyncReport:
        stop = progress.cancel.is_set
        with sync_lock(self._workspace, stop):
            # Without the lock it was cancelled, and the visits only report what is left.
            try:
                settle(self._workspace, Progress(cancel=progress.cancel))
                with self._workspace.reading() as session:
                    # What is approved from here on is not audited, and waits for the next sync.
                    audited = set(session.scalars(select(Publication.id).where(LIVE)))
                held = {} if stop() else hold_back(self._workspace)
                report = self._visit_all(
                    None, progress, stop, self._connections.timeout, sending=audited
                )
                return replace(report, held=held)
            except DetectionError:
                # Nothing may leave, but deleting needs no detector.
                tidy(self._workspace)
                self._visit_all(None, progress, stop, self._connections.timeout)
                raise

    def _visit_all(
        self,
        names: Collection[str] | None,
        progress: Progress,
        stop: Stop,
        timeout: float,
        *,
        sending: Collection[str] = (),
    ) -> SyncReport:
        """`sending` are the public ids of the items that may be sent."""
        now = self._workspace.now()
        with self._workspace.reading() as session:
            endpoints = [e for e in present_endpoints(session) if names is None or e.name in names]
            # A deletion takes two steps, since it is read back.
            total = 2 * sum(backlog.count(session, backlog.to_delete(e)) for e in endpoints)
            total += sum(backlog.count(session, backlog.to_send(e)) for e in endpoints if sending)
        steps = count(1)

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
                visit.attempt(reconcile)
            for visit in visits.values():
                if sending:
                    visit.attempt(partial(send, allowed=sending))
                outcome.note_outcome(visit)
        results = (outcome.result_of(self._workspace, e.id, visits.get(e.id)) for e in endpoints)
        return SyncReport(tuple(results))

    def _seconds_to_retry(self) -> float | None:
        with self._workspace.reading() as session:
            times = [e.retry_at for e in present_endpoints(session) if e.retry_at and not e.paused]
        return max((min(times) - self._workspace.now()).total_seconds(), 0.1) if times else None


def _combined(earlier: SyncReport, later: SyncReport) -> SyncReport:
    results = {each.name: each for each in earlier.endpoints}
    for each in later.endpoints:
        before = results.get(each.name)
        sent, deleted = (before.sent, before.deleted) if before else (0, 0)
        results[each.name] = replace(each, sent=each.sent + sent, deleted=each.deleted + deleted)
    return SyncReport(tuple(results.values()), {**earlier.held, **later.held})
