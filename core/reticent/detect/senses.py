"""Whether a private value that is also an ordinary word is meant where it stands.

Only the words around it are read. A doubt about a word that is written as a name counts as private.
"""

import regex

from reticent.detect.dictionary import (
    is_common_word,
    is_dictionary_word,
    is_given_name,
    is_place_name,
)
from reticent.values.taxonomy import NAME_TYPES, PRIVATE_TERM, TYPES, Topic

_REACH = 60
_RELATION = r"""(?:(?:boy|girl|best\ )?friend|neighbou?r|colleague|co-?worker|boss|manager|partner
    |wife|husband|fianc[eé]e?|ex|sister|brother|mother|father|mum|mom|dad|son|daughter|cousin|niece
    |nephew|aunt(?:ie)?|uncle|grand(?:ma|pa|mother|father|son|daughter)|baby|kid|child|parent
    |(?:room|flat|house|team|class)mate|landlord|landlady|teacher|doctor|therapist|client)s?
    |朋友|同事|同学|邻居|室友|老板|老师|医生|女儿|儿子|老婆|老公|妻子|丈夫|[男女]友|闺蜜|前任|孩子
    |[表堂]?(?:姐姐?|妹妹?|哥哥?|弟弟?)|妈妈?|爸爸?|母亲|父亲|阿姨|叔叔"""
_FLAGS = regex.I | regex.X
_IS_RELATION = regex.compile(_RELATION, _FLAGS)


def _ending(pattern: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?r)(?<!\p{{Latin}}(?=\p{{Latin}}))(?:{pattern})\s*", _FLAGS)


_PERSON_BEFORE = _ending(
    rf"""(?:{_RELATION}),? | (?:dr|mrs?|ms|prof)\.? | named | called | name\ is | dear | hi | hey
    | me(?:t|ets?|eting) | t(?:old|ells?) | (?:ask|text|email|phon|invit|thank)(?:e?s|e|ed|ing)?
    | marr(?:y|ied|ies|ying)(?:\ to)? | dating | miss(?:es|ed)?
    | (?:lunch|dinner|date|love|out|up|liv\w+|talk\w*|chat\w*|sp(?:oke|eaks?))\ (?:with|to)
    | (?:interested|believes?|confides?|confided|trusts?)\ in
    | [和跟给陪帮找约叫问]|告诉"""
)
_PERSON_AFTER = regex.compile(
    rf"""['’]s\b | \ (?:and\ (?:i|me)|said|says|told|asked|texted|thinks|wants)\b
    | \ (?:for|on|about|and|that|if)\ (?:her|his|she|he)\b
    | ,\ (?:my|their|who)\b | 说|告诉|[和跟]我|先生|女士|(?=\p{{Han}})(?:{_RELATION})""",
    _FLAGS,
)
_PLACE_BEFORE = _ending(
    r"""in | (?:travel\w*|fl(?:y|ies|ew|ying|ights?)|trips?|trains?|(?:mov|relocat)\w+|been)\ to
    | (?:streets|city|museums|suburbs|centre|center|map)\ of | downtown | central"""
)
# One also visits a person, so these count only before a name that is first of all a place.
_MAYBE_PLACE_BEFORE = _ending(
    r"(?:visit|tour|explor)\w* | (?:go(?:es|ing)?|went|visits?|back)\ to | around | across | near"
)
_THE = _ending("the")
_HOUSEHOLD = regex.compile(
    r" (?:family|household|house|home|place|residence|wedding|kids|children|boys|girls|baby)\b"
)
_PLURAL_NOUN = regex.compile(r" (?!(?:is|was|has|does|as|this|his)\b)\p{Ll}+s\b")
_THING_BEFORE = _ending(
    r"""in | an? | the | some | fresh | us(?:e|es|ed|ing) | learn\w* | stud(?:y|ies|ied|ying)
    | prefers? | (?:apps?|sites?|websites?|software|games?|tools?)\ with
    | install\w* | (?:eat|drink|cook|grow|plant|wear|play|read)(?:s|ing)? | writ(?:e|es|ing)
    | (?<!pair[ -])(?:cod|programm?|develop|script|bak|cook|season)(?:e|es|s|ing)?\ with
    | (?:language|colou?r|flower|herb|spice|scent|stone|month|season|fruit|tea)\ is
    | [吃喝煮熬炒泡种买用晒穿戴]+[了过点些]? | [一这那][杯碗束朵盆个台部款]"""
)
# People name languages after gems and people more often than anything else.
_ABOUT_CODE = regex.compile(
    r"\b(?:programming|coding|scripts?|scripting|compilers?|frameworks?|backend|codebase|syntax"
    r"|python|java(?:script)?|typescript|rails|developer)\b|编程|代码|脚本",
    regex.I,
)
_COMPANY_BEFORE = _ending("with | for | from | and | to")
_NAME_AFTER = regex.compile(r" (\p{Lu}\p{Ll}+)")
_NAME_BEFORE = regex.compile(r"(?r)(?<!\p{L})(\p{Lu}\p{Ll}+) ")
_SENTENCE_START = regex.compile(r"""(?r)(?:^|[.!?:\n。！？])[\s"“(*-]*""")
_NEXT_WORD = regex.compile(r"[ -](\p{Ll}+)")
_NO_NOUN = regex.compile(
    r"""\w+(?:s|ed|ly|ing) | and|or|but|to|at|in|on|of|for|from|with|by|the|an?|that|who|will|would
    |can|could|should|may|might|must|had|did|just|also|never|often|still|now|again|today|last|this
    |came|went|got|left|made|took|gave|saw|met|lost|won|broke|bought|brought|sent|kept|felt|quit
    |found|ran|fell|knew|wrote|drove|paid|hit|put|cut|so|too|\w+n""",
    regex.X,
)
_VERB_AFTER = regex.compile(r" (?!this\b)\p{Ll}+(?:s|ed)\b")
_HAN_THING_AFTER = regex.compile(r"[粥茶花色汁酱味油糕饼汤]")
_SECRET_CUE = regex.compile(
    r"""\b(?:pass(?:word|code|phrase|wd)?s?|pwd|pin|otp|cvv|secret|credentials?|wi-?fi|unlock\w*
    |(?:log|sign)(?:s|ged|ging|ed|ing)?[ -]?(?:in|on)|(?:weak|strong|secure|safe)\ enough|too\ weak
    |guess(?:able|ed)|(?:security|verification)\ \w+)\b|密码|口令|验证码|登录|解锁|密保""",
    _FLAGS,
)
_ENTERED = _ending(
    r"(?:typ(?:e|ed|ing)|enter(?:ed|ing)?|code(?:\ is|\ was)?)(?:\ in)?:? | 输入了? | ="
)
_TRIED = _ending(r"tr(?:y|ied|ying) | us(?:e|ed|ing) | with | 试[了过]?|用")
_GLUED = regex.compile(r"[@#$%^&*_=+~]|!!")
_SENTENCE_BREAK = regex.compile(r"[.!?](?:\s|$)|[\n。！？]")
# What a job or a complaint is called, and far more often something else.
_TWO_SENSES = frozenset(
    regex.findall(
        r"\w+",
        """back coach cold cook driver editor fit model operator pilot pressure printer producer
        scout server stroke sugar""",
    )
)
_CLAIMED = _ending(
    r"(?:ha[sd]|have|having|caught|got|am|is|was|as|i['’]m)(?:\ an?)?(?:\ \w+)? | my"
)


