"""Turning "last week" into a month or a year, so that a fact still holds later."""

from datetime import datetime

import regex
from dateutil.relativedelta import relativedelta

_MONTHS = regex.findall(
    r"\w+", "January February March April May June July August September October November December"
)
_NUMBERS = regex.findall(r"\w+", "one two three four five six seven eight nine ten")
_COUNTS = {
    word: count
    for words in (_NUMBERS, "一二三四五六七八九十")
    for count, word in enumerate(words, 1)
} | {"两": 2, "a": 1, "an": 1}
_UNITS = {"天": "day", "周": "week", "星期": "week", "礼拜": "week", "月": "month", "年": "year"}
_STEPS = {"last": -1, "this past": -1, "this": 0, "this coming": 0, "next": 1, "上": -1, "下": 1}
_NAMED = {
    **dict.fromkeys(("today", "tonight", "今天", "今晚", "今早"), ("day", 0)),
    **dict.fromkeys(("yesterday", "昨天", "昨晚"), ("day", -1)),
    **dict.fromkeys(("tomorrow", "明天", "明早", "明晚"), ("day", 1)),
    **{word: ("day", step) for word, step in (("前天", -2), ("后天", 2))},
    **{f"{word}年": ("year", step) for step, word in enumerate("前去今明", -2)},
}
_PERIOD = r"(?P<unit>day|week|month|year)s?"
_COUNT = rf"(?P<count>\d{{1,2}}|{'|'.join(filter(str.isascii, _COUNTS))})"
_ENGLISH = regex.compile(
    rf"""(?:\ (?P<before>since|until|from|by|for|before|after|as\ of))?\ ?\b
    (?<!\b(?:the|their|every|each|a)\ ?)
    (?: (?P<step>last|this\ past|this\ coming|this|next)
        \ (?:(?P<unit>week|month|year)|(?P<near>weekend|night|morning|afternoon|evening
            |(?:mon|tues|wednes|thurs|fri|satur|sun)day)
          |(?P<season>spring|summer|autumn|fall|winter|term|semester|{"|".join(_MONTHS)}))
      | (?P<named>yesterday|today|tonight|tomorrow)(?:\ (?:morning|afternoon|evening|night))?
      | (?:about\ |around\ )?(?:{_COUNT}|(?:a\ )?(?:few|couple(?:\ of)?)|several)
        \ {_PERIOD}\ (?P<ago>ago|back)
    )(?P<owns>['’]s)?\b
    | \ (?:recently|lately|nowadays|these\ days|right\ now|at\ the\ moment|the\ other\ day)\b""",
    regex.I | regex.X,
)
_CHINESE = regex.compile(
    r"""(?P<named>[前去今明]年(?!.{1,4}岁)|[昨今明][天晚]|[今明]早|[前后]天(?![性的]))
      | (?<![早晚线网马路楼加])(?P<step>[上下这本])个?(?P<unit>周|星期|礼拜|月)
        (?:末|[一二三四五六日](?![次个]))?(?![子亮饼])
      | (?P<count>\d{1,2}|[一二两三四五六七八九十])个?(?P<unit>天|周|星期|月|年)(?P<ago>以?前)
      | ^(?:最近|近期|前几天|刚刚|前阵子)""",
    regex.X,
)


def with_fixed_dates(sentence: str, said_at: datetime | None) -> str:
    """A relative date that cannot be worked out is left out."""
    fixed = _ENGLISH.sub(lambda match: _in_english(match, said_at), sentence)
    fixed = _CHINESE.sub(lambda match: _in_chinese(match, said_at), fixed).strip(" ,，")
    return fixed if fixed == sentence else fixed[:1].upper() + fixed[1:]


def _in_english(match: regex.Match[str], said_at: datetime | None) -> str:
    words = match[0].split()[bool(match["before"]) :]
    if match.start() and words[0][0].isupper():  # It is part of a title.
        return match[0]
    when = None if match["owns"] else _when(match, said_at)
    if when is None:
        return f" {match['before']}" if match["owns"] and match["before"] else ""
    year, month = when
    return f" {match['before'] or 'in'} " + (f"{_MONTHS[month - 1]} {year}" if month else str(year))


def _in_chinese(match: regex.Match[str], said_at: datetime | None) -> str:
    when = _when(match, said_at)
    return "" if when is None else f"{when[0]}年" + (f"{when[1]}月" if when[1] else "")


def _when(match: regex.Match[str], said_at: datetime | None) -> tuple[int, int | None] | None:
    """The year, and the month where the words are that exact."""
    found = {name: text.lower() for name, text in match.groupdict().items() if text}
    unit = found.get("unit", "day")
    step = _STEPS.get(found.get("step", ""), 0)
    if said_at is None or not found or ("ago" in found and "count" not in found):
        return None
    if "season" in found:
        return _season(found["season"].title(), step, said_at)
    if "named" in found:
        unit, step = _NAMED[found["named"]]
    elif "count" in found:
        step = -(_COUNTS.get(found["count"]) or int(found["count"]))
    elif "near" in found:
        step *= 3
    unit = _UNITS.get(unit, unit)
    when = said_at + relativedelta(**{f"{unit}s": step})  # type: ignore[arg-type]
    return when.year, None if unit == "year" else when.month


def _season(name: str, step: int, said_at: datetime) -> tuple[int, int | None] | None:
    """Which year "last summer" was depends on where one lives, so only a month is worked out."""
    if name not in _MONTHS or step == 0:
        return None
    month = _MONTHS.index(name) + 1
    has_wrapped = (month - said_at.month) * step <= 0
    return said_at.year + step * has_wrapped, month
