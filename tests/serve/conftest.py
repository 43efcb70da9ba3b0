from dataclasses import replace

import openai
import pytest

from reticent.live_items import ProxySettings, TokenKind
from reticent.serve.server import ProxyServer
from tests.servers.upstream import RecordingUpstream


@pytest.fixture
def upstream():
    with RecordingUpstream() as server:
        yield server


@pytest.fixture
def proxy(vault, upstream):
    vault.live.set_up_proxy(ProxySettings(upstream.url, 0), api_key="upstream-key", consent=True)
    with ProxyServer(vault) as server:
        yield server


@pytest.fixture
def client(vault, proxy):
    token = vault.live.issue_token("editor", TokenKind.PROXY).secret
    with openai.OpenAI(base_url=proxy.url, api_key=token, max_retries=0) as opened:
        yield opened


@pytest.fixture
def configure(vault):
    return lambda **changes: vault.live.set_up_proxy(
        replace(vault.live.proxy_settings(), **changes)
    )


@pytest.fixture
def ask(client):
    """Sends messages, of which a plain text is the user's, and returns the reply's message."""

    def send(*messages, stream=False, **options):
        listed = [{"role": "user", "content": m} if isinstance(m, str) else m for m in messages]
        completions = client.chat.completions
        if not stream:
            return completions.create(model="small", messages=listed, **options).choices[0].message
        with completions.stream(model="small", messages=listed, **options) as events:
            return events.get_final_completion().choices[0].message

    return send
