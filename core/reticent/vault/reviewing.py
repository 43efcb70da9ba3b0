"""The person's decisions about items. Each call changes all of its items or none."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.compile.gate import Gate, GateExemptions
from reticent.compile.ladders import is_filler
from reticent.errors import GateError, InputError, StateError
from reticent.items import Approval, Item
from reticent.memory.compiling.storing import LadderRow, place
from reticent.memory.forgetting.withholding import stop_withholding
from reticent.memory.lookup import PRESENT, facts_numbered, find_facts, items_of, sharing_of
from reticent.memory.settling import settle
from reticent.memory.sharing import outbox
from reticent.memory.sharing.gating import KeptAnalyses, gated
from reticent.memory.use_case import UseCase
from reticent.store.tables.facts import Fact
from reticent.values.chats import Sharing
from reticent.values.escapes import without_invisibles
from reticent.values.statements import NOTHING, SPECIFIC
from reticent.values.taxonomy import OFFERED, PUBLISHED, Route, State
from reticent.values.text import fold

Ids = str | Iterable[str]
_LONGEST_EDIT = 1000
_TURNED_DOWN = (State.REJECTED, State.REVOKING, State.REVOKED)


class Reviewing(UseCase):
    def prepare_review(self) -> None:
        """Load what the gate needs, which the first decision would otherwise wait for."""
        with self._workspace.reading() as session:
            self._workspace.gate(session).check([("Likes tea.", GateExemptions())])

    def approve(self, ids: Ids | Mapping[str, str]) -> Approval:
        """Approve the text that each item shows. Fails if that has changed or may not leave.

        A mapping gives, for each id, the text that the person saw.
        """
        with self._workspace.reading() as session:
            seen = ids if isinstance(ids, Mapping) else {}
            shown = {f.id: seen.get(f.id, f.public_text) for f in find_facts(session, ids)}
        settle(self._workspace)
        kept = KeptAnalyses(self._workspace)

        def change(session: Session, gate: Gate) -> Approval:
            facts = find_facts(session, shown)
            for fact in facts:
                _require_shareable(fact)
                if fact.public_text is None:
                    raise StateError(f"Item {fact.id} has no proposed text; choose a rung first.")
                if fact.public_text != shown[fact.id]:
                    raise StateError(f"The text of item {fact.id} has changed; review it again.")
            approval = self._approve(session, gate, kept, facts)
            for item_id, reason in approval.held.items():
                raise GateError(f"Item {item_id} was not approved. {reason}")
            return approval

        return gated(self._workspace, change, kept)

    def approve_all(self) -> Approval:
        """Approve every pending item that passes the gate."""
        settle(self._workspace)
        kept = KeptAnalyses(self._workspace)

        def change(session: Session, gate: Gate) -> Approval:
            pending = select(Fact.number).where(Fact.state == State.PENDING, PRESENT)
            return self._approve(
                session, gate, kept, facts_numbered(session, session.scalars(pending).all())
            )

        return gated(self._workspace, change, kept)

    def downgrade(self, item_id: str) -> Item:
        """Move to the next vaguer rung that says something and passes the gate, or to nothing."""

        def change(session: Session, gate: Gate) -> Item:
            (fact,) = find_facts(session, item_id)
            if fact.state not in OFFERED:
                raise StateError(f"Item {fact.id} is {fact.state}, so there is nothing to lower.")
            below = (row for row in fact.ladder if row["level"] > fact.rung)
            vaguer = [_as_chosen(row) for row in below if not is_filler(row["text"])]
            checked = [(row["text"], GateExemptions(**row["exemptions"])) for row in vaguer]
            verdicts = gate.check(checked)
            clear = (row for row, verdict in zip(vaguer, verdicts, strict=True) if verdict.cleared)
            return self._move(session, fact, next(clear, None))

        return gated(self._workspace, change)

    def choose_rung(self, item_id: str, level: int) -> Item:
        """Pick any rung, also of a fact that stays local. Only a step down keeps an approval."""

        def change(session: Session, gate: Gate) -> Item:
            (fact,) = find_facts(session, item_id)
            if level == NOTHING:
                return self._move(session, fact, None)
            _require_shareable(fact)
            row = next((_as_chosen(row) for row in fact.ladder if row["level"] == level), None)
            if row is None:
                raise InputError(f"Item {fact.id} has no rung at abstraction level {level}.")
            gate.require(row["text"], GateExemptions(**row["exemptions"]))
            return self._move(session, fact, row)

        return gated(self._workspace, change)

    def check_edit(self, item_id: str, text: str) -> str | None:
        """Why the gate would hold this text back, or None. It changes nothing."""
        with self._workspace.reading() as session:
            (fact,) = find_facts(session, item_id)
            row = _edited(fact, text)
            (verdict,) = self._workspace.gate(session).check(
                [(row["text"], GateExemptions(**row["exemptions"]))]
            )
            return verdict.reason or None

    def edit(self, item_id: str, text: str) -> Item:
        """Propose the person's own wording. It passes the gate, and needs a new approval."""

        def change(session: Session, gate: Gate) -> Item:
            (fact,) = find_facts(session, item_id)
            _require_shareable(fact)
            row = _edited(fact, text)
            gate.require(row["text"], GateExemptions(**row["exemptions"]))
            return self._move(session, fact, row, edited=True)

        return gated(self._workspace, change)

    def reject(self, ids: Ids) -> list[Item]:
        """Keep proposals on this computer. One that was approved is revoked."""
        return self._turn_down(ids, (*OFFERED, *_TURNED_DOWN), "nothing of it is proposed")

    def revoke(self, ids: Ids) -> list[Item]:
        """Withdraw items from the cloud at the next sync, and keep them here."""
        return self._turn_down(ids, (*PUBLISHED, *_TURNED_DOWN[1:]), "it was not approved")

    def review_again(self, ids: Ids) -> list[Item]:
        """Undo the person's decisions, or renew what has expired, and compile the items afresh."""
        with self._workspace.writing() as session:
            facts = [fact for fact in find_facts(session, ids) if fact.route is not Route.DROP]
            for fact in facts:
                outbox.withdraw(session, fact, self._workspace.now())
                fact.state, fact.superseded_by = State.LOCAL, None
                if fact.asked_to_forget:
                    stop_withholding(session, fact)
                fact.chosen = fact.archived = False
                fact.kept_since, fact.stale = self._workspace.now(), True
                self._workspace.record(session, fact, "reopened")
            numbers = [fact.number for fact in facts]
        settle(self._workspace)
        with self._workspace.reading() as session:
            found = {fact.number: fact for fact in facts_numbered(session, numbers)}
            return items_of([found[number] for number in numbers if number in found])

    def archive(self, ids: Ids) -> list[Item]:
        """Put items out of search and out of the cloud. `review_again` brings them back."""
        with self._workspace.writing() as session:
            facts = find_facts(session, ids)
            for fact in facts:
                if fact.state in OFFERED:
                    self._keep_local(session, fact)
                fact.archived = True
                self._workspace.record(session, fact, "archived")
            return items_of(facts)

    def _approve(
        self, session: Session, gate: Gate, kept: KeptAnalyses, facts: list[Fact]
    ) -> Approval:
        facts = [fact for fact in facts if fact.state not in PUBLISHED]
        checked = [(fact.public_text or "", GateExemptions(**fact.exemptions)) for fact in facts]
        approved, held = [], {}
        verdicts = gate.check(checked)
        for fact, verdict, analysis in zip(facts, verdicts, kept.records(), strict=True):
            if verdict.cleared is None:
                held[fact.id], fact.stale = verdict.reason, True
                continue
            # A turned-down text is judged again by the policy of today.
            if fact.state in _TURNED_DOWN and not _is_allowed(fact):
                held[fact.id] = "The policy no longer allows its text; choose a rung first."
                continue
            outbox.publish(session, fact, self._workspace.now(), analysis)
            self._workspace.record(session, fact, "approved", f"at abstraction level {fact.rung}")
            approved.append(fact.id)
        return Approval(tuple(approved), held)

    def _move(
        self, session: Session, fact: Fact, row: LadderRow | None, *, edited: bool = False
    ) -> Item:
        if row is None:
            if fact.state in OFFERED:
                self._keep_local(session, fact)
            place(session, fact, None, self._workspace.policy(session))
        elif row["text"] != fact.public_text or fact.state not in OFFERED:
            now, steps_down = self._workspace.now(), not edited and row["level"] > fact.rung
            place(session, fact, row, self._workspace.policy(session))
            fact.chosen, fact.reason = True, f"You {'wrote' if edited else 'chose'} this wording."
            if fact.state in PUBLISHED and steps_down:
                outbox.publish(session, fact, now)
            else:
                outbox.withdraw(session, fact, now)
                fact.state = State.PENDING
            action = "edited" if edited else "downgraded" if steps_down else "chosen"
            self._workspace.record(session, fact, action, f"to abstraction level {fact.rung}")
        return items_of([fact])[0]

    def _turn_down(self, ids: Ids, states: tuple[State, ...], otherwise: str) -> list[Item]:
        with self._workspace.writing() as session:
            facts = find_facts(session, ids)
            for fact in facts:
                if fact.state not in states:
                    raise StateError(f"Item {fact.id} is {fact.state}: {otherwise}.")
                if fact.state in OFFERED:
                    self._keep_local(session, fact)
            return items_of(facts)

    def _keep_local(self, session: Session, fact: Fact) -> None:
        was_published = fact.state in PUBLISHED
        withdrawn = outbox.withdraw(session, fact, self._workspace.now())
        fact.state = withdrawn if was_published else State.REJECTED
        fact.chosen, fact.reason = True, "You chose to keep it on this computer."
        self._workspace.record(session, fact, "revoked" if was_published else "rejected")


