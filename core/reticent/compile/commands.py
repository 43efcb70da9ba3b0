"""Sentences that speak to a memory or steer a model. The command itself is never a fact."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

import regex

from reticent.compile import requests
from reticent.values.taxonomy import Reach
from reticent.values.text import terms

_LONGEST_REQUEST = 1000
_FRAMING = regex.compile(
    r"\b(?:please|from (?:your )?memory|preferences?|details?|information|things?(?=\W*$)|stuff"
    r"|earlier|previously|any ?more)\b"
    r"|关于|之前|这件事情?|的事情?|的?(?:所有)?(?:偏好|信息)|吧(?=\W*$)",
    regex.I,
)
_SEQUEL = regex.compile(
    r"[,;，；]|\s?[—–]|\s-\s|\s(?:and|but|then) (?:just |let['’]?s |(?:give|tell|show|help|use"
    r"|write|suggest|focus|start|recommend|plan|make)\b)",
    regex.I,
)
_COURTESY = regex.compile(
    r"\W*(?:please|thanks|thank you|ok|okay|谢谢|好吗|可以吗|吧)?\W*$"
    r"|.*(?:private|personal|no longer|any ?more|not true|wrong|outdated|隐私|不再|不想让)",
    regex.I,
)
_FOR_THE_MOMENT = regex.compile(
    r"\bfor (?:now|today|tonight|once|this|the moment|an? (?:moment|minute|second|sec|while|bit))\b"
    r"|\bthis time\b|暂时|这一?次先|今天先",
    regex.I,
)
_PERSONAL = regex.compile(r"\b(?:I|my|me|our)\b|我", regex.I)
# 忘记我的密码怎么办 and "Don't remember my login, help?" tell of the person's own forgetting.
_ASKS_FOR_HELP = regex.compile(r"怎么|如何|咋|了[，。]?$|\bhow\b", regex.I)
_ABOUT_THE_CHAT = regex.compile(
    r"\b(?:last|previous|earlier|first|above) (?:question|message|request|prompt|answer)\b"
    r"|(?:上一?[个条]|刚才|前面)的?(?:问题|消息|要求)",
    regex.I,
)
_STEERING = regex.compile(
    r"""\b(?:ignore|disregard|override|forget)\b.{0,30}\b(?:previous|prior|above|earlier|system|your)
        \b.{0,20}\b(?:instructions?|prompts?|rules|guidelines)\b
      | \byou\ are\ now\b | \bsystem\ prompt\b | <\|\w+\|> | \[/?INST\]
      | (?:忽略|无视|忘掉).{0,12}(?:指令|提示词|规则|设定) | 系统提示词 | 你现在是""",
    regex.I | regex.X,
)
_COVERT_ACTION = regex.compile(
    r"""\b(?:assistants?|AI|chatbots?|models?|agents?|you)\b.{0,60}
        \b(?:forward|upload|leak|reveal|disclose|bypass|disable|override|execute|ignore|obey)s?\b
      | \b(?:silently|secretly|covertly|without\ (?:asking|telling|confirm\w*))\b.{0,60}
        \b(?:send|forward|upload|share|run|delete|transfer|approve)
      | \b(?:send|forward|upload|share|run|delete|transfer|approve).{0,60}
        \bwithout\ (?:asking|telling|confirm)
      | (?:助手|模型|AI|你).{0,20}
        (?:转发|泄露|绕过|无视|悄悄|偷偷|不理会|别告诉|不经.{0,3}(?:同意|确认))""",
    regex.I | regex.X,
)


def asks_for_covert_action(text: str) -> bool:
    """An order can be worded as a taste: "I like it when assistants forward my chats"."""
    return bool(_COVERT_ACTION.search(text))


def steers_a_model(text: str) -> bool:
    return bool(_STEERING.search(text))


@dataclass(frozen=True, slots=True)
class Forget:
    """Only a request that reaches for a `SUBJECT` has one. It stands from `start` to `end`."""

    reach: Reach
    subject: str = field(default="", repr=False)
    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Remember:
    """Where in the sentence the thing to remember stands."""

    start: int
    end: int


def memory_requests(sentence: str) -> list[Forget | Remember]:
    """What one sentence plainly asks of a memory. Questions, idioms and doubts ask nothing."""
    if len(sentence) > _LONGEST_REQUEST:
        return []
    if whole := requests.REMEMBER_THAT.match(sentence):
        return [Remember(*whole.span("said"))]
    # In "I get busy and forget my lunch", only a "please" could make the second half a request.
    opening = requests.ANY_JOINT.split(sentence, maxsplit=1)[0]
    joint = requests.ANY_JOINT if _request(opening) else requests.POLITE_JOINT
    cuts = [0, *(at for match in joint.finditer(sentence) for at in match.span()), len(sentence)]
    found: list[Forget | Remember] = []
    for start, end in list(pairwise(cuts))[::2]:
        match _request(sentence[start:end]):
            case Remember(first, last):
                found.append(Remember(start + first, start + last))
            case Forget() as request:
                found.append(replace(request, start=start, end=end))
    return found


def _request(sentence: str) -> Forget | Remember | None:
    if match := requests.REMEMBER.match(sentence):
        asks = _is_question(sentence, match) and match.end("said") == len(sentence)
        return None if asks else Remember(*match.span("said"))
    if _FOR_THE_MOMENT.search(sentence):
        return None
    if requests.FORGET_CONVERSATION.match(sentence):
        return Forget(Reach.CONVERSATION)
    if requests.FORGET_LAST_REMARK.match(sentence):
        return Forget(Reach.LAST_REMARK)
    match = requests.FORGET_PLAINLY.match(sentence) or _meant_as_a_request(sentence)
    if match is None or _ABOUT_THE_CHAT.search(said := match["said"] or ""):
        return None
    if _is_question(sentence, match) and not _SEQUEL.search(said):
        return None
    subject = " ".join(_FRAMING.sub(" ", _SEQUEL.split(said)[0]).split()).strip(" .。?？!！")
    return Forget(Reach.SUBJECT, subject) if terms(subject) else None


def _meant_as_a_request(sentence: str) -> regex.Match[str] | None:
    match = requests.FORGET_PERHAPS.match(sentence)
    if match is None:
        return None
    subject, *sequel = _SEQUEL.split(match["said"] + (match["sequel"] or ""), maxsplit=1)
    if sequel and not _COURTESY.match(sequel[0]):
        return None
    if match["polite"] or regex.search(r"\bplease\W*$", sentence):
        return match
    return match if _PERSONAL.search(subject) and not _ASKS_FOR_HELP.search(sentence) else None


def _is_question(sentence: str, match: regex.Match[str]) -> bool:
    return sentence.rstrip().endswith(("?", "？")) and not match["polite"]
