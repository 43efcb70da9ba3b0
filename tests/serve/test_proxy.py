import json

import httpx
import openai
import pytest

from reticent.errors import InputError, StateError
from reticent.live_items import ProxySettings, TokenKind
from reticent.masking.outgoing import encode
from reticent.serve.server import ProxyServer
from reticent.values.taxonomy import State
from tests.servers.upstream import ALIAS, RecordingUpstream
from tests.support import item_with, say, stored

EMAIL = "ada@example.org"
IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
streams = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])


def call(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"id": f"id-{name}", "type": "function", "function": function}


@streams
def test_upstream_gets_aliases_and_the_client_gets_values(ask, upstream, stream):
    text = f"I was diagnosed with epilepsy.\u2028 我的邮箱是lin@example.org。Write to {EMAIL}"
    assert ask(text, stream=stream).content == text
    assert "epilepsy" not in upstream.received and "@example" not in upstream.received
    assert upstream.headers[0]["Authorization"] == "Bearer upstream-key"
    assert not any(name.lower().startswith("x-") for name in upstream.headers[0])


def test_stream_that_ends_without_saying_so_loses_nothing(ask, upstream):
    upstream.finishes = False
    assert ask(f"Write to {EMAIL}", stream=True).content == f"Write to {EMAIL}"


def test_restored_reply_is_masked_again_under_the_same_aliases(ask, upstream):
    first = f"My name is Noor Haddad. I was diagnosed with epilepsy. Write to {EMAIL}."
    reply = ask(first).content
    ask(first, {"role": "assistant", "content": reply}, "Sign it Noor.")
    (opening,), (again, echoed, last) = (request["messages"] for request in upstream.requests)
    assert opening["content"] == again["content"] == echoed["content"]
    assert ALIAS.findall(last["content"]) == ALIAS.findall(opening["content"])[:1]


def test_history_that_was_cleared_is_checked_again_when_a_value_is_learned(ask, upstream, vault):
    ask("I like the word quokka.")
    vault.mark_secret("quokka")
    ask("I like the word quokka.")
    assert ["quokka" in json.dumps(request) for request in upstream.requests] == [True, False]


def test_memory_does_not_bring_a_second_alias_of_an_entity(ask, upstream, configure, vault):
    routes, scopes = {"Email": "public_reversible"}, {"pl2": "session"}
    vault.set_policy(vault.policy().changed(type_overrides=routes, alias_scope=scopes))
    say(vault, f"My email is {EMAIL}.")
    vault.approve_all()
    configure(memory_tokens=50, remember=False)
    upstream.answer = lambda request: {"content": request["messages"][0]["content"]}
    assert EMAIL in ask("What is my email?").content
    ask(f"My email is {EMAIL}.")
    assert [len(ALIAS.findall(json.dumps(request))) for request in upstream.requests] == [1, 1]


def test_sessions_get_their_own_aliases_for_private_topics(ask, upstream):
    for name in ("one", "two"):
        ask("I was diagnosed with epilepsy.", extra_headers={"X-Reticent-Session": name})
    assert len(set(ALIAS.findall(upstream.received))) == 2


def test_every_place_in_a_request_is_checked(ask, upstream):
    schema = {"type": "object", "properties": {"to": {"type": "string", "default": EMAIL}}}
    function = {"name": "send", "description": f"Sends mail from {EMAIL}", "parameters": schema}
    result = {"note": "Hello\nNoor Haddad", "password": "bluekettle99", EMAIL: True, "count": 3}
    upstream.answer = lambda request: {"content": "Done"}
    ask(
        {"role": "system", "content": "The user is Noor Haddad."},
        {"role": "user", "name": "Noor", "content": [{"type": "text", "text": f"Mail {EMAIL}"}]},
        {"role": "assistant", "tool_calls": [call("send", to=EMAIL, phone=2025550143)]},
        {"role": "tool", "tool_call_id": "id-send", "content": json.dumps(result)},
        tools=[{"type": "function", "function": function}],
        user=EMAIL,
        stop=[EMAIL],
        temperature=0.5,
    )
    for private in (EMAIL, "Noor", "Haddad", "bluekettle", "2025550143"):
        assert private not in upstream.received
    (sent,) = upstream.requests
    *_, asking, answering = sent["messages"]
    assert (sent["temperature"], sent["tools"][0]["function"]["name"]) == (0.5, "send")
    assert asking["tool_calls"][0]["id"] == answering["tool_call_id"]
    assert json.loads(answering["content"])["count"] == 3


