"""Forgetting for good: erasing facts, and leaving only what stops them from coming back."""

import secrets
from collections.abc import Callable, Sequence

from ahocorasick_rs import AhoCorasick, Implementation
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from reticent.compile.repeats import is_meant_by
from reticent.detect.clauses import split_sentences
from reticent.detect.known import is_distinct
from reticent.detect.senses import is_relation
from reticent.memory.forgetting.erasing import (
    add_tombstones,
    drop_transcripts,
    drop_transcripts_of,
    erase_facts,
    erase_request,
    erase_side_copies,
    erase_spellings,
    said_digest,
)
from reticent.memory.forgetting.masked import erase_masked_phrases
from reticent.memory.lookup import facts_numbered
from reticent.memory.workspace import Workspace, header
from reticent.pipeline.screening import LEFT_OUT
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.publications import ForgetReceipt
from reticent.store.tables.sources import ForgetRequest, Source, StoredMessage
from reticent.store.tables.values import Spelling
from reticent.values.statements import Embed, stretch_of
from reticent.values.taxonomy import BlockReason, Route
from reticent.values.text import fold, occurrences, terms

_SHORT = 7


def forget_facts(
    workspace: Workspace,
    session: Session,
    facts: Sequence[Fact],
    spellings: Sequence[Spelling] = (),
) -> ForgetReceipt:
    """Values that only these facts had are forgotten with them, and so are `spellings`."""
    receipt = ForgetReceipt(id=secrets.token_hex(6), at=workspace.now(), facts=len(facts))
    session.add(receipt)
    session.flush()
    stated = [fact for fact in facts if fact.route is not Route.DROP]
    excerpts = [excerpt for fact in stated for excerpt in fact.excerpts]
    said = {excerpt.said for excerpt in excerpts}
    add_tombstones(
        session, [*(f.key for f in stated), *(said_digest(workspace.hasher, s) for s in said)]
    )
    drop_transcripts_of(session, {excerpt.message_id for excerpt in excerpts})
    requests = _requests_about(session, stated, workspace.models.embed)
    unused = [*erase_facts(workspace, session, facts, receipt.id), *spellings]
    for request in requests:
        erase_request(session, request)
    knowledge, owner = workspace.knowledge(session), header(session).owner_name or ""
    for spelling in unused:
        # The person's own name stays known, and blocking it would silence every later signature.
        # Nor does forgetting one sister block the word.
        telling = is_distinct(spelling.text) and not is_relation(spelling.text)
        if telling and not occurrences(spelling.text, owner):
            text, privacy_type = spelling.text, spelling.privacy_type
            knowledge.block(session, text, BlockReason.FORGOTTEN, privacy_type, look_back=False)
            said.add(spelling.text)
    erase_spellings(session, unused)
    if phrases := [folded for text in said if (folded := fold(text))]:
        search = AhoCorasick(phrases, implementation=Implementation.ContiguousNFA)

        def repeats_one(text: str) -> bool:
            """An answer of two letters stands inside many words, and counts only as a word."""
            found = set(search.find_matches_as_strings(fold(text), overlapping=True))
            return any(len(each) > _SHORT or occurrences(each, text) for each in found)

        drop_transcripts(session, repeats_one)
        erase_side_copies(session, lambda text: fold(text) in phrases)
        erase_masked_phrases(session, phrases)
    workspace.record(session, None, "forgotten", f"{len(facts)} items, receipt {receipt.id}")
    return receipt


def forget_source(workspace: Workspace, session: Session, source: Source) -> ForgetReceipt:
    source.forgotten = True
    messages = select(StoredMessage).where(StoredMessage.source_id == source.id)
    transcripts = []
    for message in session.scalars(messages):
        transcripts.append(message.transcript or "")
        message.drop_transcript()
    its_ids = messages.with_only_columns(StoredMessage.id)
    session.execute(delete(ForgetRequest).where(ForgetRequest.message_id.in_(its_ids)))
    numbers = select(Excerpt.fact_number).where(Excerpt.message_id.in_(its_ids))
    facts = facts_numbered(session, set(session.scalars(numbers)))
    said = {fact: [excerpt.said for excerpt in fact.excerpts] for fact in facts}
    only_here = {
        fact for fact in facts if not detach(fact, lambda e: e.message.source_id == source.id)
    }
    shared = [stretch_of(words) for fact in facts if fact not in only_here for words in said[fact]]
    # A chat without an id may come back in another shape, so its sentences are blocked as well.
    sentences = (text[start:end] for text in transcripts for start, end in split_sentences(text))
    sentences = (sentence for sentence in sentences if LEFT_OUT not in sentence)
    own = (s for s in sentences if len(terms(s)) >= 2 and not any(words in s for words in shared))
    add_tombstones(session, (said_digest(workspace.hasher, sentence) for sentence in own))
    return forget_facts(workspace, session, list(only_here))


def detach(fact: Fact, goes: Callable[[Excerpt], bool]) -> bool:
    """Take some excerpts from a fact that has others. False if it has no others."""
    others = [excerpt for excerpt in fact.excerpts if not goes(excerpt)]
    if others:
        fact.excerpts = others
        fact.message_id = others[0].message_id
        fact.said_at = max(filter(None, (e.message.said_at for e in others)), default=None)
        fact.detection = fact.detection | {"said": others[0].said}
        fact.stale = fact.route is not Route.DROP
    return bool(others)


def _requests_about(session: Session, facts: Sequence[Fact], embed: Embed) -> list[ForgetRequest]:
    requests = session.scalars(select(ForgetRequest).where(ForgetRequest.subject != "")).all()
    if not requests or not facts:
        return []
    similarities = embed([r.subject for r in requests]) @ embed([fact.text for fact in facts]).T
    return [
        request
        for request, row in zip(requests, similarities, strict=True)
        if any(
            is_meant_by(request.subject, fact.statement, float(similarity))
            for fact, similarity in zip(facts, row, strict=True)
        )
    ]
