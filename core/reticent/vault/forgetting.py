"""Forgetting an item, a subject or a source, here and in every cloud."""

from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.errors import DetectionError, InputError, NotFoundError
from reticent.items import Item
from reticent.store.tables.facts import Excerpt, Fact
from reticent.store.tables.publications import Publication
from reticent.store.tables.sources import Source
from reticent.store.tables.values import Barred, Mention, Spelling
from reticent.taxonomy import PRIVATE_TERM, Route
from reticent.text import fold, language_of, occurrences, terms
from reticent.vault.steps.erasing import Matches, drop_transcripts, erase_side_copies
from reticent.vault.steps.forgetting import forget_facts, forget_source
from reticent.vault.steps.lookup import chunks, facts_numbered, find_facts, items_of
from reticent.vault.steps.settling import settle, tidy
from reticent.vault.steps.workspace import UseCase, header


class Forgetting(UseCase):
    """Each forget is final on this computer when it returns, and gives its receipt's id.

    Cloud copies go at the next sync; `Vault.cloud.receipt` says how far that has come.
    """

    def wipe_in_background(self) -> None:
        """From now on, erasing from a large vault returns before the file is rebuilt.

        A receipt is `wiped` once that is done, and closing the vault waits for it.
        """
        self._workspace.wiper.in_background = True

    def forget(self, ids: str | Iterable[str]) -> str:
        with self._workspace.writing() as session:
            receipt = forget_facts(self._workspace, session, find_facts(session, ids))
        tidy(self._workspace)
        return receipt.id

    def forget_soon(self, ids: str | Iterable[str], seconds: float) -> None:
        """Hide items now, and forget them at the first `tidy` or opening after `seconds`."""
        with self._workspace.writing() as session:
            for fact in find_facts(session, ids):
                fact.forget_at = self._workspace.now() + timedelta(seconds=seconds)

    def undo_forget(self, ids: str | Iterable[str]) -> None:
        """Take back `forget_soon`, while its time has not run out."""
        with self._workspace.writing() as session:
            for fact in find_facts(session, ids):
                fact.forget_at = None

    def items_about(self, subject: str) -> list[Item]:
        """What `forget_about` would remove."""
        with self._workspace.reading() as session:
            return items_of(_about(session, _mentions(subject))[0])

    def forget_about(self, subject: str) -> str:
        """Forget all about a person or term, however spelled, and keep it from returning."""
        mentions = _mentions(subject)
        with self._workspace.writing() as session:
            facts, spellings = _about(session, mentions)
            vault = header(session)
            if vault.owner_name and fold(vault.owner_name) == fold(subject):
                vault.owner_name = None
            receipt = forget_facts(self._workspace, session, facts, spellings)
            drop_transcripts(session, mentions)
            erase_side_copies(session, mentions)
            knowledge = self._workspace.knowledge(session)
            knowledge.bar(session, subject, Barred.FORGOTTEN, PRIVATE_TERM, look_back=False)
            vault.knowledge_epoch += 1
        tidy(self._workspace)
        return receipt.id

    def forget_source(self, source_id: str) -> str:
        """Forget one conversation. Facts that other sources also state are compiled again."""
        with self._workspace.writing() as session:
            source = session.get(Source, source_id)
            if source is None:
                raise NotFoundError("No source has that id; take one from an item's history.")
            receipt = forget_source(self._workspace, session, source)
        try:
            settle(self._workspace)
        except DetectionError:
            # The forget stands, and needs no detector to be wiped. Those facts stay stale.
            tidy(self._workspace)
        return receipt.id


def _mentions(subject: str) -> Matches:
    if not terms(subject):
        raise InputError("Name a person or a term to forget; that one would match too much.")
    # Stems let "cat" find "cats". They are too loose for names: "Ann" must not find "Anne".
    stems = terms(subject) if subject.islower() and language_of(subject) == "en" else []
    wanted = fold(subject)

    def mentions(text: str) -> bool:
        folded = fold(text)
        if wanted in folded and occurrences(subject, text):
            return True
        inflected = stems and stems[0] in folded
        return bool(inflected) and f" {' '.join(stems)} " in f" {' '.join(terms(text))} "

    return mentions


def _about(session: Session, mentions: Matches) -> tuple[list[Fact], list[Spelling]]:
    known = session.scalars(select(Spelling)).all()
    named = [spelling for spelling in known if mentions(spelling.text)]
    entities = {spelling.entity_id for spelling in named}
    spellings = [spelling for spelling in known if spelling.entity_id in entities]
    texts = (
        select(Fact.number, Fact.text).where(Fact.route != Route.DROP),
        select(Fact.number, Fact.public_text),
        select(Excerpt.fact_number, Excerpt.said),
        select(Publication.fact_number, Publication.text),
    )
    numbers = {
        n or 0 for query in texts for n, text in session.execute(query) if text and mentions(text)
    }
    for chunk in chunks(spelling.id for spelling in spellings):
        numbers.update(
            session.scalars(select(Mention.fact_number).where(Mention.spelling_id.in_(chunk)))
        )
    return facts_numbered(session, sorted(numbers)), spellings
