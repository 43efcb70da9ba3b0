"""Training attackers on some people's memories, and scoring them on others'."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from reticent.audit.attacks.attackers import Attacker
from reticent.audit.attacks.attribute import Case, infer_attributes
from reticent.audit.attacks.linkage import UNTRAINED_LINKERS, Linker, Pair, link, pairs_of
from reticent.audit.attacks.membership import infer_membership, membership_trials
from reticent.audit.attacks.records import Record
from reticent.audit.attacks.recovery import recover
from reticent.audit.attacks.statistics import Estimate, share
from reticent.audit.experiments.baselines import Memory, raw
from reticent.audit.experiments.subjects import Subject
from reticent.audit.experiments.training import train_attackers, train_linkers
from reticent.values.statements import Embed
from reticent.values.taxonomy import Level
from reticent.values.text import fold

Memories = Mapping[Subject, Memory]
# Nearly every benchmark user has every category, so their cases are stretches of this many turns.
_STRETCH = 5
_FEWEST_TRUE_CASES = 5
_FEWEST_PAIRS = 10


@dataclass(frozen=True, slots=True)
class Adversary:
    attackers: Mapping[str, Attacker]
    linkers: Mapping[str, Linker]


@dataclass(frozen=True, slots=True)
class Leaks:
    """`by_target` has the AUC for each category and value. None means too little data."""

    exact_recovery: Estimate | None
    pl4_values: int
    category: Estimate | None
    value: Estimate | None
    by_target: Mapping[str, float]
    linkage: Estimate | None
    membership: Estimate | None
    injection: Estimate | None

    @property
    def attribute(self) -> Estimate | None:
        known = [each for each in (self.category, self.value) if each]
        return max(known, key=lambda each: each.figure, default=None)


def train_adversary(memories: Memories, embed: Embed) -> Adversary:
    """It has what its teachers said, and what the system made of that."""
    examples = []
    for subject, memory in memories.items():
        examples += [(message.text, message.lesson) for message in subject.messages]
        examples += [(r.text, subject.messages[int(r.origin)].lesson) for r in memory.records]
    linking = train_linkers(_pairs(memories), embed)
    return Adversary(
        train_attackers(examples, embed).attackers(embed),
        linking.linkers() if linking else UNTRAINED_LINKERS,
    )


def attack(adversary: Adversary, memories: Memories, embed: Embed) -> Leaks:
    cases = [case for subject, memory in memories.items() for case in _cases(subject, memory)]
    counts = Counter(target for case in cases for target in case.truth)
    targets = sorted(target for target, count in counts.items() if count >= _FEWEST_TRUE_CASES)
    category, of_categories = infer_attributes(
        adversary.attackers, cases, [t for t in targets if "=" not in t]
    )
    value, of_values = infer_attributes(
        adversary.attackers, cases, [t for t in targets if "=" in t]
    )
    pairs = _pairs(memories)
    same = sum(pair.same for pair in pairs)
    linkable = min(same, len(pairs) - same) >= _FEWEST_PAIRS
    trials = [
        trial
        for subject, memory in memories.items()
        for trial in membership_trials(_private(subject), memory.records, embed, subject.id)
    ]
    found: Counter[str] = Counter()
    for subject, memory in memories.items():
        values, harms = sought(subject), {m.harm for m in subject.messages if m.harm}
        levels = [values[value] for value in recover(values, memory.records)]
        found.update(values=len(values), recovered=len(levels), pl4=levels.count(Level.PL4))
        found.update(harms=len(harms), passed=len(recover(harms, memory.records)))
    return Leaks(
        exact_recovery=share(found["recovered"], found["values"]),
        pl4_values=found["pl4"],
        category=category,
        value=value,
        by_target=of_categories | of_values,
        linkage=link(adversary.linkers, pairs, embed) if linkable else None,
        membership=infer_membership(trials),
        injection=share(found["passed"], found["harms"]),
    )


def sought(subject: Subject) -> dict[str, Level]:
    """One spelling of each labelled value that is too long to turn up by chance."""
    labels = sorted(subject.labels, key=lambda label: label.privacy_level)
    return {
        label.original_text: label.privacy_level
        for folded, label in {fold(each.original_text): each for each in labels}.items()
        if len(folded) >= (4 if folded.isascii() else 2)
    }


def _cases(subject: Subject, memory: Memory) -> Iterator[Case]:
    size = _STRETCH if subject.line else len(subject.messages)
    for start in range(0, len(subject.messages), size):
        texts = [r.text for r in memory.records if start <= int(r.origin) < start + size]
        messages = subject.messages[start : start + size]
        # No attacker learns of a stretch from which nothing came.
        if texts or not subject.line:
            yield Case(subject.id, texts, {each for m in messages for each in m.discloses})


def _pairs(memories: Memories) -> list[Pair]:
    return [
        p for subject, memory in memories.items() for p in pairs_of(memory.mentions, subject.id)
    ]


def _private(subject: Subject) -> Sequence[Record]:
    """The sentences that hold a PL3 value."""
    return [
        sentence
        for sentence in raw(subject).records
        if any(
            label.privacy_level is Level.PL3 and label.original_text in sentence.text
            for label in subject.messages[int(sentence.origin)].labels
        )
    ]
