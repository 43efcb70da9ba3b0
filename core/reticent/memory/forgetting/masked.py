"""How forgetting reaches the text that `mask` keeps for `unmask`."""

from collections.abc import Callable, Iterable, Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from reticent.memory.lookup import chunks
from reticent.store.tables.live import MaskedText
from reticent.values.text import fold


def erase_masked(session: Session, matches: Callable[[str], bool]) -> None:
    rows = session.execute(select(MaskedText.id, MaskedText.text))
    _erase(session, [row.id for row in rows if matches(row.text)])


def erase_masked_phrases(session: Session, phrases: Sequence[str]) -> None:
    """Erase what holds one of the folded phrases, and clauses that are part of one."""

    def matches(text: str, spelling_id: int | None) -> bool:
        folded = fold(text)
        # A known value goes with its spelling, which other facts may still need.
        return spelling_id is None and any(p in folded or folded in p for p in phrases)

    rows = session.execute(select(MaskedText.id, MaskedText.text, MaskedText.spelling_id))
    _erase(session, [row.id for row in rows if matches(row.text, row.spelling_id)])


def _erase(session: Session, ids: Iterable[int]) -> None:
    for chunk in chunks(ids):
        session.execute(delete(MaskedText).where(MaskedText.id.in_(chunk)))