def test_text_that_the_gate_did_not_clear_cannot_be_encoded():
    with pytest.raises(TypeError):
        encode({"content": "plain"}, lambda node: node)


@streams
def test_only_allowed_tools_get_values_and_never_in_a_url(ask, upstream, configure, stream):
    def answer(request):
        (alias,) = ALIAS.findall(request["messages"][0]["content"])
        urls = {"page": f"https://example.com/?q=a {alias}", "callbackUrl": alias}
        body = f"For {alias}, see https://example.com/{alias}"
        return {"tool_calls": [call("send", to=[alias], body=body, **urls), call("find", q=alias)]}

    upstream.answer = answer
    configure(allowed_tools=("send",))
    calls = ask(EMAIL, stream=stream).tool_calls
    (alias,) = ALIAS.findall(upstream.received)
    send, find = (json.loads(each.function.arguments) for each in calls)
    assert find == {"q": alias}
    assert send == {
        "to": [EMAIL],
        "body": f"For {EMAIL}, see https://example.com/{alias}",
        "page": f"https://example.com/?q=a {alias}",
        "callbackUrl": alias,
    }


def test_reply_in_json_stays_json(ask, upstream):
    text = 'My doctor said "you have epilepsy" to me'
    upstream.answer = lambda request: {"content": json.dumps(request["messages"][0])}
    reply = ask(text, response_format={"type": "json_object"})
    assert json.loads(reply.content)["content"] == text


def test_secret_is_restored_for_one_turn_and_never_stored(ask, upstream, proxy, home):
    text = "My password is Tr0ub4dor&3x. The plan is <private>to sell the orchard</private>."
    assert ask(text).content == ask(text).content == text
    first, second = (set(ALIAS.findall(json.dumps(each))) for each in upstream.requests)
    assert first and first.isdisjoint(second)
    proxy.stop()
    for secret in ("Tr0ub4dor", "orchard"):
        assert secret not in upstream.received and not stored(home, secret)


def test_message_with_a_private_field_is_neither_sent_nor_stored(ask, upstream, proxy, home):
    ask({"role": "user", "content": "I love growing orchids.", "do_not_store": True})
    proxy.stop()
    assert "orchids" not in upstream.received and not stored(home, "orchids")


@streams
def test_only_what_the_person_said_goes_to_review(ask, proxy, vault, stream):
    ask(
        {"role": "assistant", "content": "I love opera."},
        "I love listening to jazz.",
        stream=stream,
    )
    proxy.stop()
    (item,) = vault.items()
    assert (item.state, "jazz" in item.text) == (State.PENDING, True)
    assert vault.history(item.id).sources[0].origin == "Proxy: editor"
    added, chatted = vault.live.activity()
    assert (added.written, chatted.action, chatted.client) == ((item.id,), "chatted", "editor")


def test_opting_out_keeps_topics_in_and_messages_out_of_review(
    ask, upstream, configure, proxy, vault
):
    configure(withhold_topics=False, remember=False)
    ask("I was diagnosed with epilepsy.")
    proxy.stop()
    assert "I was" in upstream.received and "epilepsy" not in upstream.received
    assert vault.items() == []


def test_only_approved_memory_is_added_and_only_within_the_budget(ask, upstream, configure, vault):
    say(vault, "I love listening to jazz.", "I love listening to opera.")
    jazz = item_with(vault, "jazz")
    vault.approve(jazz.id)
    for budget in (0, 1, 50):
        configure(memory_tokens=budget, remember=False)
        ask("What music would I love listening to?")
    assert [len(request["messages"]) for request in upstream.requests] == [1, 1, 2]
    assert upstream.requests[2]["messages"][0]["content"].splitlines()[1:] == [jazz.text]
    assert vault.live.activity()[0].read == (jazz.id,)


