"""What `mask` keeps so that a later `unmask`, in any process, can restore it."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

import regex
from sqlalchemy import delete, func, or_, select
from sqlalchemy.orm import Session

from reticent.alias.names import label_of
from reticent.alias.pieces import LITERAL, UNCHECKED, WITHHELD, MaskedDraft
from reticent.alias.variants import AliasMatch, alias_matches, among
from reticent.live_items import Unmasked
from reticent.masking.naming import Named
from reticent.memory.lookup import chunks
from reticent.memory.workspace import Workspace
from reticent.store.counters import no_erasure
from reticent.store.tables.aliases import Alias
from reticent.store.tables.live import MaskedText
from reticent.store.tables.values import Spelling
from reticent.values.taxonomy import TYPES
from reticent.values.text import splice

# An alias that was about to expire must still outlast the reply to it.
_GRACE = timedelta(days=1)
_LABELS = {label_of(name).lower() for name in (*TYPES, WITHHELD, UNCHECKED, LITERAL, "Privacy")}
_NUMBERED = regex.compile(r"<(\w+)_\d+>")


def keep(workspace: Workspace, draft: MaskedDraft, names: Sequence[Named]) -> None:
    output, margin = _identify(workspace, draft.text)
    soonest = workspace.now() + _GRACE
    rows = [
        MaskedText(
            output=output,
            position=start - margin,
            alias=name.alias,
            spelling_id=name.spelling_id,
            text=name.text,
            expires_at=name.expires_at and max(name.expires_at, soonest),
        )
        for piece, start, name in zip(draft.pieces, draft.starts, names, strict=True)
        if piece.kept and name.alias
    ]
    if rows:
        with workspace.writing(visible=False) as session:
            with no_erasure(session):
                session.execute(delete(MaskedText).where(MaskedText.output == output))
            # A reply gets an alias's newest row, which makes that the fullest spelling.
            session.add_all(sorted(rows, key=lambda row: len(row.text)))


def unmask(workspace: Workspace, text: str) -> Unmasked:
    found = alias_matches(text)
    output, margin = _identify(workspace, text)
    with workspace.reading() as session:
        values = values_of(workspace, session, _issued(session, found))
        own = select(MaskedText.position, MaskedText.text).where(MaskedText.output == output)
        exact = {position + margin: value for position, value in session.execute(own)}
    restored = among(found, values)
    unknown = (text[s.start : s.end] for s in found if s.bracketed and s.key not in values)
    return Unmasked(
        splice(text, [(s.start, s.end, exact.get(s.start, values[s.key])) for s in restored]),
        len(restored),
        tuple(dict.fromkeys(unknown)),
    )


def values_of(workspace: Workspace, session: Session, aliases: Iterable[str]) -> dict[str, str]:
    """What each alias that still holds stands for, keyed by the alias in lower case."""
    now = workspace.now()
    values: dict[str, str] = {}
    for chunk in chunks(aliases):
        spelled = select(Alias.name, Spelling.text).join(Spelling).where(Alias.name.in_(chunk))
        masked = select(MaskedText.alias, MaskedText.text).where(MaskedText.alias.in_(chunk))
        for query, ends in (
            (spelled, Alias.expires_at),
            (masked.order_by(MaskedText.id), MaskedText.expires_at),
        ):
            rows = session.execute(query.where(or_(ends.is_(None), ends > now)))
            values |= {name.lower(): text for name, text in rows}
    return values


def reserved_aliases(session: Session, found: Sequence[AliasMatch]) -> set[str]:
    """The keys that were issued, or that the baseline's numbering will come to."""
    numbered = (_NUMBERED.fullmatch(alias.key) for alias in found if alias.bracketed)
    upcoming = {match[0] for match in numbered if match and match[1] in _LABELS}
    return upcoming | {name.lower() for name in _issued(session, found)}


def _issued(session: Session, found: Sequence[AliasMatch]) -> list[str]:
    return [
        name
        for chunk in chunks({alias.key for alias in found})
        for name in session.scalars(select(Alias.name).where(func.lower(Alias.name).in_(chunk)))
    ]


def _identify(workspace: Workspace, text: str) -> tuple[bytes, int]:
    """A text's hash and leading space. Shells and clipboards change the space around a text."""
    return workspace.hasher.digest("masked", text.strip()), len(text) - len(text.lstrip())
