"""Rungs that a language model on this computer suggests.

Its answers are untrusted: they are checked for shape here, and then pass the same detection,
selector and gate as everything else.
"""

from collections.abc import Callable

from reticent.values.statements import GENERAL, SPECIFIC, Rung

AskJson = Callable[[str, str], object]

_LONGEST = 300
_FOR_RUNGS = (
    "Rewrite this memory twice, in its own language, as advice on how to help the person. Leave "
    "out names, places, numbers and diagnoses. Answer with JSON only: "
    '{"specific": "one sentence", "general": "one vaguer sentence"}'
)


def suggest_rungs(ask: AskJson, memory: str) -> list[Rung]:
    answer = ask(_FOR_RUNGS, memory)
    texts = answer if isinstance(answer, dict) else {}
    levels = {"specific": SPECIFIC, "general": GENERAL}
    return [
        Rung(level, text) for key, level in levels.items() if (text := _sentence(texts.get(key)))
    ]


def _sentence(text: object) -> str:
    return " ".join(text.split()) if isinstance(text, str) and len(text) <= _LONGEST else ""
