"""Approved text on its way out. Every exit takes its text from here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from reticent.compile.gate import GateExemptions
from reticent.memory.compiling.aliasing import aliases_named
from reticent.memory.lookup import chunks
from reticent.memory.sharing.gating import KeptAnalyses
from reticent.memory.sharing.outbox import SHARED
from reticent.memory.workspace import Workspace
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.values.cleared import Cleared
from reticent.values.taxonomy import PUBLISHED


@dataclass(frozen=True, slots=True)
class Released:
    """`id` is the publication's, which is the only id that may leave."""

    id: str
    text: Cleared
    fact_number: int
    aliases: Sequence[str]


def release(
    workspace: Workspace, session: Session, publication_ids: Iterable[str] | None = None
) -> list[Released]:
    """Those of the approved texts that pass the gate now. Call `settle` first."""
    columns = Publication.id, Publication.text, Publication.analysis, Fact.number, Fact.exemptions
    query = select(*columns).join(Fact)
    query = query.where(SHARED, func.likely(Fact.state.in_(PUBLISHED)))
    queries = [query]
    if publication_ids is not None:
        queries = [query.where(Publication.id.in_(chunk)) for chunk in chunks(publication_ids)]
    # Ids are random, so their order does not show when things were said.
    rows = sorted((row for each in queries for row in session.execute(each)), key=lambda r: r.id)
    gate = KeptAnalyses(workspace, (row.analysis for row in rows)).gate(session)
    verdicts = gate.check([(row.text, GateExemptions(**row.exemptions)) for row in rows])
    return [
        Released(row.id, verdict.cleared, row.number, row.exemptions["aliases"])
        for row, verdict in zip(rows, verdicts, strict=True)
        if verdict.cleared
    ]


def for_one_request(session: Session, items: Iterable[Released]) -> list[Released]:
    """Without the items that would put a second alias of an entity beside its first."""
    shown: dict[int | None, str] = {}
    kept = []
    for item in items:
        names = {alias.entity_id: alias.name for alias in aliases_named(session, item.aliases)}
        if all(shown.get(entity, name) == name for entity, name in names.items()):
            shown |= names
            kept.append(item)
    return kept
