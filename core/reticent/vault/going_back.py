"""Taking a vault back to its own backup, without undoing a forget or a revocation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, or_, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.orm import Session

from reticent.items import Changes
from reticent.memory.forgetting.erasing import (
    drop_transcripts_of,
    erase_facts,
    erase_spellings,
    said_digest,
)
from reticent.memory.forgetting.forget import forget_facts, forget_source
from reticent.memory.known.rechecking import redact_newly_blocked
from reticent.memory.lookup import chunks, facts_numbered
from reticent.memory.sharing import outbox
from reticent.memory.workspace import Workspace, header
from reticent.store.copying import replace_rows
from reticent.store.tables.aliases import Alias
from reticent.store.tables.base import Base
from reticent.store.tables.cloud import Delivery, Endpoint, SentRequest
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.live import AccessToken, ClientRequest, MaskedText, Upstream
from reticent.store.tables.publications import ForgetReceipt, Publication
from reticent.store.tables.settings import PolicyVersion
from reticent.store.tables.sources import Source, StoredMessage
from reticent.store.tables.values import Fingerprint, Tombstone
from reticent.values.taxonomy import OFFERED, PUBLISHED, BlockReason, Route, State
from reticent.values.text import fold

# What was sent, and who may ask, are facts about the world that no backup can take back.
_STAY = (
    *(Endpoint, Delivery, SentRequest, Publication, ForgetReceipt),
    *(AccessToken, Upstream, ClientRequest),
)
_TURNED_DOWN = State.REJECTED, State.REVOKING, State.REVOKED

Rows = list[dict[str, Any]]


@dataclass(frozen=True)
class _Present:
    """What must be remembered of the vault while its tables are replaced."""

    header: Row[*tuple[Any, ...]]
    fact_ids: set[str]
    withheld: dict[str, Row[*tuple[Any, ...]]]
    redacted_ids: set[str]
    transcript_hashes: dict[str, int]
    masked_texts: set[int]
    tombstones: set[bytes]
    fingerprints: Rows
    forgotten_sources: Rows
    aliases: Rows


def go_back(workspace: Workspace, session: Session, backup: Connection) -> None:
    present, policy = _read_present(session), workspace.policy(session)
    session.execute(update(Publication).values(fact_number=None))
    replace_rows(backup, session.connection(), kept={table.__tablename__ for table in _STAY})
    session.expunge_all()
    workspace.drop_caches()
    _carry_over(session, present)
    _keep_private(workspace, session, policy.always_private)
    _link_publications(workspace, session, backup)
    _forget_again(workspace, session, present)
    _withhold_again(workspace, session, present)
    outbox.align_states(session, session.scalars(select(Publication.id).join(Fact)).all())
    workspace.record(session, None, "restored", "from a backup")


def _read_present(session: Session) -> _Present:
    withheld = select(Fact.id, Fact.state, Fact.asked_to_forget, Fact.forget_at).where(
        or_(Fact.state.in_(_TURNED_DOWN), Fact.asked_to_forget, Fact.forget_at.is_not(None))
    )
    transcripts = session.execute(select(StoredMessage.id, StoredMessage.transcript))
    return _Present(
        header=session.execute(select(*header(session).__table__.c)).one(),
        fact_ids=set(session.scalars(select(Fact.id))),
        withheld={row.id: row for row in session.execute(withheld)},
        redacted_ids=set(session.scalars(select(Fact.id).where(Fact.redacted))),
        transcript_hashes={id_: hash(transcript) for id_, transcript in transcripts},
        masked_texts=set(session.scalars(select(MaskedText.id))),
        tombstones=set(session.scalars(select(Tombstone.digest))),
        fingerprints=[
            r for r in _rows(session, Fingerprint) if r["why"] is not BlockReason.DROPPED
        ],
        forgotten_sources=[row for row in _rows(session, Source) if row["forgotten"]],
        aliases=_rows(session, Alias),
    )


def _carry_over(session: Session, present: _Present) -> None:
    """What the backup has not met is unsettled, so that its text is searched for it."""
    vault = header(session)
    vault.preferences, vault.revision = present.header.preferences, present.header.revision
    _add_missing(session, Tombstone, [{"digest": d, "settled": False} for d in present.tombstones])
    known = {(row["digest"], row["why"]): row for row in _rows(session, Fingerprint)}
    for row in present.fingerprints:
        before = known.get((row["digest"], row["why"]))
        session.execute(delete(Fingerprint).where(Fingerprint.digest == row["digest"]))
        done = bool(before and before["settled"] and _was_cut_out(before))
        holds_back = row["why"] is BlockReason.SECRET and before is None
        settled = done or not (_was_cut_out(row) or holds_back)
        session.execute(insert(Fingerprint).values(row | {"id": None, "settled": settled}))
    _add_missing(session, Source, present.forgotten_sources)
    # An alias is never issued twice.
    unused = {"entity_id": None, "spelling_id": None}
    _add_missing(session, Alias, [row | unused for row in present.aliases])
    for chunk in chunks(set(session.scalars(select(MaskedText.id))) - present.masked_texts):
        session.execute(delete(MaskedText).where(MaskedText.id.in_(chunk)))


def _keep_private(workspace: Workspace, session: Session, terms: Sequence[str]) -> None:
    """The backup's policy returns, but a term that was marked private since is not let go."""
    policy = workspace.policy(session)
    listed = set(map(fold, policy.always_private))
    if added := {fold(term): term for term in terms if fold(term) not in listed}:
        stricter = policy.changed(
            always_private=[*policy.always_private, *added.values()],
            never_private=[term for term in policy.never_private if fold(term) not in added],
        )
        session.add(PolicyVersion(yaml=stricter.to_yaml(), created_at=workspace.now()))
        session.execute(update(Fact).where(Fact.route != Route.DROP).values(stale=True))


