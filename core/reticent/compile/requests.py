"""The wordings of a plain request to forget or to remember, in English and Chinese.

Each pattern matches from the start of a sentence. `said` is what the request is about.
"""

import regex

_OPENING = r"""\W*(?:(?:and|also|oh|ok|okay|actually|now|just|so|hey|wait|btw|by\ the\ way|sorry|but
    |one\ more\ thing|on\ second\ thoughts?|chatgpt|claude|(?P<polite>please|pls|kindly))[,:]?\s+)*
    (?P<polite>(?:can|could|would|will)\ you\ (?:please\ |just\ |also\ )*
      | I(?:['’]d|\ would)?\ (?:want|like|need)\ you\ to\ | you\ (?:can|should|must)\ )?"""
_OPENING_ZH = r"""\W*(?:(?:另外|还有|对了|顺便|现在|算了|哦|嗯)[，,]?)*
    (?:(?P<polite>请|麻烦|拜托|帮我|能不能|能否|我希望你|我想让你|我要你)|你|您|可以|一定|务必|要)*"""
_TOLD = (
    r"(?:I|we)(?:['’]ve|\ have)?\ (?:just\ |ever\ )?(?:said|told\ you|mentioned|shared|discussed)"
)
_EARLIER = r"(?:\ (?:earlier|before|previously|so\ far|today|here|above|yesterday|last\ \w+))?"
_CHAT = r"(?:this|our|the)\ (?:whole\ |entire\ )?(?:chat|conversation)"
_YOUR_MEMORY = r"(?:(?:your|the\ saved|saved|long-term)\ memor(?:y|ies)|memories)"
_ANY_MEMORY = r"(?:(?:your|my|the)\ )?(?:saved\ |long-term\ )?memor(?:y|ies)"
_DONT = r"(?:don['’]?t|do\ not|never|stop|I\ (?:don['’]?t|do\ not)\ want\ you\ to)"
_DONT_KEEP = rf"{_DONT}\ (?:remember|memori[sz]|stor|sav|keep|retain|record)(?:e|ing)?"
_ERASE = r"(?:delete|remove|erase|wipe|clear|drop|purge)"
_END = r"(?:,?\ (?:please|thanks|thank\ you|ok|okay))?\W*$"
_TOLD_ZH = r"我们?(?:之前|以前|刚才|刚刚|今天)?(?:[跟和对]你)?(?:说|讲|提到?|聊|告诉)过?你?的"
_FORGET_ZH = r"(?:忘掉|忘记(?![了带])|忘了(?=.*吧\W*$))"
_DONT_KEEP_ZH = r"(?:不要|别|不用|不必)再?(?:记[住录着下]|保存|存储)"
_ERASE_ZH = r"(?:删除|删掉|删了|清除|清空|抹掉|移除|去掉)"
_END_ZH = r"[吧了]*(?:，?(?:谢谢|好吗|可以吗|行吗)|吗)?\W*$"


def _compiled(english: str, chinese: str) -> regex.Pattern[str]:
    pattern = f"{_OPENING}(?:{english})|{_OPENING_ZH}(?:{chinese})"
    return regex.compile(pattern, regex.I | regex.X | regex.S)