def is_relation(value: str) -> bool:
    """Whether a value says only what somebody is to the person, such as "sister"."""
    return bool(_IS_RELATION.fullmatch(value))


def in_private_sense(text: str, start: int, end: int, privacy_type: str) -> bool:
    """False where a known value stands for something else: Ruby the language, or Mark Twain."""
    word = text[start:end]
    if privacy_type == PRIVATE_TERM or not word.isalpha() or is_relation(word):
        return True
    before, after = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
    if privacy_type in NAME_TYPES:
        return not is_dictionary_word(word) or _is_the_person(before, word, after)
    if TYPES[privacy_type].descriptive:
        if word.lower() not in _TWO_SENSES:
            return True
        return not (before or after) or bool(_CLAIMED.match(before) and not _modifies(after))
    if not is_common_word(word) or not (before or after):
        return True
    if not word.isascii():
        return not _THING_BEFORE.match(before)
    # One lives "in" a town and works for "the" firm, but these words do not come before a handle.
    if TYPES[privacy_type].topic is Topic.CONTACT and _THING_BEFORE.match(before):
        return False
    return not word.islower() and not (_SENTENCE_START.match(before) and _modifies(after))


def may_be_a_namesake(text: str, start: int, end: int, privacy_type: str) -> bool:
    """Whether a surname names something else, as in "the Marx brothers".

    That is reason enough not to erase a text, and not enough to let it leave.
    """
    before, after = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
    if privacy_type not in NAME_TYPES or not (text[start:end].isalpha() and _THE.match(before)):
        return False
    return not _HOUSEHOLD.match(after) and bool(_modifies(after) or _PLURAL_NOUN.match(after))


def stands_as_secret(text: str, start: int, end: int) -> bool:
    """Whether a word or a number that was once given as a secret is that secret here too."""
    before = _SENTENCE_BREAK.split(text[max(start - _REACH, 0) : start])[-1]
    after = _SENTENCE_BREAK.split(text[end : end + _REACH])[0]
    is_alone = not any(map(str.isalnum, before + after))
    return bool(
        is_alone
        or _SECRET_CUE.search(f"{before} {after}")
        or _ENTERED.match(before.rstrip("\"'“‘`"))
        or _GLUED.match(after)
        or _GLUED.match(before[-1:])
        or (text[start].isdigit() and _TRIED.match(before))
    )


def _is_the_person(before: str, word: str, after: str) -> bool:
    if not (before or after) or _PERSON_BEFORE.match(before):
        return not (word[0].isupper() and _has_another_name("", after))
    if word[0].isupper() and _has_another_name(before, after):
        return False
    if _PERSON_AFTER.match(after):
        return True
    if is_place_name(word) and _MAYBE_PLACE_BEFORE.match(before):
        return False
    if not is_common_word(word):
        return not _PLACE_BEFORE.match(before)
    if word.islower():
        return bool(_SENTENCE_START.match(before) and _VERB_AFTER.match(after))
    if _THING_BEFORE.match(before):
        return False
    if not word.isascii():
        return not (_HAN_THING_AFTER.match(after) or (after[1:] and is_common_word(after[:2])))
    if _SENTENCE_START.match(before):
        return not _modifies(after)
    return bool(_COMPANY_BEFORE.match(before)) or not _ABOUT_CODE.search(before + after)


def _has_another_name(before: str, after: str) -> bool:
    """The known person's full name is a value of its own, and is found as one."""
    if (last := _NAME_AFTER.match(after)) and not last[1].endswith("day"):
        return True
    first = _NAME_BEFORE.match(before)
    if first is None:
        return False
    return is_given_name(first[1]) or not _SENTENCE_START.match(before[: first.start()])


def _modifies(after: str) -> bool:
    """Whether a noun follows, as in "Ginger tea" and "cold brew"."""
    following = _NEXT_WORD.match(after)
    return following is not None and not _NO_NOUN.fullmatch(following[1])
