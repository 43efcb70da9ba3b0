"""Deleting or replacing memories that other programs put at an endpoint."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import select

from reticent.cloud_items import Action
from reticent.compile.ladders import is_filler
from reticent.errors import EndpointError, NotFoundError, ReticentError, StateError
from reticent.items import Item
from reticent.memory.importing.importer import import_conversations
from reticent.memory.lookup import PRESENT, facts_numbered, items_of
from reticent.store.tables.cloud import Endpoint
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.publications import Publication
from reticent.store.tables.sources import Source, StoredMessage
from reticent.sync.adapters.base import Adapter, Memory
from reticent.sync.connections import CloudUseCase
from reticent.sync.ledger import Ledger
from reticent.sync.reconciling import STILL_THERE
from reticent.sync.screening import harmless
from reticent.values.chats import Conversation, Message
from reticent.values.statements import GENERAL
from reticent.values.taxonomy import Route, State


class Foreign(CloudUseCase):
    def delete_foreign(self, name: str, remote_id: str) -> None:
        """Delete one memory that `check` found to be somebody else's, and verify that."""
        endpoint = self._connections.endpoint(name)
        with self._connections.talking_to(endpoint) as adapter:
            self._delete_foreign(endpoint, adapter, self._foreign(adapter, remote_id))

    def replace_foreign(self, name: str, remote_id: str) -> list[Item]:
        """Move a foreign memory into the vault, and propose safe rungs in its place.

        Returns its items. Like any others, they leave only after the person approves them.
        """
        endpoint = self._connections.endpoint(name)
        with self._connections.talking_to(endpoint) as adapter:
            memory = self._foreign(adapter, remote_id)
            numbers = self._take_in(endpoint, memory)
            if not numbers:
                raise StateError("Nothing in that memory can be kept, so it can only be deleted.")
            self._delete_foreign(endpoint, adapter, memory)
        with self._workspace.reading() as session:
            local = [f.id for f in facts_numbered(session, numbers) if _has_a_rung_to_offer(f)]
        for item_id in local:
            # A fact whose rung does not pass the gate stays local.
            with suppress(ReticentError):
                self._vault.choose_rung(item_id, GENERAL)
        return self._items(numbers)

    def _foreign(self, adapter: Adapter, remote_id: str) -> Memory:
        """Found by listing, since an id alone could name another user's memory."""
        memory = next((m for m in adapter.listing().memories if m.remote_id == remote_id), None)
        if memory is None:
            raise NotFoundError("The endpoint lists no memory with that id; check it again.")
        with self._workspace.reading() as session:
            if session.get(Publication, harmless(memory.tag or "")):
                raise StateError("That memory is one of Reticent's; revoke or forget its item.")
        return memory

    def _delete_foreign(self, endpoint: Endpoint, adapter: Adapter, memory: Memory) -> None:
        confirmed = False
        try:
            adapter.delete(memory.remote_id)
            confirmed = True
        finally:
            Ledger(self._workspace, endpoint).log(Action.DELETE, confirmed=confirmed)
        listed = (each.remote_id for each in adapter.listing().memories)
        if memory.remote_id in listed or any(adapter.holds([memory.remote_id])):
            raise EndpointError(STILL_THERE)

    def _take_in(self, endpoint: Endpoint, memory: Memory) -> Sequence[int]:
        """The numbers of the facts that the memory states."""
        now, origin = self._workspace.now(), f"Endpoint {endpoint.name}"
        message = Message(harmless(memory.text), now, is_memory=True)
        # Most services word their memories with a model, so these are not the person's words.
        conversation = Conversation(origin, (message,), harmless(memory.remote_id), inferred=True)
        import_conversations(self._workspace, [conversation])
        stated = select(Fact.number).join(Excerpt).join(Excerpt.message).join(Source)
        its = Source.origin == origin, StoredMessage.said_at == now
        with self._workspace.reading() as session:
            kept = stated.where(*its, Fact.route != Route.DROP, PRESENT).distinct()
            return session.scalars(kept).all()

    def _items(self, numbers: Sequence[int]) -> list[Item]:
        with self._workspace.reading() as session:
            return items_of(facts_numbered(session, numbers))


def _has_a_rung_to_offer(fact: Fact) -> bool:
    general = (row["text"] for row in fact.ladder if row["level"] == GENERAL)
    return fact.state is State.LOCAL and not all(map(is_filler, general))
