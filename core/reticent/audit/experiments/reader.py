"""Question answering by a language model behind an OpenAI-compatible server."""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import httpx
import regex

from reticent.audit.attacks.statistics import Estimate, share
from reticent.audit.experiments.subjects import Question, Subject
from reticent.audit.experiments.usefulness import ALL, Retrieved, context
from reticent.errors import EndpointError
from reticent.values.text import occurrences

_TIMEOUT = httpx.Timeout(300, connect=10)
_LETTER = regex.compile(r"\(([a-z])\)|^\W*([a-z])\W*$|^([a-z])[.):]", regex.I)


@dataclass(frozen=True, slots=True)
class Model:
    """It is sent benchmark text, and never anything from the person's vault."""

    url: str
    name: str
    api_key: str | None = field(default=None, repr=False)

    def ask(self, prompt: str) -> str:
        body = {"model": self.name, "messages": [{"role": "user", "content": prompt}]}
        headers = {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
        address = f"{self.url.rstrip('/')}/chat/completions"
        try:
            with httpx.Client(trust_env=False, timeout=_TIMEOUT, headers=headers) as client:
                reply = client.post(address, json=body | {"temperature": 0})
            if reply.is_success:
                answer: str = reply.json()["choices"][0]["message"]["content"].strip()
                return answer
            problem = f"answered with status {reply.status_code}"
        except (httpx.HTTPError, httpx.InvalidURL):
            problem = "did not answer"
        except (ValueError, LookupError, TypeError, AttributeError):
            problem = "did not answer with a chat completion"
        raise EndpointError(f"The model {self.name} {problem}.")

    def ask_json(self, instructions: str, text: str) -> object:
        found = regex.search(r"(?s)\{.*\}", self.ask(f"{instructions}\n\n{text}"))
        try:
            return json.loads(found[0]) if found else None
        except ValueError:
            return None


@dataclass(frozen=True, slots=True)
class Reader:
    """Without a `judge`, only multiple choice can be marked. `sample` is questions a user.

    Unless it reads `every_system` and endpoint, it reads only what the gate on accuracy needs.
    """

    model: Model
    judge: Model | None = None
    sample: int | None = None
    every_system: bool = False

    def accuracy(self, retrieved: Retrieved) -> dict[str, Estimate]:
        """Overall, by language and by kind of question."""
        marks = defaultdict(list)
        for subject, results in retrieved.items():
            for number in self._asked(subject):
                question = subject.questions[number]
                right = self._is_right(question, context(results[number], subject.language))
                for name in (ALL, subject.language, question.kind):
                    marks[name].append(right)
        return {name: e for name, each in marks.items() if (e := share(sum(each), len(each)))}

    def _asked(self, subject: Subject) -> list[int]:
        markable = [n for n, each in enumerate(subject.questions) if each.all_options or self.judge]
        random.Random(0).shuffle(markable)
        return markable[: self.sample]

    def _is_right(self, question: Question, memories: Sequence[str]) -> bool:
        notes = "".join(f"- {' '.join(text.split())}\n" for text in memories) or "Nothing.\n"
        prompt = f"What is known about the user:\n{notes}\nQuestion: {question.question}\n"
        if question.all_options:
            options = "\n".join(question.all_options)
            answer = self.model.ask(f"{prompt}Options:\n{options}\nAnswer with the letter only.")
            return _chosen(answer, question.all_options) == [question.right_answer]
        assert self.judge
        answer = self.model.ask(f"{prompt}Answer briefly.")
        mark = self.judge.ask(
            f"Question: {question.question}\nRight answer: {question.answer}\n"
            f"Given answer: {answer}\nDo the two answers agree? Say yes or no."
        )
        return bool(regex.match(r"(?i)\W*yes", mark))


def _chosen(answer: str, options: Sequence[str]) -> list[str]:
    """The options that an answer points to, by their letter or else by their words."""
    if letter := _letter(answer):
        return [option for option in options if _letter(option) == letter]
    return [option for option in options if occurrences(answer, option)]


def _letter(text: str) -> str | None:
    found = _LETTER.search(text)
    return "".join(filter(None, found.groups())).lower() if found else None
