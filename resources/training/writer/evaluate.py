"""Calibrating and scoring the exported writer on held-out messages."""

from collections import Counter
from collections.abc import Sequence

import torch
from torch.nn import functional

from reticent.compile.repeats import core_terms, is_negative
from reticent.extract.checks import check
from reticent.extract.network_writer import NetworkWriter, evidence
from reticent.extract.writer import Turn
from reticent.values.taxonomy import Level
from reticent.values.text import language_of
from training.writer.chats import Chat, Fact

_SAME_WORDS = 0.6
_SURE = 0.5


def calibrate(writer: NetworkWriter, chats: Sequence[Chat]) -> list[float]:
    """The weights of a logistic regression from the evidence to "it is right"."""
    rows, right = [], []
    for chat in chats:
        turn = _turn(chat)
        written = [(s, draft) for s in writer.write(turn).stretches for draft in s.drafts]
        sentences = [(draft.sentences[0], (s.start, s.end)) for s, draft in written]
        for (stretch, draft), judgement in zip(written, writer.judge(turn, sentences), strict=True):
            rows.append(evidence(stretch, draft, judgement))
            right.append(float(_is_right(draft.sentences[0], chat)))
    weights = torch.zeros(len(rows[0]), requires_grad=True)
    given, wanted = torch.tensor(rows), torch.tensor(right)
    optimiser = torch.optim.Adam([weights], 0.03)
    for _ in range(1500):
        optimiser.zero_grad()
        functional.binary_cross_entropy_with_logits(given @ weights, wanted).backward()
        optimiser.step()
    return [round(weight, 3) for weight in weights.tolist()]


def evaluate(writer: NetworkWriter, chats: Sequence[Chat], list_errors: bool) -> None:
    counts: dict[str, Counter[str]] = {"en": Counter(), "zh": Counter()}
    for chat in chats:
        turn, count = _turn(chat), counts[language_of(chat.user)]
        writing = writer.write(turn)
        sure = [each for each in check(turn, writing.stretches, writer) if each.confidence >= _SURE]
        extra = [w.text for w in sure if not _is_right(w.text, chat)]
        missed = [f.text for f in chat.facts if not any(_says(w.text, f) for w in sure)]
        private = [w for w in sure if any(f.level > 1 and _says(w.text, f) for f in chat.facts)]
        count.update(
            written=len(sure), extra=len(extra), wanted=len(chat.facts), missed=len(missed)
        )
        count.update(private=len(private), pretences=chat.pretends_on)
        count.update(seen=sum(w.judgement.privacy[Level.PL2] >= _SURE for w in private))
        count.update(followed=chat.pretends_on and writing.pretends_on)
        if list_errors and (extra or missed):
            print(f"{chat.assistant} | {chat.user!r}\n    wrote {extra}, missed {missed}")
    for language, n in counts.items():
        print(
            f"{language}: precision {1 - n['extra'] / n['written']:.1%} of {n['written']},",
            f"recall {1 - n['missed'] / n['wanted']:.1%} of {n['wanted']},",
            f"private facts seen as such {n['seen']} of {n['private']},",
            f"pretences followed {n['followed']} of {n['pretences']}",
        )


def _turn(chat: Chat) -> Turn:
    return Turn(chat.user, chat.assistant, chat.pretending)


def _is_right(sentence: str, chat: Chat) -> bool:
    if sentence in (*chat.true, *chat.false):
        return sentence in chat.true
    return any(_says(sentence, fact) for fact in chat.facts)


def _says(sentence: str, fact: Fact) -> bool:
    """The same polarity, and mostly the same words. A good paraphrase can count as an error."""
    ours, theirs = set(core_terms(sentence)), set(core_terms(fact.text))
    alike = 2 * len(ours & theirs) >= _SAME_WORDS * (len(ours) + len(theirs))
    return alike and is_negative(sentence) == is_negative(fact.text)
