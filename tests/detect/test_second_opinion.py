import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from reticent.detect.detector import Detector
from reticent.detect.second_opinion import LoopbackModel, OnnxClassifier
from reticent.errors import DetectionError, InputError
from reticent.models.loopback import LoopbackChat
from reticent.values.taxonomy import Level

# A BERT-style tokenizer and a lookup table that calls "teapot" and "茶" a person.
CLASSIFIER = Path(__file__).parent / "tiny_classifier"


class Chat(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.path, json.loads(body)))
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        reply = {"choices": [{"message": {"content": self.server.answer}}]}
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Chat) as server:
        server.requests, server.status, server.answer = [], 200, "[]"
        server.url = f"http://localhost:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def entry(text, privacy_type, level):
    return {"original_text": text, "privacy_type": privacy_type, "privacy_level": level}


def found(opinion, text):
    spans = Detector([opinion]).analyse([text])[0].spans
    return [(text[span.start : span.end], span.privacy_type, span.level) for span in spans]


def test_a_classifier_adds_its_findings_at_exact_offsets():
    text = "🙂 I like my Teapot. 我喜欢茶。"
    person = ("Third-Party Identifiable Info", Level.PL2)
    assert found(OnnxClassifier(CLASSIFIER), text) == [("Teapot", *person), ("茶", *person)]


def test_a_classifier_reads_a_long_text_to_its_end():
    text = "word " * 900 + "teapot"
    assert [span.start for span in OnnxClassifier(CLASSIFIER).find(text)] == [4500]


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"has no model\.onnx"):
        OnnxClassifier(tmp_path)


def test_a_damaged_classifier_stops_detection(tmp_path):
    folder = shutil.copytree(CLASSIFIER, tmp_path / "model")
    (folder / "model.onnx").write_bytes(b"damaged")
    with pytest.raises(DetectionError, match="cannot be loaded"):
        found(OnnxClassifier(folder), "I like tea.")


def test_a_local_model_adds_findings_and_can_lower_none(server):
    entries = [
        entry("oolong", "Odd Habit", "PL3"),
        entry("lin@example.org", "Email", "PL1"),
        entry("never said", "Password", "PL4"),
    ]
    server.answer = f"<think>[hm]</think>\n```json\n{json.dumps(entries)}\n```"
    text = "I like oolong. Mail lin@example.org"
    assert found(LoopbackModel(server.url, "small"), text) == [
        ("oolong", "Private Term", Level.PL3),
        ("lin@example.org", "Email", Level.PL2),
    ]
    ((path, request),) = server.requests
    assert (path, request["model"]) == ("/v1/chat/completions", "small")
    assert request["messages"][1] == {"role": "user", "content": text}


@pytest.mark.parametrize("answer", ["canary", '{"a": 1, "b": 2}', '["canary"]', None])
def test_an_unusable_answer_stops_detection_and_is_not_quoted(server, answer):
    server.answer = answer
    with pytest.raises(DetectionError, match="did not answer with") as raised:
        found(LoopbackModel(server.url, "small"), "I like tea.")
    assert "canary" not in str(raised.value) and raised.value.__context__ is None


def test_a_redirect_is_not_followed(server):
    server.status = 307
    with pytest.raises(DetectionError, match="status 307"):
        LoopbackChat(server.url, "small").ask_json("Answer.", "text")
    assert len(server.requests) == 1


def test_a_proxy_in_the_environment_is_not_used(server, monkeypatch):
    for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, server.url)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert LoopbackChat(f"{server.url}/api/", "small").ask_json("Answer.", "text") == []
    # A request to a proxy would carry the whole address as its path.
    assert server.requests[0][0] == "/api/chat/completions"


@pytest.mark.parametrize(
    "url",
    [
        "https://models.example/v1",
        "http://192.0.2.1/v1",
        "http://localhost.example/v1",
        "http://127.0.0.1@models.example/v1",
        "ftp://127.0.0.1/v1",
        "",
    ],
)
def test_an_address_off_this_computer_is_refused_before_any_connection(url):
    with pytest.raises(InputError, match="must be on this computer"):
        LoopbackModel(url, "small")
