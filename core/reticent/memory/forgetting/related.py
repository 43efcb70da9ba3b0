"""Facts that are close to a subject in meaning, for the person to choose among."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.compile.ladders.data import load
from reticent.compile.ladders.lexicon import Lexicon, plain
from reticent.memory.forgetting.subjects import Subject
from reticent.memory.lookup import PRESENT, chunks, facts_numbered
from reticent.memory.workspace import Workspace
from reticent.store.tables.facts import Excerpt, Fact
from reticent.values.taxonomy import Route, Topic
from reticent.values.text import HAN, fold, stem, terms

_NEAREST = 30
_CLOSE_TO_THE_SUBJECT, _CLOSE_TO_A_FACT = 0.3, 0.55
_SHORTEST_FRAGMENT = 5
# Scores beside those of similarity, which end at 1.
_BY_WORD, _BY_KIND, _BY_MESSAGE = 0.9, 0.6, 0.35
_TOPIC_WORDS = {
    Topic.HEALTH: "health medical illness disease medication medicine 健康 疾病 病 病情 医疗 身体",
    Topic.MONEY: "money finance finances financial 钱 金钱 财务 经济",
    Topic.LEGAL: "legal law court 法律 官司",
    Topic.IDENTITY: "identity sexuality ethnicity 身份 性取向 民族",
    Topic.BELIEF: "belief beliefs religion politics faith 信仰 宗教 政治",
    Topic.PLACE: "place places location address 地点 位置 住址 地址",
    Topic.CONTACT: "contact 联系方式",
    Topic.WORK: "work job career employer school 工作 职业 学校",
    Topic.PEOPLE: "people family friends relationships 家人 家庭 朋友 人际关系",
}


def related_to(
    workspace: Workspace, session: Session, subject: Subject, taken: Sequence[Fact]
) -> list[Fact]:
    """The closest first, and none of those that are `taken` anyway."""
    scores: dict[int, float] = {}

    def offer(found: dict[int, float]) -> None:
        scores.update({n: max(score, scores.get(n, 0)) for n, score in found.items()})

    index = workspace.index(session)
    offer(
        index.nearest(
            workspace.models.embed([subject.given]), _NEAREST + len(taken), _CLOSE_TO_THE_SUBJECT
        )[0]
    )
    examples = workspace.models.embed([fact.text for fact in taken[:_NEAREST]])
    for close in index.nearest(examples, _NEAREST, _CLOSE_TO_A_FACT):
        offer({number: similarity / 2 for number, similarity in close.items()})
    offer(_by_words_and_kind(session, subject))
    for chunk in chunks({excerpt.message_id for fact in taken for excerpt in fact.excerpts}):
        beside = select(Excerpt.fact_number).where(Excerpt.message_id.in_(chunk))
        offer(dict.fromkeys(session.scalars(beside), _BY_MESSAGE))
    facts = facts_numbered(session, scores.keys() - {fact.number for fact in taken})
    shown = (fact for fact in facts if fact.route is not Route.DROP and fact.forget_at is None)
    return sorted(shown, key=lambda fact: (-scores[fact.number], fact.number))


def _by_words_and_kind(session: Session, subject: Subject) -> dict[int, float]:
    """The embeddings know few rare words, so the ladders' lists of conditions help them out."""
    given = plain(subject.given)
    topics = {topic for topic, words in _TOPIC_WORDS.items() if given in words.split()}
    kinds = {fold(given), *topics}
    words = set(terms(given)) if not HAN.search(given) else set()
    fragment = fold(given) if HAN.search(given) else stem(fold(given))
    is_telling = len(fragment.encode()) >= _SHORTEST_FRAGMENT
    needs = load("health")["needs"] if is_telling else []
    alike = [entry for entry in needs if fragment in entry["words"].replace(" ", "")]
    kin = Lexicon(alike) if alike else None
    found = {}
    for number, text, kind in session.execute(
        select(Fact.number, Fact.text, Fact.subject).where(PRESENT)
    ):
        if (is_telling and fragment in fold(text)) or words.intersection(terms(text)):
            found[number] = _BY_WORD
        elif fold(kind) in kinds or (kin and kin.find(plain(text))):
            found[number] = _BY_KIND
    return found
