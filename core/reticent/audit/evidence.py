"""Reading from the vault what an attacker would see, and the truth to score them against."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from reticent.audit.attacks.records import Mention, Record
from reticent.memory.compiling.aliasing import aliases_named
from reticent.memory.lookup import PRESENT
from reticent.memory.workspace import Workspace, header
from reticent.store.tables.cloud import Delivery
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.store.tables.sources import Source, StoredMessage
from reticent.store.tables.values import Spelling
from reticent.values.policy import Policy
from reticent.values.taxonomy import Level, Scope

_MOST_PRIVATE_FACTS = 500


@dataclass(frozen=True, slots=True)
class PublicMemory:
    """Records have their items' ids. `unsent` are those that no endpoint was ever offered.

    Mentions of one entity are meant to be unlinkable once they are `days_apart`.
    """

    policy: Policy
    records: list[Record]
    public_ids: Mapping[str, str]
    chosen: frozenset[str]
    unsent: frozenset[str]
    mentions: list[Mention]
    days_apart: int


@dataclass(frozen=True, slots=True)
class Truth:
    """`values` maps each known value to its type, and `blocked` an item to why it is there."""

    values: Mapping[str, str] = field(repr=False)
    blocked: Mapping[str, str]
    private: list[Record]
    local_ids: frozenset[str]


def public_memory(workspace: Workspace, session: Session) -> PublicMemory:
    """Every approved text as it is stored, without the gate, which is what is being tested."""
    offered = exists().where(Delivery.publication_id == Publication.id).label("offered")
    query = select(Fact.id, Fact.message_id, Fact.chosen, Fact.exemptions, Fact.said_at, offered)
    query = query.add_columns(Publication.text, Publication.id.label("public_id"))
    query = (
        query.add_columns(StoredMessage.source_id, Fact.imported_at)
        .select_from(Publication)
        .join(Fact)
    )
    query = query.join(StoredMessage, StoredMessage.id == Fact.message_id)
    query = query.where(Publication.withdrawn_at.is_(None), PRESENT).order_by(Fact.number)
    rows = session.execute(query).all()
    records = [Record(row.id, row.text or "", row.message_id) for row in rows]
    names = {name for row in rows for name in row.exemptions.get("aliases", ())}
    aliases = {alias.name: alias for alias in aliases_named(session, names) if alias.entity_id}
    mentions = [
        Mention(
            record,
            name,
            name.rpartition("_")[0],
            str(aliases[name].entity_id),
            row.source_id,
            (row.said_at or row.imported_at).toordinal(),
        )
        for row, record in zip(rows, records, strict=True)
        for name in row.exemptions.get("aliases", ())
        if name in aliases
    ]
    policy, scopes = workspace.policy(session), {alias.scope for alias in aliases.values()}
    by_task = Scope.TASK in scopes and Scope.PERSISTENT not in scopes
    return PublicMemory(
        policy=policy,
        records=records,
        public_ids={row.id: row.public_id for row in rows},
        chosen=frozenset(row.id for row in rows if row.chosen),
        unsent=frozenset(row.id for row in rows if not row.offered),
        mentions=mentions,
        days_apart=policy.aliases.task_days if by_task else 0,
    )


def truth(workspace: Workspace, session: Session, memory: PublicMemory) -> Truth:
    knowledge = workspace.knowledge(session)
    spellings = session.execute(select(Spelling.text, Spelling.privacy_type))
    values = {text: kind for text, kind in spellings if knowledge.looks_for(text, kind)}
    values |= dict.fromkeys(memory.policy.always_private, "one of your private terms")
    if owner := header(session).owner_name:
        values[owner] = "your name"
    blocked = {r.id: str(found.why) for r in memory.records for found in knowledge.blocked(r.text)}
    # Item ids are random, so the first of them are a fair sample.
    facts = select(Fact.id, Fact.text, Fact.message_id).where(Fact.level == Level.PL3, PRESENT)
    private = session.execute(facts.order_by(Fact.id).limit(_MOST_PRIVATE_FACTS))
    return Truth(values, blocked, [Record(*row) for row in private], local_ids(session))


def local_ids(session: Session) -> frozenset[str]:
    tables = Fact.id, StoredMessage.id, Source.id
    return frozenset(id_ for column in tables for id_ in session.scalars(select(column)))
