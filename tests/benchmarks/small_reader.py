"""A small sequence-to-sequence model behind an OpenAI-compatible server on loopback.

It needs torch and transformers, and is a reader for `reticent bench` where there is no better one.
"""

import argparse
import dbm.dumb
import hashlib
import json
from http.server import BaseHTTPRequestHandler, HTTPServer

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer


def serve(name, port, answers):
    tokenizer, model = (
        AutoTokenizer.from_pretrained(name),
        AutoModelForSeq2SeqLM.from_pretrained(name),
    )

    def answer(prompt):
        key = hashlib.sha256(f"{name}\0{prompt}".encode()).digest()
        if key not in answers:
            with torch.inference_mode():
                pieces = model.generate(**tokenizer(prompt, return_tensors="pt"), max_new_tokens=5)
            answers[key] = tokenizer.decode(pieces[0], skip_special_tokens=True).encode()
        return answers[key].decode()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            message = {"content": answer("\n".join(m["content"] for m in request["messages"]))}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

    HTTPServer(("127.0.0.1", port), Handler).serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="google/flan-t5-base")
    parser.add_argument("--port", type=int, default=8471)
    parser.add_argument("--cache", help="a file that keeps the answers between runs")
    given = parser.parse_args()
    serve(given.model, given.port, dbm.dumb.open(given.cache) if given.cache else {})  # noqa: SIM115
