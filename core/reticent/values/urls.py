"""Checking what the person typed about an endpoint, before anything is stored or sent."""

import ipaddress

import httpx
import regex

from reticent.errors import InputError

_KEY = regex.compile(r"[!-~]{1,4096}")
_HOST = regex.compile(r"[\w.:-]+")


def is_loopback(url: httpx.URL) -> bool:
    try:
        return url.host == "localhost" or ipaddress.ip_address(url.host).is_loopback
    except ValueError:
        return False


def checked_url(given: str, *, allow_http: bool) -> str:
    url = _parsed(given.strip())
    if url is None:
        raise InputError("The address must look like https://host or http://127.0.0.1:2024.")
    if url.userinfo or url.query or url.fragment:
        raise InputError("The address may hold no password, query or fragment; give the key apart.")
    if url.scheme == "http" and not (allow_http or is_loopback(url)):
        raise InputError(
            "Plain HTTP would show your memories and key to the network; "
            "use https, or allow plain HTTP for this endpoint."
        )
    return str(url.copy_with(query=None, fragment=None)).rstrip("/")


def checked_key(given: str | None) -> str | None:
    key = (given or "").strip()
    if key and not _KEY.fullmatch(key):
        raise InputError("An API key has only ASCII letters, digits and signs, without spaces.")
    return key or None


def _parsed(given: str) -> httpx.URL | None:
    try:
        url = httpx.URL(given)
        url.raw_host.decode().encode("idna")  # As the resolver will: no empty or overlong label.
        sound = url.scheme in ("http", "https") and _HOST.fullmatch(url.host)
    except (httpx.InvalidURL, ValueError):
        return None
    return url if sound and (url.port is None or 0 < url.port < 65536) else None
