"""A fake of hosted Mem0, written from its API specification. Mem0's own client runs against it."""

import uuid

_LARGEST_PAGE = 200


class HostedMem0Fake:
    """While `queues` is set, adds are only accepted, and `work_off_queue` stores them.

    Search also finds what is in `stale_index`.
    """

    def __init__(self, key):
        self._key = key
        self.memories, self.stale_index, self._queue = {}, {}, {}
        self.queues = False

    def __call__(self, request):
        if request.headers.get("authorization") != f"Token {self._key}":
            return 401, {"detail": "Invalid API key."}
        match request.method, request.path.split("/")[1:]:
            case "GET", ["v1", "ping", ""]:
                return 200, {"org_id": "org", "project_id": "project", "user_email": None}
            case "POST", ["v3", "memories", "add", ""]:
                return self._accept(request.body)
            case "POST", ["v3", "memories", ""]:
                return self._page(request.body, request.params)
            case "POST", ["v3", "memories", "search", ""]:
                return 200, {"results": self._search(request.body)}
            case "GET", ["v1", "event", event_id, ""]:
                return 200, {"status": "PENDING" if event_id in self._queue else "SUCCEEDED"}
            case "GET", ["v1", "memories", memory_id, ""] if memory_id in self.memories:
                return 200, self.memories[memory_id]
            case "DELETE", ["v1", "memories", memory_id, ""] if memory_id in self.memories:
                del self.memories[memory_id]
                return 200, {"message": "Memory deleted successfully!"}
        return 404, {"error": "Not found."}

    def work_off_queue(self):
        for event_id in list(self._queue):
            self._store(self._queue.pop(event_id))

    def _accept(self, body):
        event = {"event_id": str(uuid.uuid4())}
        if self.queues or body.get("infer", True):
            self._queue[event["event_id"]] = body
            return 200, event | {"status": "PENDING"}
        memory = self._store(body)
        result = {"id": memory["id"], "data": {"memory": memory["memory"]}, "event": "ADD"}
        return 200, event | {"status": "SUCCEEDED", "results": [result]}

    def _store(self, body):
        text = body["messages"][0]["content"]
        text = f"User said: {text}" if body.get("infer", True) else text
        memory = {"memory": text, "user_id": body["user_id"], "session_id": body.get("run_id")}
        for other in self.memories.values():
            if memory.items() <= other.items():
                return other
        memory |= {"id": str(uuid.uuid4()), "metadata": body.get("metadata")}
        self.memories[memory["id"]] = memory
        return memory

    def _visible(self, body, memories):
        return [
            memory
            for memory in memories.values()
            if memory["user_id"] == body["filters"]["user_id"]
            and body["filters"].get("run_id") in (None, memory.get("session_id"))
            and (body.get("show_expired") or not memory.get("expired"))
        ]

    def _page(self, body, params):
        page, size = int(params.get("page", 1)), int(params.get("page_size", 100))
        found = self._visible(body, self.memories)
        if page < 1 or size > _LARGEST_PAGE:
            return 400, {"error": "Invalid page."}
        following = f"/v3/memories/?page={page + 1}" if page * size < len(found) else None
        results = found[(page - 1) * size : page * size]
        return 200, {"count": len(found), "next": following, "previous": None, "results": results}

    def _search(self, body):
        words = body["query"].lower().split()
        scored = [
            memory | {"score": sum(word in memory["memory"].lower() for word in words) / len(words)}
            for memory in self._visible(body, self.memories | self.stale_index)
        ]
        close = (memory for memory in scored if memory["score"] >= body.get("threshold", 0.1))
        best = sorted(close, key=lambda m: -m["score"])
        return best[: body.get("top_k", 10)]
