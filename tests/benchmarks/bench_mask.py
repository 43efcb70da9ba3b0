"""CPU time to mask invented logs of 50 KB, and how the time grows on text that is all labels."""

import json
import random
import tempfile
import time
import uuid
from itertools import count

from reticent import Vault
from reticent.detect.credentials import find_secrets

SIZE = 50_000
WORDS = (
    *("cache", "queue", "worker", "request", "retry", "upstream", "session", "token", "parser"),
    *("batch", "index", "shard", "timeout", "socket", "handler", "flush", "commit", "replica"),
)
LABELS = (
    *('{"password":', "<password>", "password,", "password,a\n", "password:\n ", "passwords:\n"),
    *("my password is ", "curl ", "密码", 'name="password" '),
)


def seconds_for(label, size):
    started = time.process_time()
    list(find_secrets(label * (size // len(label))))
    return time.process_time() - started


def address(chance):
    return f"198.51.{chance.randrange(255)}.{chance.randrange(255)}"


def application(chance, second):
    part, action, number = *chance.sample(WORDS, 2), chance.randrange(9999)
    event = chance.choice(
        [
            f"user u{number}@example.org logged in from {address(chance)}",
            f"request_id={uuid.UUID(int=chance.getrandbits(128))} GET /api/{action}/{number} 200",
            f"{action} failed after {number % 9} attempts",
        ]
    )
    level = chance.choice(["INFO", "WARN", "ERROR"])
    return f"2026-02-11T08:{second // 60 % 60:02}:{second % 60:02}Z {level} [{part}] {event}"


def access(chance, second):
    stamp = f"11/Feb/2026:08:{second // 60 % 60:02}:{second % 60:02} +0000"
    request = f"GET /{'/'.join(chance.sample(WORDS, 2))}?id={chance.randrange(9999)} HTTP/1.1"
    answer = f"{chance.choice([200, 404, 500])} {chance.randrange(9999)}"
    return f'{address(chance)} - - [{stamp}] "{request}" {answer} "-" "Mozilla/5.0 (X11; Linux)"'


def records(chance, second):
    message = f"{' '.join(chance.sample(WORDS, 2))} done"
    return json.dumps({"ts": 1_770_000_000 + second, "msg": message, "ip": address(chance)})


def main():
    for line in (application, access, records):
        chance, seconds, log = random.Random(1), count(), ""
        while len(log) < SIZE:
            log += line(chance, next(seconds)) + "\n"
        with (
            tempfile.TemporaryDirectory() as home,
            Vault.create(f"{home}/vault", name="Ida Lind", passphrase="bench mask") as vault,
        ):
            vault.live.mask("This loads the model.")
            started = time.process_time()
            masked = vault.live.mask(log)
            spent = time.process_time() - started
        print(f"{line.__name__}: {spent:.1f} s, {len(masked.replacements)} values")
    for label in LABELS:
        small, large = seconds_for(label, 8_000), seconds_for(label, 64_000)
        print(f"{label!r}: {large:.2f} s, {large / small:.0f} times as long for 8 times the text")


if __name__ == "__main__":
    main()
