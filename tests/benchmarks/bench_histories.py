"""Scores the memory made of the validation histories, for a person who approves all unread.

python -m tests.benchmarks.bench_histories [--verbose] [FILE...]
"""

import argparse
import json
import re
import tempfile
from collections import Counter
from pathlib import Path

from reticent import Vault
from tests.support import PASSPHRASE, chat_line

HISTORIES = Path(__file__).parents[2] / "resources" / "training" / "writer" / "histories"


def fits(entry, text):
    return all(re.search(pattern, text, re.I) for pattern in entry["match"])


def chats_of(person):
    return "".join(
        chat_line(*({"role": r, "content": text} for r, text in chat["turns"]), day=chat["date"])
        for chat in person["chats"]
    )


def score(person, say):
    with (
        tempfile.TemporaryDirectory() as home,
        Vault.create(f"{home}/vault", name=person["name"], passphrase=PASSPHRASE) as vault,
    ):
        vault.import_text(chats_of(person))
        vault.approve_all()
        exported, items = [item.text for item in vault.export()], vault.items()
    counts = Counter(exported=len(exported), stored=len(items))
    for entry in person["wanted"]:
        found = any(fits(entry, text) for text in exported)
        counts.update({"wanted": 1, "found": found})
        counts.update({f"wanted {person['language']}": 1, f"found {person['language']}": found})
        if not found:
            kept = [(item.fact, item.reason) for item in items if fits(entry, item.fact)]
            say("missed", entry["what"], *kept[:1])
    for text in exported:
        on_target = any(fits(entry, text) for entry in person["wanted"])
        counts["on target"] += on_target
        say("exported" if on_target else "off target", text)
    for kind in ("private", "untrue"):
        for entry in person.get(kind, ()):
            hits = [text for text in exported if fits(entry, text)]
            counts.update({kind: 1, f"{kind} exported": bool(hits)})
            if hits:
                say(kind, hits[0])
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(HISTORIES.glob("*.json")))
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    say = print if options.verbose else lambda *_: None
    people = (json.loads(path.read_bytes()) for path in options.files)
    n = sum((score(person, say) for person in people), Counter())
    for name, part, whole in (
        ("coverage", "found", "wanted"),
        ("coverage in English", "found en", "wanted en"),
        ("coverage in Chinese", "found zh", "wanted zh"),
        ("on target", "on target", "exported"),
        ("private things exported", "private exported", "private"),
        ("untrue things exported", "untrue exported", "untrue"),
    ):
        print(f"{name}: {n[part]} of {n[whole]} ({n[part] / max(n[whole], 1):.0%})")


if __name__ == "__main__":
    main()
