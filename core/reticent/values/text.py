"""Comparing and counting text in English and Chinese."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex
import snowballstemmer

from reticent.values.taxonomy import NAME_TYPES
from reticent.values.words import TITLES

HAN = regex.compile(r"\p{Han}")
_ASCII_SIGNS = bytes(code for code in range(128) if not chr(code).isalnum())
_ASCII_SIGNS_AS_SPACES = bytes.maketrans(_ASCII_SIGNS, b" " * len(_ASCII_SIGNS))
_LETTER = r"[[\p{L}\p{M}]--\p{Han}]"
_PIECE = regex.compile(rf"\p{{Han}}|\p{{N}}+|(?=\p{{L}}){_LETTER}+", regex.V1)
_TOKEN = regex.compile(r"\p{Han}|[[\p{L}\p{M}\p{N}]--\p{Han}]+", regex.V1)
_WORD_OR_RUN = regex.compile(r"\p{Han}+|[[\p{L}\p{M}\p{N}]--\p{Han}]+", regex.V1)
_STOP_WORDS = frozenset(
    regex.findall(
        r"\w+",
        """a about again all also am an and any are as at be because been being but by can could d
        did do does for from had has have he her here him his how i if in into is it its just ll m
        me might mine much my myself of on or our out re really s she should so some such t than
        that the their them themselves then there these they this those to too up us user ve very
        was we were what when where which while who why will with would you your""",
    )
)
_NOT_NAMES = frozenset(
    regex.findall(
        r"\w+",
        """aunt auntie boss brother captain coach cousin dad daughter del der doctor father friend
        grandma grandpa husband mom mother mum nurse officer partner pastor reverend sergeant sister
        son uncle van von wife""",
    )
) | {title.lower() for title in TITLES}
_HAN_TITLE = regex.compile("(?:医生|老师|先生|女士|经理|教授|律师|主任|阿姨|师傅|博士|同学|小姐)$")
_STOP_HAN = regex.compile(r"用户|什么|怎么|[的了吗呢吧啊呀我你您]")


@lru_cache(maxsize=50_000)
def _fold_piece(piece: str) -> str:
    if piece.isascii():
        return piece.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", piece).casefold() if c.isalnum())


def fold(text: str) -> str:
    """The letters and digits of a text, without case, width, accents or spacing."""
    if text.isascii():
        return text.encode().translate(None, _ASCII_SIGNS).decode().lower()
    return "".join(map(_fold_piece, _PIECE.findall(text)))


class Folded:
    """A folded text that knows where each word starts and ends in the original."""

    def __init__(self, original: str) -> None:
        self.starts: dict[int, int] = {}
        self.ends: dict[int, int] = {}
        pieces, position = [], 0
        for match in _PIECE.finditer(original):
            piece = _fold_piece(match[0])
            self.starts[position] = match.start()
            position += len(piece)
            self.ends[position] = match.end()
            pieces.append(piece)
        self.text = "".join(pieces)

    def locate(self, start: int, end: int) -> tuple[int, int] | None:
        """The original range of a folded one, if it covers whole words."""
        if start in self.starts and end in self.ends:
            return self.starts[start], self.ends[end]
        return None


def occurrences(phrase: str, text: str) -> list[tuple[int, int]]:
    """Where a phrase stands in a text as whole words, however either is spelled."""
    wanted = fold(phrase)
    if not wanted or wanted not in fold(text):
        return []
    folded = Folded(text)
    starts = (start for start in folded.starts if folded.text.startswith(wanted, start))
    return [found for start in starts if (found := folded.locate(start, start + len(wanted)))]


def count_tokens(text: str) -> int:
    """Words, with each Chinese character as one."""
    if text.isascii():
        return len(text.encode().translate(_ASCII_SIGNS_AS_SPACES).split())
    return len(_TOKEN.findall(text))


def language_of(text: str) -> str:
    """`zh` when Chinese carries the text, otherwise `en`."""
    han = len(HAN.findall(text))
    return "zh" if han and han * 2 >= count_tokens(text) - han else "en"


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer holds the word that it works on, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word.lower()))


def content_words(text: str) -> list[str]:
    """Folded. Chinese comes as pairs of characters."""
    found = []
    for run in _WORD_OR_RUN.findall(_STOP_HAN.sub(" ", text)):
        if HAN.match(run):
            found += [run[i : i + 2] for i in range(max(len(run) - 1, 1))]
        elif (word := _fold_piece(run)) and word not in _STOP_WORDS:
            found.append(word)
    return found


def terms(text: str) -> list[str]:
    """The content words of a text, with the English ones stemmed."""
    return [stem(word) if word.isascii() else word for word in content_words(text)]


def splice(text: str, replacements: Iterable[tuple[int, int, str]]) -> str:
    """Replace ranges in one pass. A range that overlaps an earlier one only extends it."""
    parts, position = [], 0
    for start, end, replacement in sorted(replacements, key=lambda r: (r[0], -r[1])):
        if start >= position:
            parts += [text[position:start], replacement]
        position = max(position, end)
    return "".join([*parts, text[position:]])


def is_telling_number(digits: str) -> bool:
    """Four or more digits that are neither a year nor a round amount."""
    return len(digits) >= 4 and not regex.fullmatch(r"(19|20)\d\d|\d{1,3}0{2,4}", digits)


def name_parts(value: str, privacy_type: str) -> list[str]:
    """The shorter forms by which a named person may be called."""
    if privacy_type not in NAME_TYPES:
        return []
    if regex.fullmatch(r"\p{Han}{3}", value) and privacy_type != "Relationship Info":
        return [] if _HAN_TITLE.search(value) else [value[1:]]
    words = regex.findall(r"\p{Latin}[\p{Latin}\p{M}]{2,}", value)
    if privacy_type != "Real Name":
        words = [word for word in words if word[0].isupper()]
    return [word for word in words if word.lower() not in _NOT_NAMES and terms(word)]