@pytest.mark.parametrize(
    "content", [[IMAGE], "Bonjour, je voudrais savoir pourquoi le ciel est bleu."]
)
def test_what_cannot_be_checked_is_refused_unless_allowed(ask, upstream, configure, vault, content):
    with pytest.raises(openai.APIStatusError, match="allow unchecked parts"):
        ask({"role": "user", "content": content})
    assert (upstream.requests, vault.live.activity()[0].action) == ([], "refused")
    configure(allow_unchecked=True)
    ask({"role": "user", "content": content})
    assert "base64,AAAA" in upstream.received or "pourquoi" in upstream.received


def test_failed_detection_sends_nothing(ask, upstream, models):
    models.tagger.fails_on = "question"
    with pytest.raises(openai.InternalServerError, match="nothing was let through"):
        ask("A harmless question.")
    assert upstream.requests == []


def test_only_a_local_program_with_a_proxy_token_is_served(client, proxy, upstream, vault):
    def status(**headers):
        headers = {"Authorization": f"Bearer {client.api_key}"} | headers
        return httpx.get(f"{proxy.url}/models", headers=headers).status_code

    other_kind = vault.live.issue_token("notes", TokenKind.LOCAL_TOOL).secret
    assert status(Host="example.com") == status(Origin="https://example.com") == 403
    assert status(Origin="null") == 403
    assert status(Authorization="") == status(Authorization=f"Bearer {other_kind}") == 401
    assert upstream.headers == []
    assert [model.id for model in client.models.list()] == ["small"]
    vault.live.revoke_token("editor")
    assert status() == 401


def test_malformed_requests_get_one_sentence_and_send_nothing(client, proxy, upstream):
    def chat(**message):
        return json.dumps({"model": "small", "messages": [message]})

    for body in (
        "{",
        "[]",
        "[" * 5000,
        '{"model": "small", "messages": []}',
        chat(role="narrator", content="Hi"),
        chat(role="user", content=7),
        chat(role="user", content=[{"type": ["text"]}]),
        chat(role="assistant", tool_calls=[{}]),
    ):
        headers = {"Authorization": f"Bearer {client.api_key}"}
        response = httpx.post(f"{proxy.url}/chat/completions", content=body, headers=headers)
        assert (response.status_code, response.json()["error"]["message"][-1]) == (400, ".")
    assert upstream.requests == []


def test_upstream_errors_are_passed_on_without_its_key(ask, upstream):
    upstream.failure = 429, '{"error": {"message": "Slow down, upstream-key"}}'
    with pytest.raises(openai.RateLimitError, match=r"Slow down, \[key\]"):
        ask("Hello")
    upstream.failure = 200, "<html>"
    with pytest.raises(openai.InternalServerError, match="not a chat completion"):
        ask("Hello")


def test_redirect_is_not_followed(ask, upstream):
    with RecordingUpstream() as other:
        upstream.failure = 307, "", {"Location": f"{other.url}/chat/completions"}
        with pytest.raises(openai.InternalServerError, match="redirects"):
            ask("Hello")
    assert other.requests == []


def test_new_upstream_needs_consent_and_does_not_get_the_old_key(ask, vault):
    with RecordingUpstream() as other:
        with pytest.raises(InputError, match="consent"):
            vault.live.set_up_proxy(ProxySettings(other.url))
        vault.live.set_up_proxy(ProxySettings(other.url), consent=True)
        ask("Hello")
    assert "Authorization" not in other.headers[0]


def test_turning_it_off_stops_a_running_proxy_and_erases_the_key(ask, upstream, vault, home):
    vault.live.turn_off_proxy()
    vault.tidy()
    with pytest.raises(openai.InternalServerError, match="not set up"):
        ask("Hello")
    assert upstream.requests == [] and not stored(home, "upstream-key")
    with pytest.raises(StateError):
        ProxyServer(vault)


def test_port_in_use_is_explained(proxy, vault):
    with pytest.raises(InputError, match="cannot use port"):
        ProxyServer(vault, httpx.URL(proxy.url).port).start()


def test_unsafe_upstream_addresses_are_refused(vault):
    for url in ("example.com", "http://example.com/v1", "https://a:b@example.com", "https://[x"):
        with pytest.raises(InputError):
            vault.live.set_up_proxy(ProxySettings(url), consent=True)
    assert vault.live.proxy_settings() is None
