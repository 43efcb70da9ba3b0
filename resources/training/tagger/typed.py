"""The writer's chats as examples for the tagger: rare harmless words, as people really type.

Their labels say which stretches are harmless, but not where a private one's values are. Those
come from the tagger as it was before, so that it does not unlearn them.
"""

import random
from collections.abc import Iterator, Sequence

import numpy as np
import torch

from reticent.models.inference import CLOSE, OPEN, Vocabulary
from reticent.models.piece_network import WINDOW
from reticent.models.tagger import KINDS, TOPICS
from reticent.values.taxonomy import Kind, Topic
from training.shared.network import Network
from training.tagger.examples import IGNORED, Example
from training.writer.chats import Chat, Fact

_TOPICS = {"health": Topic.HEALTH, "money": Topic.MONEY, "beliefs": Topic.BELIEF}
_SHORT = 160


def typed_examples(
    chats: Sequence[Chat], network: Network, vocabulary: Vocabulary
) -> list[Example]:
    rng = random.Random(0)
    texts = (text for chat in chats if not chat.is_held_out for text in _texts(chat, rng))
    labelled = (_labelled(text, facts, network.eval(), vocabulary) for text, facts in texts)
    return [example for example in labelled if 0 < len(example.ids) <= WINDOW]


def _texts(chat: Chat, rng: random.Random) -> Iterator[tuple[str, Sequence[Fact]]]:
    """What the tagger is given: messages, stretches alone, and written facts."""
    facts = [*chat.facts, *(Fact(place, "", None, 1, True) for place in chat.topics)]
    is_whole = len(chat.user.encode()) <= _SHORT or rng.random() < 0.25
    if facts and is_whole:
        yield chat.user, facts
    for fact in chat.facts:
        texts = [fact.text] * (rng.random() < 0.7) + [chat.user[slice(*fact.stretch)]] * (
            not is_whole
        )
        yield from ((text, [fact._replace(stretch=(0, len(text)))]) for text in texts)


def _labelled(
    text: str, facts: Sequence[Fact], network: Network, vocabulary: Vocabulary
) -> Example:
    ids, starts, ends = vocabulary.cut(text)
    labels = np.full((len(ids), 4), IGNORED)
    if any(fact.level > 1 for fact in facts) and len(ids) <= WINDOW:
        with torch.no_grad():
            heads = network(torch.tensor([[OPEN, *ids, CLOSE]]))
        before = np.stack([head[0].argmax(-1).numpy() for head in heads], -1)
    # A stretch with a harmless and a private fact is private, so the private one comes last.
    for fact in sorted(facts, key=lambda fact: fact.level):
        inside = (ends > fact.stretch[0]) & (starts < fact.stretch[1])
        kind = IGNORED if fact.event else KINDS.index(Kind.LASTING)
        if fact.level == 1:
            labels[inside] = 0, 0, kind, 0
        elif len(ids) <= WINDOW:
            labels[inside] = before[inside]
            labels[inside & (before[:, 0] == 0), :2] = IGNORED
            labels[inside & (before[:, 3] == 0), 3] = IGNORED
            labels[inside, 2] = kind
            if fact.level == 3 and fact.subject in _TOPICS:
                labels[inside, 3] = TOPICS.index(_TOPICS[fact.subject])
    return Example(ids, labels)
