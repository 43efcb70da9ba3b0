"""Where the value after a label ends, and whether it is a value at all."""

import regex

from reticent.detect.labelled.labels import Label, is_metadata, labels_in, secret_type
from reticent.detect.language import is_english_word
from reticent.detect.lexicon import read_lexicon

Range = tuple[int, int]
Found = tuple[Label, Range]

# Below that of a key known by its shape: a label says nothing of the same word elsewhere.
CONFIDENCE = 0.9
QUOTED = (
    r"""(?:"{3}(?P<value>[^"]{1,2000}+)"{3}|"(?P<value>(?:[^"\\\n]|\\.){0,2000}+)"|"""
    r"`(?P<value>[^`\n]{0,200}+)`"
    r"""|'(?P<value>(?:[^'\\\n]|\\.|''){0,2000}+)'|[“‘「『](?P<value>[^\n”’」』]{0,200}+)[”’」』])"""
)
_QUOTED = regex.compile(rf"(?:[bru@]|\*\*)?{QUOTED}")
_PLACEHOLDER = regex.compile(
    r"""(?ix) [<{%\[].*[>}%\]] | \$[{(].* | (?-i:\$[A-Z_]+) | %[sd].* | [*x.•●…_?-]+
    | your[_ -].* | .*(?:[_ -]here|xxxx.*) | (?:~|\.{0,2})/[\w.-]+/[\w./-]* | https?://[^@?]+
    | none | null | nil | undefined | true | false | yes | no | on | off | n/a | tbd | todo
    | str(?:ing)? | bytes | int(?:eger)? | bool(?:ean)? | any | text | object
    | (?:var)?char(?:\(.*)? | secret(?:str|string) | redacted | masked | hidden | required
    | optional | include | omit | same-origin | 无 | 空 | 必填"""
)
_CODE = regex.compile(
    r"(?:os|process|self|this|config|settings|request|req|env|args|var|secrets)\..*"
    r"|[A-Za-z_.]+(?:[(\[]|::|->).*|\(.*|await|new|lambda|function|!.*[a-z]"
)
_NAME = regex.compile(
    r"\$[A-Za-z_]+|[A-Za-z]*[_.][A-Za-z_.]+|(?!my)[a-z]+[A-Z][A-Za-z]+|token|pw|pin"
)
_TOKEN = regex.compile(r"""(?V1)[[\p{Latin}!-~]--["'`;,<]][[\p{Latin}!-~]--["`;,<]]{0,2000}+""")
_NEXT_WORD = regex.compile(r" ([A-Za-z]{1,20}+|[0-9]{1,8}+)(?![\w'’=:/@(-]|\.\w)")
_MOST_WORDS = 24
_PARTICIPLE_OR_ADVERB = regex.compile(
    r"(?:\w+-)?\w{2,}(?:[^e]ed|(?:[^aeiouflr]|[aeu]l|[tvsr]e|[sd]i)ly)"
)
_CHINESE = regex.compile(r"[\p{Han}A-Za-z0-9@#_]{2,16}+(?!\p{Han})")
_CHINESE_CLOSING = regex.compile(r"[啊呀哦啦哈吧呢了]+$")
_CHINESE_REMARK = regex.compile(
    r"""^(?:[不没否很太挺最都也还又就被由用在从给对错空啥几我你他她它这那哪该要会能请]
        |一[个串组种样次段些]|多少|比较|非常|正确|默认|随机|明文|加密|必[须填需]|保密|需要|可以|已经|为了|通过|根据
        |[0-9一两三四五六七八九十]+[位个]|生日|手机号|数字|字母|过期|失效|忘|好的|谢谢
        |稍等|等等|等一下|算了|抱歉|绝对)
      | 什么|怎么|如何|密码|口令|[的吗么]$""",
    regex.X,
)


def is_real(value: str) -> bool:
    """False for a placeholder, a type, and a caption such as "Enter your password"."""
    if not regex.search(r"[\p{L}\p{N}]", value) or _PLACEHOLDER.fullmatch(value):
        return False
    if not regex.fullmatch(r"\$?[\p{L}_ .,:!?'，。！-]+", value):
        return True
    label = next((label for label in labels_in(value) if not label.weak), None)
    is_caption = label and (
        not value.isalpha() or not value.isascii() or label.word == value.lower()
    )
    return not is_caption


