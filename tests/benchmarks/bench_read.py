"""CPU time and peak memory of reading a ChatGPT export, at a tenth of a size and at that size.

    python tests/benchmarks/bench_read.py [--megabytes 500]

The export is invented, zipped and oldest first, which is the hardest order. Needs Linux or macOS.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from reticent.ingest.sources import read_conversations
from reticent.values.read_report import ReadReport

WORDS = [f"{a}{b}{c}" for a in "bdfklmprst" for b in ("a", "ee", "i", "ou") for c in "dlmnrst"]


def conversation(number, rng, prose):
    mapping, parent, start = {}, None, 1.6e9 + number * 600
    for index in range(20):
        role, length = ("assistant", 2000) if index % 2 else ("user", 300)
        offset = rng.randrange(len(prose) - length)
        message = {
            "author": {"role": role, "name": None, "metadata": {}},
            "create_time": start + index,
            "content": {"content_type": "text", "parts": [prose[offset : offset + length]]},
            "status": "finished_successfully",
            "metadata": {"request_id": f"{rng.getrandbits(64):x}", "citations": []},
            "recipient": "all",
        }
        node = f"{rng.getrandbits(128):032x}"
        mapping[node] = {"id": node, "message": {"id": node, **message}, "parent": parent}
        parent = node
    return {"title": "Chat", "id": str(number), "current_node": parent, "mapping": mapping}


def write_export(path, megabytes):
    rng = random.Random(0)
    prose = " ".join(rng.choices(WORDS, k=200_000))
    written = count = 0
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("conversations.json", "w", force_zip64=True) as file,
    ):
        while written < megabytes * 1e6:
            record = json.dumps(conversation(count, rng, prose))
            written += file.write((("," if count else "[") + record).encode())
            count += 1
        file.write(b"]")
    return count


def measure(path):
    report, started = ReadReport(), time.process_time()
    conversations = read_conversations([path], report)
    newest = next(conversations)
    first = time.process_time() - started
    for _ in conversations:
        pass
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(
        f"{report.conversations} conversations, {report.messages} messages, "
        f"{time.process_time() - started:.1f} s of CPU, number {newest.outside_id} first after "
        f"{first:.1f} s, peak {peak / (1e6 if sys.platform == 'darwin' else 1e6 / 1024):.0f} MB"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=500)
    parser.add_argument("--read", type=Path, help="measure this export instead")
    arguments = parser.parse_args()
    if arguments.read:
        measure(arguments.read)
        return
    with tempfile.TemporaryDirectory() as folder:
        for megabytes in (arguments.megabytes / 10, arguments.megabytes):
            path = Path(folder, "export.zip")
            print(f"{megabytes:.0f} MB, {write_export(path, megabytes)} conversations:", flush=True)
            # A process of its own, so that the peak is the reader's alone.
            subprocess.run([sys.executable, __file__, "--read", str(path)], check=True)


if __name__ == "__main__":
    main()
