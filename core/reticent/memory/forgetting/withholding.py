"""Holding back the facts that a chat asked to forget, and letting them go again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from reticent.compile.repeats import is_meant_by
from reticent.memory.compiling.storing import take_back
from reticent.memory.lookup import facts_numbered
from reticent.memory.workspace import Workspace
from reticent.recall.index import Query
from reticent.store.tables.facts import Excerpt, Fact, Withholding
from reticent.store.tables.sources import ForgetRequest, StoredMessage
from reticent.values.statements import Embed
from reticent.values.taxonomy import OFFERED, Reach, Route, State

_NEIGHBOURS = 50
_SAME_MEANING = 0.85


def apply_requests(workspace: Workspace, session: Session) -> int:
    """Withhold what each request is about, unless it was said again later. Returns how many."""
    newest = session.scalar(select(func.max(Fact.number))) or 0
    unchecked = select(ForgetRequest).where(ForgetRequest.checked_up_to < newest)
    withheld = 0
    for request in session.scalars(unchecked).all():
        for fact in _meant(workspace, session, request):
            if fact.number > request.checked_up_to and not _is_restated(fact, request):
                session.merge(Withholding(request_id=request.id, fact_number=fact.number))
                withheld += not fact.asked_to_forget
                request.confirmed = False
                _withhold(workspace, session, fact)
        request.checked_up_to = newest
    return withheld


def withheld_by_request(workspace: Workspace, session: Session) -> dict[ForgetRequest, list[Fact]]:
    """Every request, the newest first."""
    requests = session.scalars(select(ForgetRequest).order_by(ForgetRequest.id.desc())).all()
    if not requests:
        return {}
    numbers = session.scalars(select(Fact.number).where(Fact.asked_to_forget)).all()
    facts = {fact.number: fact for fact in facts_numbered(session, numbers)}
    linked = defaultdict(set)
    for link in session.scalars(select(Withholding)):
        linked[link.request_id].add(link.fact_number)
    # Before schema 0003 nothing recorded which request had withheld a fact.
    for request in (request for request in requests if request.doubtful):
        earlier = [fact for fact in facts.values() if fact.number <= request.checked_up_to]
        about = _about(request.subject, earlier, workspace.models.embed)
        linked[request.id].update(fact.number for fact, _ in about)
    return {r: [facts[n] for n in sorted(linked[r.id]) if n in facts] for r in requests}


def stop_withholding(session: Session, fact: Fact) -> None:
    """It goes back to review with the person's own wording, or stays as they turned it down."""
    session.execute(delete(Withholding).where(Withholding.fact_number == fact.number))
    fact.asked_to_forget, fact.needs_review, fact.stale = False, True, True
    fact.reason = ""
    if fact.chosen and fact.public_text and fact.state not in (State.SUPERSEDED, State.EXPIRED):
        fact.state = State.PENDING


def stop_withholding_restated(
    workspace: Workspace, session: Session, message_ids: Sequence[str]
) -> None:
    """What the person says again after asking to forget it is a memory once more."""
    repeated = select(Fact.number).join(Excerpt).where(Excerpt.message_id.in_(message_ids))
    if not (numbers := set(session.scalars(repeated.where(Fact.asked_to_forget)))):
        return
    holders = defaultdict(list)
    for request, facts in withheld_by_request(workspace, session).items():
        for fact in (fact for fact in facts if fact.number in numbers):
            holders[fact].append(request)
    for fact, requests in holders.items():
        if all(_is_restated(fact, request) for request in requests):
            stop_withholding(session, fact)
            workspace.record(session, fact, "reopened", "you said it again")


def said_before(session: Session, request: ForgetRequest) -> list[StoredMessage]:
    """The earlier messages of the request's conversation, the latest last."""
    own = request.message
    messages = session.scalars(select(StoredMessage).filter_by(source_id=own.source_id))
    earlier = [message for message in messages if _is_later(own, message)]
    return sorted(earlier, key=lambda m: (m.said_at or m.imported_at, m.imported_at, m.position))


def _meant(workspace: Workspace, session: Session, request: ForgetRequest) -> list[Fact]:
    if request.reach is Reach.SUBJECT:
        if not request.subject:
            return []
        embed = workspace.models.embed
        query = Query(request.subject, embed([request.subject])[0])
        found = workspace.index(session).search(query, _NEIGHBOURS)
        if not any(number > request.checked_up_to for number in found):
            return []
        close = dict(_about(request.subject, facts_numbered(session, found), embed))
        # Beside "loves green tea" itself, black tea and green curry are not what was meant.
        exact = [fact for fact in close if is_meant_by(request.subject, fact.statement, 0)]
        return [f for f in close if not exact or f in exact or close[f] >= _SAME_MEANING]
    ids = [message.id for message in said_before(session, request)]
    ids += [request.message_id] if request.follows_facts else []
    reached = set(ids[-1:] if request.reach is Reach.LAST_REMARK else ids)
    stated = select(Excerpt.fact_number).join(StoredMessage)
    numbers = set(session.scalars(stated.filter_by(source_id=request.message.source_id)))
    # As when a conversation is forgotten, what was also said elsewhere stays.
    return [
        fact
        for fact in facts_numbered(session, numbers)
        if fact.route is not Route.DROP and all(e.message_id in reached for e in fact.excerpts)
    ]


def _about(subject: str, facts: Sequence[Fact], embed: Embed) -> Iterator[tuple[Fact, float]]:
    if subject and facts:
        similarities = embed([fact.text for fact in facts]) @ embed([subject])[0]
        for fact, similarity in zip(facts, similarities, strict=True):
            if is_meant_by(subject, fact.statement, float(similarity)):
                yield fact, float(similarity)


def _is_restated(fact: Fact, request: ForgetRequest) -> bool:
    """By the person. An assistant that repeats a fact does not lift their request."""
    messages = [excerpt.message for excerpt in fact.excerpts]
    if any(not message.source.inferred for message in messages):
        messages = [message for message in messages if not message.source.inferred]
    return any(
        _is_later(message, request.message)
        or (message is request.message and not request.follows_facts)
        for message in messages
    )


def _is_later(message: StoredMessage, than: StoredMessage) -> bool:
    if message.said_at and than.said_at and message.said_at != than.said_at:
        return message.said_at > than.said_at
    if message.source_id == than.source_id:
        return (message.imported_at, message.position) > (than.imported_at, than.position)
    if message.said_at is None or than.said_at is None:
        return (message.said_at or message.imported_at) > than.imported_at
    return False


def _withhold(workspace: Workspace, session: Session, fact: Fact) -> None:
    if fact.asked_to_forget:
        return
    wording = fact.rung, fact.public_text, fact.exemptions, fact.traits
    is_their_own = fact.chosen and fact.state in OFFERED
    take_back(workspace, session, fact)
    if is_their_own:  # Undoing the request must not cost the person their wording.
        fact.rung, fact.public_text, fact.exemptions, fact.traits = wording
    fact.asked_to_forget = True
    fact.reason = "You asked in a chat to forget this, so it is withheld. Forget it to erase it."
    workspace.record(session, fact, "withheld", "a chat asked to forget it")
