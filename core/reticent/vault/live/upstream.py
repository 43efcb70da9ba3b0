"""The proxy's settings, which exist only with the person's consent."""

import ipaddress
from dataclasses import asdict, dataclass, field, replace
from urllib.parse import urlsplit

from sqlalchemy.orm import Session

from reticent.errors import InputError, StateError
from reticent.live_items import ProxySettings
from reticent.store.tables.live import Upstream
from reticent.vault.steps.workspace import UseCase, header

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
        if api_key and not (api_key.strip().isascii() and api_key.strip().isprintable()):
            raise InputError("The API key holds characters that no key has.")
        with self._workspace.writing() as session:
            row = session.get(Upstream, 1)
            same = row is not None and _settings(row).upstream_url == settings.upstream_url
            if not same and not consent:
                raise InputError("Sending masked text to this upstream needs your consent.")
            key = row.api_key if row and same and api_key is None else (api_key or "").strip()
            header(session).erasures += row is not None
            session.merge(Upstream(id=1, settings=asdict(settings), api_key=key or None))
            self._workspace.record(session, None, "proxy changed" if same else "proxy set up")

    def turn_off_proxy(self) -> None:
        """Withdraw the consent and delete the key. A running proxy stops forwarding at once."""
        with self._workspace.writing() as session:
            if row := session.get(Upstream, 1):
                session.delete(row)
                header(session).erasures += 1
                self._workspace.record(session, None, "proxy turned off")


def consented(session: Session) -> Destination:
    row = session.get(Upstream, 1)
    if row is None:
        raise StateError("The proxy is not set up; run reticent proxy setup --upstream URL.")
    return Destination(_settings(row), row.api_key)


def _settings(row: Upstream) -> ProxySettings:
    settings = ProxySettings(**row.settings)
    return replace(settings, allowed_tools=tuple(settings.allowed_tools))


def _checked_url(url: str) -> str:
    url = url.strip().rstrip("/").removesuffix("/chat/completions")
    try:
        parts = urlsplit(url)
        usable = parts.hostname and parts.port != 0 and url.isprintable() and " " not in url
    except ValueError:
        usable = False
    if not usable or parts.scheme not in ("http", "https"):
        raise InputError("The upstream must be an address such as https://api.openai.com/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InputError("The upstream's address may hold no key, password or query.")
    if parts.scheme == "http" and not _is_loopback(parts.hostname or ""):
        raise InputError("An upstream on another computer needs https.")
    return url


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
