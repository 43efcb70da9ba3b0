"""An endpoint's listing against the vault's records."""

from dataclasses import dataclass, field

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.items import PublicItem
from reticent.store.tables.cloud import Copy, Delivery, Endpoint
from reticent.store.tables.publications import Publication
from reticent.sync import backlog
from reticent.sync.adapters.base import Listing, Memory


@dataclass(slots=True)
class Comparison:
    complete: bool
    matching: int = 0
    missing: list[PublicItem] = field(default_factory=list)
    altered: list[tuple[PublicItem, Memory]] = field(default_factory=list)
    come_back: list[str] = field(default_factory=list)
    doubled: list[str] = field(default_factory=list)
    foreign: list[Memory] = field(default_factory=list)

    @property
    def changed(self) -> int:
        """How many items are surely missing or altered, whichever were looked for."""
        return len(self.altered) + (len(self.missing) if self.complete else 0)


def compare(session: Session, endpoint: Endpoint, listing: Listing) -> Comparison:
    rows = backlog.deliveries(endpoint).add_columns(Delivery.copy, Delivery.gone_at)
    known = {row.id: row for row in session.execute(rows)}
    columns = Publication.id, Publication.text, Publication.withdrawn_at
    publications = {row.id: row for row in session.execute(select(*columns))}
    found, copies = Comparison(listing.complete), listing.by_tag()
    found.foreign = [memory for memory in listing.memories if memory.tag not in publications]
    for id_, text, withdrawn_at in publications.values():
        there, item = copies.get(id_, []), PublicItem(id_, text or "")
        if withdrawn_at or endpoint.leaving:
            # One that merely waits for its deletion has not come back.
            if there and id_ in known and known[id_].gone_at:
                found.come_back.append(id_)
        elif there:
            found.altered += [(item, memory) for memory in there if memory.text != text]
            found.matching += any(memory.text == text for memory in there)
            found.doubled += [id_] if len(there) > 1 else []
        elif id_ in known and known[id_].copy is Copy.HELD:
            found.missing.append(item)
    return found
