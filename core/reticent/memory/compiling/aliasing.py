"""Issuing aliases, and putting their values back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import regex
from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from reticent.alias.names import numbered_alias, random_alias, rotating_label
from reticent.memory.lookup import chunks
from reticent.store.tables.aliases import Alias
from reticent.store.tables.facts import Fact
from reticent.store.tables.values import Spelling
from reticent.values.policy import Policy
from reticent.values.statements import Value
from reticent.values.taxonomy import Scope

_ALIAS = regex.compile(r"<[A-Za-z0-9_]{3,80}>")
_TRIES_PER_LENGTH = 4


@dataclass(frozen=True, slots=True)
class FactAliases:
    """Issues the aliases of one fact. `spellings` has the id of each of its values."""

    session: Session
    fact: Fact
    spellings: Mapping[str, int] = field(repr=False)
    policy: Policy
    now: datetime

    def scoped(self, value: Value, scope: Scope) -> str:
        """The entity's alias within one turn, session or task; a new one once that has expired."""
        session, spelling, context = self.session, self._spelling(value), self._context(scope)
        if alias := _current(session, spelling, scope, context, self.now):
            return alias.name
        label, tries = rotating_label(spelling.privacy_type), 0
        while session.get(Alias, name := random_alias(label, 4 + tries // _TRIES_PER_LENGTH)):
            tries += 1
        lives = self.policy.aliases
        life = timedelta(days=lives.task_days if scope is Scope.TASK else lives.session_days)
        expires_at = None if scope is Scope.PERSISTENT else self.now + life
        return _issue(session, name, spelling, scope, context, expires_at).name

    def numbered(self, value: Value, label: str) -> str:
        session, spelling, context = self.session, self._spelling(value), f"numbered {label}"
        if alias := _current(session, spelling, Scope.PERSISTENT, context, self.now):
            return alias.name
        issued = session.scalar(select(func.count()).where(Alias.context == context)) or 0
        name = numbered_alias(label, issued + 1)
        return _issue(session, name, spelling, Scope.PERSISTENT, context, None).name

    def _spelling(self, value: Value) -> Spelling:
        return self.session.get_one(Spelling, self.spellings[value.text])

    def _context(self, scope: Scope) -> str:
        # By when it was said, or one import would put years of chats under one alias.
        said_on = (self.fact.said_at or self.fact.imported_at).toordinal()
        return {
            Scope.TURN: self.fact.message_id,
            Scope.SESSION: self.fact.excerpts[0].message.source_id,
            Scope.TASK: f"window {said_on // self.policy.aliases.task_days}",
            Scope.PERSISTENT: "",
        }[scope]


def aliases_named(session: Session, names: Iterable[str]) -> list[Alias]:
    return [
        alias
        for chunk in chunks(names)
        for alias in session.scalars(select(Alias).where(Alias.name.in_(chunk)))
    ]


def restore(session: Session, text: str, now: datetime) -> str:
    """Put back the value of each alias that this vault issued and that still holds."""
    values = {
        alias.name: session.get_one(Spelling, alias.spelling_id).text
        for alias in aliases_named(session, set(_ALIAS.findall(text)))
        if alias.spelling_id and (alias.expires_at is None or alias.expires_at > now)
    }
    return _ALIAS.sub(lambda match: values.get(match[0], match[0]), text)


def _current(
    session: Session, spelling: Spelling, scope: Scope, context: str, now: datetime
) -> Alias | None:
    return session.scalar(
        select(Alias).where(
            Alias.entity_id == spelling.entity_id,
            Alias.spelling_id.is_not(None),
            Alias.scope == scope,
            Alias.context == context,
            or_(Alias.expires_at.is_(None), Alias.expires_at > now),
        )
    )


def _issue(
    session: Session,
    name: str,
    spelling: Spelling,
    scope: Scope,
    context: str,
    expires_at: datetime | None,
) -> Alias:
    alias = Alias(
        name=name,
        entity_id=spelling.entity_id,
        spelling_id=spelling.id,
        scope=scope,
        context=context,
        expires_at=expires_at,
    )
    session.add(alias)
    session.flush()
    return alias
