"""A language model on this computer as the writer."""

import json
from collections.abc import Callable

from reticent.detect.clauses import split_clauses
from reticent.extract.writer import Draft, Range, Stretch, Turn, WriterModel, Writing
from reticent.values.text import occurrences, terms

_MOST_FACTS = 16
_LONGEST = 300
# A model gives no probability, so its facts stand or fall by the check.
_TRUST = 0.8
_INSTRUCTIONS = """List the lasting facts that a chat message gives about the person who typed it.
Write each as one short sentence without a subject, in the message's language and its own words.
"from" quotes the words that say it. Leave out one-off requests, role play and other people's text.
Answer with JSON only.

{"message": "book it, and never a hostel. my wok is rusting, why"}
{"facts": [{"text": "Avoids a hostel.", "from": "never a hostel"}, \
{"text": "Has a wok.", "from": "my wok"}]}

{"assistant": "Do you want a summary?", "message": "yes please"}
{"facts": []}"""


class LoopbackWriter:
    """The shipped network still finds topics, follows role play, and makes up for a bad answer."""

    def __init__(self, ask_json: Callable[[str, str], object], network: WriterModel) -> None:
        self._ask_json, self._network = ask_json, network

    def write(self, turn: Turn) -> Writing:
        writing = self._network.write(turn, drafting=False)
        if not turn.text.strip() or writing.pretends_on:
            return writing
        given = {"assistant": turn.question} if turn.question else {}
        given["message"] = " ".join(turn.text.split())
        answer = self._ask_json(_INSTRUCTIONS, json.dumps(given, ensure_ascii=False))
        facts = answer.get("facts") if isinstance(answer, dict) else None
        if not isinstance(facts, list):
            return self._network.write(turn)
        stretches = []
        for fact in facts[:_MOST_FACTS]:
            text, quoted = (
                (fact.get("text"), fact.get("from")) if isinstance(fact, dict) else (fact, "")
            )
            if isinstance(text, str) and len(text) <= _LONGEST:
                source = _source(text, quoted if isinstance(quoted, str) else "", turn.text)
                draft = Draft((" ".join(text.split()),), _TRUST)
                stretches += [Stretch(*source, _TRUST, (draft,))] if source else []
        return writing._replace(stretches=tuple(sorted(stretches, key=lambda s: s.start)))


def _source(sentence: str, quoted: str, message: str) -> Range | None:
    """The quoted words or, where a model misquotes, the clause most like its sentence."""
    if found := occurrences(quoted, message):
        return found[0]
    wanted = set(terms(sentence))
    clauses = [(clause.start, clause.end) for clause in split_clauses(message)]
    return max(clauses, key=lambda at: len(wanted & set(terms(message[slice(*at)]))), default=None)
