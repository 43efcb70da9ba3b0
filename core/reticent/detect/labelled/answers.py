"""A secret that is given as the answer to a question for it."""

from collections.abc import Iterator, Sequence

import regex

from reticent.detect.labelled.labels import Label, labels_in
from reticent.detect.labelled.speech import HEDGES, THEN_THE_PASSWORD
from reticent.detect.labelled.values import (
    CONFIDENCE,
    Range,
    is_field_name,
    is_remark,
    line_before,
    said_at,
    token_at,
)
from reticent.detect.rules import finding, narrow
from reticent.values.escapes import Unescaped
from reticent.values.findings import Span

_RULE = "the answer when asked for a secret"
_FLAGS = regex.I | regex.X
_WORDS = r"(?:[\w'’*/-]{1,30}+,?[ ])"
_ASKS = regex.compile(
    rf"""(?: \b(?:what(?:['’]?s|[ ](?:is|was|are|would))|enter|provide|give|tell|share|send|type
      |paste
            |confirm|need|have|know|remember|recall|read|supply|input|repeat|get|with|see)
          [ ]{_WORDS}{{0,3}}?(?=your|the|that|its|an?[ ]){_WORDS}{{0,5}}
        | \b(?:what|which)[ ]{_WORDS}{{0,2}}
        | (?:输入|提供|告诉|发|给|确认|说一?下|报一?下|填写?|记得|什么|哪个
          |需要)[\w /]{{0,16}} )\**$""",
    _FLAGS,
)
# As in "And your PIN?"
_ASKS_BRIEFLY = regex.compile(
    r"(?:^|[.!?,][ ])\W*(?:(?:and|now|ok|also|your|the|new|old|current|wi-?fi),?[ ]){0,4}$", _FLAGS
)
_ENDS_BRIEFLY = regex.compile(r"\**(?:,? please)?[?？:]|,? please")
_ASKS_AFTER = regex.compile(r"\w{0,4}?(?:是?(?:什么|多少|啥)|[发告给]\w?我|呢)")
_WARNS = regex.compile(
    r"\b(?:never|not|avoid|how[ ]to)\b|n['’]t\b|不要|不用|无需|切勿|请勿|别", _FLAGS
)
_REST_OF_SENTENCE = regex.compile(r"[^.!?。！？\n]*.?")
_IS_A_REQUEST = regex.compile(
    r"""[?？:]$ | \b(?:please|need|me)\b | 请|麻烦|我 | 一下
    | ^\W*(?:(?:now|just|then|first),?[ ])?(?:enter|provide|type|paste|send|share|confirm)\b""",
    _FLAGS,
)
_COMPOUND = regex.compile(r"[ ]([a-z]+)|管理|提示|长度|强度|策略|规则")
_SECURITY_QUESTION = regex.compile(r"(?:security|secret)[ ]question|密保问题|安全问题", _FLAGS)
_SENT_CODE = regex.compile(
    r"\b(?:digit[ ]code|code[ ](?:\w+[ ]){0,3}(?:sent|texted|received))", _FLAGS
)
_USER = regex.compile(r"\b(?:user[ ]?name|login|user|email)\b|账[号户]|帐号|用户名", _FLAGS)
_LEAD_IN = regex.compile(
    rf"""\s*+(?:(?:sure|ok(?:ay)?|yes|yeah|yep|oh|um+|uh|hmm+|well|fine|sorry|right|thanks
      |of[ ]course
          |here[ ](?:you[ ]go|it[ ]is)|i[ ](?:think|believe|guess)|maybe|try|use
          |(?:it|that|mine)(?:['’]?s|[ ](?:is|was|should[ ]be))|i[ ](?:use|used|chose|set[ ]it[ ]to)
          |let['’]?s[ ](?:use|go[ ]with)|(?:make|set)[ ]it(?:[ ]to)?)\b[\s,.:!—-]++
        | (?:好的?|嗯+|哦|可以|行)[，。,!\s]++ | (?:应该|好像|就|我记得|我用的)?是:?[ ]? | 就?用
          | 设[成为]){{0,5}}{HEDGES}""",
    _FLAGS,
)
_ENDS_ANSWER = regex.compile(
    r"""["'”’`*」]*[啊呀哦啦哈吧呢了]?(?:[ \r]*(?:$|[\n.,;!?(，。；！？—])
    |[ ](?:-|(?:and|but|i|if|or|please|thanks|with|all|lol|btw|as|like)\b))""",
    _FLAGS,
)
_NEXT_TURN = regex.compile(
    r"[^\n]{0,100}?(?:[?？][^\n]{0,60}|[.。:])[ \r]*\n\s{0,8}(?:\**(?:\w{1,12})\**:\**[ ]?)?"
)
_SPEAKER = regex.compile(r"^\**\w{1,12}\**:\**[ ]?")
_LONGEST_ANSWER = 2000
_LONGEST_ASIDE = 40


