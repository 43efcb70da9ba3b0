"""The slow cases of hard use, on Linux: python -m tests.hard_use.run [CASE...]"""

import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import islice
from pathlib import Path

from reticent import Vault
from reticent.errors import ReticentError
from reticent.ingest.limits import MESSAGE_CHARACTERS
from tests.benchmarks.made_up_chats import sentences
from tests.hard_use.conditions import (
    BAIT,
    bait,
    reticent,
    spoil_page,
)
from tests.hard_use.writers import write_from_everywhere
from tests.support import PASSPHRASE, SHIPPED_COMMAND, chat_line, say, stored

SECRET = "Kettle-9-canary"
TELLS_SECRET = f"My password is {SECRET}."


def write_chats(path, messages):
    texts = [*islice(sentences(random.Random(5)), messages)]
    texts[:: messages // 5] = [TELLS_SECRET] * 5
    path.write_text("".join(chat_line(*texts[at : at + 10]) for at in range(0, messages, 10)))
    return path


def facts(home=None):
    with Vault.open(home) as vault:
        return sorted(item.fact for item in vault.items())


def assert_whole():
    assert reticent("doctor").returncode == 0


def killed_while_writing(home, rng, *arguments):
    """Kills the command some moments after its journal begins to grow. False if it ended first."""
    journal = home / "vault.db-wal"
    process = subprocess.Popen([*SHIPPED_COMMAND, *arguments], stdout=subprocess.DEVNULL)
    while process.poll() is None and not (journal.exists() and journal.stat().st_size):
        time.sleep(0.001)
    time.sleep(rng.random() * (1.5 if arguments[0] == "import" else 0.02))
    process.kill()
    return process.wait() != 0


def kills(home):
    chats, rng = write_chats(home.parent / "chats.jsonl", 1000), random.Random(6)
    with Vault.create(home.parent / "undisturbed") as undisturbed:
        undisturbed.import_files(chats)
    Vault.create().close()
    killed = Counter()
    for _ in range(6):
        killed["import"] += killed_while_writing(home, rng, "import", str(chats))
        assert not stored(home, SECRET)
        facts()
    assert reticent("import", chats).returncode == 0
    expected = facts()
    assert expected == facts(home.parent / "undisturbed")
    for _ in range(6):
        killed["rotation"] += killed_while_writing(home, rng, "key", "rotate")
        assert facts() == expected
    for subject in ("chess", "ramen", "origami", "tapas", "salsa", "sudoku"):
        before = facts()
        killed["forget"] += killed_while_writing(home, rng, "forget", "--about", subject)
        assert facts() == before or not stored(home, subject)
    assert_whole()
    yield f"killed {dict(killed)}; {len(expected)} facts, as in an undisturbed import"


def full_disk(home):
    """Runs again in a mount namespace of its own, where it may make a tiny disk."""
    if not os.environ.get("TINY_DISK"):
        again = ["unshare", "-rm", sys.executable, "-m", "tests.hard_use.run", "full_disk"]
        subprocess.run(again, env=os.environ | {"TINY_DISK": "1"}, check=True)
        return
    chats = write_chats(home.parent / "chats.jsonl", 500)
    home.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "tiny", home], check=True)
    try:
        with Vault.create() as vault:
            say(vault, "I collect typewriters.")
        ballast = home / "ballast"
        for room, *command in (
            (1_000_000, "import", chats),
            (100_000, "key", "rotate"),
            (40_000, "forget", "--about", "typewriters"),
            (0, "key", "recovery"),
            (0, "list"),
        ):
            ballast.write_bytes(bytes(shutil.disk_usage(home).free - room))
            result = reticent(*command)
            ballast.unlink()
            assert "Collects typewriters." in facts()
            yield f"{command[0]}, {room:,} bytes free: {result.returncode} {result.stderr.strip()}"
        assert reticent("import", chats).returncode == 0
        assert not stored(home, SECRET)
        assert_whole()
    finally:
        subprocess.run(["umount", home], check=True)


def every_page_damaged(home):
    with Vault.create() as vault:
        say(vault, *islice(sentences(random.Random(7)), 30))
    expected, outcomes = facts(), Counter()
    whole = (home / "vault.db").read_bytes()
    for page in range(len(whole) // 4096):
        spoil_page(home, page)
        try:
            assert facts() == expected
            outcomes["the page is not needed, and the list is right"] += 1
        except ReticentError as error:
            outcomes[str(error)] += 1
        (home / "vault.db").write_bytes(whole)
    yield from (f"{count} pages: {outcome}" for outcome, count in outcomes.items())


def four_writers(home):
    notes = [f"My email is writer{number}@example.org." for number in range(125)]
    with Vault.create() as vault:
        shown = write_from_everywhere(notes[:40], notes[40:45], notes[45:85], notes[85:])
        assert len(vault.items(containing="example.org")) == len(shown) == len(notes)
    assert_whole()
    yield f"all {len(notes)} notes are in the vault, and in the window's list"


def huge_message(home):
    Vault.create().close()
    prose = " ".join(islice(sentences(random.Random(8)), 120_000))
    for size in (5_000_000, 200_000):
        path = home.parent / "huge.jsonl"
        path.write_text(chat_line("I collect typewriters.", f"{prose[:size]} {TELLS_SECRET}"))
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        result = reticent("import", path)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        assert "Collects typewriters." in facts()
        assert not stored(home, SECRET)
        said = " ".join((result.stdout + result.stderr).replace(str(path), path.name).split())
        assert ("split it" in said) == (size > MESSAGE_CHARACTERS)
        cost = f"{after.ru_utime - before.ru_utime:.0f} s of CPU, {after.ru_maxrss // 1000} MB"
        yield f"{size:,} characters: {cost}: {said}"


def backtracking(home):
    with Vault.create() as vault:
        say(vault, "I love jazz.")
        for name in BAIT:
            costs = []
            for length in (1_000, 4_000):
                text, started = f"{bait(name, length)} {TELLS_SECRET}", time.process_time()
                say(vault, text)
                assert SECRET not in vault.live.mask(text).text
                costs.append(f"{time.process_time() - started:.1f} s for {length:,}")
            yield f"{name}: {', '.join(costs)}"
    assert not stored(home, SECRET)


CASES = kills, full_disk, every_page_damaged, four_writers, huge_message, backtracking

if __name__ == "__main__":
    by_name = {case.__name__: case for case in CASES}
    for name in sys.argv[1:] or by_name:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update(RETICENT_HOME=f"{scratch}/vault", RETICENT_PASSPHRASE=PASSPHRASE)
            for line in by_name[name](Path(scratch, "vault")):
                print(f"{name}: {line}", flush=True)
