"""Looking at what the vault holds, and at how it came to be there."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from operator import itemgetter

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
from reticent.memory.compiling.aliasing import aliases_named
from reticent.memory.lookup import PRESENT, chunks, find_facts, items_of, read_items
from reticent.memory.mirror import ItemMirror
from reticent.memory.sharing import outbox
from reticent.memory.use_case import UseCase
from reticent.memory.workspace import Workspace, header
from reticent.store.tables.aliases import Alias
from reticent.store.tables.facts import Event, Fact
from reticent.store.tables.values import Mention, Spelling
from reticent.values.statements import stretch_of
from reticent.values.taxonomy import PUBLISHED, Level, Route, State
from reticent.values.text import count_tokens, fold

_EPOCH = datetime.fromtimestamp(0, UTC)


class Browsing(UseCase):
    def __init__(self, workspace: Workspace, mirror: ItemMirror) -> None:
        super().__init__(workspace)
        self._mirror = mirror

    def items(self, *states: State | str, containing: str = "") -> list[Item]:
        """Items in the given states, or all of them, in the order in which they came in."""
        chosen = [Fact.state.in_([State(state) for state in states])] if states else []
        wanted = fold(containing)
        with self._workspace.reading() as session:
            found = sorted(read_items(session, *chosen), key=itemgetter(0))
        return [
            item
            for _, item in found
            if not wanted or wanted in fold(item.fact) or wanted in fold(item.text)
        ]

    def mirrored_items(self) -> list[Item]:
        """Like `items()`, but they stay in memory, and later calls read only what has changed."""
        return self._mirror.items()

    def items_with_ids(self, ids: Iterable[str]) -> list[Item]:
        """Those of the items that are still there."""
        with self._workspace.reading() as session:
            return [
                item
                for chunk in chunks(set(ids))
                for _, item in read_items(session, Fact.id.in_(chunk))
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
                aliases=tuple(
                    map(_info, aliases_named(session, fact.exemptions.get("aliases", ())))
                ),
                public_id=outbox.public_id(session, fact),
                cloud_ids=outbox.cloud_ids(session, fact),
                timeline=(
                    *sorted(said, key=lambda happening: happening.at),
                    Happening(fact.imported_at, "detected", _detected(fact)),
                    *(_happening(event, fact.id) for event in session.scalars(events)),
                ),
            )

    def timeline(self, limit: int = 500, actions: Collection[str] = ()) -> list[Happening]:
        """What happened last in the whole vault, newest first. `actions` names the kinds wanted."""
        query = select(Event, Fact.id).outerjoin(Fact).where(PRESENT).order_by(Event.id.desc())
        if actions:
            query = query.where(Event.action.in_(actions))
        with self._workspace.reading() as session:
            return [_happening(event, id_) for event, id_ in session.execute(query.limit(limit))]

    def last_happened(self, ids: Iterable[str], actions: Collection[str]) -> dict[str, datetime]:
        """For each item, when the last of these happened to it, if any did."""
        times = select(Fact.id, Event.at).join(Fact).where(Event.action.in_(actions))
        with self._workspace.reading() as session:
            return {
                item_id: at
                for chunk in chunks(ids)
                for item_id, at in session.execute(
                    times.where(Fact.id.in_(chunk)).order_by(Event.id)
                )
            }

    def items_mentioning(self, entity: EntityInfo, limit: int) -> list[Item]:
        """The newest items that name a person or thing, in any spelling."""
        named = Spelling.folded.in_(list(map(fold, entity.spellings)))
        numbers = select(Mention.fact_number).join(Spelling).where(named).distinct()
        newest = numbers.order_by(Mention.fact_number.desc()).limit(limit)
        with self._workspace.reading() as session:
            found = sorted(read_items(session, Fact.number.in_(newest)), key=itemgetter(0))
        return [item for _, item in reversed(found)]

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
        if self._mirror.in_use:
            items = self.mirrored_items()
            return _overview((i.state, i.privacy_level, i.route, i.fact, i.text) for i in items)
        columns = select(Fact.state, Fact.level, Fact.route, Fact.text, Fact.public_text)
        with self._workspace.reading() as session:
            return _overview(session.connection().execute(columns.where(PRESENT)))

    def count(self, state: State | str) -> int:
        # Each of these needs only an index, while a count of present items would read them all.
        every = select(func.count()).where(Fact.state == State(state))
        hidden = select(Fact.state).where(Fact.forget_at > _EPOCH)
        with self._workspace.reading() as session:
            return (session.scalar(every) or 0) - session.scalars(hidden).all().count(State(state))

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
            said = excerpt.said if excerpt.said in text else stretch_of(excerpt.said)
            quotes.append(Quote(message.source_id, origin, *dates, text, said, spans))
        return tuple(quotes)


def _overview(rows: Iterable[tuple[State, Level, Route, str, str | None]]) -> Overview:
    """Each row ends with a fact's own text and its public one."""
    kinds: Counter[tuple[State, Level, Route]] = Counter()
    fact_tokens = public_tokens = 0
    for state, level, route, fact, public in rows:
        kinds[state, level, route] += 1
        if level is not Level.PL4:
            fact_tokens += count_tokens(fact)
        if state in PUBLISHED:
            public_tokens += count_tokens(public or "")
    states: Counter[State] = Counter()
    levels: Counter[Level] = Counter()
    routes: Counter[Route] = Counter()
    published_levels: Counter[Level] = Counter()
    for (state, level, route), count in kinds.items():
        states[state] += count
        levels[level] += count
        routes[route] += count
        if state in PUBLISHED:
            published_levels[level] += count
    return Overview(states, levels, routes, published_levels, fact_tokens, public_tokens)


def _detected(fact: Fact) -> str:
    found = sorted({f"{value.privacy_type} ({value.rule})" for value in fact.statement.values})
    return f"{', '.join(found) or 'no private value'}; detector {fact.detector_version}"


def _happening(event: Event, item_id: str | None) -> Happening:
    return Happening(event.at, event.action, event.detail, event.policy_version, item_id)


def _info(alias: Alias) -> AliasInfo:
    return AliasInfo(alias.name, alias.scope, alias.expires_at)
