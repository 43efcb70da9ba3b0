"""Giving each hidden piece of one request its alias."""

import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

import regex
from sqlalchemy import ColumnElement, bindparam, func, insert, or_, select
from sqlalchemy.orm import Session

from reticent.alias.entities import EntityGraph
from reticent.alias.names import label_of, numbered_alias, random_alias, rotating_label
from reticent.alias.pieces import LITERAL, UNCHECKED, WITHHELD, Piece
from reticent.errors import InputError
from reticent.live_items import MaskOptions
from reticent.memory.lookup import chunks
from reticent.memory.workspace import Workspace
from reticent.store.tables.aliases import Alias
from reticent.store.tables.live import TextAlias
from reticent.store.tables.values import Spelling
from reticent.values.policy import Policy
from reticent.values.taxonomy import NAME_TYPES, MaskStyle, Scope
from reticent.values.text import fold

_TAKEN = select(Alias.name).where(Alias.name == bindparam("name"))
_TRIES_PER_LENGTH = 4
_NO_VALUES = (WITHHELD, UNCHECKED, LITERAL)
_SPACING = regex.compile(r"[\s()+-]")


@dataclass(frozen=True, slots=True)
class Named:
    """A piece's `text` with its alias, which is empty where the text is simply removed."""

    text: str = field(repr=False)
    alias: str
    expires_at: datetime | None = None
    spelling_id: int | None = None
    entity_id: int | None = None


class _Key(NamedTuple):
    text: str
    privacy_type: str
    kept: bool


