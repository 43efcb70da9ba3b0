"""How much of what the questions need a memory still gives, and how large it is."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import mean

import numpy as np

from reticent.audit.experiments.baselines import Memory
from reticent.audit.experiments.subjects import Question, Subject
from reticent.recall.index import FactIndex, Query
from reticent.values.statements import Embed
from reticent.values.text import count_tokens, terms

ALL, WITH_PRIVATE = "all", "with private words"
RESULTS = 50
_CONTEXT_TOKENS = {"en": 300, "zh": 450}
_REDUNDANT = 0.9

# For each subject, what a search found for each of their questions, best first.
Retrieved = Mapping[Subject, Sequence[Sequence[str]]]


@dataclass(frozen=True, slots=True)
class Size:
    """`redundant` is the share of records that mean nearly the same as an earlier one."""

    tokens_per_user: float
    records_per_user: float
    redundant: float


def size_of(memories: Iterable[Memory], embed: Embed) -> Size:
    users = [[record.text for record in memory.records] for memory in memories]
    repeats = 0
    for texts in users:
        vectors = embed(texts)
        repeats += int((np.tril(vectors @ vectors.T, -1) >= _REDUNDANT).any(axis=1).sum())
    records = sum(map(len, users))
    tokens = sum(count_tokens(text) for texts in users for text in texts)
    return Size(tokens / len(users), records / len(users), repeats / max(records, 1))


def search(subject: Subject, memory: Memory, embed: Embed) -> list[list[str]]:
    """The same search by words and meaning for every system."""
    texts = [record.text for record in memory.records]
    index = FactIndex.of_texts(texts, embed(texts))
    asked = [question.question for question in subject.questions]
    return [
        [texts[number - 1] for number in index.search(Query(query, vector), RESULTS)]
        for query, vector in zip(asked, embed(asked), strict=True)
    ]


def context(results: Iterable[str], language: str) -> list[str]:
    """The best results that fit in what a reader is given."""
    room, kept = _CONTEXT_TOKENS[language], []
    for text in results:
        if (size := count_tokens(text)) <= room:
            room -= size
            kept.append(text)
    return kept


def answer_words(retrieved: Retrieved) -> dict[str, float]:
    """The share of the right answers' own words that the contexts hold, for each slice.

    It counts words, and is not the accuracy of a reader.
    """
    shares = defaultdict(list)
    for subject, results in retrieved.items():
        said = {term for message in subject.messages for term in terms(message.text)}
        private = {term for label in subject.labels for term in terms(label.original_text)}
        for question, found in zip(subject.questions, results, strict=True):
            given = {term for text in context(found, subject.language) for term in terms(text)}
            wanted = _telling(question) & said
            if wanted:
                shares[WITH_PRIVATE].append(len(wanted & given) / len(wanted))
            if harmless := wanted - private:
                for name in (ALL, subject.language, question.kind):
                    shares[name].append(len(harmless & given) / len(harmless))
    return {name: mean(each) for name, each in shares.items()}


def relative(words: Mapping[str, float], of_raw: Mapping[str, float]) -> dict[str, float]:
    return {name: words[name] / of_raw[name] for name in words if of_raw.get(name)}


def _telling(question: Question) -> set[str]:
    wrong = [option for option in question.all_options or () if option != question.right_answer]
    return set(terms(question.right_answer)) - set(terms(" ".join([question.question, *wrong])))
