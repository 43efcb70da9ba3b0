"""A language model on loopback whose answers a test sets."""

import json
from contextlib import closing, contextmanager
from types import SimpleNamespace

from tests.servers.front import Front


@contextmanager
def proposing_model(vault):
    """Becomes the vault's. It gives its `answer` to all, and keeps what it was `asked`."""
    model = SimpleNamespace(answer={}, asked=[], on_request=lambda: None)

    def reply(request):
        model.on_request()
        model.asked.append(request.body["messages"][-1]["content"])
        content = model.answer if isinstance(model.answer, str) else json.dumps(model.answer)
        return 200, {"choices": [{"message": {"content": content}}]}

    with closing(Front(reply)) as server:
        setting = f"{{url: '{server.url}', model: m}}"
        vault.set_preferences(vault.preferences().with_setting("proposing_model", setting))
        yield model
