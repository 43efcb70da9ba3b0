"""Answering from the vault, for the person."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from sqlalchemy import update
from sqlalchemy.orm import Session

from reticent.errors import InputError
from reticent.items import Recalled
from reticent.memory.lookup import PRESENT, chunks, item_rows
from reticent.memory.searching.encoding import encode_backlog
from reticent.memory.searching.facts import Ranking, rank_facts
from reticent.memory.use_case import UseCase
from reticent.store.tables.facts import Fact
from reticent.values.taxonomy import State
from reticent.values.text import terms

_SEARCHABLE = PRESENT, ~Fact.archived, ~Fact.redacted, ~Fact.asked_to_forget
_ROWS_AT_ONCE = 40


class Recalling(UseCase):
    def recall(self, query: str, limit: int = 10) -> list[Recalled]:
        """Facts that fit the query by words, meaning, kind or date, best first, with real values.

        Superseded ones come for a question about the past, or for words that only they hold.
        """
        if limit < 1:
            raise InputError("The limit must be at least 1.")
        ranking = rank_facts(self._workspace, query.encode(errors="replace").decode())
        with self._workspace.reading() as session:
            found = _best(session, ranking, limit)
        if found:
            # What the person looks for tells the selector what is useful. The query is not kept.
            best = update(Fact).where(Fact.id == found[0].id)
            self._workspace.database.write_if_free(
                best.values(times_recalled=Fact.times_recalled + 1)
            )
        return found

    def index_in_background(self) -> None:
        """Have the encoder read what it has not yet. A long-running program repeats this."""
        self._workspace.indexing.start(partial(encode_backlog, self._workspace))


def _best(session: Session, ranking: Ranking, limit: int) -> list[Recalled]:
    words = set(terms(ranking.words))

    def holds_the_words(found: Recalled) -> bool:
        return bool(words) and words.issubset(terms(found.text))

    def is_outdated(found: Recalled) -> bool:
        return found.state is State.SUPERSEDED and not ranking.is_past

    def may_answer(found: Recalled) -> bool:
        return not is_outdated(found) or holds_the_words(found)

    fitting = filter(may_answer, _distinct(session, ranking))
    best = list(islice(fitting, limit))
    if any(holds_the_words(found) for found in best if not is_outdated(found)):
        current = (found for found in chain(best, fitting) if not is_outdated(found))
        return list(islice(current, limit))
    return best


def _distinct(session: Session, ranking: Ranking) -> Iterator[Recalled]:
    """Without the facts that only repeat a value that was asked for, and has been given."""
    given: set[int | str] = set()

    def is_new(number: int) -> bool:
        return number not in ranking.answers or not ranking.answers[number] <= given

    for chunk in chunks((pair for pair in ranking.facts if is_new(pair[0])), _ROWS_AT_ONCE):
        scores = dict(chunk)
        rows = session.execute(item_rows().where(Fact.number.in_(scores), *_SEARCHABLE))
        places = {number: place for place, number in enumerate(scores)}
        for r in sorted(rows, key=lambda row: places[row.number]):
            if not is_new(r.number):
                continue
            if ranking.is_past or r.state is not State.SUPERSEDED:
                given |= ranking.answers.get(r.number, set())
            yield Recalled(r.id, r.text, r.said_at, r.state, r.level, r.inferred, scores[r.number])
