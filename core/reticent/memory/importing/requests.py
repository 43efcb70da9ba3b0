"""Storing what a message asks to forget."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.compile.commands import Forget, memory_requests, steers_a_model
from reticent.detect.clauses import split_sentences
from reticent.detect.fingerprints import Hasher
from reticent.memory.forgetting.erasing import tombstones_among
from reticent.memory.workspace import Workspace
from reticent.store.tables.sources import ForgetRequest, StoredMessage


def note_requests(
    workspace: Workspace,
    session: Session,
    message: StoredMessage,
    text: str,
    unkept: Sequence[tuple[int, int]],
    first_fact: int | None,
) -> bool:
    """Whether the text has any. `first_fact` is where the first fact that it states begins."""
    found: dict[bytes, tuple[Forget, int]] = {}
    for start, end in split_sentences(text):
        sentence = text[start:end]
        for asked in memory_requests(sentence):
            if not isinstance(asked, Forget) or steers_a_model(sentence):
                continue
            first, last = start + asked.start, start + asked.end
            if not asked.subject or not any(a < last and first < b for a, b in unkept):
                found[request_digest(workspace.hasher, message.id, asked)] = asked, first
    if not found:
        return False
    # A message that is read again repeats no request, and revives none that was undone.
    stored = session.scalars(select(ForgetRequest).filter_by(message_id=message.id))
    known = {digest_of(workspace.hasher, request) for request in stored}
    known |= tombstones_among(session, found)
    session.add_all(
        ForgetRequest(
            message=message,
            subject=asked.subject,
            reach=asked.reach,
            follows_facts=first_fact is not None and first_fact < start,
        )
        for digest, (asked, start) in found.items()
        if digest not in known
    )
    return True


def digest_of(hasher: Hasher, request: ForgetRequest) -> bytes:
    return request_digest(hasher, request.message_id, Forget(request.reach, request.subject))


def request_digest(hasher: Hasher, message_id: str, asked: Forget) -> bytes:
    return hasher.digest("request", f"{message_id}\0{asked.reach}\0{asked.subject}")
