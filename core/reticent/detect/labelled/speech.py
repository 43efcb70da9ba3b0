"""Sentences that give a secret, in English and Chinese."""

from collections.abc import Iterator, Sequence

import regex

from reticent.detect.dictionary import is_security_product
from reticent.detect.labelled.labels import Label
from reticent.detect.labelled.values import (
    QUOTED,
    Found,
    Range,
    is_field_name,
    is_remark,
    line_before,
    said_at,
    token_at,
)

_FLAGS = regex.I | regex.X
_WORDS = r"(?:[\w'’.@-]{1,40}+[ ])"
# "... for the shed laptop", "... that I use at work"
_WHOSE = rf"""(?:(?:for|to|on|of|at|in|here|there|now|(?:that[ ])?(?:i|we|you|he|she|they))[ ]
    {_WORDS}{{0,6}}?)?"""
HEDGES = r"""(?:(?:now|still|just|simply|literally|actually|currently|always|probably|basically|also
    |all|both|only|really|either|(?:set|changed|reset)[ ]to|the[ ](?:word|phrase|number|string))
    ,?[ ]){0,3}"""
_IS = regex.compile(
    rf"""(?:['’]s|[ ]{_WHOSE}(?:is|was|are|were|remains|reads|(?:will|would|should|might|must
      |used[ ]to)[ ]be
          |has[ ](?:always[ ])?been))(?:[ ]?[:,—]|\.\.\.)?(?:[ ]{{0,3}}\n[ ]{{0,3}}
            |[ ]{{1,3}}){HEDGES}
      | [ ](?:for|to|on|of|at)[ ]{_WORDS}{{0,5}}?[\w'’.@-]{{1,40}}+[:=][ ]?
      | (?:[ ]?(?:我?[都就还也]|现在|目前|一直|默认|其实|应该|好像|已经?|被|全部?|统一)){{0,3}}[ ]?
        (?:是|为|叫|用的是|用|(?:修改|更改|设置|重置|[改设换])(?:了?[成为]了?|的是)):?\s?""",
    _FLAGS,
)
_GENERIC = regex.compile(
    rf"\b(?:an?|any|every|each|no|what|which|whose)[ ]{_WORDS}{{0,2}}$", _FLAGS
)
_CHANGES = regex.compile(
    rf"\b(?:(?:re)?set(?:ting)?|chang\w+|updat\w+|switch\w+|rotat\w+)[ ]{_WORDS}{{0,4}}$", _FLAGS
)
_MAKES = regex.compile(rf"\b(?:made|make|making)[ ](?:my|the|our)[ ]{_WORDS}{{0,2}}$", _FLAGS)
_TO = regex.compile(
    rf"[ ]{_WHOSE}(?:(?:changed|reset|set|back)[ ])?(?:from[ ](?P<old>\S{{3,80}})[ ])?(?:to"
    rf"|as):?[ ]{HEDGES}",
    _FLAGS,
)
_WITH = regex.compile(
    r"(?:\b(?:with|using|use[sd]?|tried|try|typed|entered)[ ](?:(?:the|my|a)[ ])?(?:\w+[ ])??"
    r"|\b(?:in|on)[ ](?:with|as)[ ]\S+[ ]and[ ](?:the[ ])?"
    r"|\b(?:user(?:name)?|login|account|ssid):?[ ](?:is[ ])?(?!and[ ])\S+[ ](?:and[ ])?)$",
    _FLAGS,
)
_ENDS_CLAUSE = regex.compile(
    r"""["'”’`*]*(?:[ ]*(?:$|[\n.,;:!?)，。；！？—]|\p{Han})|[ ](?:and|but|so|because|for|on|at|in
      |if
    |last|yesterday|today|now|then|which|as|-|to[ ](?:log|sign|get|connect))\b)""",
    _FLAGS,
)
_VALUE = rf"""(?:{QUOTED}|(?<![!-~])(?P<bare>[!-~]{{3,80}}))"""
_OWNER = rf"(?:all[ ](?:of[ ])?)?(?:my|our|the|his|her|their|an?|every)[ ]{_WORDS}{{0,3}}"
_VALUE_FIRST = regex.compile(
    rf"""(?r)(?: \b(?:us(?:e|es|ed|ing)|reus\w+|chose|picked|set|typed|entered|tried|put
      |have)[ ]{HEDGES}
            {_VALUE}[ ](?:as[ ](?:{_OWNER})?|for[ ](?:{_OWNER}|all[ ]))
        | (?:^|[.,!?:][ ]|\b(?:and|but|that|think|btw|so|yes)[ ]){_VALUE},?[ ](?:that[ ])?(?:is
          |was)[ ]
            (?:(?:still|also|now)[ ])?(?:my|our|the|his|her|their)[ ]{_WORDS}{{0,2}}
        | \b(?:is|would)[ ]{_VALUE}[ ](?:(?:be|make)[ ])?an?[ ]{_WORDS}{{1,2}}
        | [用拿把][ ]?(?:{_VALUE}|(?P<bare>\p{{Han}}{{2,8}}?))[ ]?(?:来?(?:当[作成做]?|作为?|做)
          |设[为成])[\w ]{{0,10}}
        | (?:^|[，。])(?:{_VALUE}|(?P<bare>\p{{Han}}{{2,8}}?))[ ]?就?是我[\w ]{{0,10}}
        )$""",
    _FLAGS,
)
_USER_TOO = regex.compile(
    r"(?:\b(?:user(?:[ ]?name)?|login|email|account|id)[ ]?(?:and|&|/)[ ]?|(?:账[号户]|帐号"
    r"|用户名)[和与/、]?)$",
    _FLAGS,
)
_LOGIN = regex.compile(
    r"(?:\b(?:log-?in|credentials|creds)(?:[ ]details)?(?:[ ](?:is|are)|:)|\b(?:log"
    r"|sign)\w*[ ]in[ ](?:with|as))"
    r"[ ][\w.@-]{2,64}+(?::|[ ]?/[ ]?)(?!/)",
    _FLAGS,
)
THEN_THE_PASSWORD = regex.compile(r"[\w.@+-]{2,64}+(?:[ ]?[/:,，、和][ ]?|[ ]and[ ])(?!/)", regex.A)


