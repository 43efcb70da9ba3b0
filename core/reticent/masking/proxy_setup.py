"""The proxy's settings, which exist only with the person's consent."""

from dataclasses import asdict, dataclass, field, replace

import httpx
from sqlalchemy.orm import Session

from reticent.errors import InputError, StateError
from reticent.live_items import ProxySettings
from reticent.memory.use_case import UseCase
from reticent.store.tables.live import Upstream
from reticent.values.urls import checked_key, checked_url, is_loopback

_HIGHEST_PORT = 65_535


@dataclass(frozen=True, slots=True)
class Destination:
    settings: ProxySettings
    api_key: str | None = field(repr=False)


class ProxySetup(UseCase):
    def proxy_settings(self) -> ProxySettings | None:
        """None until the person has set the proxy up."""
        with self._workspace.reading() as session:
            row = session.get(Upstream, 1)
            return _settings(row) if row else None

    def set_up_proxy(
        self, settings: ProxySettings, *, api_key: str | None = None, consent: bool = False
    ) -> None:
        """Show `PROXY_CONSENT` first: each new upstream needs `consent`.

        Without an `api_key`, the same upstream keeps its key. A new one never gets the old key.
        """
        settings = replace(settings, upstream_url=_checked_url(settings.upstream_url))
        if not 0 <= settings.port <= _HIGHEST_PORT or settings.memory_tokens < 0:
            raise InputError("The port must be at most 65535, and no number may be negative.")
        given_key = checked_key(api_key)
        with self._workspace.writing() as session:
            row = session.get(Upstream, 1)
            same = row is not None and _settings(row).upstream_url == settings.upstream_url
            if not same and not consent:
                raise InputError("Sending masked text to this upstream needs your consent.")
            key = row.api_key if row and same and api_key is None else given_key
            session.merge(Upstream(id=1, settings=asdict(settings), api_key=key))
            self._workspace.record(session, None, "proxy changed" if same else "proxy set up")

    def turn_off_proxy(self) -> None:
        """Withdraw the consent and delete the key. A running proxy stops forwarding at once."""
        with self._workspace.writing() as session:
            if row := session.get(Upstream, 1):
                session.delete(row)
                self._workspace.record(session, None, "proxy turned off")


def consented(session: Session) -> Destination:
    row = session.get(Upstream, 1)
    if row is None:
        raise StateError("The proxy is not set up; run reticent proxy setup --upstream URL.")
    return Destination(_settings(row), row.api_key)


def _settings(row: Upstream) -> ProxySettings:
    settings = ProxySettings(**row.settings)
    return replace(settings, allowed_tools=tuple(settings.allowed_tools))


def _checked_url(given: str) -> str:
    url = checked_url(given.strip().rstrip("/").removesuffix("/chat/completions"), allow_http=True)
    if url.startswith("http:") and not is_loopback(httpx.URL(url)):
        raise InputError("An upstream on another computer needs https.")
    return url
