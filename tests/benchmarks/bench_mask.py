"""CPU time to mask invented logs of 50 KB. Run `python -m tests.benchmarks.bench_mask`."""

import json
import random
import tempfile
import time
import uuid
from itertools import count

from reticent import Vault

SIZE = 50_000
WORDS = (
    *("cache", "queue", "worker", "request", "retry", "upstream", "session", "token", "parser"),
    *("batch", "index", "shard", "timeout", "socket", "handler", "flush", "commit", "replica"),
)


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


if __name__ == "__main__":
    main()