FORGET_CONVERSATION = _compiled(
    rf"""(?: (?:forget(?:\ about)?|{_DONT_KEEP}|{_ERASE})
        \ (?: (?:everything|anything|all)\ (?:that\ )?
              (?:{_TOLD}|we(?:['’]ve)?\ talked\ about|(?:you\ (?:know|remember)\ )?about\ me)
              {_EARLIER}(?:\ (?:in|from)\ {_CHAT})?
            | (?:(?:everything|anything)\ (?:in|from)\ )?{_CHAT})
        (?:\ from\ {_ANY_MEMORY})?
      | forget\ everything(?={_END}) | {_ERASE}\ (?:all\ )?your\ memor(?:y|ies)(?:\ of\ me)?
    )(?:{_END}|,?\ and\ |[,;]\ )""",
    rf"""(?: (?:{_FORGET_ZH}|{_DONT_KEEP_ZH}|{_ERASE_ZH})(?P<all>
          (?:{_TOLD_ZH}|关于我的)(?:一切|(?:所有|全部|任何)的?(?:内容|事情?|话|信息|东西|记忆)?)
        | (?:这次|这段|本次|我们的)(?:对话|聊天)(?:的?(?:所有)?内容)?)
      | 把(?:(?&all)|{_TOLD_ZH}(?:话|事情?|内容)?(?=[全都]))[全都部]*(?:忘掉|忘了|忘记|{_ERASE_ZH})
      | {_ERASE_ZH}你的?(?:所有|全部)?的?记忆
    )(?:{_END_ZH}|，)""",
)
FORGET_LAST_REMARK = _compiled(
    rf"""(?: forget\ (?:that\ )?I\ (?:just\ |ever\ )?(?:said|told\ you|mentioned)\ (?:that|this|it)
      | (?:forget|{_DONT_KEEP})\ what\ I\ just\ (?:said|told\ you)
      | {_DONT}\ remember\ (?:that|this) | {_ERASE}\ (?:that|this)\ from\ {_YOUR_MEMORY}
    ){_END}""",
    rf"""(?: (?:{_FORGET_ZH}|{_DONT_KEEP_ZH})(?P<last>我刚[才刚]?(?:说|讲|告诉你)的(?:话|事|内容)?)
      | 把(?&last)(?:忘掉|忘了|忘记) | (?:不要|别)记住这[个件句]?[事话]?
    ){_END_ZH}""",
)
# These name a memory, or the telling of one, so nothing else can be meant.
FORGET_PLAINLY = _compiled(
    rf"""(?:forget(?:\ about)?|{_DONT_KEEP}|{_ERASE}(?!\ that))
        \ (?: (?:what(?:ever)?|everything|anything|all)\ (?:that\ )?{_TOLD}{_EARLIER}
              \ (?:about|regarding|on)
            | the\ fact\ that | (?:that\ )?{_TOLD}(?:\ anything)?(?:\ that|\ about)?
            | that(?=\ (?:I|my|we|our)\b)
            | (?:what|everything|anything|all)\ (?:you\ (?:know|remember|saved|have)\ )?about
              (?=\ (?:my|our|me)\b))
        \ (?P<said>.+)
      | {_ERASE}\ (?:(?:the|your|any|all|that|my|saved)\ )*memor(?:y|ies)
        \ (?:about|that|regarding|saying|of(?!\ (?:the|an?|this|each)\b))\ (?P<said>.+)
      | {_ERASE}\ (?:what|everything|anything|all)\ you\ (?:know|remember|saved)\ about
        \ (?P<said>.+)
      | (?:forget|{_ERASE})\ (?P<said>.{{1,300}}?)\ from\ {_YOUR_MEMORY}\b
      | {_ERASE}\ from\ (?:{_YOUR_MEMORY}:?|memory(?=\ that\ ))\ (?:that\ )?(?P<said>.+)
      | {_DONT_KEEP}\ (?P<said>.{{1,300}}?)\ (?:in|to)\ {_YOUR_MEMORY}\b""",
    rf"""(?:{_FORGET_ZH}|{_DONT_KEEP_ZH})(?:{_TOLD_ZH}|我(?:之前|以前)?(?:说|提到?)过)(?P<said>.+)
      | {_ERASE_ZH}你?(?:所有)?(?:关于|有关)?(?P<said>[^，]{{1,100}}?)的(?:所有|全部)?记忆{_END_ZH}
      | (?:把(?P<said>.{{1,100}}?))?从你?的?记忆[里中]{_ERASE_ZH}(?P<said>[^\W吧].*)?""",
)
# These are also said of a plan or an object, so they need a "please" or a "my", and no sequel.
FORGET_PERHAPS = _compiled(
    rf"""forget\ (?:(?:everything|anything|all)\ (?:you\ know\ )?about\ |about\ |that\ )?
        (?P<said>.+)
      | {_DONT}\ (?:remember|memori[sz])(?:e|ing)?\ (?:anything\ about\ |that\ )?
        (?!(?:wh\w+|how|if|to)\b)(?P<said>.+)
      | {_DONT}\ (?:stor|retain)(?:e|ing)?\ (?:anything\ about\ )?
        (?!.*\b(?:in|on|at|under|near|with|as|inside)\b)(?P<said>.+)
      | {_ERASE}\ (?P<said>.{{1,300}}?)\ from\ (?:my\ )?memory{_END}""",
    rf"""(?:{_FORGET_ZH}|(?:不要|别)再?记[住录着])(?:关于|有关)?(?P<said>.+)
      | 把(?P<said>.{{1,100}}?)[都给]?(?:忘掉|忘了(?=吧)|忘记(?!了))(?P<sequel>.*)""",
)
REMEMBER = _compiled(
    rf"""(?: (?:always\ )?(?:remember|memori[sz]e|(?:keep|bear)\ in\ mind|(?:make\ a\ )?note)
        | {_DONT}\ (?:ever\ )?forget | for\ future\ reference
        | (?:save|add|commit|store|put)\ (?:this\ )?(?:to|in)\ {_ANY_MEMORY} | update\ {_ANY_MEMORY}
      )(?:\ (?:this|for\ (?:later|next\ time|the\ future|future\ \w+)|about\ me|please))*
      (?: (?:\ that|[,:]|\ [-—–])*\ (?=(?:I|my|we|our)\b)
        | (?:\ that(?=(?:\ \S+){{1,4}}\ (?:is|are|has|likes|loves)\ )|:)\ )
      (?P<said>.+?)(?:,\ (?:please|ok|okay|thanks)\W*)?$""",
    r"""(?: 记住|牢记|记好|记着|记一下|记下来?|记得(?![^，]*[吗么？?])
        | (?:千万)?(?:别|不要)忘[了记掉]
        | (?:保存|存|添加|加|写|记)[到入进]你?的?记忆[里中]?
      )[了啊哦]?(?:[，,：:]?\s*(?=我)|[：:]\s*)(?P<said>.+)
      | 把(?P<said>我.{1,100}?)(?:这件事|这一?点)?(?:记住|记下来|[存记加][到入进]你?的?记忆)""",
)
REMEMBER_THAT = regex.compile(
    r"""\W*(?P<said>(?:I|my|we|our)\b.+?)[,;]\ (?:so\ |and\ )?(?:please\ )?
        (?:remember\ (?:that|this|it)|keep\ (?:that|this)\ in\ mind
          | don['’]?t\ forget(?:\ that|\ it)?)(?:,?\ please)?[.!]*$
      | \W*(?P<said>我.+?)，(?:请你?|你要|帮我)?(?:记住|记一下|别忘了)
        (?:这一?点|这件事)?[了啊哦。！]*$""",
    regex.I | regex.X,
)
# Where a request may begin inside a sentence.
_VERB = r"(?:forget|remember|delete|remove|erase|don['’]?t\ (?:forget|remember))\b"
_VERB_ZH = r"(?:忘掉|忘记|记住|删除|删掉|别忘|别记|不要[记忘]|把)"
_POLITE_JOINT = rf"""(?:[,;]|\ [-—–]|,?\ (?:and|but|so))
    \ (?=(?:please|(?:can|could)\ you)\ (?:please\ )?{_VERB})
    | ,?\ so\ (?={_VERB}) | ，(?:所以|但是?)?(?=(?:请|麻烦|帮我)你?{_VERB_ZH})"""
POLITE_JOINT = regex.compile(_POLITE_JOINT, regex.I | regex.X)
ANY_JOINT = regex.compile(
    rf"""{_POLITE_JOINT} | (?:[,;]|,?\ (?:and|but))\ (?:also\ )?(?={_VERB})
    | ，(?:但是?|并且?|也)?(?={_VERB_ZH})""",
    regex.I | regex.X,
)
