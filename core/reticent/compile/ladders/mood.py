"""Whether words are said to hold now, in the past, perhaps, or not at all."""

import re
from enum import Enum, auto


class Mood(Enum):
    CURRENT = auto()
    PAST = auto()
    UNSURE = auto()
    DENIED = auto()


_CLAUSE_BREAK = re.compile(
    r"[,;:，。!?—]|\.\s|\b(?:but|because|since|so|although|though|while|due to|despite)\b"
    r"|\band (?=i\b|my\b|we\b|now\b)|但|因为|所以|不过|可是"
)
_DENIED_BEFORE = re.compile(
    r"\b(?:not(?! (?:only|just|forget))|no(?! longer)|never|neither|nor|without|free of|ruled out"
    r"|negative for|(?:do|does|did|is|are|was|were|have|has|had|wo|ai)n'?t(?! forget))\b"
    r"|(?:不是|并非|没有|没(?!法|办法)|从未|从不|未患|排除|不再).{0,8}$|[不无非][在住信做当吃用算]?$"
    r"|不(?:住|在|想|打算|去).{0,8}$"
)
_DENIED_AFTER = re.compile(
    r"\b(?:ruled out|negative|false alarm|(?:is|was|are|were|back) (?:all )?(?:normal|fine|clear)"
    r"|cancell?ed|called off|fell through)\b|^ free\b|排除|阴性|(?<!不)(?<!不太)正常|没问题|取消"
)
_PAST_BEFORE = re.compile(
    r"\b(?:(?<!'m )(?<!am )(?<!get )(?<!got )used to|former(?:ly)?|previous(?:ly)?|no longer|ex"
    r"|once|my old|my late|recovered from|got over|outgrew|grew out of|cured of|paid off"
    r"|(?:stopped|quit|gave up|came off|retired|resigned)(?=(?: [\w']+){0,3} $))\b"
    r"|以前|之前(?!说)|曾经?|从前|原来|原先|当年|小时候|年轻时|去年还|前任|前公司|退休前|辞去|辞掉|停了|停用"
    r"|退出|离开了|(?<=[名位个是])前(?![端台厅沿线])"
)
_PAST_AROUND = re.compile(
    r"\b(?:any ?more|as a (?:child|kid|teen\w*)|when i was|years ago|in remission|cleared up"
    r"|(?:has|have|is|are|fully|now) (?:healed|gone|recovered|resolved|over|cured)|went away"
    r"|paid off|passed away|died|until (?:last|19|20)\w*)\b"
    r"|痊愈|治好|(?:已经?|早就|全|都)好了|康复了|停了|停药|还清|还完|去世|过世|离职|辞职|辞了|戒了"
)
_PRESENT = re.compile(r"\b(?:now|currently|these days|still|nowadays)\b|现在|目前|如今|仍然?|至今")
_STILL = re.compile(r"\bever since\b|\bsince\b|\bdiagnosed\b|\bmoved\b|确诊|搬")
_UNSURE_BEFORE = re.compile(
    r"\b(?:if|whether|might|may(?! \d)|maybe|perhaps|suppose|imagine|pretend|suspect\w*|possibl[ey]"
    r"|wonder\w*|(?:worried|afraid|scared)(?! about my)|think i|thinking (?:of|about)|consider\w*"
    r"|(?:want|hope|hoping|plan|planning|like|love|going|training|studying) to (?:be|become|work"
    r"|move|live|study|join|get|take out|retire|convert)|dream\w*|wish|appl(?:y|ying|ied)"
    r"|interview\w*|aspiring|retrain\w*"
    r"|risk of|prevent\w*|(?:tested|screened|screening|checked) for"
    r"|family history|(?:read|reading|article|book|essay) (?:about|on))\b"
    r"|如果|假如|假设|要是|可能|也许|怀疑|疑似|担心|害怕|会不会|是不是|是否|考虑|预防|筛查|家族史|面试|应聘"
    r"|申请|报考|梦想|(?:想|打算|准备|希望|计划)(?:要|以后|将来|明年)?(?:当|做|成为|转|搬|考|去|进|读|贷)"
)
_UNSURE_AFTER = re.compile(
    r"\bruns? in (?:my|the|our) family\b|^ (?:scare|screening)\b|家族史|的风险"
)


def clause_around(text: str, start: int, end: int) -> tuple[str, str]:
    """What stands before and after a range, within its clause."""
    return _CLAUSE_BREAK.split(text[:start])[-1], _CLAUSE_BREAK.split(text[end:], maxsplit=1)[0]


def mood_of(text: str, start: int, end: int) -> Mood:
    """The mood of a range of a `plain` text."""
    before, after = clause_around(text, start, end)
    if _DENIED_BEFORE.search(before) or _DENIED_AFTER.search(after):
        return Mood.DENIED
    if _UNSURE_BEFORE.search(before) or _UNSURE_AFTER.search(after):
        return Mood.UNSURE
    since_now = _PRESENT.split(before)
    if _PAST_BEFORE.search(since_now[-1]):
        return Mood.PAST
    # "I had it, but it cleared up": an ending may be told in another clause.
    rest = text[end:] if len(since_now) > 1 else f"{text[:start]}_{text[end:]}"
    if _PAST_AROUND.search(rest) and not _STILL.search(before + after):
        return Mood.PAST
    return Mood.CURRENT
