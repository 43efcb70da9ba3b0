"""Telling whether a stretch of text is in a language that the tagger was trained for."""

import regex

from reticent.detect.lexicon import read_lexicon
from reticent.models.inference import english_words

_ENDINGS = ("", "s", "es", "d", "ed", "ing", "ly", "er", "ers")
_OTHER_SCRIPT = regex.compile(
    r"[[\p{L}\p{M}]--[\p{Latin}\p{Han}\p{Common}\p{Inherited}]]{2,}", regex.V1
)
_KANA = regex.compile(r"\p{Hiragana}")
_HAN = regex.compile(r"\p{Han}")
_LETTER = regex.compile(r"\p{L}")
# A word of prose has space or punctuation around it, unlike a name in code or in an address.
_WORD = regex.compile(
    r"""(?<![^\s"“«¿¡(，。\p{Han}])\p{Latin}[\p{Latin}\p{M}'’-]{0,40}+"""
    r"""(?=[.,;:!?…"”»)]{0,3}(?:\s|$)|[，。\p{Han}])"""
)
_ELIDED = regex.compile(r"(?:[cjlmns]|qu)'[aeéiouh]")
_CODE_OR_MATHS = regex.compile(r"[=<>{}\\|^_`]|\w\(|(?:^|\s)--?[a-z]")
_GRAMMAR = frozenset(
    regex.findall(
        r"\w+",
        """the and with from that this what how you your their they are have has does would could
        should about which when because likes loves enjoys prefers""",
    )
)


def is_english_word(word: str) -> bool:
    words = english_words()
    stems = (word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending))
    return word in words or any(len(s) > 3 and (s in words or f"{s}e" in words) for s in stems)


def is_supported(text: str) -> bool:
    """False for a sentence in another language; true for a foreign name in an English one."""
    if not text.isascii() and _is_in_another_script(text):
        return False
    english, foreign, unknown, grammar = len(_HAN.findall(text)) / 2, 0, 0, 0
    shouted = text.isupper()
    for place, written in enumerate(_WORD.findall(text)):
        word = written.lower().replace("’", "'")
        head = word.replace("-", "'").partition("'")[0]
        is_name = place > 0 and not written.islower() and not shouted
        if is_name and written != "I":
            continue
        if word in read_lexicon("foreign.txt") or _ELIDED.match(word):
            foreign += 1
        elif word in read_lexicon("borrowed.txt") or (len(word) < 3 and word not in ("i", "my")):
            continue
        elif head == "i" or is_english_word(head) or word.endswith("n't"):
            english += 1
            grammar += head in _GRAMMAR
        else:
            unknown += 1
    if _CODE_OR_MATHS.search(text):
        return foreign < 3 or foreign <= english
    if foreign:
        return foreign + unknown + english < 2 or 2 * foreign + unknown <= english + 2 * grammar
    return unknown < 4 or grammar > 0 or unknown < 3 * english or text.count(",") * 2 >= unknown


def _is_in_another_script(text: str) -> bool:
    foreign = sum(map(len, _OTHER_SCRIPT.findall(text)))
    letters, hiragana = len(_LETTER.findall(text)), len(_KANA.findall(text))
    # Japanese is mostly Han too, and shows in the hiragana between the words.
    return hiragana > max(letters / 5, 1) or foreign > max(letters * 0.4, 2)