def _was_cut_out(fingerprint: dict[str, Any]) -> bool:
    return bool(fingerprint["looked_back"] or fingerprint["why"] is BlockReason.FORGOTTEN)


def _link_publications(workspace: Workspace, session: Session, backup: Connection) -> None:
    """One that the backup lacks was approved since, and is withdrawn with that approval."""
    theirs = {row["id"]: row for row in _rows(backup, Publication)}
    _add_missing(session, ForgetReceipt, _rows(backup, ForgetReceipt))
    _add_missing(session, Publication, list(theirs.values()))
    for publication in session.scalars(select(Publication)).all():
        then = theirs.get(publication.id)
        if then is None or then["text"] is None:
            publication.text = None
        if then is None or then["withdrawn_at"]:
            publication.withdrawn_at = publication.withdrawn_at or workspace.now()
        if publication.text is None or publication.withdrawn_at:
            publication.analysis = publication.meaning = None
        if then and publication.receipt_id is None:
            publication.fact_number = then["fact_number"]
    session.flush()


def _forget_again(workspace: Workspace, session: Session, present: _Present) -> None:
    # A transcript that is not the same now was cut or dropped for a reason.
    transcripts = session.execute(select(StoredMessage.id, StoredMessage.transcript))
    hashes = ((id_, hash(transcript)) for id_, transcript in transcripts)
    changed = [i for i, then in hashes if present.transcript_hashes.get(i, then) != then]
    drop_transcripts_of(session, changed)
    if forgotten := facts_numbered(session, _forgotten_numbers(workspace, session, present)):
        forget_facts(workspace, session, forgotten)
    for row in present.forgotten_sources:
        if not (source := session.get_one(Source, row["id"])).forgotten:
            forget_source(workspace, session, source)
    redact_newly_blocked(workspace, session, Changes())
    # The fingerprint of a secret that was cut out since may have expired.
    cut = _numbers(session, present.redacted_ids, ~Fact.redacted)
    erase_spellings(session, erase_facts(workspace, session, facts_numbered(session, cut)))
    if present.header.owner_name is None:
        header(session).owner_name = None


def _forgotten_numbers(workspace: Workspace, session: Session, present: _Present) -> set[int]:
    stated = select(Fact.number, Fact.key, Excerpt.said).join(Excerpt)
    return {
        number
        for gone in chunks(set(session.scalars(select(Fact.id))) - present.fact_ids)
        for number, key, said in session.execute(stated.where(Fact.id.in_(gone)))
        if not present.tombstones.isdisjoint((key, said_digest(workspace.hasher, said)))
    }


def _withhold_again(workspace: Workspace, session: Session, present: _Present) -> None:
    live = select(Publication.fact_number).where(outbox.LIVE)
    shared = set(session.scalars(live))
    published = set(session.scalars(select(Fact.number).where(Fact.state.in_(PUBLISHED))))
    for fact in facts_numbered(session, (published - shared) | _numbers(session, present.withheld)):
        now, state = present.withheld.get(fact.id), fact.state
        withdrawn = state in PUBLISHED and fact.number not in shared
        refused = now is not None and (now.state in _TURNED_DOWN or now.asked_to_forget)
        if now and (now.forget_at or now.asked_to_forget):
            fact.forget_at, fact.asked_to_forget = now.forget_at, now.asked_to_forget
        if withdrawn or (refused and state in OFFERED):
            after = outbox.withdraw(session, fact, workspace.now())
            fact.state = after if state in PUBLISHED else State.REJECTED
            fact.chosen, fact.reason = True, "It was withdrawn after the backup, and stays so."
            workspace.record(session, fact, "revoked" if state in PUBLISHED else "rejected")


def _numbers(session: Session, ids: Iterable[str], *tests: ColumnElement[bool]) -> set[int]:
    wanted = select(Fact.number).where(*tests)
    return {n for chunk in chunks(ids) for n in session.scalars(wanted.where(Fact.id.in_(chunk)))}


def _rows(database: Session | Connection, table: type[Base]) -> Rows:
    return [dict(row) for row in database.execute(select(*table.__table__.c)).mappings()]


def _add_missing(session: Session, table: type[Base], rows: Rows) -> None:
    if rows:
        session.execute(insert(table).on_conflict_do_nothing(), rows)
