"""Keeping a fingerprint of what detection dropped, and deciding how far back that reaches."""

from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy.orm import Session

from reticent.detect.certainty import Certainty, certainty, is_ordinary
from reticent.detect.known import is_distinct
from reticent.memory.workspace import Workspace
from reticent.values.escapes import Unescaped
from reticent.values.findings import Span
from reticent.values.taxonomy import Barred, Level


def bar_findings(
    workspace: Workspace,
    session: Session,
    text: str,
    spans: Iterable[Span],
    *,
    from_the_person: bool = True,
) -> None:
    """Only what the person said is cut out of earlier rows, or an assistant could erase facts by
    calling their words a password."""
    bars = []
    for span in spans:
        value = text[span.start : span.end]
        if span.level is Level.PL4:
            how_sure = certainty(text, span)
            why = Barred.GUESSED if how_sure is Certainty.ORDINARY else Barred.SECRET
            destroys = how_sure is Certainty.CERTAIN
        else:  # The person's policy drops it.
            why, destroys = Barred.DROPPED, not is_ordinary(value)
        bars.append((value, why, span.privacy_type, destroys and from_the_person))
        # An escape can make a plain word look random, so the decoded value never reaches back.
        if (decoded := Unescaped(value).text) != value:
            bars.append(
                (decoded, Barred.GUESSED if is_ordinary(decoded) else why, span.privacy_type, False)
            )
    _bar(workspace, session, bars)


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
    _bar(workspace, session, [(value, why, privacy_type, look_back)])


def _bar(workspace: Workspace, session: Session, bars: list[tuple[str, Barred, str, bool]]) -> None:
    if distinct := [bar for bar in dict.fromkeys(bars) if is_distinct(bar[0])]:
        days = workspace.policy(session).retention.secret_fingerprint_days
        until = workspace.now() + timedelta(days=days)
        knowledge = workspace.knowledge(session)
        for value, why, privacy_type, look_back in distinct:
            knowledge.bar(session, value, why, privacy_type, until, look_back=look_back)
