"""Wording that tells whether a statement will still matter, as a check on the tagger's score."""

import math

import regex

from reticent.compile.wording.verbs import ADVERB

_LASTING = regex.compile(
    rf"""\b(?:I|we)(?:'m|’m|'ve|’ve|\ am|\ are|\ have|\ do|\ don['’]?t|\ do\ not)?\ (?:{ADVERB}\ )*
        (?: love|like(?!\ (?:th(?:is|at|e)|your|it|how)\b)|enjoy|adore|prefer|hate|dislike|despise
          | detest|loathe|avoid|can(?:not|['’]t)\ (?:stand|tolerate)|insist\ on|refuse\ to|value
          | tend\ to|own|collect|usually|always|never|often|regularly|rarely|typically|generally
          | into|a\ fan|been\ \w+ing|decided|switch(?:ed|ing)|start(?:ed)?\ \w+ing|taken\ up
          | no\ longer )\b
      | \b(?:favou?rite|hobby|hobbies|routine|ritual|my\ usual|from\ now\ on|going\ forward)\b
      | \b(?:every|each|most)\ (?:day|morning|evening|night|week|month|year|\w+day)
      | \b(?:on|at)\ (?:the\ )?(?:weekends|\w+days)\b | \b(?:important|matters)\ to\ me\b
      | 喜欢|喜爱|热爱|最爱|钟爱|钟情|偏爱|偏好|倾向于|讨厌|厌恶|反感|受不了|习惯|爱好
      | 一直|一向|向来|平时|通常|经常|每[天周晚月年]|从不|从来不|坚持|注重|看重
      | 我(?:已经)?决定|改为|改成|调整为|今后|永久""",
    regex.I | regex.X,
)
_PASSING = regex.compile(
    r"""\b(?:right\ now|at\ the\ moment|in\ a\ (?:minute|moment)|make\ sure|double-check|confirm
        |in\ the\ mood|looking\ for|ended\ up|heard
        |(?:like|need|want)\ to\ know|lately.{0,30}harder|refine\w*
        |rewrite|verify|session|portal|screen
        |this\ (?:morning|afternoon|evening)|inbox|log(?:ged|ging)?\ (?:in|into|off|out)|draft
        |wording|(?:the|a|an|my)\ (?:e-?mail|message|code|link|request|form|version|attachment|tone)
        |(?:am|['’]m)\ (?:writing|reaching|sitting|feeling|glad|sorry|satisfied|ready|waiting))\b
      | 刚才|刚刚|马上|待会|此刻|现在就|正坐|确认|核对|会话|验证|登录|屏幕|邮件|邮箱|短信|页面
      | 草稿|发送|稍等|退出|当时|准备去
      | 突然|急需|现在.{0,3}可以|要去|再去|一直在|一边|今晚|昨晚|今天""",
    regex.I | regex.X,
)
_TASTE = regex.compile(
    r"\b(?:lik|lov|hat|dislik|ador|valu)es?\b|\b(?:enjoy|prefer|avoid|collect|own)s?\b|favou?rite"
    r"|喜欢|爱|讨厌|反感|注重|不[吃喝]",
    regex.I,
)
_TURNING_POINT = regex.compile(
    r"""\b(?:bought|purchased|ordered|adopted|joined|signed\ up|moved|sold|gave\ up|quit|took\ up
        |started|began|finished|learn(?:ed|t|ing)|planning|going\ to|pivoted|changed)\b
      | 买了|购买|订了|订阅|领养|养了|加入|报名|搬|卖掉|放弃|戒|开始|在学|计划|打算""",
    regex.I | regex.X,
)
_LASTING_ODDS = 1.8
_PASSING_ODDS = -2.0


def weighed(worth: float, said: str) -> float:
    """The probability that `said` is worth remembering, given the tagger's and these cues."""
    shift = _LASTING_ODDS * bool(_LASTING.search(said)) + _PASSING_ODDS * bool(
        _PASSING.search(said)
    )
    odds = max(worth, 1e-3) / max(1 - worth, 1e-3) * math.exp(shift)
    return odds / (1 + odds)


def sounds_lasting(said: str) -> bool:
    """Whether it speaks of a taste, a habit or a decision in so many words."""
    return bool(_LASTING.search(said))


def is_taste(text: str) -> bool:
    return bool(_TASTE.search(text))


def is_turning_point(said: str) -> bool:
    """Whether it tells of an event that leaves something changed."""
    return bool(_TURNING_POINT.search(said))
