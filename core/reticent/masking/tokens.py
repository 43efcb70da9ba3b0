"""Tokens, and the log of what each client read and wrote."""

import secrets
from collections.abc import Sequence

import regex
from sqlalchemy import delete, func, or_, select
from sqlalchemy.orm import Session

from reticent.errors import InputError, NotFoundError
from reticent.items import TakenBack
from reticent.live_items import Activity, Caller, IssuedToken, TokenInfo, TokenKind
from reticent.memory.use_case import UseCase
from reticent.memory.workspace import Workspace
from reticent.store.tables.live import AccessToken, ClientRequest

MCP, PROXY = "MCP", "proxy"
_LONGEST_NAME = 40
_LOG_LENGTH = 10_000


class Access(UseCase):
    def issue_token(self, name: str, kind: TokenKind) -> IssuedToken:
        name = " ".join(name.split())
        if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
            raise InputError(f"A token needs a name of at most {_LONGEST_NAME} characters.")
        secret = f"reticent_{secrets.token_urlsafe(32)}"
        with self._workspace.writing() as session:
            if session.scalar(select(AccessToken).filter_by(name=name)):
                raise InputError("A token already has that name; revoke it or choose another.")
            row = AccessToken(
                id=secrets.token_hex(4),
                name=name,
                kind=TokenKind(kind),
                digest=self._workspace.hasher.digest("token", secret),
                created_at=self._workspace.now(),
                last_used_at=None,
            )
            session.add(row)
            self._workspace.record(session, None, "token issued", f"{row.kind} token {row.id}")
            return IssuedToken(_info(row), secret)

    def tokens(self) -> list[TokenInfo]:
        with self._workspace.reading() as session:
            rows = session.scalars(select(AccessToken).order_by(AccessToken.created_at))
            return list(map(_info, rows))

    def revoke_token(self, id_or_name: str) -> None:
        """Servers that are running refuse it from their next request."""
        named = or_(AccessToken.id == id_or_name, AccessToken.name == id_or_name)
        with self._workspace.writing() as session:
            row = session.scalar(select(AccessToken).where(named))
            if row is None:
                raise NotFoundError("No token has that id or name; see reticent token list.")
            session.delete(row)
            self._workspace.record(session, None, "token revoked", f"{row.kind} token {row.id}")

    def caller(self, secret: str, kind: TokenKind) -> Caller | None:
        """Whom a token of this kind was issued to."""
        digest = self._workspace.hasher.digest("token", secret)
        with self._workspace.reading() as session:
            row = session.scalar(select(AccessToken).filter_by(digest=digest, kind=kind))
            return Caller(row.name, _info(row)) if row else None

    def activity(self, limit: int = 500) -> list[Activity]:
        """The newest requests first."""
        newest = select(ClientRequest).order_by(ClientRequest.id.desc()).limit(limit)
        with self._workspace.reading() as session:
            return [
                Activity(
                    at=row.at,
                    client=row.client,
                    verified=row.verified,
                    channel=row.channel,
                    action=row.action,
                    read=tuple(row.read),
                    written=tuple(row.written),
                    private=row.private,
                    masked=row.masked,
                    detail=row.detail,
                )
                for row in session.scalars(newest)
            ]


def label(caller: Caller) -> str:
    """A name that a client gave itself is cut down to plain words."""
    if caller.token:
        return caller.name
    return " ".join(regex.findall(r"[\w.-]+", caller.name))[:_LONGEST_NAME] or "unnamed"


def log(
    workspace: Workspace,
    caller: Caller,
    channel: str,
    action: str,
    *,
    read: Sequence[str] = (),
    written: Sequence[str] = (),
    private: bool = False,
    masked: int = 0,
    detail: str = "",
) -> None:
    """`detail` must hold no private text."""
    with workspace.writing() as session:
        session.add(
            ClientRequest(
                at=workspace.now(),
                client=label(caller),
                verified=caller.token is not None,
                channel=channel,
                action=action,
                read=list(read),
                written=list(written),
                private=private,
                masked=masked,
                detail=detail,
            )
        )
        if caller.token and (token := session.get(AccessToken, caller.token.id)):
            token.last_used_at = workspace.now()
        _shorten_log(session)


def _shorten_log(session: Session) -> None:
    newest = select(func.max(ClientRequest.id)).scalar_subquery()
    old = delete(ClientRequest).where(ClientRequest.id <= newest - _LOG_LENGTH)
    session.execute(old, execution_options={"synchronize_session": False})


def _info(row: AccessToken) -> TokenInfo:
    return TokenInfo(row.id, row.name, row.kind, row.created_at, row.last_used_at)


def log_taken_back(workspace: Workspace, caller: Caller, channel: str, taken: TakenBack) -> None:
    """For the person. The client is not told, since that would show what the vault held."""
    if taken:
        log(workspace, caller, channel, "taken back", detail=str(taken))
