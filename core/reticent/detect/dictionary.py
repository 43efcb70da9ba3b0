"""Telling ordinary words from strings that can only be a name or a secret."""

from reticent.detect.lexicon import read_lexicon


def is_common_word(word: str) -> bool:
    """True for "Ruby" and 玫瑰, which also name things, and false for "Annika"."""
    if word.isascii():
        return word.lower() in read_lexicon("english_words.txt")
    return word in read_lexicon("chinese_nouns.txt")


def is_dictionary_word(word: str) -> bool:
    """A common word, or a well-known proper name such as "Paris"."""
    return is_common_word(word) or word.capitalize() in read_lexicon("english_words.txt")


def is_given_name(word: str) -> bool:
    return word.capitalize() in read_lexicon("given_names.txt")


def is_place_name(word: str) -> bool:
    """True for a name that people bear too, and that a reader takes first for the place."""
    return word.capitalize() in read_lexicon("place_names.txt")


def is_security_product(word: str) -> bool:
    """These are named like secrets, and spoken of in the same breath."""
    return word.lower() in read_lexicon("security_products.txt")
