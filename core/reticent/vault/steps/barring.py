"""Keeping a fingerprint of what detection dropped, and deciding how far back that reaches."""

from datetime import timedelta

from sqlalchemy.orm import Session

from reticent.detect.certainty import Certainty, certainty, is_ordinary
from reticent.detect.known import is_distinct
from reticent.findings import Span
from reticent.store.tables.values import Barred
from reticent.taxonomy import Level
from reticent.vault.steps.workspace import Workspace


def bar_finding(
    workspace: Workspace, session: Session, text: str, span: Span, *, from_the_person: bool = True
) -> None:
    """Only what the person said is cut out of earlier rows, or an assistant could erase facts by
    calling their words a password."""
    value = text[span.start : span.end]
    if span.level is Level.PL4:
        how_sure = certainty(text, span)
        why = Barred.GUESSED if how_sure is Certainty.ORDINARY else Barred.SECRET
        destroys = how_sure is Certainty.CERTAIN
    else:  # The person's policy drops it.
        why, destroys = Barred.DROPPED, not is_ordinary(value)
    look_back = destroys and from_the_person
    bar_for_a_while(workspace, session, value, why, span.privacy_type, look_back=look_back)


def bar_for_a_while(
    workspace: Workspace,
    session: Session,
    value: str,
    why: Barred,
    privacy_type: str,
    *,
    look_back: bool,
) -> None:
    """With `look_back`, the value is also cut out of what was stored earlier."""
    if is_distinct(value):
        days = workspace.policy(session).retention.secret_fingerprint_days
        until = workspace.now() + timedelta(days=days)
        knowledge = workspace.knowledge(session)
        knowledge.bar(session, value, why, privacy_type, until, look_back=look_back)
