"""Chinese memories: 我喜欢爵士乐 becomes 喜欢爵士乐。"""

import regex

from reticent.taxonomy import Kind

_LEAD_IN = regex.compile(
    r"""^(?:
      (?:但是|但|不过|可是|而且|并且|另外|此外|所以|因此|其实|毕竟|然后|同时|况且|何况|于是|总之
        |顺便说一下|顺便说一句|顺便|说实话|老实说|说真的|事实上|实际上|当然|对我来说|对我而言
        |你知道的|你也知道|你知道|正如你所知|请记住|别忘了|请注意
        |我?(?:必须|要|得)(?:强调|说明|补充)一[点下])[，,：:\s]*
    | (?:好的|好|嗯|哦|啊|唉|哎|对了|对|是的|没错|还有|首先|其次|最后|记住|那么|太好了|谢谢|你好
        |等等)[，,：:！\s]+
    | (?:因为|由于|既然|鉴于|考虑到|虽然|尽管)(?![^，]*，)
    | 而(?=我)
    )+""",
    regex.X,
)
_LOOSE_END = regex.compile(r"，这不[仅只]是[^，]*$")
# After 我, these begin a noun that belongs to the person, so the subject cannot be left out.
_OWNED = regex.compile(
    r"的|们|[爸妈爹娘哥姐弟妹爷奶姥婆舅姑叔姨侄俩家那这]|外[公婆甥]|老[公婆伴板师家]|[儿孩妻]子|女[儿友朋]"
    r"|男[友朋]|丈|父|母|先生|太太|爱人|朋友|同[事学]|室友|闺蜜|表[哥姐弟妹]|堂|公司|手[机头]|名下|[^\p{Han}]"
)
_QUESTION = regex.compile(r"[？?]\W{0,2}$|吗\W?$")
_REQUEST = regex.compile(r"请|帮我|麻烦|能不能|给我")
_STANDING_ORDER = regex.compile(
    r"(?:以后|今后|往后|从现在起|从今往后)[，,]?(?:请你?|你)?(?!我)(.+)|请你?(.+)"
)
_ASKED_OF_ASSISTANT = regex.compile(r"(?<=希望|要求|需要|想让|想请|要)[你您]")
_HABIT = regex.compile(
    r".{0,6}(?:喜欢|爱[吃喝看听玩]|讨厌|习惯|不[吃喝爱]|偏[好爱])"
    r"|.{0,2}(?:平时|经常|通常|一般|一直|一向|从来|从不|每[天周晚月年个]|周末|最近在|正在学|养了)"
)
# The last clause only introduces one that is not here.
_UNFINISHED = regex.compile(
    r"(?:^|，)[^，]{0,4}(?:如果|要是|假如|万一|一旦|虽然|尽管|既然|为了|对于|关于|至于|不仅|不但)[^，就]*$"
    r"|^(?:说到|提到)[^，]*$|^至于[^，]*(?:，包括.*)?$|^在[^，]*[里中上下]$"
    r"|(?:提一句|说一句|的话|的时候|来说|而言|以来|方面|加起来)$"
)
_POINTS_BACK = regex.compile(
    r"^[^，]*它|^(?:[这那它他她]|也|还|就|才|却|都|甚至|尤其|特别是|比如|包括|以及|或者|否则|而|并|以免|以便|再加上|加上)"
    r"|这(?!个?(?:周|月|星期|学期|人)|[几两][天年周]|一?辈子|段时间|些年)|那[个样份笔封张件次里边条]"
    r"|^[^我，]{0,6}[向给帮替]我"
    r"|那[些类种](?![^，]{2,}的[^，]{2})"
    r"|^.{0,8}[它他她]|刚才|上述|上面|前者|后者|如下|以下"
)


def reword(said: str, kind: Kind, *, is_memory: bool) -> tuple[str, bool]:
    """The memory, and whether it makes sense alone."""
    text = _LOOSE_END.sub("", _LEAD_IN.sub("", said).rstrip(" ，,；;：:、—")) or said
    if _QUESTION.search(text) or (
        _REQUEST.match(text) and (kind is not Kind.LASTING or text[0] != "请")
    ):
        return f"问过：“{_closed(text)}”", kind is Kind.INTEREST and not _POINTS_BACK.search(text)
    plain = _ASKED_OF_ASSISTANT.sub("助手", text.rstrip("。！!.…~～ "))
    if kind is Kind.LASTING and not is_memory and (order := _STANDING_ORDER.fullmatch(plain)):
        plain = f"我希望助手{order[1] or order[2]}"
    plain = regex.sub(r"^(?:我)?(?:作为|身为)(?=[^，]*$)", "我是", plain)
    memorable = kind in (Kind.LASTING, Kind.EVENT)
    if regex.search(r"(?<!迷)[你您]", plain) or not ("我" in plain or is_memory or memorable):
        return f"说过：“{_closed(text)}”", False
    about_the_person = "我" in plain or _HABIT.match(plain)
    # After the first clause, 这 can point at something in the fact itself.
    opening = regex.sub(r"^(.{7,}?)，.*", r"\1", plain)
    whole = not (_POINTS_BACK.search(opening) or _UNFINISHED.search(plain))
    standalone = is_memory or (bool(about_the_person) and whole)
    plain = regex.sub(r"^我(?:这个?人|个人|本人|自己)(?!的)", "我", plain)
    plain = regex.sub(r"^我(?:也(?!许)|还(?![是没不在给款钱书清了]))", "我", plain)
    if plain.startswith("我") and not _OWNED.match(plain, 1):
        plain = regex.sub(r"(?<=，(?:但是?|所以|而且|因此|因为)?)我(?![的们])", "", plain[1:])
        plain = regex.sub(r"我(?:自己|个人)?的", "自己的", plain)
    plain = regex.sub(r"(?<=我.*)我(?:自己)?(?=的)", "自己", plain)
    return _closed(regex.sub(r"(?<![自忘])我们?", "用户", plain)), standalone


def _closed(text: str) -> str:
    return text if text.rstrip("”’）").endswith(tuple("。？！?!.")) else f"{text}。"
