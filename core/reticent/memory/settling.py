"""Finishing whatever is outstanding. It is all on record, so a later call resumes after a kill."""

from sqlalchemy import exists, func, select
from sqlalchemy.orm import Session

from reticent.items import Changes, TakenBack
from reticent.memory.compiling.drafting import Drafting
from reticent.memory.compiling.storing import finish_compiling
from reticent.memory.forgetting.forget import forget_facts
from reticent.memory.forgetting.withholding import apply_requests
from reticent.memory.known.rechecking import mark_facts_with_new_values, redact_newly_blocked
from reticent.memory.lookup import facts_numbered
from reticent.memory.retention import is_sweep_due, sweep
from reticent.memory.workspace import Workspace, header
from reticent.progress import Progress
from reticent.store.tables.facts import Fact
from reticent.store.tables.sources import ForgetRequest
from reticent.store.tables.values import Fingerprint, Spelling, Tombstone
from reticent.values.taxonomy import PUBLISHED

BATCH = 200


def settle(
    workspace: Workspace, progress: Progress | None = None, changes: Changes | None = None
) -> Changes:
    """Call this before anything leaves, so that it is judged by all that the vault knows now.

    Cancelling leaves some facts stale, but never one that is approved.
    """
    progress, changes = progress or Progress(), changes or Changes()
    recheck(workspace, changes)
    with workspace.reading() as session:
        total = session.scalar(select(func.count()).where(Fact.stale)) or 0
    done = 0
    while total:
        with workspace.writing(visible=False) as session:
            published = Fact.stale, Fact.state.in_(PUBLISHED)
            numbers = session.scalars(select(Fact.number).where(*published).limit(BATCH)).all()
            if not numbers and not progress.cancel.is_set():
                rest = select(Fact.number).where(Fact.stale).order_by(Fact.number)
                numbers = session.scalars(rest.limit(BATCH)).all()
            if not numbers:
                break
            drafting = Drafting(workspace, session, facts_numbered(session, numbers))
        finish_compiling(workspace, drafting, changes)
        done += len(numbers)
        progress.report(min(done, total), total)
    tidy(workspace)
    return changes


def recheck(workspace: Workspace, changes: Changes) -> None:
    """Apply what was learned to what was stored."""
    with workspace.reading() as session:
        if not _has_news(session):
            return
    with workspace.writing() as session:
        redact_newly_blocked(workspace, session, changes)
        mark_facts_with_new_values(workspace, session)
        changes.withheld += apply_requests(workspace, session)


def look_back(workspace: Workspace) -> TakenBack:
    """Apply what a masked text taught to all that is shared, and say what that did."""
    with workspace.reading() as session:
        if not _has_news(session):
            return TakenBack()
    only_shared = Progress()
    only_shared.cancel.set()
    return announce(workspace, settle(workspace, only_shared))


def announce(workspace: Workspace, changes: Changes) -> TakenBack:
    """Put on the timeline what the person did not ask for, where an open window notices it."""
    taken = TakenBack(changes.deleted, changes.redacted, len(changes.revoked))
    if taken:
        with workspace.writing() as session:
            workspace.record(session, None, "taken back", str(taken))
    return taken


def tidy(workspace: Workspace) -> None:
    """What is due by the clock: delayed forgets, expiry, and wiping deleted text from the files."""
    overdue = select(Fact.number).where(Fact.forget_at <= workspace.now())
    with workspace.reading() as session:
        due = session.scalar(overdue.limit(1)) or is_sweep_due(workspace, session)
    if due:
        with workspace.writing() as session:
            if facts := facts_numbered(session, session.scalars(overdue).all()):
                forget_facts(workspace, session, facts)
            sweep(workspace, session)
    with workspace.reading() as session:
        workspace.drop_erased(session)
        unwiped = header(session).erasures > header(session).wiped_erasures
    if unwiped:
        workspace.wiper.wipe()


def _has_news(session: Session) -> bool:
    newest = select(func.max(Fact.number)).scalar_subquery()
    news = ~Spelling.settled, ~Fingerprint.settled, ~Tombstone.settled
    unchecked = ForgetRequest.checked_up_to < newest
    return any(session.scalar(select(exists().where(test))) for test in (*news, unchecked))
