"""Forgetting an item, a subject or a source, here and in every cloud."""

from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.errors import DetectionError, NotFoundError
from reticent.items import ForgetPlan
from reticent.memory.forgetting.erasing import (
    drop_transcripts,
    drop_transcripts_of,
    erase_side_copies,
)
from reticent.memory.forgetting.forget import detach, forget_facts, forget_source
from reticent.memory.forgetting.related import related_to
from reticent.memory.forgetting.subjects import Subject, reach_of
from reticent.memory.lookup import facts_numbered, find_facts, items_of
from reticent.memory.settling import settle, tidy
from reticent.memory.use_case import UseCase
from reticent.memory.workspace import header
from reticent.store.tables.facts import Excerpt
from reticent.store.tables.sources import Source, StoredMessage
from reticent.values.taxonomy import BlockReason
from reticent.values.text import fold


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

    def preview_forget(self, ids: str | Iterable[str]) -> ForgetPlan:
        with self._workspace.reading() as session:
            return ForgetPlan(tuple(items_of(find_facts(session, ids))))

    def preview_forget_about(self, subject: str) -> ForgetPlan:
        """What `forget_about` would erase, and what is merely related. It changes nothing."""
        with self._workspace.reading() as session:
            about = Subject(session, subject)
            facts = reach_of(self._workspace, session, about).facts
            related = related_to(self._workspace, session, about, facts)
            return ForgetPlan(tuple(items_of(facts)), tuple(items_of(related)))

    def forget_about(self, subject: str, also: Iterable[str] = ()) -> str:
        """Forget a person or a term, with the rest of each sentence that held it, for ever.

        `also` has the ids of related items that go with it.
        """
        with self._workspace.writing() as session:
            about = Subject(session, subject)
            reach = reach_of(self._workspace, session, about)
            facts = list(dict.fromkeys([*reach.facts, *find_facts(session, also)]))
            for fact in reach.shared.difference(facts):
                detach(fact, reach.excerpts.__contains__)
            drop_transcripts_of(session, {excerpt.message_id for excerpt in reach.excerpts})
            vault = header(session)
            if vault.owner_name and fold(vault.owner_name) == fold(subject):
                vault.owner_name = None
            receipt = forget_facts(self._workspace, session, facts, about.spellings)
            drop_transcripts(session, about.is_in)
            erase_side_copies(session, about.is_in)
            knowledge = self._workspace.knowledge(session)
            for form, kind in about.forms.items():
                knowledge.block(session, form, BlockReason.FORGOTTEN, kind, look_back=False)
        tidy(self._workspace)
        return receipt.id

    def preview_forget_source(self, source_id: str) -> ForgetPlan:
        """What `forget_source` would erase. It changes nothing."""
        with self._workspace.reading() as session:
            _source(session, source_id)
            its = select(Excerpt.fact_number).join(StoredMessage).filter_by(source_id=source_id)
            facts = facts_numbered(session, sorted(set(session.scalars(its))))
            only = [f for f in facts if all(e.message.source_id == source_id for e in f.excerpts)]
            return ForgetPlan(tuple(items_of(only)))

    def forget_source(self, source_id: str) -> str:
        """Forget one conversation. Facts that other sources also state are compiled again."""
        with self._workspace.writing() as session:
            receipt = forget_source(self._workspace, session, _source(session, source_id))
        try:
            settle(self._workspace)
        except DetectionError:
            # The forget stands, and needs no detector to be wiped. Those facts stay stale.
            tidy(self._workspace)
        return receipt.id


def _source(session: Session, source_id: str) -> Source:
    source = session.get(Source, source_id)
    if source is None:
        raise NotFoundError("No source has that id; take one from an item's history.")
    return source