def _require_shareable(fact: Fact) -> None:
    obstacles = {
        "was never kept": fact.route is Route.DROP,
        "comes from a source that forbids export": sharing_of(fact) is Sharing.BLOCKED,
        "is being forgotten": fact.forget_at is not None,
        "is withheld, since a chat asked to forget it": fact.asked_to_forget,
        "is archived": fact.archived,
        f"is {fact.state}": fact.state in (State.SUPERSEDED, State.EXPIRED),
    }
    for obstacle, applies in obstacles.items():
        if applies:
            raise StateError(f"Item {fact.id} {obstacle}, so it cannot be shared.")


def _is_allowed(fact: Fact) -> bool:
    return any(row["allowed"] and row["text"] == fact.public_text for row in fact.ladder)


def _as_chosen(row: LadderRow) -> LadderRow:
    """Choosing a rung lifts the check on its topic, and never the check for values."""
    return row | {"exemptions": row["exemptions"] | {"topic": True}}


def _edited(fact: Fact, text: str) -> LadderRow:
    text = " ".join(without_invisibles(text.encode(errors="replace").decode()).split())
    if not fold(text) or len(text) > _LONGEST_EDIT:
        raise InputError(f"A memory needs some words, and at most {_LONGEST_EDIT} characters.")
    aliases = [alias for alias in fact.exemptions.get("aliases", ()) if alias in text]
    # The person exempted a topic for one exact text. Only the policy's exemption carries over.
    shares_topic = any(row["exemptions"]["topic"] for row in fact.ladder)
    level = fact.rung if fact.rung < NOTHING else SPECIFIC
    exemptions = asdict(GateExemptions(topic=shares_topic, aliases=aliases))
    return {"level": level, "text": text, "exemptions": exemptions, "traits": fact.traits}