class Namer:
    """Gives one entity one alias throughout a request, however it is spelled."""

    def __init__(self, workspace: Workspace, policy: Policy, options: MaskOptions) -> None:
        if options.scope is Scope.PERSISTENT and not policy.aliases.allow_persistent:
            raise InputError(
                "Persistent aliases need aliases.allow_persistent: true in the policy."
            )
        self._workspace, self._policy, self._options = workspace, policy, options
        self._now = workspace.now()
        # The name of a task may itself be private.
        named = options.context and workspace.hasher.digest("context", options.context).hex()
        self._contexts = {Scope.TURN: secrets.token_hex(8), Scope.SESSION: named, Scope.TASK: named}
        self._of_entities: dict[int, Alias] = {}
        self._of_texts: dict[tuple[str, bool], Alias] = {}
        self._spelling_of: dict[int, Spelling] = {}
        self._entities, self._strangers = EntityGraph(), EntityGraph()
        self._stranger_names: list[str] = []
        self._named: dict[_Key, Named] = {}
        self._issued: set[str] = set()
        self._counts: dict[str, int] = {}

    def name(self, pieces: Sequence[tuple[str, Piece]]) -> list[Named]:
        """For each piece with its own text."""
        if self._options.mode is MaskStyle.COMPLETE:
            return [Named(text, "") for text, _ in pieces]
        keys = [_Key(text, piece.privacy_type, piece.kept) for text, piece in pieces]
        new = {key: p for key, (_, p) in zip(keys, pieces, strict=True) if key not in self._named}
        if new:
            with self._workspace.writing(visible=False) as session:
                self._counts.clear()  # Another program may have numbered on since.
                spelled = self._spelled(session, new)
                self._name_entities(session, {k: (new[k], s) for k, s in spelled.items()})
                self._name_texts(session, {k: p for k, p in new.items() if k not in spelled})
        return [self._named[key] for key in keys]

    def _spelled(self, session: Session, new: Mapping[_Key, Piece]) -> dict[_Key, Spelling]:
        """The pieces that are known values, or short forms of one in this request."""
        values = {k: p for k, p in new.items() if p.kept and p.privacy_type not in _NO_VALUES}
        known = _spellings(session, {fold(key.text) for key in values})
        for spelling in known.values():
            self._entities.add(spelling.text, spelling.privacy_type, spelling.entity_id)
            self._spelling_of[spelling.entity_id] = spelling
        spelled = {}
        for key in values:
            if (same := known.get(fold(key.text))) and _spells(same, key.text):
                spelled[key] = same
            elif entity := self._entities.entity_of(key.text, key.privacy_type):
                spelled[key] = self._spelling_of[entity]
        return spelled

    def _name_entities(self, session: Session, new: Mapping[_Key, tuple[Piece, Spelling]]) -> None:
        current = self._current(session, [spelling.entity_id for _, spelling in new.values()])
        for key, (piece, spelling) in new.items():
            entity, (scope, context) = spelling.entity_id, self._scope_of(piece)
            alias = self._of_entities.get(entity) or current.get((entity, scope, context))
            if alias is None:
                label = (
                    self._label_of(piece)
                    if self._options.mode
                    else rotating_label(spelling.privacy_type)
                )
                alias = self._issue(session, label, scope, context, self._expiry(scope))
                alias.entity_id, alias.spelling_id = entity, spelling.id
            self._of_entities[entity] = alias
            self._named[key] = Named(key.text, alias.name, alias.expires_at, spelling.id, entity)

    def _name_texts(self, session: Session, new: Mapping[_Key, Piece]) -> None:
        texts = {key: self._first_spelling(key) for key in new}
        digests = {key: self._digest(texts[key], piece) for key, piece in new.items()}
        issued = select(TextAlias.key, Alias).join(Alias).where(self._holds())
        current = {
            digest: alias
            for chunk in chunks(digests.values())
            for digest, alias in session.execute(issued.where(TextAlias.key.in_(chunk)))
        }
        rows = []
        for key, piece in new.items():
            if (texts[key], key.kept) not in self._of_texts:
                alias = current.get(digests[key]) if key.kept else None
                if alias is None:
                    alias = self._text_alias(session, piece)
                    rows += [{"key": digests[key], "alias": alias.name}] * key.kept
                self._of_texts[texts[key], key.kept] = alias
            alias = self._of_texts[texts[key], key.kept]
            self._named[key] = Named(key.text, alias.name, alias.expires_at)
        if rows:
            session.flush()
            session.execute(insert(TextAlias).prefix_with("OR REPLACE"), rows)

    def _first_spelling(self, key: _Key) -> str:
        """Joins the spellings of someone whom the vault does not know."""
        known = self._strangers.entity_of(key.text, key.privacy_type)
        if known is None:
            known = len(self._stranger_names)
            self._stranger_names.append(" ".join(key.text.split()))
        self._strangers.add(key.text, key.privacy_type, known)
        return self._stranger_names[known]

    def _digest(self, text: str, piece: Piece) -> bytes:
        about = (*self._scope_of(piece), self._label_of(piece), text)
        return self._workspace.hasher.digest("alias", "\0".join(about))

    def _text_alias(self, session: Session, piece: Piece) -> Alias:
        scope, context = self._scope_of(piece)
        if not piece.kept:
            return self._issue(session, self._label_of(piece), Scope.TURN, context, self._now)
        return self._issue(session, self._label_of(piece), scope, context, self._expiry(scope))

    def _expiry(self, scope: Scope) -> datetime | None:
        lives = self._policy.aliases
        life = timedelta(days=lives.task_days if scope is Scope.TASK else lives.session_days)
        return None if scope is Scope.PERSISTENT else self._now + life

    def _holds(self) -> ColumnElement[bool]:
        return or_(Alias.expires_at.is_(None), Alias.expires_at > self._now)

    def _issue(
        self, session: Session, label: str, scope: Scope, context: str, until: datetime | None
    ) -> Alias:
        """The row holds no value. It only keeps the name from being used again.

        It is not flushed, since a log needs thousands.
        """
        read = session.connection().scalar
        if self._options.mode:
            if context not in self._counts:
                self._counts[context] = (
                    read(select(func.count()).where(Alias.context == context)) or 0
                )
            self._counts[context] += 1
            name = numbered_alias(label, self._counts[context])
        else:
            names = (random_alias(label, 4 + tries // _TRIES_PER_LENGTH) for tries in count())
            name = next(n for n in names if n not in self._issued and not read(_TAKEN, {"name": n}))
            self._issued.add(name)
        alias = Alias(name=name, scope=scope, context=context, expires_at=until)
        session.add(alias)
        return alias

    def _label_of(self, piece: Piece) -> str:
        return label_of(piece.privacy_type, self._options.mode or MaskStyle.TYPE_SPECIFIC)

    def _scope_of(self, piece: Piece) -> tuple[Scope, str]:
        if self._options.mode:
            return Scope.PERSISTENT, f"numbered {self._label_of(piece)}"
        scope = self._options.scope or self._policy.scope_for(piece.level) or Scope.SESSION
        if scope is Scope.TASK and self._options.scope is None:
            return scope, ""  # Only a task that was asked for has a name; others are a time window.
        return scope, self._contexts.get(scope, "")

    def _current(
        self, session: Session, entities: Sequence[int]
    ) -> dict[tuple[int | None, Scope, str], Alias]:
        """In one query, since a long chat holds many entities."""
        valid = select(Alias).where(Alias.spelling_id.is_not(None), self._holds())
        return {
            (alias.entity_id, alias.scope, alias.context): alias
            for chunk in chunks(set(entities))
            for alias in session.scalars(valid.where(Alias.entity_id.in_(chunk)))
        }


def _spellings(session: Session, folded: set[str]) -> dict[str, Spelling]:
    return {
        spelling.folded: spelling
        for chunk in chunks(folded)
        for spelling in session.scalars(select(Spelling).where(Spelling.folded.in_(chunk)))
    }


def _spells(spelling: Spelling, text: str) -> bool:
    """Folding makes 12.50 and 1,250 one spelling, and a reply must not get one for the other."""
    plain = (_SPACING.sub("", unicodedata.normalize("NFKC", t)) for t in (spelling.text, text))
    loose = spelling.privacy_type in (*NAME_TYPES, "Phone Number")
    return loose or len({each.casefold() for each in plain}) == 1
