"""CPU time and memory of detection, beside Presidio on the same messages.

    python tests/benchmarks/bench_detect.py CHATS.jsonl [--presidio PYTHON]

A line of CHATS has `messages` or `dialogues`, of which the user's turns are read. PYTHON is an
interpreter that has presidio-analyzer and spaCy's en_core_web_lg and zh_core_web_sm. Each engine
runs in a process of its own, so that its peak memory is its own.
"""

import argparse
import json
import re
import resource
import subprocess
import sys
import time
from pathlib import Path


def user_turns(path):
    chats = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
    turns = (turn for chat in chats for turn in chat.get("messages") or chat["dialogues"])
    return list(dict.fromkeys(turn["content"] for turn in turns if turn["role"] == "user"))


def reticent():
    from reticent.detect.detector import Detector

    return Detector().analyse


def presidio():
    from presidio_analyzer import AnalyzerEngine
    from presidio_analyzer.nlp_engine import NlpEngineProvider

    models = {"en": "en_core_web_lg", "zh": "zh_core_web_sm"}
    configuration = {
        "nlp_engine_name": "spacy",
        "models": [{"lang_code": code, "model_name": name} for code, name in models.items()],
    }
    language_engine = NlpEngineProvider(nlp_configuration=configuration).create_engine()
    engine = AnalyzerEngine(nlp_engine=language_engine, supported_languages=list(models))
    # Left alone, the email recogniser tries to download the list of public suffixes.
    import tldextract

    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
    return lambda texts: [
        engine.analyze(text, "zh" if re.search("[\u4e00-\u9fff]", text) else "en") for text in texts
    ]


def measure(engine, texts):
    started = time.process_time()
    analyse = engine()
    analyse(["Warm up with lin@example.org.", "先热身一下。"])
    loaded, clock = time.process_time(), time.perf_counter()
    analyse(texts)
    return {
        "engine": engine.__name__,
        "messages": len(texts),
        "start_cpu_s": round(loaded - started, 2),
        "cpu_ms_a_message": round(1000 * (time.process_time() - loaded) / len(texts), 1),
        "wall_ms_a_message": round(1000 * (time.perf_counter() - clock) / len(texts), 1),
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        // (2**20 if sys.platform == "darwin" else 2**10),
    }


def main():
    engines = {"reticent": reticent, "presidio": presidio}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chats", type=Path)
    parser.add_argument("--presidio", metavar="PYTHON")
    parser.add_argument("--engine", choices=engines, help="measure this one, in this process")
    arguments = parser.parse_args()
    if arguments.engine:
        print(json.dumps(measure(engines[arguments.engine], user_turns(arguments.chats))))
        return
    for name, python in (("reticent", sys.executable), ("presidio", arguments.presidio)):
        if python:
            subprocess.run([python, __file__, arguments.chats, "--engine", name], check=True)


if __name__ == "__main__":
    main()
