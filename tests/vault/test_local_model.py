"""A language model on loopback may suggest, and its suggestions get no favours."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from reticent.errors import ReticentError
from tests.support import item_with, say


@pytest.fixture
def model(vault):
    """Scripted answers behind a real OpenAI-style route. Holds the request bodies that it got."""
    answer, requests = {}, []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(200)
            self.end_headers()
            reply = {"choices": [{"message": {"content": json.dumps(answer)}}]}
            self.wfile.write(json.dumps(reply).encode())

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        setting = f"{{url: 'http://127.0.0.1:{server.server_port}/v1', model: m}}"
        vault.set_preferences(vault.preferences().with_setting("proposing_model", setting))
        yield answer, requests
        server.shutdown()


def test_a_suggested_fact_is_proposed_and_an_invented_one_is_not(vault, model):
    model[0]["facts"] = ["I bake sourdough.", "I own a yacht in Monaco.", 7]
    say(vault, "Which flour suits the sourdough that I bake?")
    assert [item.text for item in vault.items("pending")] == ["Bakes sourdough."]


@pytest.mark.parametrize(
    ("suggestion", "proposed"),
    [("Likes living in a lively city.", True), ("Likes living on Alder Row.", False)],
)
def test_a_suggested_rung_passes_the_gate(vault, model, suggestion, proposed):
    model[0]["specific"] = suggestion
    say(vault, "I live at 18 Alder Row, Leeds.")
    assert (item_with(vault, "18 Alder").text == suggestion) is proposed


def test_a_message_with_a_secret_is_not_shown_to_the_model(vault, model):
    say(vault, "I love jazz.", "My wifi password is blue kettle 9.")
    assert "jazz" in "".join(model[1])
    assert "kettle" not in "".join(model[1])


def test_a_model_elsewhere_is_refused(vault):
    elsewhere = vault.preferences().with_setting(
        "proposing_model", "{url: 'http://a.invalid', model: m}"
    )
    with pytest.raises(ReticentError):
        vault.set_preferences(elsewhere)
