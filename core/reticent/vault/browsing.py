"""Looking at what the vault holds, and at how it came to be there."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from reticent.detect.merge import merge_spans
from reticent.items import (
    AliasInfo,
    EntityInfo,
    Happening,
    Item,
    LadderRung,
    Overview,
    Provenance,
    Quote,
)
from reticent.store.tables.aliases import Alias
from reticent.store.tables.facts import Event, Fact
from reticent.store.tables.values import Mention, Spelling
from reticent.taxonomy import PUBLISHED, Level, State
from reticent.text import count_tokens, fold
from reticent.vault.steps import outbox
from reticent.vault.steps.aliasing import aliases_named
from reticent.vault.steps.lookup import PRESENT, chunks, find_facts, item_of, item_rows, items_of
from reticent.vault.steps.workspace import UseCase, header


class Browsing(UseCase):
    def items(self, *states: State | str, containing: str = "") -> list[Item]:
        """Items in the given states, or all of them, in the order in which they came in."""
        query = item_rows().where(PRESENT).order_by(Fact.number)
        if states:
            query = query.where(Fact.state.in_([State(state) for state in states]))
        wanted = fold(containing)
        with self._workspace.reading() as session:
            return [
                item_of(row, row.inferred)
                for row in session.execute(query.execution_options(yield_per=1000))
                if not wanted or wanted in fold(row.text) or wanted in fold(row.public_text or "")
            ]

    def items_with_ids(self, ids: Iterable[str]) -> list[Item]:
        """Those of the items that are still there."""
        with self._workspace.reading() as session:
            return [
                item_of(row, row.inferred)
                for chunk in chunks(set(ids))
                for row in session.execute(item_rows().where(Fact.id.in_(chunk), PRESENT))
            ]

    def history(self, item_id: str) -> Provenance:
        with self._workspace.reading() as session:
            (fact,) = find_facts(session, item_id)
            quotes = self._quotes(session, fact)
            events = select(Event).where(Event.fact_number == fact.number).order_by(Event.id)
            said = [Happening(q.said_at or q.imported_at, "said", f"in {q.origin}") for q in quotes]
            return Provenance(
                item=items_of([fact])[0],
                sources=quotes,
                policy_version=fact.policy_version,
                detector_version=fact.detector_version,
                ladder=tuple(
                    LadderRung(
                        row["level"], row["text"], row["utility"], row["leakage"], row["why"]
                    )
                    for row in fact.ladder
                ),
                aliases=tuple(map(_info, aliases_named(session, fact.leave.get("aliases", ())))),
                public_id=outbox.public_id(session, fact),
                cloud_ids=outbox.cloud_ids(session, fact),
                timeline=(
                    *sorted(said, key=lambda happening: happening.at),
                    Happening(fact.imported_at, "detected", _detected(fact)),
                    *(_happening(event, fact.id) for event in session.scalars(events)),
                ),
            )

    def timeline(self, limit: int = 500) -> list[Happening]:
        """What happened last in the whole vault, newest first."""
        query = select(Event, Fact.id).outerjoin(Fact).where(PRESENT).order_by(Event.id.desc())
        with self._workspace.reading() as session:
            return [_happening(event, id_) for event, id_ in session.execute(query.limit(limit))]

    def entities(self) -> list[EntityInfo]:
        """The people and things that the vault knows, the most mentioned first."""
        mentions = select(Spelling.entity_id, func.count(Mention.fact_number.distinct()))
        spellings, aliases = defaultdict(list), defaultdict(list)
        with self._workspace.reading() as session:
            counts = session.execute(mentions.join(Mention).group_by(Spelling.entity_id))
            facts = {entity: count for entity, count in counts}  # noqa: C416
            for spelling in session.scalars(select(Spelling).order_by(Spelling.id)):
                spellings[spelling.entity_id].append(spelling)
            for alias in session.scalars(select(Alias).where(Alias.entity_id.is_not(None))):
                aliases[alias.entity_id].append(_info(alias))
        found = [
            EntityInfo(
                privacy_type=forms[0].privacy_type,
                spellings=tuple(form.text for form in forms),
                aliases=tuple(aliases[entity]),
                facts=facts.get(entity, 0),
            )
            for entity, forms in spellings.items()
        ]
        return sorted(found, key=lambda entity: -entity.facts)

    def overview(self) -> Overview:
        columns = select(Fact.state, Fact.level, Fact.route, Fact.text, Fact.public_text)
        with self._workspace.reading() as session:
            rows = session.execute(columns.where(PRESENT)).all()
        published = [row for row in rows if row.state in PUBLISHED]
        return Overview(
            states=Counter(row.state for row in rows),
            levels=Counter(row.level for row in rows),
            routes=Counter(row.route for row in rows),
            published_levels=Counter(row.level for row in published),
            fact_tokens=sum(count_tokens(row.text) for row in rows if row.level < Level.PL4),
            public_tokens=sum(count_tokens(row.public_text) for row in published),
        )

    def count(self, state: State | str) -> int:
        with self._workspace.reading() as session:
            counted = select(func.count()).where(Fact.state == State(state), PRESENT)
            return session.scalar(counted) or 0

    def revision(self) -> int:
        """A number that rises whenever any process changes the vault. It is cheap to poll."""
        with self._workspace.reading() as session:
            return header(session).revision

    def _quotes(self, session: Session, fact: Fact) -> tuple[Quote, ...]:
        knowledge, quotes = self._workspace.knowledge(session), []
        for excerpt in fact.excerpts:
            message = excerpt.message
            text = message.transcript or excerpt.said
            spans = merge_spans(knowledge.spans(text, fact.statement.values))
            origin, dates = message.source.origin, (message.said_at, message.imported_at)
            quotes.append(Quote(message.source_id, origin, *dates, text, excerpt.said, spans))
        return tuple(quotes)


def _detected(fact: Fact) -> str:
    found = sorted({f"{value.privacy_type} ({value.rule})" for value in fact.statement.values})
    return f"{', '.join(found) or 'no private value'}; detector {fact.detector_version}"


def _happening(event: Event, item_id: str | None) -> Happening:
    return Happening(event.at, event.action, event.detail, event.policy_version, item_id)


def _info(alias: Alias) -> AliasInfo:
    return AliasInfo(alias.name, alias.scope, alias.expires_at)
