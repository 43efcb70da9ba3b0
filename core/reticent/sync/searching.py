"""Asking the endpoints what they remember."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select

from reticent.cloud_items import Action, CloudMemory, CloudSearch
from reticent.compile.gate import Gate, GateExemptions
from reticent.errors import EndpointError, GateError, InputError, NotFoundError
from reticent.memory.compiling.aliasing import restore
from reticent.memory.sharing.outbox import SHARED
from reticent.recall.index import FactIndex, Query
from reticent.store.tables.cloud import Endpoint
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.sync.adapters.base import Adapter, Memory
from reticent.sync.adapters.failures import UnreachableError
from reticent.sync.backlog import obstacle
from reticent.sync.connections import CloudUseCase, present_endpoints
from reticent.sync.ledger import Ledger
from reticent.sync.screening import harmless, screen
from reticent.values.cleared import Cleared
from reticent.values.statements import Embed
from reticent.values.text import fold, splice, terms

_LONGEST_QUERY = 1000
_MOST_RESULTS = 100
_TRIMS = 3


class Searching(CloudUseCase):
    def search(self, query: str, limit: int = 10) -> CloudSearch:
        """Up to `limit` memories from each endpoint. What the gate objects to is left out of the
        query, and if that is all of it, nothing is sent."""
        query = " ".join(harmless(query).split())
        if not fold(query) or len(query) > _LONGEST_QUERY:
            raise InputError(f"A search needs some words, and at most {_LONGEST_QUERY} characters.")
        if limit < 1:
            raise InputError("The limit must be at least 1.")
        with self._workspace.reading() as session:
            endpoints = [each for each in present_endpoints(session) if not each.leaving]
            if not endpoints:
                raise NotFoundError("There is no endpoint to search; add one first.")
            cleared = _trimmed(self._workspace.gate(session), query)
        results, problems = [], {}
        for endpoint in endpoints:
            try:
                found = self._ask(endpoint, cleared, min(limit, _MOST_RESULTS))
                results += self._shown(endpoint, found)
            except EndpointError as error:
                problems[endpoint.name] = str(error)
        return CloudSearch(cleared.text, tuple(results), problems)

    def _ask(self, endpoint: Endpoint, query: Cleared, limit: int) -> Sequence[Memory]:
        if endpoint.paused:
            raise EndpointError(obstacle(endpoint))
        with self._connections.talking_to(endpoint) as adapter:
            can_search = adapter.has_search
            found = self._logged_search(endpoint, adapter, query, limit) if can_search else None
            if found is None:
                return _ranked(
                    adapter.listing().memories, query.text, limit, self._workspace.models.embed
                )
            return found[:limit]

    def _logged_search(
        self, endpoint: Endpoint, adapter: Adapter, query: Cleared, limit: int
    ) -> list[Memory] | None:
        ledger = Ledger(self._workspace, endpoint)
        try:
            found = adapter.search(query, limit)
        except EndpointError as error:
            if not isinstance(error, UnreachableError):
                ledger.log(Action.SEARCH, confirmed=False)
            raise
        ledger.log(Action.SEARCH, confirmed=True)
        return found

    def _shown(self, endpoint: Endpoint, memories: Sequence[Memory]) -> list[CloudMemory]:
        """Without our items that were taken back, which an endpoint may not have deleted yet."""
        wanted = SHARED.label("wanted")
        tagged = Publication.id.in_([harmless(memory.tag or "") for memory in memories])
        rows = select(Publication.id, Publication.text, wanted).outerjoin(Fact).where(tagged)
        shown = []
        with self._workspace.reading() as session:
            ours = {row.id: row for row in session.execute(rows)}
            for memory in memories:
                row = ours.get(memory.tag)
                if row and not row.wanted:
                    continue
                if row and row.text == memory.text:
                    result = CloudMemory(endpoint.name, memory.remote_id, memory.text, ours=True)
                else:
                    (result,) = screen(
                        self._workspace, session, endpoint.name, [memory], ours=row is not None
                    )
                restored = restore(session, result.text, self._workspace.now())
                shown.append(replace(result, text=restored))
        return shown


def _trimmed(gate: Gate, query: str) -> Cleared:
    reasons = []
    for _ in range(_TRIMS):
        (verdict,) = gate.check([(query, GateExemptions())])
        if verdict.cleared:
            return verdict.cleared
        reasons.append(verdict.reason)
        query = " ".join(splice(query, [(o.start, o.end, " ") for o in verdict.objections]).split())
        if not terms(query):
            break
    raise GateError(f"The search was not sent. {reasons[0]}")


def _ranked(memories: Sequence[Memory], query: str, limit: int, embed: Embed) -> list[Memory]:
    if not memories:
        return []
    texts = [harmless(memory.text[:_LONGEST_QUERY]) for memory in memories]
    index = FactIndex.of_texts(texts, embed(texts))
    found = index.search(Query(query, embed([query])[0]), limit)
    return [memories[number - 1] for number in found]
