"""Self-hosted Mem0: our own thin routes over the real `mem0ai` library and its embedded Qdrant.

Mem0's server is not packaged, so its routes and their quirks are restated here.
"""

import os
import uuid
import zlib
from functools import cache
from tempfile import TemporaryDirectory

_DIMENSIONS = 64
_LIST_CAP = 1000


@cache
def _home():
    return TemporaryDirectory(prefix="mem0-")


def import_mem0():
    """The library reads these settings when it is imported."""
    os.environ.update(MEM0_TELEMETRY="false", MEM0_DIR=_home().name)
    import mem0

    return mem0


class _WordEmbedder:
    def embed(self, text, memory_action=None):
        vector = [0.001] * _DIMENSIONS
        for word in text.lower().replace(".", " ").split():
            vector[zlib.crc32(word.encode()) % _DIMENSIONS] += 1
        return vector

    def embed_batch(self, texts, memory_action=None):
        return [self.embed(text) for text in texts]


def open_library():
    mem0 = import_mem0()
    from qdrant_client import QdrantClient

    store = {"client": QdrantClient(":memory:"), "embedding_model_dims": _DIMENSIONS}
    unused = {"provider": "openai", "config": {"api_key": "unused"}}
    library = mem0.Memory.from_config(
        {
            "vector_store": {"provider": "qdrant", "config": store | {"path": _home().name}},
            "llm": unused,
            "embedder": unused,
            "history_db_path": ":memory:",
        }
    )
    # Neither model can reach its provider. With no language model, any inference fails.
    library.embedding_model, library.llm = _WordEmbedder(), None
    return library


class Mem0Routes:
    def __init__(self, library, key):
        self.library, self._key = library, key

    def __call__(self, request):
        if request.headers.get("x-api-key") != self._key:
            return 401, {"detail": "Authentication required."}
        match request.method, request.path.split("/")[1:]:
            case "POST", ["memories"]:
                return 200, self.library.add(**request.body)
            case "GET", ["memories"]:
                return self._list(request.params)
            case "POST", ["search"]:
                return 200, self.library.search(**request.body)
            case "GET", ["memories", memory_id] if memory_id:
                return (200, self.library.get(memory_id)) if _is_uuid(memory_id) else (502, {})
            case "DELETE", ["memories", memory_id] if memory_id and self.library.get(memory_id):
                return 200, self.library.delete(memory_id)
        return 404, {"detail": "Not Found"}

    def _list(self, params):
        top_k = int(params.get("top_k", 20))
        if top_k > _LIST_CAP:
            return 422, {"detail": "top_k is too large."}
        filters = {name: params[name] for name in ("user_id", "run_id") if name in params}
        expired = params.get("show_expired") == "true"
        return 200, self.library.get_all(filters=filters, top_k=top_k, show_expired=expired)


def _is_uuid(text):
    try:
        return bool(uuid.UUID(text))
    except ValueError:
        return False
