"""Making what an endpoint returned safe to show. None of it is stored."""

from collections.abc import Sequence

import regex
from sqlalchemy.orm import Session

from reticent.cloud_items import CloudMemory
from reticent.compile.commands import steers_a_model
from reticent.compile.router import TOPIC_NAMES
from reticent.memory.workspace import Workspace
from reticent.pipeline.knowledge import Knowledge
from reticent.pipeline.screening import LEFT_OUT
from reticent.sync.adapters.base import Memory
from reticent.values.findings import Analysis
from reticent.values.taxonomy import TYPES, BlockReason, Kind, Level
from reticent.values.text import splice

_LONGEST_SHOWN = 4000
_LIKELY = 0.5
# Control and direction characters could drive a terminal or disguise the text.
_UNSAFE = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]")


def harmless(text: str) -> str:
    return _UNSAFE.sub(" ", text)


def screen(
    workspace: Workspace, session: Session, endpoint: str, memories: Sequence[Memory], *, ours: bool
) -> list[CloudMemory]:
    texts = [_shortened(harmless(memory.text)) for memory in memories]
    analyses, knowledge = workspace.analyser(session)(texts), workspace.knowledge(session)
    screened = []
    for memory, text, found in zip(memories, texts, analyses, strict=True):
        analysis = knowledge.corrected(text, found)
        shown, levels = _exposure(text, analysis, knowledge)
        injected = any(c.kinds.get(Kind.INJECTION, 0) >= _LIKELY for c in analysis.clauses)
        screened.append(
            CloudMemory(
                endpoint=endpoint,
                remote_id=memory.remote_id,
                text=shown,
                ours=ours,
                level=max(levels.values(), default=Level.PL1),
                exposes=tuple(sorted(levels, key=lambda name: levels[name], reverse=True)),
                steers_a_model=injected or steers_a_model(text),
                checked=analysis.checked and len(memory.text) <= _LONGEST_SHOWN,
            )
        )
    return screened


def _shortened(text: str) -> str:
    """Without the word that the cut falls in, which may be the first half of a secret."""
    if len(text) <= _LONGEST_SHOWN:
        return text
    return regex.sub(r"(?r)[!-~]*$", "", text[:_LONGEST_SHOWN], count=1) + "…"


def _exposure(text: str, analysis: Analysis, knowledge: Knowledge) -> tuple[str, dict[str, Level]]:
    """The text without secrets and blocked values, and the level of each thing that it tells."""
    spans = [*analysis.spans, *knowledge.spans(text)]
    spans += analysis.suspected_secrets
    levels = {span.privacy_type: span.level for span in sorted(spans, key=lambda s: s.level)}
    hidden = [(span.start, span.end) for span in spans if span.level is Level.PL4]
    for start, end, why, privacy_type in knowledge.blocked(text):
        name = "something you had forgotten" if why is BlockReason.FORGOTTEN else privacy_type
        levels[name] = TYPES[privacy_type].level
        hidden.append((start, end))
    named = {TYPES[span.privacy_type].topic for span in spans}
    for clause in analysis.clauses:
        for topic, score in clause.topics.items():
            if score >= _LIKELY and topic not in named:
                levels[TOPIC_NAMES[topic]] = topic.level
    return splice(text, [(*place, LEFT_OUT) for place in hidden]), levels
