"""Ranking the approved texts. Private facts have no say, even in the order."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.memory.cache import Cache
from reticent.memory.searching.encoding import allowance, encode_publications
from reticent.memory.sharing.outbox import LIVE
from reticent.memory.workspace import Workspace
from reticent.recall.index import FactIndex, Query
from reticent.recall.questions import telling_words
from reticent.store.tables.publications import Publication

# An assistant passes over a memory that does not fit, and cannot ask for one that it never saw.
_RELATED = 0.15


class PublicIndex:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._index = workspace, Cache[FactIndex]()

    def search(self, question: str, limit: int) -> list[str]:
        """The ids of the best publications, which have yet to pass the gate."""
        live = select(Publication.id).where(Publication.withdrawn_at.is_(None))
        with self._workspace.reading() as session:
            ids = sorted(session.scalars(live))
            index = self._index.get(ids, lambda: self._load(session))
        if not ids:
            return []
        models, words = self._workspace.models, telling_words(question)
        query = Query(words, models.embed([words])[0], models.encode([question])[0], least=_RELATED)
        if waiting := index.waiting(query, allowance(index.count_waiting())):
            self._catch_up(index, ids, waiting)
        return [ids[number - 1] for number in index.search(query, limit)]

    def _load(self, session: Session) -> FactIndex:
        live = select(Publication.text, Publication.meaning).where(LIVE).order_by(Publication.id)
        rows = session.execute(live).all()
        texts = [row.text or "" for row in rows]
        index = FactIndex.of_texts(texts, self._workspace.models.embed(texts))
        index.set_meanings({n: row.meaning for n, row in enumerate(rows, 1) if row.meaning})
        return index

    def _catch_up(self, index: FactIndex, ids: list[str], waiting: list[int]) -> None:
        """With what was stored since the index was made, and then with the encoder."""
        stored = select(Publication.id, Publication.meaning).where(Publication.meaning.is_not(None))
        with self._workspace.reading() as session:
            meanings = {id_: meaning for id_, meaning in session.execute(stored) if meaning}
        unread = [ids[number - 1] for number in waiting if ids[number - 1] not in meanings]
        meanings |= encode_publications(self._workspace, unread)
        index.set_meanings({n: meanings[id_] for n, id_ in enumerate(ids, 1) if id_ in meanings})