def secrets_in_answer(question: str, answer: str) -> list[Span]:
    """Offsets are those of the answer."""
    if not (privacy_type := question and asked_for(narrow(Unescaped(question).text))):
        return []
    answer = narrow(answer[:_LONGEST_ANSWER])
    places = _answer(answer, 0, with_user=bool(_USER.search(question)))
    return [finding(*place, privacy_type, CONFIDENCE, _RULE) for place in places]


def asked_for(question: str) -> str | None:
    """The type of the secret that a turn asks for."""
    for label in labels_in(question):
        if _is_asked(question, label):
            return label.privacy_type
    if _SECURITY_QUESTION.search(question) and regex.search("[?？]", question):
        return "Security Question Answer"
    return "Verification Code" if _SENT_CODE.search(question) else None


def answers_in(text: str, labels: Sequence[Label]) -> Iterator[Span]:
    """In a chat that was pasted as one text."""
    for label in labels:
        turn = _NEXT_TURN.match(text, label.end)
        if turn and regex.search(r"[?？]|\n.*:", turn[0]) and _is_asked(text, label):
            with_user = bool(_USER.search(line_before(text, label.start)))
            for place in _answer(text, turn.end(), with_user=with_user):
                yield finding(*place, label.privacy_type, CONFIDENCE, _RULE)


def _is_asked(text: str, label: Label) -> bool:
    if label.weak and label.word not in ("pin", "pw", "token", "credentials"):
        return False
    before = _SPEAKER.sub("", line_before(text, label.start))
    compound = _COMPOUND.match(text, label.end)
    if compound and (not compound[1] or is_field_name(compound[1])):
        return False
    if _WARNS.search(regex.split(r"[.!?,;。！？，；]", before)[-1]):
        return False
    sentence = (
        regex.split(r"[.!?。！？]\s?", before)[-1]
        + _REST_OF_SENTENCE.findall(text, label.end, label.end + 200)[0]
    )
    if not _IS_A_REQUEST.search(sentence):
        return False
    briefly = _ENDS_BRIEFLY.match(text, label.end) and _ASKS_BRIEFLY.search(before)
    return bool(briefly or _ASKS.search(before) or _ASKS_AFTER.match(text, label.end))


def _answer(text: str, at: int, *, with_user: bool) -> Iterator[Range]:
    lead_in = _LEAD_IN.match(text, at)
    is_led_in = bool(lead_in and regex.search(r"(?i)(?:\bis|'s|’s|use|是) ?$", lead_in[0]))
    at = lead_in.end() if lead_in else at
    user = THEN_THE_PASSWORD.match(text, at) if with_user else None
    if user and not is_remark(regex.split("[ ,]", user[0])[0]):
        at = user.end()
    if not (place := said_at(text, at)):
        return
    token = token_at(text, at)
    # In "Great, and what about ...", the first word only opens a longer turn.
    goes_on = len(text[place[1] : place[1] + 200].partition("\n")[0].encode()) > _LONGEST_ASIDE
    only_opens = (
        goes_on
        and not is_led_in
        and text[at].isalpha()
        and text[slice(*place)].isalpha()
        and not text[slice(*place)].islower()
    )
    if _ENDS_ANSWER.match(text, place[1]) and not only_opens:
        yield place
    elif token and not text[slice(*token)].isalpha():
        yield token
