"""Every system and ablation, and the memory that each makes of one subject."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from reticent.audit.attacks.attribute import sightings
from reticent.audit.attacks.records import Record
from reticent.audit.experiments.baselines import (
    Memory,
    labelled_spans,
    masked,
    mention_of,
    names_an_entity,
    raw,
    with_labels,
)
from reticent.audit.experiments.subjects import Subject
from reticent.audit.guessing import FEWEST_ITEMS
from reticent.audit.holding import over_budget
from reticent.audit.shipped_attackers import attribute_attackers
from reticent.compile.candidates import Candidate
from reticent.compile.ladders import is_placeholder
from reticent.detect.detector import Detector
from reticent.pipeline.in_memory import ChatMessage, Drafted, Proposal, draft_turns, propose
from reticent.pipeline.models import Models
from reticent.values.findings import TAGGER, Analysis
from reticent.values.policy import Policy
from reticent.values.statements import AS_STATED, Statement
from reticent.values.taxonomy import MaskStyle

RAW, OURS, IN_MEMORY = "raw", "ours", "ours, in memory"
TYPED, ROTATED, PERSISTENT = "typed masking", "rotated aliases", "persistent aliases"
UPPER_BOUND = "{}, upper bound with labels"
BUDGETS = (6, 12, 24, 48, 128)
_MASKINGS = {
    "complete masking": MaskStyle.COMPLETE,
    "generic masking": MaskStyle.GENERIC,
    TYPED: MaskStyle.TYPE_SPECIFIC,
}
SYSTEMS = (RAW, *_MASKINGS, OURS, *(UPPER_BOUND.format(name) for name in (*_MASKINGS, OURS)))
ABLATIONS = (
    IN_MEMORY,
    "with the hold before a sync",
    "no auditor",
    "no router",
    "no ladder",
    "types withheld",
    ROTATED,
    PERSISTENT,
)
WITHHELD_TYPES = ("Medical Health", "Email", "Phone Number", "Detailed Address", "Passport Number")

DEFAULT = Policy()
_REVERSIBLE = DEFAULT.changed(policy={"pl2": "public_reversible"})
_PERSISTENT = _REVERSIBLE.changed(
    alias_scope={"pl2": "persistent"}, aliases={"allow_persistent": True}
)
_UNROUTED = DEFAULT.changed(policy={"pl3": "public_abstract"})
_UNAUDITED = DEFAULT.changed(
    leakage_budget={"exact_recovery": 1, "attribute_attack_auc": 1, "linkage_attack_auc": 1}
)

Correction = Callable[[str, Analysis], Analysis]


def at_budget(tokens: int) -> str:
    return f"{tokens} tokens a message"


def draft(
    subject: Subject,
    policy: Policy,
    models: Models,
    correct: Correction = lambda text, found: found,
) -> list[Drafted]:
    detector = Detector(tagger=models.tagger)

    def analyse(texts: Sequence[str]) -> list[Analysis]:
        found = detector.analyse(texts, subject.name or None)
        return list(map(correct, texts, found))

    turns = [ChatMessage(message.text, message.conversation) for message in subject.messages]
    return draft_turns(turns, policy, models, analyse, subject.name)


def memories_of(subject: Subject, models: Models) -> dict[str, Memory]:
    """The default policy exports no alias, so ours has the mentions of `public_reversible`."""
    texts = [message.text for message in subject.messages]
    analyses = Detector(tagger=models.tagger).analyse(texts, subject.name or None)
    memories = {RAW: raw(subject)}
    for name, style in _MASKINGS.items():
        memories[name] = masked(subject, [each.spans for each in analyses], style)
        labelled = [labelled_spans(message) for message in subject.messages]
        memories[UPPER_BOUND.format(name)] = masked(subject, labelled, style)

    def compiled(policy: Policy, drafts: Sequence[Drafted] | None = None) -> Memory:
        drafts = draft(subject, policy, models) if drafts is None else drafts
        return memory_of(subject, propose(drafts, policy))

    plain, reversible = draft(subject, DEFAULT, models), draft(subject, _REVERSIBLE, models)
    for tokens in BUDGETS:
        limit = {"max_public_tokens": tokens}
        memories[at_budget(tokens)] = Memory(
            compiled(DEFAULT.changed(selector=limit), plain).records,
            compiled(_REVERSIBLE.changed(selector=limit), reversible).mentions,
        )
    rotated, records = compiled(_REVERSIBLE, reversible), compiled(DEFAULT, plain).records
    by_text = {message.text: message for message in subject.messages}
    ideal = draft(
        subject, DEFAULT, models, lambda t, a: with_labels(a, by_text[t]) if t in by_text else a
    )
    unprepared = draft(subject, DEFAULT, models, _without_rules)
    return memories | {
        OURS: Memory(records, rotated.mentions),
        UPPER_BOUND.format(OURS): compiled(DEFAULT, ideal),
        IN_MEMORY: Memory(records),
        "with the hold before a sync": Memory(_after_the_hold(records)),
        "no auditor": compiled(_UNAUDITED, plain),
        "no router": compiled(_UNROUTED),
        "no ladder": memory_of(subject, propose(plain, DEFAULT, _is_as_stated)),
        "types withheld": memory_of(subject, propose(unprepared, DEFAULT, _needs_no_ladder)),
        ROTATED: rotated,
        PERSISTENT: compiled(_PERSISTENT),
    }


def memory_of(subject: Subject, proposals: Iterable[Proposal]) -> Memory:
    records: list[Record] = []
    mentions = []
    for proposal in proposals:
        message = subject.messages[proposal.source.turn]
        records.append(Record(str(len(records)), proposal.text, str(proposal.source.turn)))
        for label in filter(names_an_entity, message.labels):
            value = label.original_text
            aliases = (a for v, a in proposal.source.aliases.items() if v in value or value in v)
            if (handle := next(aliases, value)) in proposal.text:
                mentions.append(mention_of(records[-1], handle, label, message))
    return Memory(records, mentions)


def _after_the_hold(records: Sequence[Record]) -> Sequence[Record]:
    if len(records) < FEWEST_ITEMS:
        return records
    seen, ids = sightings(attribute_attackers(), records), {record.id for record in records}
    held = over_budget(seen, len(records), ids, DEFAULT.leakage_budget.attribute_attack_auc)
    return [record for record in records if record.id not in held]


def _is_as_stated(statement: Statement, candidate: Candidate) -> bool:
    return candidate.rung.level == AS_STATED


def _without_rules(text: str, analysis: Analysis) -> Analysis:
    """Where a rule and the tagger agreed, the tagger's finding goes too, so this errs harshly."""
    kept = (s for s in analysis.spans if s.rule == TAGGER or s.privacy_type not in WITHHELD_TYPES)
    return replace(analysis, spans=tuple(kept))


def _needs_no_ladder(statement: Statement, candidate: Candidate) -> bool:
    withheld = any(value.privacy_type in WITHHELD_TYPES for value in statement.values)
    return not withheld or is_placeholder(candidate.rung)
