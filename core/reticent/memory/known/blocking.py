"""Keeping a fingerprint of what detection dropped, and deciding how far back that reaches."""

from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy.orm import Session

from reticent.detect.certainty import Certainty, certainty, is_ordinary
from reticent.detect.known import is_distinct
from reticent.memory.workspace import Workspace
from reticent.values.escapes import Unescaped
from reticent.values.findings import Span
from reticent.values.taxonomy import BlockReason, Level


def block_findings(
    workspace: Workspace,
    session: Session,
    text: str,
    spans: Iterable[Span],
    *,
    from_the_person: bool = True,
) -> None:
    """Only what the person said is cut out of earlier rows, or an assistant could erase facts by
    calling their words a password."""
    blocks = []
    for span in spans:
        value = text[span.start : span.end]
        if span.level is Level.PL4:
            how_sure = certainty(text, span)
            why = BlockReason.GUESSED if how_sure is Certainty.ORDINARY else BlockReason.SECRET
            destroys = how_sure is Certainty.CERTAIN
        else:  # The person's policy drops it.
            why, destroys = BlockReason.DROPPED, not is_ordinary(value)
        blocks.append((value, why, span.privacy_type, destroys and from_the_person))
        # An escape can make a plain word look random, so the decoded value never reaches back.
        if (decoded := Unescaped(value).text) != value:
            blocks.append(
                (
                    decoded,
                    BlockReason.GUESSED if is_ordinary(decoded) else why,
                    span.privacy_type,
                    False,
                )
            )
    _block(workspace, session, blocks)


def block_until_expiry(
    workspace: Workspace,
    session: Session,
    value: str,
    why: BlockReason,
    privacy_type: str,
    *,
    look_back: bool,
) -> None:
    """With `look_back`, the value is also cut out of what was stored earlier."""
    _block(workspace, session, [(value, why, privacy_type, look_back)])


def _block(
    workspace: Workspace, session: Session, blocks: list[tuple[str, BlockReason, str, bool]]
) -> None:
    if distinct := [block for block in dict.fromkeys(blocks) if is_distinct(block[0])]:
        days = workspace.policy(session).retention.secret_fingerprint_days
        until = workspace.now() + timedelta(days=days)
        knowledge = workspace.knowledge(session)
        for value, why, privacy_type, look_back in distinct:
            knowledge.block(session, value, why, privacy_type, until, look_back=look_back)
