"""What an agent may read and write. Only a token for a local tool opens the private facts."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import TypeVar

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.compile.profile import grouped
from reticent.errors import NotFoundError
from reticent.ingest.marks import remove_marked
from reticent.live_items import ANSWER_TOKENS, Caller, Memories, Memory, TokenKind
from reticent.masking.tokens import MCP, label, log, log_taken_back
from reticent.memory.lookup import PRESENT, chunks, facts_numbered, find_facts, sharing_of
from reticent.memory.settling import settle
from reticent.memory.sharing.profile import profile
from reticent.memory.sharing.release import Released, for_one_request, release
from reticent.memory.use_case import UseCase, VaultCalls
from reticent.memory.workspace import Workspace
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.publications import Publication
from reticent.store.tables.sources import Source, StoredMessage
from reticent.values.chats import Sharing
from reticent.values.escapes import without_invisibles
from reticent.values.limits import AGENT_CHARACTERS, require_within
from reticent.values.taxonomy import PUBLISHED, State
from reticent.values.text import count_tokens, fold

_T = TypeVar("_T")
_RESULTS = 10
_BATCH = 64


class Agents(UseCase):
    def __init__(self, workspace: Workspace, vault: VaultCalls) -> None:
        super().__init__(workspace)
        self._vault = vault

    def add_for(self, caller: Caller, text: str) -> None:
        """Returns nothing, since even a count would tell what the vault already knew."""
        require_within(len(text), AGENT_CHARACTERS, "A memory")
        # A mark also erases what it matches in the vault, which only the person may ask for.
        unmarked, written = remove_marked(without_invisibles(text)), []
        if fold(unmarked.text) or not unmarked.marked:
            origin, started = f"{MCP}: {label(caller)}", self._workspace.now()
            summary = self._vault.add(unmarked.text, origin=origin, inferred=True)
            log_taken_back(self._workspace, caller, MCP, summary.taken_back)
            written = facts_from(self._workspace, origin, started)
        log(self._workspace, caller, MCP, "added", written=written)

    def search_for(self, caller: Caller, query: str, budget: int = ANSWER_TOKENS) -> Memories:
        require_within(len(query), AGENT_CHARACTERS, "A query")
        if _is_local(caller):
            ids = [found.id for found in self._vault.recall(query, _RESULTS)]
        else:
            ids = [found.id for found in self._vault.search_public(query, _RESULTS)]
        return self._answer(caller, "searched", ids, budget)

    def list_for(self, caller: Caller, budget: int = ANSWER_TOKENS) -> Memories:
        """Approved texts by subject, and the most useful of them if the budget runs out."""
        settle(self._workspace)
        if _is_local(caller):
            current = PRESENT, ~Fact.archived, ~Fact.redacted, ~Fact.asked_to_forget
            facts = select(Fact.id).where(*current, Fact.state != State.SUPERSEDED)
            with self._workspace.reading() as session:
                ids = session.scalars(facts.order_by(Fact.number.desc())).all()
            return self._answer(caller, "listed", ids, budget)
        subjects = profile(self._workspace)
        answer = self._answer(caller, "listed", list(subjects), budget)
        groups = grouped(answer.memories, lambda memory: subjects[memory.id])
        return Memories(tuple(chain.from_iterable(groups.values())), answer.truncated)

    def revoke_for(self, caller: Caller, ids: Sequence[str]) -> int:
        """Withdraws shared items, which stay in the vault. Returns how many there were."""
        shared = select(Publication.id, Fact.id).join(Fact).where(Fact.state.in_(PUBLISHED))
        with self._workspace.reading() as session:
            rows = session.execute(shared.where(Publication.withdrawn_at.is_(None))).all()
        items = {fact if _is_local(caller) else public: fact for public, fact in rows}
        if not all(given in items for given in ids):
            log(self._workspace, caller, MCP, "refused", detail="an id names no shared memory")
            raise NotFoundError("An id names no shared memory, so nothing was withdrawn.")
        revoked = [item.id for item in self._vault.revoke(map(items.__getitem__, ids))]
        log(self._workspace, caller, MCP, "revoked", written=revoked)
        return len(revoked)

    def _answer(self, caller: Caller, action: str, ids: Sequence[str], budget: int) -> Memories:
        private = _is_local(caller)
        with self._workspace.reading() as session:
            if private:
                facts, truncated = within(budget, _for_local_tools(session, ids))
                memories = [Memory(fact.id, _with_standing(fact)) for fact in facts]
            else:
                offered = ((r, r.text.text) for r in in_order(self._workspace, session, ids))
                fitting, truncated = within(budget, offered)
                items = for_one_request(session, fitting)
                memories = [Memory(item.id, item.text.text) for item in items]
                facts = facts_numbered(session, [item.fact_number for item in items])
            read = [fact.id for fact in facts]
        log(self._workspace, caller, MCP, action, read=read, private=private)
        return Memories(tuple(memories), truncated)


def in_order(workspace: Workspace, session: Session, ids: Iterable[str]) -> Iterator[Released]:
    """Through the gate a batch at a time, since a budget may be spent after the first few."""
    for chunk in chunks(ids, _BATCH):
        released = {item.id: item for item in release(workspace, session, chunk)}
        yield from (released[id_] for id_ in chunk if id_ in released)


def within(budget: int, items: Iterable[tuple[_T, str]]) -> tuple[list[_T], bool]:
    """The first items whose texts fit, and whether there were more."""
    fitting: list[_T] = []
    for item, text in items:
        budget -= count_tokens(text)
        if budget < 0:
            return fitting, True
        fitting.append(item)
    return fitting, False


def facts_from(workspace: Workspace, origin: str, since: datetime) -> list[str]:
    stated = select(Fact.id).join(Excerpt).join(Excerpt.message).join(Source).distinct()
    with workspace.reading() as session:
        new = stated.where(Source.origin == origin, StoredMessage.imported_at >= since)
        return list(session.scalars(new))


def _for_local_tools(session: Session, ids: Sequence[str]) -> Iterator[tuple[Fact, str]]:
    for fact in chain.from_iterable(find_facts(session, chunk) for chunk in chunks(ids, _BATCH)):
        if fact.entry is not None and sharing_of(fact) is not Sharing.BLOCKED:
            yield fact, _with_standing(fact)


def _with_standing(fact: Fact) -> str:
    if fact.state is not State.SUPERSEDED:
        return fact.text
    said = f", said on {fact.said_at:%Y-%m-%d}" if fact.said_at else ""
    return f"{fact.text} (superseded{said})"


def _is_local(caller: Caller) -> bool:
    return caller.token is not None and caller.token.kind is TokenKind.LOCAL_TOOL
