"""How a new statement relates to one that the vault already has."""

from enum import Enum, auto

import regex

from reticent.values.statements import Statement
from reticent.values.taxonomy import Kind
from reticent.values.text import content_words, fold, terms

CLOSE_IN_MEANING = 0.45
_SAME_MEANING = 0.9
_NEGATION = regex.compile(
    r"\b(?:not|never|no longer|no|cannot|stopped|quit|gave up|given up|used to|hates?|dislikes?"
    r"|despises?|detests?|loathes?|avoids?)\b|n't\b"
    r"|不再|不(?![错过仅但少管])|没有?|讨厌|厌恶|戒了|戒掉|放弃了?",
    regex.I,
)
_STANCE = regex.compile(
    r"\b(?:likes?|loves?|enjoys?|adores?|prefers?|(?:big |huge )?fan of|fond of|keen on|absolutely"
    r"|truly|any ?more|now|still|these days|nowadays|actually|definitely|stand|a lot|do(?:es)?"
    r"|always|usually|often|said|asked)\b"
    r"|喜欢|喜爱|热爱|偏爱|爱|非常|特别|真的|很|超级?|挺|现在|已经|一直|平时|经常|也|都|再|说过|问过",
    regex.I,
)
_INFLECTION = regex.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")
_REPLACED = regex.compile(
    r"\b(?:switched|changed|moved|gone|went) from (.+?) to\b|\binstead of (.+)"
    r"|\breplaced (.+?) with\b|[从把将](.+?)(?:改为|改成|换成|换到|调整为|搬到)",
    regex.I,
)
_NOW = r"^(?:now |currently |just |recently |has )*"
_SLOTS = {
    "home": rf"{_NOW}(?:lives (?:in|at)|moved to)\b|^(?:their |new |home )*address is\b"
    r"|^(?:现在|目前|刚刚?|已经)?(?:住在|搬到)",
    "employer": rf"{_NOW}works (?:at|for) (?=\p{{Lu}})|^(?:现在|目前)?在.{{2,16}}(?:工作|上班)。",
    "job": rf"{_NOW}works as\b|^用户的(?:职业|工作)是",
    "age": rf"{_NOW}is (?:now )?\d+(?: years old)?\.|^(?:今年)?\d+岁",
    "phone": r"^(?:their |new )*(?:phone|mobile)(?: number)? is\b"
    r"|^(?:用户的)?新?(?:手机号码?|电话)是",
    "car": rf"{_NOW}drives an? ",
    "favourite": r"^(?:their |new )*favou?rite (?P<of>\w+(?: \w+)?) is\b"
    r"|^(?:现在)?最喜欢的(?P<of>.{1,6}?)是",
}
_SLOT_PATTERNS = {name: regex.compile(pattern, regex.I) for name, pattern in _SLOTS.items()}


class Relation(Enum):
    UNRELATED = auto()
    SAME = auto()
    CONFLICTING = auto()


def slot_of(statement: Statement) -> str | None:
    """Names a question that has one answer at a time, such as where the person lives."""
    if not statement.standalone or _NEGATION.search(statement.text):
        return None
    for name, pattern in _SLOT_PATTERNS.items():
        if match := pattern.search(statement.text):
            return f"{name} {fold(match.groupdict().get('of') or '')}".strip()
    return None


def gist(text: str) -> str:
    """Equal for wordings that differ only in emphasis, inflection or the verb of liking.

    It must never change: its hash is all that a vault has to keep a forgotten fact out.
    """
    core = _core(text)
    return f"{is_negative(text)} {' '.join(core)}" if core else fold(text)


def relate(one: Statement, other: Statement, similarity: float) -> Relation:
    cores = _core(one.text), _core(other.text)
    ours, theirs = map(set, cores)
    if not ours or not theirs:
        return Relation.UNRELATED
    lasting = one.standalone and other.standalone and Kind.LASTING in (one.kind, other.kind)
    if is_negative(one.text) != is_negative(other.text):
        same_subject = len(ours & theirs) >= 0.75 * len(ours | theirs)
        return Relation.CONFLICTING if lasting and same_subject else Relation.UNRELATED
    if _details(one) == _details(other):
        # Word order can carry the sense ("tea over coffee"), and embeddings do not see it.
        shared = ours & theirs
        orders = [[term for term in dict.fromkeys(core) if term in shared] for core in cores]
        nested = len(shared) == min(len(ours), len(theirs)) >= 0.8 * max(len(ours), len(theirs))
        if orders[0] == orders[1] and (ours == theirs or (nested and similarity >= _SAME_MEANING)):
            return Relation.SAME
    if (slot := slot_of(one)) and slot == slot_of(other) and not (ours <= theirs or theirs <= ours):
        return Relation.CONFLICTING
    replaced = lasting and (_replaces(one, theirs) or _replaces(other, ours))
    return Relation.CONFLICTING if replaced else Relation.UNRELATED


def is_meant_by(subject: str, statement: Statement, similarity: float) -> bool:
    """Whether "forget `subject`" is about this statement."""
    wanted = set(_core(subject))
    share = len(wanted & set(_uninflected(statement.text))) / max(len(wanted), 1)
    return share >= 0.66 or (share >= 0.33 and similarity >= 0.55) or similarity >= 0.75


def core_terms(text: str) -> list[str]:
    """What a statement is about, without its stance."""
    return terms(_without_stance(text))


def is_negative(text: str) -> bool:
    return len(_NEGATION.findall(text)) % 2 == 1


def _core(text: str) -> list[str]:
    return _uninflected(_without_stance(text))


def _without_stance(text: str) -> str:
    return _STANCE.sub(" ", _NEGATION.sub(" ", text.replace("can't", "cannot")))


def _uninflected(text: str) -> list[str]:
    """Stems are too short to merge or withhold by: "animals" and "animation" have the same."""
    words = (_INFLECTION.sub("", word) for word in content_words(text))
    return [w[:-1] if len(w) > 3 and w[-1] == w[-2] and w[-1].isalpha() else w for w in words]


def _details(statement: Statement) -> set[str]:
    return {*regex.findall(r"\d+", statement.text), *(fold(v.text) for v in statement.values)}


def _replaces(statement: Statement, other_core: set[str]) -> bool:
    match = _REPLACED.search(statement.text)
    former = set(_core(next(group for group in match.groups() if group))) if match else set()
    return bool(former) and former <= other_core and len(other_core) <= len(former) + 2
