"""Answering from the vault, for the person."""

from sqlalchemy import update

from reticent.errors import InputError
from reticent.items import Recalled
from reticent.memory.lookup import PRESENT, chunks, item_rows
from reticent.memory.use_case import UseCase
from reticent.recall.periods import split_periods
from reticent.store.tables.facts import Fact

_SEARCHABLE = PRESENT, ~Fact.archived, ~Fact.redacted, ~Fact.asked_to_forget
_SPARE_RESULTS = 4


class Recalling(UseCase):
    def recall(self, query: str, limit: int = 10) -> list[Recalled]:
        """Facts that fit the query by words, meaning or date, best first, with real values."""
        if limit < 1:
            raise InputError("The limit must be at least 1.")
        found = self._search(query.encode(errors="replace").decode(), limit)
        if found:
            # What the person looks for tells the selector what is useful. The query is not kept.
            best = update(Fact).where(Fact.id == found[0].id)
            self._workspace.database.write_if_free(
                best.values(times_recalled=Fact.times_recalled + 1)
            )
        return found

    def _search(self, query: str, limit: int) -> list[Recalled]:
        undated, periods = split_periods(query, self._workspace.now().date())
        vector, wanted = self._workspace.models.embed([undated])[0], limit * _SPARE_RESULTS
        with self._workspace.reading() as session:
            index = self._workspace.index(session)
            while True:
                scores = index.search(query, vector, wanted, periods)
                found = [
                    Recalled(
                        r.id, r.text, r.said_at, r.state, r.level, r.inferred, scores[r.number]
                    )
                    for chunk in chunks(scores)
                    for r in session.execute(
                        item_rows().where(Fact.number.in_(chunk), *_SEARCHABLE)
                    )
                ]
                if len(found) >= limit or len(scores) < wanted:
                    return sorted(found, key=lambda recalled: -recalled.score)[:limit]
                wanted *= _SPARE_RESULTS
