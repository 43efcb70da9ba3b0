"""Asking a language model that runs on this computer, behind an OpenAI-compatible server."""

import ipaddress
import json
import re
from typing import TYPE_CHECKING

from reticent.errors import DetectionError, InputError

# Every start loads this module and few use it, so httpx is imported where it is needed.
if TYPE_CHECKING:
    import httpx

_ANSWER_SECONDS, _CONNECT_SECONDS = 180, 5
_LONGEST_ANSWER = 4_000_000
_SUGGESTION_TOKENS = 1500


class NoJsonError(DetectionError):
    """The model answered, but with something else."""


class LoopbackChat:
    """Private text goes into these requests, so they can reach no other computer."""

    def __init__(self, url: str, model: str) -> None:
        self.model = model
        self._url = _completions_url(url)

    def ask_json(self, instructions: str, text: str, most_tokens: int | None = None) -> object:
        """The JSON value that the model answers with. Any failure raises DetectionError."""
        import httpx

        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": text}]
        request = {"model": self.model, "messages": messages, "temperature": 0}
        request |= {"max_tokens": most_tokens} if most_tokens else {}
        try:
            reply = self._post(json.dumps(request))
            return _first_json(json.loads(reply)["choices"][0]["message"]["content"])
        except httpx.HTTPError:
            failure = self._failure("did not answer")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            failure = NoJsonError(*self._failure("did not answer with JSON").args)
        # Raised out here, because the caught errors hold the request or the answer.
        raise failure

    def suggest_json(self, instructions: str, text: str) -> object:
        """For what can be done without: None if the model rambles, as small ones do."""
        try:
            return self.ask_json(instructions, text, _SUGGESTION_TOKENS)
        except NoJsonError:
            return None

    def _post(self, body: str) -> bytes:
        import httpx

        timeout = httpx.Timeout(_ANSWER_SECONDS, connect=_CONNECT_SECONDS)
        headers = {"Content-Type": "application/json"}
        with (
            httpx.Client(trust_env=False, follow_redirects=False, timeout=timeout) as client,
            client.stream("POST", self._url, content=body, headers=headers) as response,
        ):
            if not response.is_success:
                raise self._failure(f"answered with status {response.status_code}")
            reply = bytearray()
            for chunk in response.iter_bytes():
                reply += chunk
                if len(reply) > _LONGEST_ANSWER:
                    raise self._failure("gave too long an answer")
        return bytes(reply)

    def _failure(self, problem: str) -> DetectionError:
        return DetectionError(f"The local model at {self._url.netloc.decode()} {problem}.")


def _completions_url(url: str) -> "httpx.URL":
    import httpx

    try:
        parsed = httpx.URL(url)
        # A name could be made to resolve anywhere, so only an address is ever connected to.
        host = "127.0.0.1" if parsed.host == "localhost" else parsed.host
        local = parsed.scheme in ("http", "https") and ipaddress.ip_address(host).is_loopback
    except (httpx.InvalidURL, ValueError):
        local = False
    if not local:
        raise InputError(
            "A local model's address must be on this computer, such as http://127.0.0.1:8080/v1."
        )
    path = parsed.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return parsed.copy_with(host=host, path=f"{path}/chat/completions")


def _first_json(answer: str) -> object:
    """Models often put their reasoning, a remark or a code fence around what was asked for."""
    answer = answer.rpartition("</think>")[2].strip()
    opening = re.search(r"[\[{]", answer)
    return json.JSONDecoder().raw_decode(answer, opening.start() if opening else 0)[0]
