"""Lines that come along when a page of memories is copied, and headings that add nothing."""

import re

_WORD = re.compile(r"[^\W\d_]+")
_OF_THE_INTERFACE = frozenset(
    re.findall(
        r"\w+",
        """add all back cancel chat chatgpt claude clear close confirm copy delete done edit export
        first forget full gemini history info learn less manage memories memory more new newest off
        oldest on options personalization reference remove s save saved search see settings show
        sort turn updated upgrade view""",
    )
)
_NOTICE = re.compile(
    r"(?:as you chat, )?(?:chatgpt|claude|gemini)\s?(?:remembers|tries|will|may|can|uses"
    r"|automatically|会|将|可能)"
    r"|(?:saved memories (?:are|may)|once memory is|upgrade to \w+ (?:to|for))\b"
    r"|(?:全部|所有|删除|清除|清空|管理|已?保存的?|记忆|了解|更多|搜索|编辑|取消|关闭|完成|已满|个性化|设置|参考"
    r"|排序|chatgpt|的|[\s\d%])+$",
    re.I,
)
_OF_ANY_NOTE = frozenset(
    re.findall(
        r"\w+",
        """a about additional and are assistant background basic basics bio brief by chatgpt claude
        context details earlier export facts few general here history i info information is key know
        list long me memories memory mind misc miscellaneous months my myself note notes of other
        overview personal profile recent remember s saved some stored summary term the these things
        to top user what work you your""",
    )
)
_OF_ANY_CHINESE_NOTE = re.compile(
    r"(?:关于|我|的|个人|用户|基本|信息|资料|简介|背景|记忆|笔记|备忘录?|其他|杂项|已?保存|概况|[一二三四五]、)+"
)


def is_caption(line: str) -> bool:
    """A button, a title or a notice of the page, such as "Learn more"."""
    words = _WORD.findall(line.lower())
    return bool(_NOTICE.match(line)) or (bool(words) and _OF_THE_INTERFACE.issuperset(words))


def adds_nothing(heading: str) -> bool:
    """True for "About me" or a date, under which a line means what it means alone."""
    words = _WORD.findall(heading.lower())
    is_plain = _OF_ANY_NOTE.issuperset(words) or _OF_ANY_CHINESE_NOTE.fullmatch(heading)
    return bool(is_plain) or is_caption(heading)