def spoken(text: str, labels: Sequence[Label]) -> Iterator[Found]:
    for label in labels:
        if label.weak and label.word not in ("pw", "pin"):
            continue
        before = line_before(text, label.start, 160)
        for place in (*_after(text, label, before), _before(text, label, before)):
            if place and (label.word != "pin" or text[slice(*place)].isdigit()):
                yield label, place


def logins(text: str) -> Iterator[Range]:
    """The second half of "my login is name/word"."""
    return filter(None, (said_at(text, login.end()) for login in _LOGIN.finditer(text)))


def _after(text: str, label: Label, before: str) -> Iterator[Range | None]:
    link = _IS.match(text, label.end)
    if _USER_TOO.search(before):
        start = link or regex.compile(r":?[ ]?").match(text, label.end)
        if start and (user := THEN_THE_PASSWORD.match(text, start.end())):
            yield said_at(text, user.end())
            return
    if link:
        place = said_at(text, link.end())
        is_rule = _GENERIC.search(before) or (
            label.word.endswith("s") and not regex.search(r"(?i)\b(?:my|our|the)\b", before)
        )
        if (
            place
            and not (is_rule and text[slice(*place)].replace(" ", "").isalpha())
            and not _is_verb(text, place)
        ):
            yield place
            return
    change = _TO.match(text, label.end)
    if change and (_CHANGES.search(before) or regex.search("changed|set", change[0])):
        yield said_at(text, change.start("old")) if change["old"] else None
        yield _closing(text, change.end())
    elif _MAKES.search(before) or _WITH.search(before):
        place = _closing(text, label.end + 1) if text.startswith(" ", label.end) else None
        yield place if place and " " not in text[slice(*place)] else None
    elif not label.word.isascii():
        at = label.end + text.startswith(" ", label.end)
        yield _closing(text, at) if text[at : at + 1].isalnum() and token_at(text, at) else None


def _is_verb(text: str, place: Range) -> bool:
    """As in "my password is giving me trouble"."""
    first = text[slice(*place)].split()[0]
    return (
        first.isalpha()
        and first.endswith("ing")
        and not _ENDS_CLAUSE.match(text, place[0] + len(first))
    )


def _closing(text: str, at: int) -> Range | None:
    """Where the link is loose, the value must end its clause and be no part of a compound."""
    place = said_at(text, at)
    if not place or not _ENDS_CLAUSE.match(text, place[1]):
        return None
    return None if is_field_name(text[slice(*place)].split()[0]) else place


def _before(text: str, label: Label, before: str) -> Range | None:
    if not _ENDS_CLAUSE.match(text, label.end) and not text.startswith(" everywhere", label.end):
        return None
    if regex.match("管理|提示|长度|强度|学|本|箱|锁", text[label.end : label.end + 2]):
        return None
    if not (said := _VALUE_FIRST.search(before)):
        return None
    shift = label.start - len(before)
    if said["value"]:
        return said_at(text, shift + said.start("value") - 1)
    start, end = shift + said.start("bare"), shift + said.end("bare")
    place = said_at(text[start:end], 0)
    if not place or is_remark(said["bare"]) or is_security_product(said["bare"]):
        return None
    return start + place[0], start + place[1]
