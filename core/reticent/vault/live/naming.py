"""Giving each hidden piece of one request its alias."""

import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import regex
from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from reticent.alias.entities import EntityGraph
from reticent.alias.names import label_of, numbered_alias, random_alias
from reticent.alias.pieces import LITERAL, Piece
from reticent.errors import InputError
from reticent.live_items import MaskOptions
from reticent.policy import Policy
from reticent.store.tables.aliases import Alias
from reticent.store.tables.live import TextAlias
from reticent.store.tables.values import Spelling
from reticent.taxonomy import NAME_TYPES, MaskStyle, Scope
from reticent.text import fold
from reticent.vault.steps.aliasing import scoped_alias, stable_alias
from reticent.vault.steps.lookup import chunks
from reticent.vault.steps.workspace import Workspace

_TRIES_PER_LENGTH = 4
_SPACING = regex.compile(r"[\s()+-]")


@dataclass(frozen=True, slots=True)
class Named:
    """A piece's `text` with its alias, which is empty where the text is simply removed."""

    text: str = field(repr=False)
    alias: str
    expires_at: datetime | None = None
    spelling_id: int | None = None
    entity_id: int | None = None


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
        self._strangers = EntityGraph()
        self._stranger_keys: list[str] = []
        self._named: dict[tuple[str, str, bool], Named] = {}

    def name(self, pieces: Sequence[tuple[str, Piece]]) -> list[Named]:
        """For each piece with its own text."""
        if self._options.mode is MaskStyle.COMPLETE:
            return [Named(text, "") for text, _ in pieces]
        keys = [(text, piece.privacy_type, piece.kept) for text, piece in pieces]
        new = {key: p for key, (_, p) in zip(keys, pieces, strict=True) if key not in self._named}
        if new:
            with self._workspace.writing(visible=False) as session:
                spellings = _spellings(session, {fold(text) for text, *_ in new})
                current = self._current(session, [s.entity_id for s in spellings.values()])
                for key, piece in new.items():
                    spelling = spellings.get(fold(key[0]))
                    self._named[key] = self._named_as(session, key[0], piece, spelling, current)
        return [self._named[key] for key in keys]

    def _named_as(
        self,
        session: Session,
        text: str,
        piece: Piece,
        spelling: Spelling | None,
        current: dict[tuple[int | None, Scope, str], Alias],
    ) -> Named:
        if spelling is None or not _spells(spelling, text, piece):
            key = self._key_of(text, piece), piece.kept
            if key not in self._of_texts:
                self._of_texts[key] = self._text_alias(session, key[0], piece)
            return Named(text, self._of_texts[key].name, self._of_texts[key].expires_at)
        entity = spelling.entity_id
        if entity not in self._of_entities:
            scope, context = self._scope_of(piece)
            if alias := current.get((entity, scope, context)):
                self._of_entities[entity] = alias
            elif self._options.mode:
                label = self._label_of(piece)
                self._of_entities[entity] = stable_alias(session, spelling.id, label, self._now)
            else:
                issued = scoped_alias(session, spelling.id, scope, context, self._policy, self._now)
                self._of_entities[entity] = issued
        alias = self._of_entities[entity]
        return Named(text, alias.name, alias.expires_at, spelling.id, entity)

    def _key_of(self, text: str, piece: Piece) -> str:
        """Joins the spellings of someone whom the vault does not know."""
        known = self._strangers.entity_of(text, piece.privacy_type)
        if known is None:
            known = len(self._stranger_keys)
            self._stranger_keys.append(" ".join(text.split()))
        self._strangers.add(text, piece.privacy_type, known)
        return self._stranger_keys[known]

    def _text_alias(self, session: Session, text: str, piece: Piece) -> Alias:
        scope, context = self._scope_of(piece)
        if not piece.kept:
            return self._issue(session, piece, Scope.TURN, context, self._now)
        about = f"{scope}\0{context}\0{self._label_of(piece)}\0{text}"
        key = self._workspace.hasher.digest("alias", about)
        alias = session.scalar(select(Alias).join(TextAlias).where(TextAlias.key == key))
        if alias is None or (alias.expires_at and alias.expires_at <= self._now):
            lives = self._policy.aliases
            life = timedelta(days=lives.task_days if scope is Scope.TASK else lives.session_days)
            expires_at = None if scope is Scope.PERSISTENT else self._now + life
            alias = self._issue(session, piece, scope, context, expires_at)
            session.merge(TextAlias(key=key, alias=alias.name))
        return alias

    def _issue(
        self, session: Session, piece: Piece, scope: Scope, context: str, until: datetime | None
    ) -> Alias:
        """The row holds no value. It only keeps the name from being used again."""
        label, tries = self._label_of(piece), 0
        if self._options.mode:
            issued = session.scalar(select(func.count()).where(Alias.context == context)) or 0
            name = numbered_alias(label, issued + 1)
        else:
            while session.get(Alias, name := random_alias(label, 4 + tries // _TRIES_PER_LENGTH)):
                tries += 1
        alias = Alias(name=name, scope=scope, context=context, expires_at=until)
        session.add(alias)
        session.flush()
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
        holds = or_(Alias.expires_at.is_(None), Alias.expires_at > self._now)
        valid = select(Alias).where(Alias.spelling_id.is_not(None), holds)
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


def _spells(spelling: Spelling, text: str, piece: Piece) -> bool:
    """Folding makes 12.50 and 1,250 one spelling, and a reply must not get one for the other."""
    if not piece.kept or piece.is_clause or piece.privacy_type == LITERAL:
        return False
    plain = (_SPACING.sub("", unicodedata.normalize("NFKC", t)) for t in (spelling.text, text))
    loose = spelling.privacy_type in (*NAME_TYPES, "Phone Number")
    return loose or len({each.casefold() for each in plain}) == 1
