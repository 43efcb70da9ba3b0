"""Addresses, keys, TLS, and replies that cannot be trusted."""

import gzip
import ipaddress
import logging
import ssl
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from reticent.errors import EndpointError, InputError, NotFoundError
from reticent.sync.adapters.memobase import Memobase
from reticent.sync.adapters.wire import LONGEST_REPLY
from reticent.sync.timing import retry_time
from reticent.values.urls import checked_url
from tests.servers.clouds import KEY
from tests.servers.front import Fault, Front
from tests.servers.memobase import MemobaseFake
from tests.support import stored
from tests.sync.memories import JAZZ, approved, synced

NOW = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("memory.invalid", "must look like"),
        ("ftp://memory.invalid", "must look like"),
        ("https://memory..invalid", "must look like"),
        ("https://memory.invalid:99999", "must look like"),
        ("https://me:secret@memory.invalid", "no password"),
        ("https://memory.invalid/?key=secret", "no password"),
        ("http://127.0.0.1.invalid", "Plain HTTP"),
    ],
)
def test_a_bad_address_is_refused_without_being_quoted(url, cause):
    with pytest.raises(InputError, match=cause) as raised:
        checked_url(url, allow_http=False)
    assert "secret" not in str(raised.value)


def test_a_bad_endpoint_is_refused_and_not_stored(vault):
    sound = {"name": "cloud", "kind": "langmem", "url": "https://memory.invalid"}
    for changes, cause in [
        ({"kind": "zep"}, "one of langmem, mem0"),
        ({"url": "http://memory.invalid"}, "Plain HTTP"),
        ({"api_key": "two\r\nlines"}, "only ASCII"),
        ({"name": " "}, "printable"),
        ({"user_id": "a.b"}, "no period"),
        ({"user_id": ".chat..notes"}, "whole namespace"),
        ({"user_id": "*"}, "one user"),
    ]:
        with pytest.raises(InputError, match=cause):
            vault.cloud.add_endpoint(**sound | changes)
    assert vault.cloud.endpoints() == []


def test_plain_http_elsewhere_needs_the_persons_word(vault):
    added = vault.cloud.add_endpoint("lan", "mem0", "http://memory.invalid/", allow_http=True)
    assert added.url == "http://memory.invalid"


def test_adding_connects_nowhere_and_refuses_twins(vault, cloud):
    jazz = approved(vault, JAZZ)
    assert [item.text for item in vault.cloud.preview_endpoint("mem0").items] == [jazz.text]
    cloud.join(vault)
    with pytest.raises(InputError, match="already an endpoint named"):
        cloud.join(vault)
    with pytest.raises(InputError, match="already has that address"):
        cloud.join(vault, "twin")
    with pytest.raises(NotFoundError):
        vault.cloud.test_connection("twin")
    assert cloud.requests == []


def test_the_key_is_in_no_log_or_value_and_goes_with_its_endpoint(vault, cloud, home, caplog):
    caplog.set_level(logging.DEBUG)
    (jazz,) = synced(vault, cloud, JAZZ)
    assert KEY not in caplog.text + repr(vault.cloud.endpoints())
    assert jazz.text not in caplog.text + repr(vault.cloud.sent_log())
    assert stored(home, KEY)
    vault.cloud.remove_endpoint("cloud", revoke=False)
    assert not stored(home, KEY)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Fault(401), "API key"),
        (Fault(404), "check the address and kind"),
        (Fault(429), "rate limit"),
        (Fault(500, content=b"Loves jazz"), "failed with status 500"),
        (Fault(), "connection broke"),
        (Fault(200, content=b"Loves jazz"), "not what this kind"),
        (Fault(200, content=b"[" * 100_000), "not what this kind"),
        (Fault(200, content=b" " * (LONGEST_REPLY + 1)), "too large"),
        (
            Fault(200, headers={"Content-Encoding": "gzip"}, content=gzip.compress(b"{}")),
            "not what this kind",
        ),
    ],
    ids=range(9),
)
def test_a_failure_names_its_cause_and_keeps_no_reply(cloud, fault, cause):
    cloud.fail(fault)
    with closing(Memobase(cloud.url, cloud.uuid, KEY, 60)) as adapter:
        with pytest.raises(EndpointError, match=cause) as raised:
            adapter.listing()
        assert adapter.listing().memories == []
    assert raised.value.__context__ is None
    assert "jazz" not in str(raised.value)


def test_a_silent_server_times_out(vault, cloud):
    cloud.join(vault)
    cloud.fail(Fault(stalls=True))
    vault.cloud.timeout = 0.2
    with pytest.raises(EndpointError, match="in time"):
        vault.cloud.test_connection("cloud")


def test_neither_a_redirect_nor_a_proxy_gets_the_key(vault, cloud, monkeypatch):
    cloud.join(vault)
    with closing(Front(MemobaseFake(KEY))) as elsewhere:
        monkeypatch.setenv("http_proxy", elsewhere.url)
        monkeypatch.setenv("no_proxy", "")
        cloud.fail(Fault(307, headers={"Location": elsewhere.url}))
        with pytest.raises(EndpointError, match="redirects"):
            vault.cloud.test_connection("cloud")
        assert elsewhere.requests == []


def test_a_certificate_must_be_trusted(vault, tmp_path, monkeypatch):
    pem, tls = self_signed(tmp_path), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with closing(Front(MemobaseFake(KEY), tls)) as server:
        vault.cloud.add_endpoint("cloud", "memobase", server.url, api_key=KEY)
        with pytest.raises(EndpointError, match="certificate could not be verified"):
            vault.cloud.test_connection("cloud")
        assert server.requests == []
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert vault.cloud.test_connection("cloud") == 0


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("120", 120),
        ("Tue, 01 Jan 2030 00:05:00 GMT", 300),
        ("9" * 400, 86_400),
        ("soon", None),
        ("-5", None),
    ],
    ids=range(5),
)
def test_retry_after_is_read_as_seconds_or_a_date(header, seconds):
    assert retry_time(header, NOW) == (seconds and NOW + timedelta(seconds=seconds))


def self_signed(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test")])
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    day = timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = builder.add_extension(address, critical=False).sign(key, hashes.SHA256())
    pem, path = serialization.Encoding.PEM, folder / "server.pem"
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.write_bytes(private + certificate.public_bytes(pem))
    return path
