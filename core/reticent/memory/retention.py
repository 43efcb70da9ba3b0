"""Letting go of what has had its time."""

from datetime import timedelta

from sqlalchemy import ColumnElement, delete, exists, func, select, update
from sqlalchemy.orm import Session

from reticent.memory.sharing import outbox
from reticent.memory.workspace import Workspace
from reticent.store.tables.aliases import Alias
from reticent.store.tables.facts import Fact
from reticent.store.tables.live import MaskedText
from reticent.store.tables.sources import StoredMessage
from reticent.store.tables.values import Fingerprint
from reticent.values.taxonomy import OFFERED, State


def is_sweep_due(workspace: Workspace, session: Session) -> bool:
    return any(session.scalar(select(exists().where(due))) for due in _due(workspace, session))


def sweep(workspace: Workspace, session: Session) -> None:
    transcripts, items, aliases, fingerprints, masked = _due(workspace, session)
    gone = update(StoredMessage).where(transcripts).values(transcript=None, transcript_since=None)
    session.execute(gone)
    for fact in session.scalars(select(Fact).where(items)).all():
        outbox.withdraw(session, fact, workspace.now())
        fact.state, fact.reason = State.EXPIRED, "Its time is up, so it is no longer shared."
        workspace.record(session, fact, "expired")
    session.execute(update(Alias).where(aliases).values(entity_id=None, spelling_id=None))
    session.execute(delete(Fingerprint).where(fingerprints))
    session.execute(delete(MaskedText).where(masked))


def _due(workspace: Workspace, session: Session) -> list[ColumnElement[bool]]:
    now = workspace.now()
    # By whole days, since each sweep of transcripts has the file rebuilt.
    days = workspace.policy(session).retention.transcript_days
    oldest = (
        now.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days) if days else now
    )
    return [
        StoredMessage.transcript_since <= oldest,
        # `likely` keeps SQLite on the index of expiry, and off the far broader one of states.
        (Fact.expires_at <= now) & func.likely(Fact.state.in_(OFFERED)),
        (Alias.expires_at <= now) & Alias.spelling_id.is_not(None),
        Fingerprint.expires_at <= now,
        MaskedText.expires_at <= now,
    ]
