"""A fake of Memobase's user and profile routes. Memobase's own client runs against it."""

import uuid
from collections import defaultdict
from datetime import UTC, datetime


def _reply(data=None, errno=0, errmsg=""):
    return 200, {"data": data, "errno": errno, "errmsg": errmsg}


class MemobaseFake:
    def __init__(self, key):
        self._key = key
        self.users = {}

    def __call__(self, request):
        if request.headers.get("authorization") != f"Bearer {self._key}":
            return 401, {"data": None, "errno": 401, "errmsg": "Unauthorized"}
        if not request.path.startswith("/api/v1/"):
            return 404, {"detail": "Not Found"}
        match request.method, request.path.split("/")[3:]:
            case "POST", ["users"]:
                return self._add_user(request.body["id"])
            case "GET", ["users", user]:
                return _reply({"id": user}) if user in self.users else _reply(errno=404)
            case "POST", ["users", "profile", user]:
                return self._add_profile(user, request.body)
            case "GET", ["users", "profile", user]:
                return _reply({"profiles": list(self.users.get(user, {}).values())})
            case "DELETE", ["users", "profile", user, profile]:
                return _reply(errno=0 if self.users.get(user, {}).pop(profile, None) else 404)
        return 404, {"detail": "Not Found"}

    def flush_a_chat(self, user):
        """As the server does after any chat: a topic of over 15 entries is rewritten untagged."""
        topics = defaultdict(list)
        for entry in self.users[user].values():
            topics[entry["attributes"]["topic"]].append(entry)
        for topic, entries in topics.items():
            if len(entries) > 15:
                merged = " ".join(self.users[user].pop(entry["id"])["content"] for entry in entries)
                attributes = {"topic": topic, "sub_topic": "summary"}
                self._add_profile(user, {"content": merged, "attributes": attributes})

    def _add_user(self, user):
        if uuid.UUID(user).version not in (4, 5):
            return 422, {"detail": "UUID version 4 or 5 expected"}
        if user in self.users:
            return _reply(errno=500, errmsg="duplicate key value")
        self.users[user] = {}
        return _reply({"id": user})

    def _add_profile(self, user, body):
        if user not in self.users:
            # As the real server does, it echoes the text.
            return _reply(errno=500, errmsg=f"foreign key violation: {body['content']}")
        now, profile = datetime.now(UTC).isoformat(), str(uuid.uuid4())
        self.users[user][profile] = body | {"id": profile, "created_at": now, "updated_at": now}
        return _reply({"id": profile})
