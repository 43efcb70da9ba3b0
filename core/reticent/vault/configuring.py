"""The policy, the person's corrections, and preferences."""

from contextlib import suppress

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from reticent.compile.gate import Gate
from reticent.detect.fingerprints import signs_of
from reticent.detect.second_opinion import OnnxClassifier
from reticent.detect.word_forms import word_forms
from reticent.errors import InputError, PolicyError
from reticent.items import Changes
from reticent.memory.compiling.drafting import Drafting
from reticent.memory.compiling.storing import store_drafts
from reticent.memory.lookup import chunks, facts_numbered
from reticent.memory.settling import BATCH, settle
from reticent.memory.sharing.gating import gated
from reticent.memory.use_case import UseCase
from reticent.memory.workspace import header
from reticent.models.loopback import LoopbackChat
from reticent.progress import Progress
from reticent.store.tables.facts import Fact
from reticent.store.tables.settings import PolicyVersion
from reticent.store.tables.sources import StoredMessage
from reticent.store.tables.values import Fingerprint
from reticent.values.policy import Policy
from reticent.values.preferences import Preferences
from reticent.values.taxonomy import BlockReason, Route
from reticent.values.text import fold

_COMPILED = Fact.route != Route.DROP
_REREAD_DROPS = update(StoredMessage).where(StoredMessage.has_drops).values(reread=True)


class _OnlyAPreview(Exception):
    """Rolls a transaction back."""


class Configuring(UseCase):
    def policy(self) -> Policy:
        with self._workspace.reading() as session:
            return self._workspace.policy(session)

    def policy_version(self) -> int:
        with self._workspace.reading() as session:
            return self._workspace.policy_version(session)

    def set_policy(self, policy: Policy, progress: Progress | None = None) -> Changes:
        """Store a new version. What it forbids is revoked, and what it allows is proposed.

        The person's own terms stay, unless the policy names their list.
        """
        with self._workspace.writing() as session:
            policy, changes = _following(self._workspace.policy(session), policy)
            if policy != self._workspace.policy(session):
                self._adopt(session, policy)
                session.execute(update(Fact).where(_COMPILED).values(stale=True))
        return settle(self._workspace, progress, changes)

    def preview_policy(self, policy: Policy, progress: Progress | None = None) -> Changes:
        """What `set_policy` would do. It changes nothing."""
        progress, done = progress or Progress(), 0
        with self._workspace.reading() as session:
            policy, changes = _following(self._workspace.policy(session), policy)
            numbers = session.scalars(
                select(Fact.number).where(_COMPILED).order_by(Fact.number)
            ).all()
        for chunk in chunks(numbers, BATCH):
            if progress.cancel.is_set():
                break
            self._preview(policy, chunk, changes)
            progress.report(done := done + len(chunk), len(numbers))
        return changes

    def mark_private(self, term: str, progress: Progress | None = None) -> Changes:
        """Treat a term as private in the whole vault, from now on."""
        return self.set_policy(_with_term(self.policy(), term, private=True), progress)

    def mark_secret(self, value: str) -> Changes:
        """Treat a value as PL4: cut it out of all that is stored, and keep only a fingerprint."""
        if len(fold(value)) < 3:
            raise InputError("A secret needs at least three letters or digits to be found.")
        with self._workspace.writing() as session:
            self._workspace.knowledge(session).block(session, value, BlockReason.SECRET, "Password")
        return settle(self._workspace)

    def mark_not_private(self, term: str, progress: Progress | None = None) -> Changes:
        """Undo a false alarm, or allow a forgotten term again.

        What was dropped because of it comes in when its chat is imported again.
        """
        policy = _with_term(self.policy(), term, private=False)
        with self._workspace.writing() as session:
            print_of = self._workspace.hasher.print_of
            prints = [print_of(term), *(print_of(f, signs_of(f)) for f in word_forms(term.strip()))]
            its = Fingerprint.digest == prints[0].digest
            forms = Fingerprint.digest.in_([each.digest for each in prints])
            session.execute(
                delete(Fingerprint).where(
                    its | (forms & (Fingerprint.why == BlockReason.FORGOTTEN))
                )
            )
            session.execute(_REREAD_DROPS)
        return self.set_policy(policy, progress)

    def owner_name(self) -> str | None:
        with self._workspace.reading() as session:
            return header(session).owner_name

    def set_owner_name(self, name: str | None, progress: Progress | None = None) -> Changes:
        with self._workspace.writing() as session:
            header(session).owner_name = (name or "").strip() or None
            session.execute(update(Fact).where(_COMPILED).values(stale=True))
        return settle(self._workspace, progress)

    def preferences(self) -> Preferences:
        with self._workspace.reading() as session:
            return self._workspace.preferences(session)

    def set_preferences(self, preferences: Preferences) -> None:
        # A model that cannot be used would stop all detection, so it is refused here.
        if preferences.second_opinion_folder:
            OnnxClassifier(preferences.second_opinion_folder)
        for model in filter(None, (preferences.second_opinion_model, preferences.proposing_model)):
            LoopbackChat(model.url, model.model)
        with self._workspace.writing() as session:
            header(session).preferences = preferences.model_dump(mode="json")

    def _preview(self, policy: Policy, numbers: list[int], changes: Changes) -> None:
        """Both transactions of compiling are rolled back, so each adopts the policy for itself."""
        workspace = self._workspace

        def store(session: Session, _: Gate) -> None:
            self._adopt(session, policy)
            gate = drafting.analyses.gate(session, locked=True)
            drafts = drafting.drafts_after_rollback(session, gate)
            store_drafts(workspace, session, gate, drafts, changes)
            raise _OnlyAPreview

        with suppress(_OnlyAPreview), workspace.writing() as session:
            self._adopt(session, policy)
            drafting = Drafting(workspace, session, facts_numbered(session, numbers))
            raise _OnlyAPreview
        drafting.run_models()
        with suppress(_OnlyAPreview):
            gated(workspace, store, drafting.analyses)

    def _adopt(self, session: Session, policy: Policy) -> None:
        knowledge = self._workspace.knowledge(session)
        earlier = self._workspace.policy(session)
        # A later guess does not erase a term, and must not keep the policy from changing.
        listed = {*earlier.always_private, *earlier.never_private}
        for term in (*policy.always_private, *policy.never_private):
            secret = any(found.why is BlockReason.SECRET for found in knowledge.blocked(term))
            if secret and term not in listed:
                raise PolicyError("A term in the policy is a known secret, which is never stored.")
        session.add(PolicyVersion(yaml=policy.to_yaml(), created_at=self._workspace.now()))
        session.execute(delete(Fingerprint).where(Fingerprint.why == BlockReason.DROPPED))
        session.execute(_REREAD_DROPS)
        self._workspace.record(session, None, "policy changed")


def _following(earlier: Policy, policy: Policy) -> tuple[Policy, Changes]:
    policy = policy.keeping_terms_of(earlier)
    kept = set(map(fold, policy.always_private))
    removed = tuple(term for term in earlier.always_private if fold(term) not in kept)
    return policy, Changes(removed_terms=removed)


def _with_term(policy: Policy, term: str, *, private: bool) -> Policy:
    always = [t for t in policy.always_private if fold(t) != fold(term)]
    never = [t for t in policy.never_private if fold(t) != fold(term)]
    (always if private else never).append(term.strip())
    return policy.changed(always_private=always, never_private=never)
