"""What the gate holds back although no value is in it, and the tagger may see nothing."""

from collections.abc import Iterator

import regex

from reticent.values.taxonomy import Topic

# Practices and objects that give a sensitive topic away while sounding like a habit.
_TOPIC_HINTS = {
    Topic.BELIEF: r"""\b(?:halal|kosher|ramadan|sabbath|shabbat|(?-i:Lent|Mass)|hijab|rosary|pray\w*
        |mosque|synagogue|gurdwara|congregation|parish|bible\ study|to\ church|canvass\w*
        |voted?\ for)\b
        |清真|斋月|礼拜(?![一二三四五六天日])|祷告|祈祷|查经|弥撒|念佛|诵经|教会|受洗|入党|党员""",
    Topic.IDENTITY: r"""\b(?:(?-i:Pride)|lgbt\w*|queer|gay|lesbian|transition(?:ed|ing)\b(?!\ to)
        |came\ out\ (?:as|to))\b|骄傲游行|出柜|同志|跨性别""",
    Topic.HEALTH: r"""\b(?:inhaler|puffer|epipen|wheelchair|crutches|hearing\ aids?|due\ date
        |trimester|prescriptions?|tablets|pills?|therap(?:y|ist)|rehab|sober|clinic|check-?ups?
        |trouble\ sleeping|feeling\ low|blood\ (?:sugar|pressure)
        |(?:health|medical)\ (?:screening|test)s?)\b
        |血[糖压]|预产期|产检|吃.{0,3}药|服药|处方|复诊|复查|轮椅|助听器|理疗|心理咨询|身体状况|禁忌""",
    Topic.MONEY: r"""\b(?:repayments?|overdraft|(?:can['’]?t|cannot)\ afford|food\ bank|pay\ ?day
        |behind\ on|(?:my|their)\ savings)\b|资产|还款|月供|逾期|付不起|低保|手头紧""",
    Topic.LEGAL: r"""\b(?:parole|probation\ officer|court\ date|custody|asylum)\b|开庭|缓刑|保释""",
}
_TOPIC_PATTERNS = {topic: regex.compile(p, regex.I | regex.X) for topic, p in _TOPIC_HINTS.items()}
# Chinese has no capitals, so a name shows by a surname in the place of a companion. Surnames that
# often begin an ordinary word (高, 白, 方, 金 ...) are left to the tagger.
_SURNAME = (
    "[李王张刘陈杨赵吴徐孙朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖董袁潘蒋蔡杜苏魏吕丁沈姚卢姜崔"
    "钟谭陆汪范廖贾韦邹孟熊秦邱尹薛闫段雷侯陶黎贺顾郝龚邵覃戴莫孔柯阮倪岳俞]"
)
_CHINESE_NAME = regex.compile(
    rf"(?<=[和跟给请约找与陪帮替送])[小老]?{_SURNAME}\p{{Han}}{{0,2}}"
    rf"|^{_SURNAME}\p{{Han}}{{1,2}}(?=[和跟](?:我|用户)|说|告诉|每|经常)"
)
_NOT_NAMES = regex.compile(
    r"陶[艺瓷]|苏打|胡[萝椒]|罗[勒宋]|韩[国剧式语]|唐[诗代]|宋[词代]|王者|孙[子女]|杨梅|李子"
)


def topic_hints(text: str) -> Iterator[tuple[int, int, Topic]]:
    for topic, pattern in _TOPIC_PATTERNS.items():
        yield from ((match.start(), match.end(), topic) for match in pattern.finditer(text))


def chinese_names(text: str) -> Iterator[tuple[int, int]]:
    return (name.span() for name in _CHINESE_NAME.finditer(text) if not _NOT_NAMES.match(name[0]))
