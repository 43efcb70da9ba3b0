"""Deleting facts with all that was derived from them."""

from collections.abc import Callable, Iterable, Sequence

from sqlalchemy import bindparam, delete, exists, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.orm import Session

from reticent.detect.certainty import is_ordinary
from reticent.detect.fingerprints import Hasher
from reticent.memory.forgetting.masked import erase_masked
from reticent.memory.known.blocking import block_until_expiry
from reticent.memory.lookup import chunks
from reticent.memory.sharing import outbox
from reticent.memory.workspace import Workspace
from reticent.store.tables.facts import Fact, Withholding
from reticent.store.tables.publications import Publication
from reticent.store.tables.settings import PolicyVersion
from reticent.store.tables.sources import ForgetRequest, StoredMessage
from reticent.store.tables.values import Entity, Mention, Spelling, Tombstone
from reticent.values.policy import Policy
from reticent.values.taxonomy import BlockReason, State
from reticent.values.text import fold

_TOMBSTONES = select(Tombstone.digest).where(
    Tombstone.digest.in_(bindparam("digests", expanding=True))
)
# By default the session compares every row that it has loaded with every listed id, in Python.
_BY_RETURNED_IDS = {"synchronize_session": "fetch"}

Matches = Callable[[str], bool]


def erase_facts(
    workspace: Workspace, session: Session, facts: Sequence[Fact], receipt_id: str | None = None
) -> list[Spelling]:
    """Delete facts, and withdraw their cloud copies. Returns values that no other fact has."""
    if not facts:
        return []
    said = " ".join(fold(excerpt.said) for fact in facts for excerpt in fact.excerpts)
    mentioned: set[int] = set()
    for chunk in chunks(facts):
        numbers = [fact.number for fact in chunk]
        mentions = select(Mention.spelling_id).where(Mention.fact_number.in_(numbers))
        mentioned.update(session.scalars(mentions))
        outbox.withdraw_publications(session, numbers, workspace.now())
        clear_publications(session, numbers, receipt_id)
        # What an erased fact replaced stays replaced: the old answer is still out of date.
        successors = Fact.state == State.SUPERSEDED, Fact.superseded_by.in_([f.id for f in chunk])
        for change in (
            update(Fact).where(*successors).values(superseded_by=None),
            delete(Fact).where(Fact.number.in_(numbers)),
        ):
            session.execute(change, execution_options=_BY_RETURNED_IDS)
    # A value may also have been learned with other edges than the fact gave it.
    unused = select(Spelling).where(~exists().where(Mention.spelling_id == Spelling.id))
    return [s for s in session.scalars(unused) if s.id in mentioned or s.folded in said]


def clear_publications(session: Session, numbers: list[int], receipt_id: str | None) -> None:
    theirs = update(Publication).where(Publication.fact_number.in_(numbers))
    session.execute(theirs.values(text=None, analysis=None, meaning=None, receipt_id=receipt_id))


def erase_spellings(session: Session, spellings: Iterable[Spelling]) -> None:
    """Their aliases keep their names and lose their values."""
    for chunk in chunks({spelling.id: spelling.entity_id for spelling in spellings}.items()):
        session.execute(delete(Spelling).where(Spelling.id.in_([pair[0] for pair in chunk])))
        empty = ~exists().where(Spelling.entity_id == Entity.id)
        session.execute(delete(Entity).where(Entity.id.in_([pair[1] for pair in chunk]), empty))


def drop_transcripts(session: Session, matches: Matches) -> None:
    kept = select(StoredMessage.id, StoredMessage.transcript)
    rows = session.execute(kept.where(StoredMessage.transcript_since.is_not(None)))
    drop_transcripts_of(session, [row.id for row in rows if matches(row.transcript)])


def drop_transcripts_of(session: Session, message_ids: Iterable[str]) -> None:
    for chunk in chunks(message_ids):
        chosen = update(StoredMessage).where(StoredMessage.id.in_(chunk))
        dropped = chosen.values(transcript=None, transcript_since=None)
        session.execute(dropped, execution_options=_BY_RETURNED_IDS)


def erase_side_copies(session: Session, matches: Matches) -> None:
    """Remove a text from what `mask` kept, forget requests and every version of the policy."""
    erase_masked(session, matches)
    for request in session.scalars(select(ForgetRequest)).all():
        if matches(request.subject):
            erase_request(session, request)
    for stored in session.scalars(select(PolicyVersion)):
        policy = Policy.from_yaml(stored.yaml)
        lists = {name: getattr(policy, name) for name in ("always_private", "never_private")}
        kept = {name: tuple(t for t in terms if not matches(t)) for name, terms in lists.items()}
        if kept != lists:
            stored.yaml = policy.changed(**kept).to_yaml()


def erase_request(session: Session, request: ForgetRequest) -> None:
    """While it still withholds a fact it stays, without its words, so that it can be undone."""
    if session.scalar(select(exists().where(Withholding.request_id == request.id))):
        request.subject = ""
    else:
        session.delete(request)


def drop_by_policy(workspace: Workspace, session: Session, facts: Sequence[Fact]) -> None:
    """Unlike forgetting, this lets a later policy have the messages read again."""
    for fact in facts:
        for excerpt in fact.excerpts:
            excerpt.message.drop_transcript()
            excerpt.message.has_drops = True
    unused = erase_facts(workspace, session, facts)
    for spelling in unused:
        value, kind = spelling.text, spelling.privacy_type
        look_back = not is_ordinary(value)
        block_until_expiry(
            workspace, session, value, BlockReason.DROPPED, kind, look_back=look_back
        )
    erase_spellings(session, unused)


def said_digest(hasher: Hasher, said: str) -> bytes:
    return hasher.digest("said", fold(said))


def add_tombstones(session: Session, digests: Iterable[bytes], *, settled: bool = True) -> None:
    for chunk in chunks(set(digests)):
        rows = [{"digest": digest, "settled": settled} for digest in chunk]
        session.execute(insert(Tombstone).on_conflict_do_nothing(), rows)


def tombstones_among(session: Session, digests: Iterable[bytes]) -> set[bytes]:
    # Tombstones are never pending in the session, so it need not be flushed for them.
    read = session.connection().scalars
    return {digest for chunk in chunks(digests) for digest in read(_TOMBSTONES, {"digests": chunk})}


def excerpt_mark(hasher: Hasher, said: str) -> str:
    """Tells one excerpt of a message from its others."""
    return said_digest(hasher, said)[:4].hex()
