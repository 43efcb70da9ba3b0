"""Issuing aliases, and putting their values back."""

from collections.abc import Iterable
from datetime import datetime, timedelta

import regex
from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from reticent.alias.names import numbered_alias, random_alias, rotating_label
from reticent.policy import Policy
from reticent.store.tables.aliases import Alias
from reticent.store.tables.values import Spelling
from reticent.taxonomy import Scope
from reticent.vault.steps.lookup import chunks

_ALIAS = regex.compile(r"<[A-Za-z0-9_]{3,80}>")
_TRIES_PER_LENGTH = 4


def scoped_alias(
    session: Session, spelling_id: int, scope: Scope, context: str, policy: Policy, now: datetime
) -> Alias:
    """The entity's alias within one turn, session or task; a new one when the last has expired.

    `context` names the turn, session or task. An empty one for a task means a window of time.
    """
    spelling = session.get_one(Spelling, spelling_id)
    context = "" if scope is Scope.PERSISTENT else context
    if alias := _current(session, spelling, scope, context, now):
        return alias
    label, tries = rotating_label(spelling.privacy_type), 0
    while session.get(Alias, name := random_alias(label, 4 + tries // _TRIES_PER_LENGTH)):
        tries += 1
    days = policy.aliases.task_days if scope is Scope.TASK else policy.aliases.session_days
    expires_at = None if scope is Scope.PERSISTENT else now + timedelta(days=days)
    return _issue(session, name, spelling, scope, context, expires_at)


def stable_alias(session: Session, spelling_id: int, label: str, now: datetime) -> Alias:
    """The masking baseline's numbered alias, which never rotates."""
    spelling, context = session.get_one(Spelling, spelling_id), f"numbered {label}"
    if alias := _current(session, spelling, Scope.PERSISTENT, context, now):
        return alias
    issued = session.scalar(select(func.count()).where(Alias.context == context)) or 0
    name = numbered_alias(label, issued + 1)
    return _issue(session, name, spelling, Scope.PERSISTENT, context, None)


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
