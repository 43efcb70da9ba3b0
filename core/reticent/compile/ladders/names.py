"""The person's own sentence, with each name in it replaced by a role."""

import re

from reticent.compile.ladders.data import as_sentence, in_language, load
from reticent.compile.ladders.lexicon import Hit, lexicon, plain
from reticent.compile.ladders.scene import OTHERS_NAME
from reticent.values.statements import Statement
from reticent.values.taxonomy import Level, Topic
from reticent.values.text import occurrences, splice

_NAME_TYPES = (OTHERS_NAME, "Relationship Info", "Real Name")
_HARMLESS_BESIDE_A_NAME = (Topic.PEOPLE, Topic.CONTACT)
_LATIN_NAME = re.compile(r"[^\W\d_a-z\u4e00-\u9fff][\w'’.-]*(?: [^\W\d_a-z][\w'’.-]*){0,3}")
_HAN_NAME = re.compile(r"(?:(?![了在的是和跟有要去很不都也叫])[\u4e00-\u9fff·]){1,4}")
_INTRODUCTION = re.compile(r"\b(?:named?|called|calls?|goes by|spel[lt]\w*)\b|叫|名字|小名|姓")
_OPENS_PHRASE = re.compile(
    r"(?:^|\b(?:with|for|to|from|and|by|into|meets?|visits?|sees?|helps?|owes|told|asked) "
    r"|[和跟与给陪帮找请约])$"
)
_DETERMINER = re.compile(r"(?:\b(?:their|an?|the)|['’]s) (?:[\w-]+ ){0,3}$", re.IGNORECASE)
_CAPITAL_BEFORE = re.compile(r"(?<=.)\b[A-Z][\w.]* $")
_CAPITAL_AFTER = re.compile(r" ?[A-Z]|-")
_APPOSITION = re.compile(r",? \(?(?:their|an?|the|who)\b|是|，用户")
_Edit = tuple[int, int, str]


def _name_in(text: str, start: int, end: int, roles: list[Hit]) -> tuple[int, int] | None:
    """The part of a value that is a name, when the rest of it is a role."""
    for role in roles:
        if start <= role.start and role.end <= end:
            start = role.end
    while start < end and text[start] in " ,，":
        start += 1
    if text[start:end].endswith(("'s", "’s")):
        end -= 2
    named = _LATIN_NAME.fullmatch(text, start, end) or _HAN_NAME.fullmatch(text, start, end)
    return (start, end) if named else None


def _edit(text: str, start: int, end: int, roles: list[Hit], language: str) -> _Edit | None:
    if _CAPITAL_AFTER.match(text, end):
        return None
    for role in roles:
        gap = text[role.end : start]
        if role.end <= start and gap in ("", " ", ", ", "，"):
            # "Aunt Ana is here" has no sentence left without the name.
            if language == "en" and not _DETERMINER.search(text, 0, role.start):
                return None
            closed = gap in (", ", "，") and text[end : end + 1] in (",", "，")
            if gap in ("", " ") or closed or text[end:] in ("", ".", "。"):
                return role.end, end + closed, ""
    alone = _OPENS_PHRASE.search(text, 0, start) and not _CAPITAL_BEFORE.search(text, 0, start)
    introduced = _APPOSITION.match(text, end) or text.startswith((" is their", "'", "’"), end)
    if alone and not introduced:
        return start, end, in_language(load("people")["unnamed"], language)
    return None


def without_names(statement: Statement) -> str | None:
    """None when anything else in the sentence is private, or the result might not read well."""
    text, values = statement.text, statement.values
    topics = [topic for topic, score in statement.topics.items() if score >= 0.5]
    if not values or set(topics) - set(_HARMLESS_BESIDE_A_NAME) or _INTRODUCTION.search(text):
        return None
    roles = lexicon("people", "roles").find(plain(text.encode(errors="replace").decode()))
    edits, names = set(), []
    for value in values:
        start = text.find(value.text)
        if value.privacy_type not in _NAME_TYPES or value.level > Level.PL2 or start < 0:
            return None
        name = _name_in(text, start, start + len(value.text), roles)
        if name is None or (edit := _edit(text, *name, roles, statement.language)) is None:
            return None
        # Without a role, it may be the person's own name, or a circumstance such as 离婚.
        if edit[2] and value.privacy_type != OTHERS_NAME:
            return None
        edits.add(edit)
        names += text[slice(*name)].split()
    result = splice(text, edits)
    if sum(bool(edit[2]) for edit in edits) > 1 or any(occurrences(n, result) for n in names):
        return None
    return as_sentence(result, statement.language)