def is_code(value: str) -> bool:
    """Whether a value without quotes is an expression, or a variable that holds the secret."""
    return bool(_CODE.fullmatch(value) or (_NAME.fullmatch(value) and secret_type(value)))


def is_remark(word: str) -> bool:
    """Whether a word after "the password is" begins a remark on it, such as "too short"."""
    word = word.lower().replace("’", "'").rstrip("!?")
    if is_function_word(word) or word in read_lexicon("about_secrets.txt"):
        return True
    if _PARTICIPLE_OR_ADVERB.fullmatch(word):
        return is_english_word(
            regex.sub(r"^(?:\w+-|un|re|mis)(?=\w{5})", "", word)
        ) or is_english_word(word)
    return bool(regex.fullmatch(r"[0-9]{1,3}[+%]?|[0-9]+-(?:char|digit|bit|letter|word)\w*", word))


def is_function_word(word: str) -> bool:
    return word.lower() in read_lexicon("function_words.txt")


def is_field_name(word: str) -> bool:
    return bool(regex.fullmatch(r"[\p{L}_ -]+", word)) and bool(
        is_metadata(word) or secret_type(word)
    )


def quoted_at(text: str, at: int) -> Range | None:
    quoted = _QUOTED.match(text, at)
    return quoted.span("value") if quoted else None


def token_at(text: str, at: int) -> Range | None:
    """What stands up to the next space or separator, without the sentence's own punctuation."""
    if not (token := _TOKEN.match(text, at)):
        return None
    value = token[0].rstrip(".:?'")
    for opening, closing in ("()", "[]", "{}"):
        while value.endswith(closing) and value.count(closing) > value.count(opening):
            value = value[:-1].rstrip(".:?'")
    return (at, at + len(value.removesuffix("**"))) if value.strip("*") else None


def words_at(text: str, at: int) -> Range | None:
    """A token, with the plain words after it that may be the rest of a passphrase."""
    if not (token := token_at(text, at)):
        return None
    end = token[1]
    for _ in range(_MOST_WORDS if text[at:end].isalpha() or text[at:end].isdigit() else 0):
        word = _NEXT_WORD.match(text, end)
        if not word or is_function_word(word[1]) or is_field_name(word[1]):
            break
        if text[at].isdigit() and not word[1].isdigit():
            break
        end = word.end()
    return at, end


def said_at(text: str, at: int) -> Range | None:
    """The secret that a sentence gives here, unless it goes on to say something about it."""
    if quoted := quoted_at(text, at):
        return quoted if is_real(text[slice(*quoted)]) else None
    at += 2 * text.startswith("**", at)
    if regex.match(r"\p{Han}", text[at : at + 1]):
        return _chinese_at(text, at)
    if not (place := words_at(text, at)):
        return None
    words = text[slice(*place)].split()
    if not is_real(words[0]) or is_code(words[0]) or len("".join(words)) < 3:
        return None
    if regex.match(r"[位个]", text[place[1] : place[1] + 1]):
        return None
    # "Correct horse battery staple" opens like a remark, and goes on unlike one.
    plain = [word for word in words if not is_remark(word)]
    is_passphrase = len(plain) >= 3 and not is_function_word(words[0])
    in_groups = len(words) > 1 and all(map(str.isdigit, words))
    return place if not is_remark(words[0]) or is_passphrase or in_groups else None


def _chinese_at(text: str, at: int) -> Range | None:
    if not (run := _CHINESE.match(text, at)):
        return None
    value = _CHINESE_CLOSING.sub("", run[0])
    is_value = len(value) > 1 and is_real(value) and not _CHINESE_REMARK.search(value)
    return (at, at + len(value)) if is_value else None


def line_before(text: str, at: int, reach: int = 200) -> str:
    return text[max(at - reach, 0) : at].rpartition("\n")[2]
