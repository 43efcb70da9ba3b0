"""Facts and rungs that a language model on this computer suggests.

Its answers are untrusted: they are checked for shape here, and then pass the same detection,
selector and gate as everything else.
"""

from collections.abc import Callable

from reticent.statements import GENERAL, SPECIFIC, Rung, Statement
from reticent.text import terms

AskJson = Callable[[str, str], object]

_MOST_FACTS = 8
_LONGEST = 300
_FOR_FACTS = (
    "List the lasting facts that this chat message gives about its writer. Write each as one short "
    "first-person sentence in the writer's language, using the writer's words. Guess nothing. "
    'Answer with JSON only: {"facts": ["..."]}'
)
_FOR_RUNGS = (
    "Rewrite this memory twice, in its own language, as advice on how to help the person. Leave "
    "out names, places, numbers and diagnoses. Answer with JSON only: "
    '{"specific": "one sentence", "general": "one vaguer sentence"}'
)


def suggest_facts(ask: AskJson, message: str) -> list[str]:
    """Facts that are mostly in the message's own words, so that inventions are left out."""
    answer = ask(_FOR_FACTS, message)
    facts = answer.get("facts") if isinstance(answer, dict) else None
    said = set(terms(message))
    return [
        fact
        for fact in map(_sentence, facts[:_MOST_FACTS] if isinstance(facts, list) else [])
        if (words := terms(fact)) and sum(word in said for word in words) >= 0.6 * len(words)
    ]


def suggest_rungs(ask: AskJson, statement: Statement) -> list[Rung]:
    answer = ask(_FOR_RUNGS, statement.text)
    texts = answer if isinstance(answer, dict) else {}
    levels = {"specific": SPECIFIC, "general": GENERAL}
    return [
        Rung(level, text) for key, level in levels.items() if (text := _sentence(texts.get(key)))
    ]


def _sentence(text: object) -> str:
    return " ".join(text.split()) if isinstance(text, str) and len(text) <= _LONGEST else ""
